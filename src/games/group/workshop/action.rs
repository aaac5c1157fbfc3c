//! What keys and buttons can ask for.

use serde::{Deserialize, Serialize};

use super::tool::Tool;
use crate::engine::control::NamedAction;
use crate::engine::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The page switches between building and testing.
    Build,
    Place,
    Done,
    Next,
    Split,
    Delete,
    Duplicate,
    LastTool,
    NextTool,
    Snap,
    ZoomIn,
    ZoomOut,
    Fit,
    Undo,
    Redo,
    #[serde(untagged)]
    Arrow(Direction),
    #[serde(untagged)]
    Tool(Tool),
}

impl NamedAction for Action {}
