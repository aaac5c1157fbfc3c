//! What goes into a step of the game, and what comes out.

use serde::{Deserialize, Serialize};

use super::dark::Rampage;
use super::{Line, Notebook, Side};
use crate::engine::Refusal;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("This game is over.")]
    Over,
    #[error("A step of this game takes exactly one input.")]
    NotOneInput,
    #[error("It is the {}'s turn.", .0.name())]
    OutOfTurn(Side),
    #[error("Step first, or stay where you are. The shift comes after.")]
    StepFirst,
    #[error("You have had your step. Now shift a row, or skip the shift.")]
    ShiftFirst,
    #[error("That is the edge of the Garden.")]
    Edge,
    #[error("The Keeper cannot step onto black.")]
    Black,
    #[error("The Foe cannot step onto white.")]
    White,
    #[error("The {} stands in that row, so it will not move.", .0.name())]
    RowHeld(Side),
    #[error("There is no row {0}: rows are counted from 0 to {1}.")]
    NoSuchRow(i32, i32),
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::new(illegal.to_string())
    }
}
