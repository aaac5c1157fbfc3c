//! How the dark spreads: the Garden's own shifts, and the Rogue.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Board, Figure, Line, Side, Span};
use crate::engine::grid::Cell;
use crate::engine::random::Random;

/// The lines that the Garden may shift: those that hold no figure.
pub fn free_lines(size: i32, figures: [Cell; 2]) -> Vec<Line> {
    let lines = (0..size).map(Line::Row).chain((0..size).map(Line::Column));
    lines.filter(|line| !figures.iter().any(|&figure| line.holds(figure))).collect()
}

/// The lines that the Garden shifts this turn, in order.
pub fn draw_lines(random: &mut Random, count: Span, size: i32, figures: [Cell; 2]) -> Vec<Line> {
    let mut free = free_lines(size, figures);
    (0..random.roll(count.range())).filter_map(|_| random.take(&mut free)).collect()
}

/// The ground that the Rogue can cross: squares that are barred to its prey, except the one under the other figure.
/// In Classic its prey is always the Keeper, and so its ground is black.
pub struct Dark<'a> {
    pub board: &'a Board,
    pub prey: Side,
    /// Where the other figure stands.
    pub wall: Cell,
}

/// One visit of the Rogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rampage {
    /// Each square that it covers, with its steps from the entry, nearest first.
    pub region: Vec<(Cell, u32)>,
    /// From the entry to where it bursts, or to the square from which it takes its prey.
    pub path: Vec<Cell>,
    pub found_keeper: bool,
    /// Only in a duel.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub found_foe: bool,
    #[serde(skip, default = "usual_prey")]
    pub prey: Side,
}

fn usual_prey() -> Side {
    Side::Keeper
}

impl Rampage {
    pub fn found_prey(&self) -> bool {
        self.found_keeper || self.found_foe
    }
}

/// Of the Rogue's possible entries, how many lead to its prey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub reaching: u32,
    pub entries: u32,
}

impl Odds {
    pub fn chance(self) -> f64 {
        f64::from(self.reaching) / f64::from(self.entries.max(1))
    }
}

impl<'a> Dark<'a> {
    /// `figures` are the Keeper and the Foe.
    pub fn hunting(prey: Side, board: &'a Board, figures: [Figure; 2]) -> Self {
        Self { board, prey, wall: figures[prey.other() as usize].at }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.board[cell] == self.prey.other().trail() && cell != self.wall
    }

    /// In reading order.
    pub fn entries(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.board.on_border(cell) && self.is_open(cell)).collect()
    }

    pub fn region(&self, sources: impl IntoIterator<Item = Cell>) -> Vec<(Cell, u32)> {
        self.board.flood(sources, |cell| self.is_open(cell))
    }

    pub fn odds(&self, prey: Cell) -> Odds {
        let touching = self.region(self.board.beside(prey));
        let reaching = touching.iter().filter(|(cell, _)| self.board.on_border(*cell)).count() as u32;
        Odds { reaching, entries: self.entries().len() as u32 }
    }

    /// The entry from which the Rogue comes nearest to `prey`, by the shortest way.
    pub fn best_entry(&self, prey: Cell) -> Option<Cell> {
        let approach = |&entry: &Cell| {
            self.region([entry]).into_iter().map(|(cell, steps)| (cell.steps_to(prey), steps)).min()
        };
        self.entries().into_iter().min_by_key(approach)
    }

    /// `entry` is one of [`Self::entries`].
    pub fn rampage(&self, entry: Cell, prey: Cell) -> Rampage {
        let region = self.region([entry]);
        let beside_prey = region.iter().find(|(cell, _)| cell.steps_to(prey) == 1);
        let farthest = region.iter().max_by_key(|(cell, steps)| (steps, Reverse(cell)));
        let before = |&(cell, steps): &(Cell, u32)| {
            region.iter().copied().find(|&(earlier, count)| count + 1 == steps && earlier.steps_to(cell) == 1)
        };
        let back = std::iter::successors(beside_prey.or(farthest).copied(), before);
        let mut path: Vec<Cell> = back.map(|(cell, _)| cell).collect();
        path.reverse();
        let found = |side| beside_prey.is_some() && self.prey == side;
        Rampage {
            found_keeper: found(Side::Keeper),
            found_foe: found(Side::Foe),
            prey: self.prey,
            path,
            region,
        }
    }
}
