//! What a duel or a puzzle lays down beyond Classic. Both sides can see all of it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Board, Line, Shade, Side};
use crate::engine::grid::Cell;

/// One of the Garden's slides, announced before it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// It comes at the end of this turn.
    pub turn: u32,
    pub line: Line,
    /// What it lets in: black or white.
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelTerms {
    /// Which of the five Foes it is, from 1.
    pub foe: u8,
    /// The Keeper's first two portals. The Foe's are their mirror images.
    pub portals: [Cell; 2],
    /// The Keeper has called the Rogue, which comes for the Foe after the Foe's move.
    pub foe_is_hunted: bool,
}

/// When and where the Rogue comes in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub turn: u32,
    pub entry: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleTerms {
    /// 0 for one from the bank.
    pub number: u8,
    pub par: u32,
    pub foe_portal: Cell,
    pub rogue: Option<Visit>,
    /// The Keeper began so far ahead that the Foe cannot catch up.
    pub is_lead_safe: bool,
}

impl DuelTerms {
    pub const SIZE: i32 = 8;
    pub const LAST_TURN: u32 = 25;
    /// What each portal that a side has opened adds to its every step. Without it, it pays to dawdle on one's own trail.
    pub const PORTAL_BONUS: u32 = 50;
    /// The third portals lie in these.
    pub const HIDING_ROWS: RangeInclusive<i32> = 2..=5;

    /// Takes each side's portals and points. A tie goes to the Foe, who moved second.
    pub fn winner_at_dusk([keeper, foe]: [(u8, u32); 2]) -> Side {
        if keeper > foe { Side::Keeper } else { Side::Foe }
    }
}

impl PuzzleTerms {
    pub const MOST_TURNS: u32 = 6;

    /// There is one turn to spare, where the most that a puzzle may take allows it.
    pub fn last_turn(&self) -> u32 {
        Self::MOST_TURNS.min(self.par + 1)
    }
}

/// What a figure's step earns beyond the points of its square.
pub fn bonus(portals: u8, duel: Option<DuelTerms>) -> u32 {
    duel.map_or(0, |_| DuelTerms::PORTAL_BONUS * u32::from(portals))
}

/// Top to bottom.
pub fn mirrored(cell: Cell, board: &Board) -> Cell {
    Cell::new(cell.x, board.height() - 1 - cell.y)
}

/// The two portals that `side` must open before the hidden one. In Classic they are in the corners.
pub fn first_portals(side: Side, board: &Board, duel: Option<DuelTerms>) -> [Cell; 2] {
    match duel {
        None => side.corners(board),
        Some(duel) if side == Side::Keeper => duel.portals,
        Some(duel) => duel.portals.map(|portal| mirrored(portal, board)),
    }
}

/// Where the Foe's last portal is, if the Keeper's is at `keepers`. In Classic they share it.
pub fn foes_last_portal(
    keepers: Cell,
    board: &Board,
    duel: Option<DuelTerms>,
    puzzle: Option<PuzzleTerms>,
) -> Cell {
    match puzzle {
        Some(puzzle) => puzzle.foe_portal,
        None if duel.is_some() => mirrored(keepers, board),
        None => keepers,
    }
}
