//! A record holds every attempt at a level or a trial. A link holds only the last, which owes nothing to the others.

use serde_json::Value;

use crate::engine::timeline::History;

/// What an input means to the attempts of a game for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputRole {
    /// It is part of the attempt that is under way.
    Move,
    /// It holds for every attempt that follows, until another replaces it.
    Setting,
    /// It is an attempt's first step.
    Opening,
    /// It puts everything back as it was at the start.
    Reset,
}

/// Takes a game's id, and an input as its record writes it.
pub type RoleOf = fn(&str, &Value) -> InputRole;

pub(super) fn keep_last(history: &mut History<Value>, role_of: impl Fn(&Value) -> InputRole) {
    let [track] = &mut history.inputs[..] else { return };
    let role = |run: &(u32, Option<Value>)| run.1.as_ref().map_or(InputRole::Move, &role_of);
    let divides = |run: &_| matches!(role(run), InputRole::Opening | InputRole::Reset);
    let Some(last) = track.runs.iter().rposition(divides) else { return };

    let earlier: Vec<_> = track.runs.drain(..=last).collect();
    let setting = earlier.iter().rfind(|run| role(run) == InputRole::Setting);
    let opening = earlier.last().filter(|run| role(run) == InputRole::Opening);
    let kept: Vec<_> = setting.into_iter().chain(opening).map(|(_, input)| (1, input.clone())).collect();
    let dropped = earlier.iter().fold(0_u32, |sum, (count, _)| sum.saturating_add(*count));
    history.steps = history.steps.saturating_sub(dropped).saturating_add(kept.len() as u32);
    track.runs.splice(..0, kept);
}
