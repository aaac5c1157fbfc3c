//! How each goal stands.

use super::signs;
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

/// The letters of the sheets on which a goal has failed for this reason. A level of one sheet has none.
fn failed_sheets(view: &View, goal: usize, because: Failure) -> Vec<String> {
    let failed =
        view.sheets.iter().enumerate().filter(|(_, it)| it.goals[goal] == GoalState::Failed(because));
    failed.map(|(sheet, _)| signs::letter(sheet).into()).collect()
}

/// Why the green goal has failed, and where.
pub fn cause(view: &View, because: Failure) -> String {
    let reason = failure(because);
    match &failed_sheets(view, 0, because)[..] {
        [] => reason,
        [only] => format!("{reason} on sheet {only}"),
        [first, second] if view.sheets.len() > 2 => format!("{reason} on sheets {first} and {second}"),
        _ => format!("{reason} on every sheet"),
    }
}

/// Such as "3/5 home", for one sheet.
fn counts(view: &View, goal: &Goal) -> Vec<String> {
    let (save, kill) = goal.counts(view.group_size);
    let count =
        |have: u32, need: u32, word: &str| (need > 0).then(|| format!("{}/{need} {word}", have.min(need)));
    [count(view.tally.saved, save, "home"), count(view.tally.dead, kill, "lost")]
        .into_iter()
        .flatten()
        .collect()
}

/// What stands beside the letter of one sheet of many.
pub fn sheet_count(sheet: &View) -> String {
    counts(sheet, &sheet.level.goals[0]).join(" · ")
}

/// The counts so far, or why the goal has failed.
pub fn progress(view: &View, index: usize) -> String {
    let goal = &view.level.goals[index];
    let state = view.goals[index];
    if let GoalState::Failed(because) = state {
        let sheets = failed_sheets(view, index, because).join(", ");
        return if sheets.is_empty() { failure(because) } else { format!("{sheets}: {}", failure(because)) };
    }
    let mut parts = if view.sheets.is_empty() {
        counts(view, goal)
    } else {
        let won = view.sheets.iter().filter(|sheet| sheet.goals[index] == GoalState::Met).count();
        vec![format!("{won}/{} sheets", view.sheets.len())]
    };
    if let Some(limit) = goal.time_limit.filter(|_| state == GoalState::Open) {
        parts.push(format!("{:.0} s", (limit - seconds(view.tally.tick)).ceil()));
    }
    parts.join(" · ")
}

pub fn star_won(goal: &Goal) -> Note {
    Note::hint(format!("A blue star: {}.", goal.text))
}
