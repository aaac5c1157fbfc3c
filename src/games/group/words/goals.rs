//! How each goal stands.

use crate::engine::panel::Note;
use crate::games::group::rules::{Failure, Goal, GoalState, View, seconds};

pub fn failure(failure: Failure) -> String {
    match failure {
        Failure::TooManyLost => "too many were lost".into(),
        Failure::TooManySaved => "too many came home".into(),
        Failure::OutOfTime => "time ran out".into(),
        Failure::GroupTooSmall => "the group is too small".into(),
        Failure::GroupTooLarge => "the group is too large".into(),
        Failure::Forbidden(piece) => format!("the program uses {piece}"),
        Failure::PropUsed => "a spring, gate or lift was used".into(),
    }
}

/// The counts so far, or why the goal has failed.
pub fn progress(view: &View, goal: &Goal, state: GoalState) -> String {
    if let GoalState::Failed(because) = state {
        return failure(because);
    }
    let (save, kill) = goal.counts(view.group_size);
    let count =
        |have: u32, need: u32, word: &str| (need > 0).then(|| format!("{}/{need} {word}", have.min(need)));
    let left =
        goal.time_limit.filter(|_| state == GoalState::Open).map(|limit| limit - seconds(view.tally.tick));
    let parts = [
        count(view.tally.saved, save, "home"),
        count(view.tally.dead, kill, "lost"),
        left.map(|left| format!("{:.0} s", left.ceil())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn star_won(goal: &Goal) -> Note {
    Note::hint(format!("A blue star: {}.", goal.text))
}
