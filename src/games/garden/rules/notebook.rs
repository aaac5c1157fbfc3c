//! Clues to the third portal, and the squares that fit them all.

use serde::{Deserialize, Serialize};

use super::{Board, Shade};
use crate::engine::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub columns: i32,
    pub shade: Shade,
}

impl Clue {
    /// What a figure at `from` is told if the portal is at `portal`.
    pub fn about(portal: Cell, from: Cell, board: &Board) -> Self {
        Self { columns: (portal.x - from.x).abs(), shade: board[portal] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    pub clue: Clue,
    /// The squares that fit every clue so far.
    pub candidates: Vec<Cell>,
}

/// Strikes out the squares that would have given another clue. It is never told where the portal is.
pub fn narrow(candidates: &mut Vec<Cell>, clue: Clue, from: Cell, board: &Board) {
    candidates.retain(|&cell| Clue::about(cell, from, board) == clue);
}
