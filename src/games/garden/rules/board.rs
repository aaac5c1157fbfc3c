//! Shades, sides, and the sliding of rows and columns.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::engine::grid::{Cell, Grid};

const BASE_POINTS: u32 = 4;
/// For each shade that a square is away from the one that bars the way.
const POINTS_PER_SHADE: u32 = 8;

pub type Board = Grid<Shade>;

/// Black, a gem from 1 (darkest) to 10, or white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shade(pub u8);

impl Shade {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(11);

    pub fn is_gem(self) -> bool {
        Self::BLACK < self && self < Self::WHITE
    }

    /// As dark as this is light.
    pub fn opposite(self) -> Self {
        Self(Self::WHITE.0 - self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Keeper,
    Foe,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Keeper, Self::Foe];
    /// What a square of a side's own colour scores.
    pub const BEST_STEP: u32 = BASE_POINTS + POINTS_PER_SHADE * Shade::WHITE.0 as u32;

    pub fn other(self) -> Self {
        match self {
            Self::Keeper => Self::Foe,
            Self::Foe => Self::Keeper,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    /// What a square becomes once this side has entered it.
    pub fn trail(self) -> Shade {
        match self {
            Self::Keeper => Shade::WHITE,
            Self::Foe => Shade::BLACK,
        }
    }

    /// The score for entering a square, or `None` if it is barred.
    pub fn points(self, shade: Shade) -> Option<u32> {
        let liking = shade.0.abs_diff(self.other().trail().0);
        (liking > 0).then(|| BASE_POINTS + POINTS_PER_SHADE * u32::from(liking))
    }

    /// This side's first and second portals in Classic.
    pub fn corners(self, board: &Board) -> [Cell; 2] {
        let last = board.width() - 1;
        let column = if self == Self::Keeper { last } else { 0 };
        [Cell::new(column, 0), Cell::new(column, last)]
    }
}

/// Rows slide to the right, and columns down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row(i32),
    Column(i32),
}

impl Line {
    pub fn cell(self, along: i32) -> Cell {
        match self {
            Self::Row(y) => Cell::new(along, y),
            Self::Column(x) => Cell::new(x, along),
        }
    }

    pub fn holds(self, cell: Cell) -> bool {
        match self {
            Self::Row(y) => cell.y == y,
            Self::Column(x) => cell.x == x,
        }
    }

    /// The last square is lost, and `entering` takes the place of the first.
    pub fn slide(self, board: &mut Board, entering: Shade) {
        for along in (1..board.width()).rev() {
            board[self.cell(along)] = board[self.cell(along - 1)];
        }
        board[self.cell(0)] = entering;
    }

    /// The Garden's shift in Classic.
    pub fn darken(self, board: &mut Board) {
        self.slide(board, Shade::BLACK);
    }
}

/// A player's shift: the last square wraps to the first column.
pub fn rotate_row(board: &mut Board, row: i32) {
    Line::Row(row).slide(board, board[Cell::new(board.width() - 1, row)]);
}

/// Where a figure at `cell` stands after `row` is rotated.
pub fn carried(board: &Board, cell: Cell, row: i32) -> Cell {
    if cell.y == row { Cell::new((cell.x + 1) % board.width(), row) } else { cell }
}
