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
    /// Play on past a victory.
    Continue,
    /// The editor, which is a page part, answers these two.
    UndoEdit,
    RedoEdit,
}

impl NamedAction for Action {}
