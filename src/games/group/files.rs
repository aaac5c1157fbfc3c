//! Reads the files that a player brings: a level or a program, and whatever was picked in mistake for one.

use super::rules::{Level, Program};
use super::words::faults::in_players_terms;
use crate::engine::{Refusal, json};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Program,
    Record,
    Backup,
}

impl FileKind {
    /// By a field that only that kind has.
    pub fn of(text: &str) -> Result<Option<Self>, Refusal> {
        let fields: json::Object = json::read(text)?;
        Ok(fields.iter().find_map(|(name, value)| match name.as_str() {
            "terrain" | "spawners" | "goals" => Some(Self::Level),
            "triggers" => Some(Self::Program),
            "history" => Some(Self::Record),
            "format" if value == "curio-backup" => Some(Self::Backup),
            _ => None,
        }))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Program => "a program",
            Self::Record => "the record of a game",
            Self::Backup => "a backup",
        }
    }

    fn where_it_goes(self) -> &'static str {
        match self {
            Self::Level => "Import it in the workshop.",
            Self::Program => "Open a level, and import it under the editor.",
            Self::Record | Self::Backup => "Open it from the arcade’s menu.",
        }
    }

    /// Refuses a file that is plainly of another kind.
    pub fn expect(self, text: &str) -> Result<(), Refusal> {
        let Some(other) = Self::of(text)?.filter(|&kind| kind != self) else { return Ok(()) };
        Err(Refusal::new(format!("this is {}, not {}. {}", other.name(), self.name(), other.where_it_goes())))
    }
}

/// Refuses a level, a program or a link that is too large, before any of it is read.
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > json::MAX_FILE_BYTES {
        return Err(Refusal::new(format!("larger than the limit of {} MB", json::MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

/// Reads a program's file, whatever level it is for.
pub fn read_program(text: &str) -> Result<Program, Refusal> {
    let program: Program = json::read(text)?;
    program.validate(None).map(|()| program)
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
