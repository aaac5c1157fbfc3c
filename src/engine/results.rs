//! What is remembered of a game: how it came out, what help it had, and the moments that led there.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::json::Object;
use super::seed::Seed;
use super::version::Revision;

/// How a finished game counts. Its mode names the unit of `value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Score<Verdict> {
    pub value: i32,
    /// How it ended.
    pub verdict: Verdict,
    /// What it adds to the game's collection. These names are stored, so they never change.
    pub trophies: Vec<&'static str>,
}

impl<Verdict> Score<Verdict> {
    /// Keeps the trophies that were earned.
    pub fn new(value: i32, verdict: Verdict, trophies: &[(&'static str, bool)]) -> Self {
        let trophies = trophies.iter().filter(|(_, earned)| *earned).map(|(name, _)| *name).collect();
        Self { value, verdict, trophies }
    }
}

/// Why a result does not count as unaided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    Undo,
    Hint,
    RepeatedSeed,
    TakenOver,
    Slowed,
}

/// What is stored of a finished game: ids and figures, and no sentence.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameResult {
    pub game: &'static str,
    pub seed: Seed,
    pub rules: Revision,
    /// Those that last from one game to the next.
    #[ts(type = "Record<string, unknown>")]
    pub options: Object,
    pub won: bool,
    pub value: i32,
    /// The name of a variant of the game's `Verdict`.
    pub verdict: String,
    pub trophies: Vec<&'static str>,
    pub assisted: Vec<Assist>,
    /// It follows from its seed alone, as a later round does not.
    pub repeatable: bool,
}

/// A game that was begun or finished before this one.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct PastGame {
    pub seed: Seed,
    #[ts(type = "Record<string, unknown>")]
    pub options: Object,
    #[ts(optional)]
    pub hinted: Option<bool>,
}

/// What a stage has earned so far. The page keeps it at once, since a star outlasts a loss.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageReport {
    pub goals_met: Vec<u8>,
    /// Set once it has been won with no help.
    pub figure: Option<i32>,
    /// Those of its win, which `is_unaided` says how to count.
    pub trophies: Vec<&'static str>,
    pub is_unaided: bool,
    pub is_hinted: bool,
}

/// A key event, marked on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "label", rename_all = "snake_case")]
pub enum Moment {
    Good(&'static str),
    Bad(&'static str),
    Plain(&'static str),
    /// A fresh attempt. A replay opens at the last of these.
    Start(&'static str),
}
