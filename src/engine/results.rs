//! What is remembered of a game: how it came out, and the moments that led there.

use serde::Serialize;

/// How a finished game counts on the records page. The catalogue names the unit of `value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub value: i32,
    /// How it ended, in a word or two.
    pub verdict: &'static str,
    /// What it adds to the game's collection. These names are stored, so they never change.
    pub trophies: Vec<&'static str>,
}

impl Score {
    /// Keeps the trophies that were earned.
    pub fn new(value: i32, verdict: &'static str, trophies: &[(&'static str, bool)]) -> Self {
        let trophies = trophies.iter().filter(|(_, earned)| *earned).map(|(name, _)| *name).collect();
        Self { value, verdict, trophies }
    }
}

/// A key event, marked on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "label", rename_all = "snake_case")]
pub enum Moment {
    Good(&'static str),
    Bad(&'static str),
    Plain(&'static str),
    /// A fresh attempt. A replay opens at the last of these.
    Start(&'static str),
}
