//! What keys and buttons can ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::control::NamedAction;
use crate::engine::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It also starts a trial, and the page part has it open an odyssey's waiting tale.
    Alert,
    Assist,
    Slow,
    Fast,
    Path,
    Overlay,
    /// The page part opens the chronicle.
    Chronicle,
    /// Begins a trial again.
    Retry,
    /// Shows the whole of a mode's sky, and stops time.
    Chart,
    Drive,
    /// Fly on from a victory.
    Continue,
    /// End the voyage at a victory.
    End,
    #[serde(untagged)]
    Arrow(Direction),
}

impl NamedAction for Action {}
