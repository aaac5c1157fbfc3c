//! Reads the files that a player brings: a level or a program, and whatever was picked in mistake for one.

use super::rules::{Level, Program};
use super::words::faults::in_players_terms;
use super::words::files::{self as words, FileKind};
use super::workshop::goal_mistakes;
use crate::engine::{Refusal, json};

impl FileKind {
    /// By a field that only that kind has.
    fn of(text: &str) -> Result<Option<Self>, Refusal> {
        let fields: json::Object = json::read(text)?;
        Ok(fields.iter().find_map(|(name, value)| match name.as_str() {
            "terrain" | "spawners" | "goals" => Some(Self::Level),
            "triggers" => Some(Self::Program),
            "history" => Some(Self::Record),
            "format" if value == "curio-backup" => Some(Self::Backup),
            _ => None,
        }))
    }

    /// Refuses a file that is plainly of another kind.
    fn expect(self, text: &str) -> Result<(), Refusal> {
        let Some(other) = Self::of(text)?.filter(|&kind| kind != self) else { return Ok(()) };
        Err(Refusal::new(words::wrong_kind(other, self)))
    }
}

/// Refuses a level, a program or a link that is too large, before any of it is read.
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > json::MAX_FILE_BYTES {
        return Err(Refusal::new(words::too_large(json::MAX_FILE_BYTES)));
    }
    Ok(())
}

/// Reads a program's file, whatever level it is for.
pub fn read_program(text: &str) -> Result<Program, Refusal> {
    let program: Program = json::read(text)?;
    program.validate(None).map(|()| program)
}

/// Reads a level's file, which must be fit to play.
pub fn read_level(text: &str) -> Result<Level, Refusal> {
    FileKind::Level.expect(text)?;
    let level: Level = json::read(text)?;
    level.validate().map(|()| level)
}

/// For the page, whose messages use the editor's terms.
pub fn import_program(text: &str) -> Result<Program, Refusal> {
    check_size(text.len())?;
    FileKind::Program.expect(text)?;
    read_program(text).map_err(in_players_terms)
}

/// Takes a level with mistakes in it, so long as it can be drawn.
pub fn import_level(text: &str) -> Result<Level, Refusal> {
    check_size(text.len())?;
    FileKind::Level.expect(text)?;
    let level: Level = json::read(text).map_err(in_players_terms)?;
    level.check_limits().map_err(in_players_terms)?;
    Ok(level)
}

/// For `curio check`. `None` for text that is plainly neither a level nor a program.
pub(super) fn check(text: &str) -> Option<Result<String, Refusal>> {
    text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{').then(|| {
        if FileKind::of(text)? == Some(FileKind::Program) {
            return Ok(words::program_report(&read_program(text)?));
        }
        let level = read_level(text)?;
        Ok(words::level_report(&level, goal_mistakes(&level)))
    })
}
