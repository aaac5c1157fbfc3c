//! What keys and buttons can ask for.

use serde::{Deserialize, Serialize};

use crate::engine::control::NamedAction;
use crate::engine::grid::Direction;
use crate::engine::reader::{BoardAction, ReaderAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Makes the next direction a power.
    Power,
    /// Goes on from a lesson that has ended, or takes the relic that is singled out.
    Next,
    #[serde(untagged)]
    Arrow(Direction),
    #[serde(untagged)]
    Reader(ReaderAction),
}

impl NamedAction for Action {}

impl BoardAction for Action {
    fn direction(self) -> Option<Direction> {
        if let Self::Arrow(direction) = self { Some(direction) } else { None }
    }

    fn for_reader(self) -> Option<ReaderAction> {
        if let Self::Reader(action) = self { Some(action) } else { None }
    }
}
