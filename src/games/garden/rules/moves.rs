//! What goes into a step of the game, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Line, Notebook, Rampage, Side};
use crate::engine::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Step(Direction),
    Stay,
    /// A row, counted from 0 at the top.
    Shift(i32),
    /// Declines to shift.
    Skip,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Step,
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This side opened the third portal.
    Portal(Side),
    /// The Rogue, entering here, found the Keeper.
    Rogue(Cell),
    Resigned(Side),
}

impl Outcome {
    pub fn winner(self) -> Side {
        match self {
            Self::Portal(side) => side,
            Self::Rogue(_) => Side::Foe,
            Self::Resigned(side) => side.other(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Stepped {
        side: Side,
        to: Cell,
        points: u32,
    },
    Stayed {
        side: Side,
    },
    Shifted {
        side: Side,
        row: i32,
    },
    Skipped {
        side: Side,
    },
    /// `number` is 1, 2 or 3.
    PortalOpened {
        side: Side,
        number: u8,
        at: Cell,
    },
    /// Only its own side perceives this.
    ClueChanged {
        side: Side,
        notebook: Notebook,
    },
    GardenShifted {
        line: Line,
    },
    Rogue(Rampage),
    Burst {
        at: Cell,
    },
    Turmoil {
        gems: Vec<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    NotOneInput,
    /// It is this side's turn.
    OutOfTurn(Side),
    StepFirst,
    ShiftFirst,
    Edge,
    Black,
    White,
    /// This side stands in the row.
    RowHeld(Side),
    NoSuchRow {
        row: i32,
        last: i32,
    },
}
