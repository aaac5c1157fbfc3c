//! The whole of a game, as it is saved.

use serde::{Deserialize, Serialize};

use super::dark::Dark;
use super::{Board, Options, Outcome, Phase, Shade, Side, Tuning};
use crate::engine::checksum::Checksum;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};

/// Of every hundred starting squares, this many are black and as many white.
const PLAIN_PERCENT: u32 = 3;
/// Far beyond any game, and low enough that sums of scores cannot overflow.
pub const MAX_COUNT: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub at: Cell,
    pub score: u32,
    /// How many portals it has opened.
    pub portals: u8,
}

impl Figure {
    /// The two corners, which come before the hidden portal.
    pub const CORNERS: u8 = 2;

    pub fn has_both_corners(&self) -> bool {
        self.portals >= Self::CORNERS
    }

    pub fn next_corner(&self, side: Side, board: &Board) -> Option<Cell> {
        side.corners(board).get(usize::from(self.portals)).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tuning: Tuning,
    pub two_players: bool,
    pub lesson: bool,
    pub board: Board,
    /// The Keeper, then the Foe.
    pub figures: [Figure; 2],
    /// For each side, the squares that fit its clues. Empty until it has a clue.
    pub candidates: [Vec<Cell>; 2],
    pub third_portal: Cell,
    pub turn: u32,
    pub mover: Side,
    pub phase: Phase,
    /// The Foe's step this turn has called the Rogue.
    pub rogue_called: bool,
    pub rogues: u32,
    pub outcome: Option<Outcome>,
    pub random: Random,
}

impl State {
    pub fn generate(options: &Options, seed: u64) -> Self {
        let tuning = Tuning::of(options.difficulty);
        let mut random = Random::new(seed);
        let last = tuning.size - 1;
        let figures = [Cell::new(0, 0), Cell::new(last, last)].map(|at| Figure { at, score: 0, portals: 0 });
        let mut board = Board::filled(tuning.size, tuning.size, Shade::BLACK);
        for cell in board.cells() {
            let in_the_open = figures.iter().all(|figure| figure.at.steps_to(cell) > 1);
            board[cell] = match random.below(100) / PLAIN_PERCENT {
                0 if in_the_open => Shade::BLACK,
                1 if in_the_open => Shade::WHITE,
                _ => Shade(random.roll(tuning.starting_gems.range()) as u8),
            };
        }
        for side in Side::BOTH {
            board[figures[side as usize].at] = side.trail();
        }
        // The top left darkens first, so the portal leans away from it.
        let mut leaning = || random.roll(0..=last).max(random.roll(0..=last));
        let third_portal = Cell { y: leaning(), x: leaning() };
        Self {
            tuning,
            two_players: options.players == 2,
            lesson: options.lesson,
            board,
            figures,
            candidates: Default::default(),
            third_portal,
            turn: 1,
            mover: Side::Keeper,
            phase: Phase::Step,
            rogue_called: false,
            rogues: 0,
            outcome: None,
            random,
        }
    }

    pub fn figure(&self, side: Side) -> &Figure {
        &self.figures[side as usize]
    }

    pub fn dark(&self) -> Dark<'_> {
        Dark { board: &self.board, foe: self.figure(Side::Foe).at }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let board = &self.board;
        self.tuning.validate().map_err(|refusal| refusal.within("tuning"))?;
        let square = board.width() == self.tuning.size && board.height() == self.tuning.size;
        ensure(square, "board", "must have as many rows and columns as tuning.size")?;
        let are_shades = board.values().iter().all(|&shade| shade <= Shade::WHITE);
        ensure(are_shades, "board", "shades run from 0 to 11")?;
        ensure(board.contains(self.third_portal), "third_portal", "is off the board")?;
        for side in Side::BOTH {
            self.validate_side(side)
                .map_err(|refusal| refusal.within(&format!("figures[{}]", side as u8)))?;
        }
        ensure((1..=MAX_COUNT).contains(&self.turn), "turn", "must be from 1 to 1,000,000,000")?;
        ensure(self.rogues <= self.turn, "rogues", "cannot outnumber the turns")?;
        let mover_plays = self.two_players || self.mover == Side::Keeper;
        ensure(mover_plays, "mover", "the Foe is not a player in this game")?;
        let Some(Outcome::Rogue(entry)) = self.outcome else { return Ok(()) };
        ensure(self.dark().entries().contains(&entry), "outcome", "the Rogue cannot enter there")
    }

    fn validate_side(&self, side: Side) -> Result<(), Refusal> {
        let figure = self.figure(side);
        let candidates = &self.candidates[side as usize];
        ensure(self.board.contains(figure.at), "at", "is off the board")?;
        ensure(self.board[figure.at] == side.trail(), "at", "is not a square of the figure's own colour")?;
        ensure(figure.score <= MAX_COUNT, "score", "must be at most 1,000,000,000")?;
        let most_portals = Figure::CORNERS + u8::from(self.outcome == Some(Outcome::Portal(side)));
        ensure(figure.portals <= most_portals, "portals", "must be at most 2 until it has won")?;
        let listed =
            candidates.is_sorted_by(|a, b| a < b) && candidates.iter().all(|&it| self.board.contains(it));
        ensure(listed, "candidates", "must be squares of the board, in reading order")
    }

    pub fn hash(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.bytes(self.board.values().iter().map(|shade| shade.0));
        for Figure { at, score, portals } in self.figures {
            sum.int(at.x).int(at.y).int(score).int(portals);
        }
        sum.int(self.third_portal.x).int(self.third_portal.y);
        sum.int(self.turn).int(self.mover as u8).int(self.phase as u8).int(self.rogue_called);
        sum.int(self.outcome.map_or(-1, |outcome| outcome.winner() as i8));
        self.random.add_to(&mut sum);
        sum.finish()
    }
}
