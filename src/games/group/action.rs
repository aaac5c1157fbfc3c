//! What keys and buttons can ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::control::NamedAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Run,
    Edit,
    Hold,
    Tick,
    Slower,
    Faster,
    Inspect,
    /// Along the timeline of the last run.
    Earlier,
    Later,
    /// Play on past a victory.
    Continue,
    /// The editor, which is a page part, answers these two.
    UndoEdit,
    RedoEdit,
}

impl Action {
    /// Whether a held key goes on doing it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Tick | Self::Earlier | Self::Later)
    }
}

impl NamedAction for Action {}
