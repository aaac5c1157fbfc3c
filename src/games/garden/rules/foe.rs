//! The Visible Foe's instincts.

use std::cmp::Reverse;

use super::{Board, Shade};
use crate::engine::grid::Cell;

/// What the Foe is making for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One that anyone can see.
    Portal(Cell),
    ThirdPortal,
    Nothing,
}

impl Target {
    /// `third_portal` is where that lies, as far as the caller knows.
    pub fn cell(self, third_portal: Option<Cell>) -> Option<Cell> {
        match self {
            Self::Portal(portal) => Some(portal),
            Self::ThirdPortal => third_portal,
            Self::Nothing => None,
        }
    }
}

/// `corner` is the next that it must open, if any is left.
pub fn target(corner: Option<Cell>, is_ahead: bool) -> Target {
    match corner {
        Some(corner) => Target::Portal(corner),
        None if is_ahead => Target::ThirdPortal,
        None => Target::Nothing,
    }
}

/// Nearest to the target, then lightest, then the first of right, down, left, up.
pub fn step(board: &Board, from: Cell, target: Option<Cell>) -> Option<Cell> {
    let open = board.beside(from).filter(|&cell| board[cell] != Shade::WHITE);
    open.min_by_key(|&cell| (target.map(|target| cell.steps_to(target)), Reverse(board[cell])))
}

/// On Fierce: the row above or below the Keeper whose shift darkens the Keeper's column most.
pub fn spiteful_row(board: &Board, keeper: Cell, foe: Cell) -> Option<i32> {
    let size = board.width();
    let drop = |row: i32| {
        let incoming = board[Cell::new((keeper.x + size - 1) % size, row)];
        board[Cell::new(keeper.x, row)].0.saturating_sub(incoming.0)
    };
    let rows = [keeper.y - 1, keeper.y + 1].into_iter();
    let darkening = rows.filter(|&row| (0..size).contains(&row) && row != foe.y && drop(row) > 0);
    darkening.min_by_key(|&row| Reverse(drop(row)))
}
