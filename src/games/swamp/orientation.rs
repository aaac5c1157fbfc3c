//! Which way round the board lies on the screen. Keys, words and pictures all follow it.

use super::map::Spot;
use crate::engine::grid::{Cell, Direction};

#[derive(Clone, Copy)]
pub struct Orientation {
    /// A quarter turn clockwise, to fit an upright screen.
    pub is_turned: bool,
    /// Of the board, before any turn.
    pub rows: i32,
}

impl Orientation {
    /// Its row and column on the screen.
    pub fn cell_of(self, spot: Spot) -> Cell {
        if self.is_turned { Cell::new(self.rows - 1 - spot.y(), spot.x()) } else { spot.into() }
    }

    pub fn on_screen(self, direction: Direction) -> Direction {
        if self.is_turned { direction.clockwise() } else { direction }
    }

    pub fn on_board(self, direction: Direction) -> Direction {
        if self.is_turned { direction.clockwise().opposite() } else { direction }
    }
}
