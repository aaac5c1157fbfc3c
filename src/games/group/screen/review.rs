//! What can be said of a program before it runs.

use serde::Serialize;
use ts_rs::TS;

use super::words;
use crate::games::group::rules::{Condition, Kind, Program, Side, Trigger, UnitAction, View, When, ticks};

#[derive(Debug, Serialize, TS)]
pub struct Review {
    pub pieces: usize,
    /// For each trigger, what is amiss with it, if anything.
    pub triggers: Vec<Option<String>>,
    /// For each goal, why this program cannot meet it, if so.
    pub goals: Vec<Option<String>>,
    /// The control that the first level's walk-through points at.
    pub coach: Option<&'static str>,
}

impl Review {
    pub fn of(program: &Program, view: &View) -> Self {
        let ruled_out = view.level.goals.iter().map(|goal| goal.ruled_out(program, view.group_size));
        Self {
            pieces: program.pieces().count(),
            triggers: (0..program.triggers.len()).map(|index| warning(&program.triggers, index)).collect(),
            goals: ruled_out.map(|failure| failure.map(words::failure)).collect(),
            coach: walk_through(program, view).map(|(control, _)| control),
        }
    }
}

/// The next thing to do in the first level: a control's name, and the words for it.
pub fn walk_through(program: &Program, view: &View) -> Option<(&'static str, &'static str)> {
    (view.number == Some(1) && view.program.is_none()).then_some(())?;
    match &program.triggers[..] {
        [] => Some(("trigger", "All units obey one program. Press “Add a trigger” to begin it.")),
        [only] if !moves(only) => {
            Some(("action", "This trigger fires all the time. Press “+ do”, and pick Move."))
        }
        [_] => Some(("run", "That is a whole program. Press Run, and watch them obey it.")),
        _ => None,
    }
}

pub fn moves(trigger: &Trigger) -> bool {
    trigger.actions.iter().any(|action| matches!(action, UnitAction::Move { .. }))
}

fn warning(triggers: &[Trigger], index: usize) -> Option<String> {
    let trigger = &triggers[index];
    if let Some(earlier) = triggers[..index].iter().position(|earlier| shadows(earlier, trigger)) {
        return Some(format!(
            "Never runs: trigger {} always fits first. Move this one above it.",
            earlier + 1
        ));
    }
    let blocks = triggers[index + 1..].iter().any(|later| later.event == trigger.event);
    if trigger.actions.is_empty() && blocks {
        return Some("Does nothing, but still keeps later triggers for this event from running.".into());
    }
    let steers = |action: &UnitAction| {
        matches!(action, UnitAction::SwitchDirection {} | UnitAction::ToggleMovement { .. })
    };
    if trigger.actions.iter().any(steers) && !triggers.iter().any(moves) {
        return Some("Switching and stopping act only on Move, and the program has no Move.".into());
    }
    let idle = trigger.event != When::Collision
        && trigger.conditions.iter().any(|it| matches!(it, Condition::Collider { .. }));
    idle.then(|| "Touch counts only in a Collision trigger. Here it is always true.".into())
}

/// Whether `earlier` fits whenever `later` does.
fn shadows(earlier: &Trigger, later: &Trigger) -> bool {
    let rings_too = earlier
        .period
        .zip(later.period)
        .is_none_or(|(first, second)| ticks(second).is_multiple_of(ticks(first)));
    let implied = |wanted: &Condition| match *wanted {
        Condition::Collider { kind: Kind::Any, side: Side::Any } => true,
        Condition::Collider { .. } if later.event != When::Collision => true,
        Condition::Collider { kind, side } => later.conditions.iter().any(|known| {
            matches!(*known, Condition::Collider { kind: known_kind, side: known_side }
                if [Kind::Any, known_kind].contains(&kind) && [Side::Any, known_side].contains(&side))
        }),
        _ => later.conditions.contains(wanted),
    };
    earlier.event == later.event && rings_too && earlier.conditions.iter().all(implied)
}
