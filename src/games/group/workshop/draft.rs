//! What can be told of a level that is being drawn, apart from the editor that draws it.

use super::{goals, words};
use crate::engine::checksum::{Check, Checksum};
use crate::engine::json;
use crate::games::group::rules::{Area, Count, Engine, FILE_VERSION, Fault, Goal, Level};

/// An empty sheet, with one goal.
pub fn blank() -> Level {
    Level {
        version: FILE_VERSION,
        id: String::new(),
        name: words::NEW_LEVEL.into(),
        brief: String::new(),
        look: None,
        view: Area(-1.0, -4.0, 22.0, 13.0),
        kill_y: -3.5,
        palette: Vec::new(),
        engine: Engine { group_size: 6, ..Engine::default() },
        spawners: Vec::new(),
        terrain: Vec::new(),
        finishes: Vec::new(),
        props: Vec::new(),
        goals: vec![Goal { text: words::NEW_GOAL.into(), save: Some(Count::Some(1)), ..Goal::default() }],
        hints: Vec::new(),
        decor: Vec::new(),
        sheets: Vec::new(),
    }
}

/// All that keeps a draft from being tested. A solution that it cannot run is no mistake: that is kept, in
/// case its piece or its group size comes back.
pub fn mistakes_in(level: &Level) -> Vec<Fault> {
    let mut faults = level.faults();
    faults.retain(|fault| !fault.field.ends_with(": solution"));
    // Goals are judged against the group, and a goal's first fault is enough.
    let is_at_fault = |field: &str| faults.iter().any(|fault| fault.field.starts_with(field));
    let is_news =
        |mistake: &Fault| !is_at_fault("engine") && !mistake.field.split(':').take(1).any(is_at_fault);
    let more: Vec<Fault> = goals::mistakes(level).into_iter().filter(is_news).collect();
    faults.extend(more);
    faults
}

/// All that decides whether one goal's solution wins. A run ends when the first goal fails, so that counts too.
pub fn terms_of(level: &Level, goal: usize) -> Level {
    let mut terms = level.rules_only();
    terms.goals = [0, goal].into_iter().map(|index| terms.goals[index].clone()).collect();
    terms.goals[1].solution.clone_from(&level.goals[goal].solution);
    terms
}

pub fn fingerprint(level: &Level) -> Check {
    let rules = Level { id: String::new(), ..level.rules_only() };
    Check(Checksum::default().bytes(json::write(&rules).bytes()).finish())
}
