//! What is said of a file that a player brings.

use crate::engine::Refusal;
use crate::engine::words::counted;
use crate::games::group::rules::{Fault, Level, Program};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Program,
    Record,
    Backup,
}

pub fn wrong_kind(found: FileKind, wanted: FileKind) -> String {
    let name = |kind| match kind {
        FileKind::Level => "a level",
        FileKind::Program => "a program",
        FileKind::Record => "the record of a game",
        FileKind::Backup => "a backup",
    };
    let advice = match found {
        FileKind::Level => "Import it in the workshop.",
        FileKind::Program => "Open a level, and import it under the editor.",
        FileKind::Record | FileKind::Backup => "Open it from the arcade’s menu.",
    };
    format!("this is {}, not {}. {advice}", name(found), name(wanted))
}

pub fn too_large(most_bytes: usize) -> String {
    format!("larger than the limit of {} MB", most_bytes >> 20)
}

pub fn program_report(program: &Program) -> String {
    let triggers = counted(program.triggers.len() as u32, "trigger");
    format!("a program: {triggers}, {}", counted(program.pieces().count() as u32, "piece"))
}

pub fn level_report(level: &Level, mistakes: Vec<Fault>) -> String {
    let units = counted(level.groups(level.engine.group_size).sum::<u32>(), "unit");
    let goals = counted(level.goals.len() as u32, "goal");
    let mut report = format!("a level: \"{}\", {units}, {goals}", level.name);
    for mistake in mistakes {
        report += &format!("\nwarning: {}", Refusal::from(mistake));
    }
    report
}
