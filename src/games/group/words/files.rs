//! What is said of a file that a player brings.

use crate::engine::Refusal;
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
    format!("a program: {} triggers, {} pieces", program.triggers.len(), program.pieces().count())
}

pub fn level_report(level: &Level, mistakes: Vec<Fault>) -> String {
    let units = level.engine.group_size;
    let mut report = format!("a level: \"{}\", {units} units, {} goals", level.name, level.goals.len());
    for mistake in mistakes {
        report += &format!("\nwarning: {}", Refusal::from(mistake));
    }
    report
}
