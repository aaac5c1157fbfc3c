//! What goes into a step of the game, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Line, Notebook, Rampage, Shade, Side};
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

/// One side's whole turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// `None` stays put.
    pub step: Option<Direction>,
    /// `None` skips the shift.
    pub row: Option<i32>,
}

impl Move {
    /// Where its step leads.
    pub fn destination(self, from: Cell) -> Cell {
        self.step.map_or(from, |direction| from.toward(direction))
    }

    pub fn input(self, phase: Phase) -> Input {
        match phase {
            Phase::Step => self.step.map_or(Input::Stay, Input::Step),
            Phase::Shift => self.row.map_or(Input::Skip, Input::Shift),
        }
    }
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
    /// In a duel: the Rogue, entering here, found the Foe.
    FoeCaught(Cell),
    /// In a duel or a puzzle: the turns ran out, in this side's favour.
    Dusk(Side),
}

impl Outcome {
    pub fn winner(self) -> Side {
        match self {
            Self::Portal(side) | Self::Dusk(side) => side,
            Self::FoeCaught(_) => Side::Keeper,
            Self::Rogue(_) => Side::Foe,
            Self::Resigned(side) => side.other(),
        }
    }

    /// The Rogue, entering at `entry`, found `prey`.
    pub fn caught(prey: Side, entry: Cell) -> Self {
        if prey == Side::Keeper { Self::Rogue(entry) } else { Self::FoeCaught(entry) }
    }

    /// Whom the Rogue found, and where it entered.
    pub fn catch(self) -> Option<(Side, Cell)> {
        match self {
            Self::Rogue(entry) => Some((Side::Keeper, entry)),
            Self::FoeCaught(entry) => Some((Side::Foe, entry)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// In a duel: a slide that lets in white.
    GardenBrightened {
        line: Line,
    },
    Rogue(Rampage),
    /// In a duel or a puzzle: the Rogue was due, but had no way in.
    RogueShutOut,
    Burst {
        at: Cell,
    },
    Turmoil {
        gems: Vec<Cell>,
    },
}

impl Event {
    /// The line that the Garden slid, and what that let in.
    pub fn slide(&self) -> Option<(Line, Shade)> {
        match *self {
            Self::GardenShifted { line } => Some((line, Shade::BLACK)),
            Self::GardenBrightened { line } => Some((line, Shade::WHITE)),
            _ => None,
        }
    }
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
