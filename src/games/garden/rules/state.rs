//! The whole of a game, as it is saved.

use serde::{Deserialize, Serialize};

use super::dark::Dark;
use super::terms::{self, DuelTerms, PuzzleTerms, Slide};
use super::{Board, Difficulty, Outcome, Phase, Shade, Side, Tuning};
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

    pub fn new(at: Cell) -> Self {
        Self { at, score: 0, portals: 0 }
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
    /// Those that are announced, and have yet to come. Classic announces none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slides: Vec<Slide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel: Option<DuelTerms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleTerms>,
}

impl State {
    /// A Classic game for one player, with no lesson.
    pub fn generate(difficulty: Difficulty, seed: u64) -> Self {
        let tuning = Tuning::of(difficulty);
        let mut random = Random::new(seed);
        let last = tuning.size - 1;
        let figures = [Cell::new(0, 0), Cell::new(last, last)].map(Figure::new);
        let mut board = Board::filled(tuning.size, tuning.size, Shade::BLACK);
        for cell in board.cells() {
            let in_the_open = figures.iter().all(|figure| figure.at.steps_to(cell) > 1);
            board[cell] = match random.below(100) / PLAIN_PERCENT {
                0 if in_the_open => Shade::BLACK,
                1 if in_the_open => Shade::WHITE,
                _ => Shade(random.roll(tuning.starting_gems.range()) as u8),
            };
        }
        // The top left darkens first, so the portal leans away from it.
        let mut leaning = || random.roll(0..=last).max(random.roll(0..=last));
        let third_portal = Cell { y: leaning(), x: leaning() };
        Self::new(tuning, board, figures, third_portal, random)
    }

    /// The first turn. Each figure's square takes its colour.
    pub fn new(
        tuning: Tuning,
        mut board: Board,
        figures: [Figure; 2],
        third_portal: Cell,
        random: Random,
    ) -> Self {
        for side in Side::BOTH {
            board[figures[side as usize].at] = side.trail();
        }
        Self {
            tuning,
            two_players: false,
            lesson: false,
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
            slides: Vec::new(),
            duel: None,
            puzzle: None,
        }
    }

    pub fn figure(&self, side: Side) -> &Figure {
        &self.figures[side as usize]
    }

    pub fn next_corner(&self, side: Side) -> Option<Cell> {
        let corners = terms::first_portals(side, &self.board, self.duel);
        corners.get(usize::from(self.figure(side).portals)).copied()
    }

    pub fn last_portal(&self, side: Side) -> Cell {
        match side {
            Side::Keeper => self.third_portal,
            Side::Foe => terms::foes_last_portal(self.third_portal, &self.board, self.duel, self.puzzle),
        }
    }

    /// Where a third portal may lie, before any clue.
    pub fn hiding_places(&self) -> Vec<Cell> {
        let may_hide = |cell: &Cell| self.duel.is_none() || DuelTerms::HIDING_ROWS.contains(&cell.y);
        self.board.cells().filter(may_hide).collect()
    }

    pub fn dark(&self, prey: Side) -> Dark<'_> {
        Dark::hunting(prey, &self.board, self.figures)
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
        let Some((prey, entry)) = self.outcome.and_then(Outcome::catch) else { return Ok(()) };
        ensure(self.dark(prey).entries().contains(&entry), "outcome", "the Rogue cannot enter there")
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
        for Slide { turn, line, shade } in &self.slides {
            let before_first = line.cell(-1);
            sum.int(*turn).int(before_first.x).int(before_first.y).int(shade.0);
        }
        if let Some(DuelTerms { foe, portals: [first, second], foe_is_hunted }) = self.duel {
            sum.int(foe).int(first.x).int(first.y).int(second.x).int(second.y).int(foe_is_hunted);
        }
        if let Some(PuzzleTerms { number, par, foe_portal, rogue, .. }) = self.puzzle {
            sum.int(number).int(par).int(foe_portal.x).int(foe_portal.y);
            if let Some(visit) = rogue {
                sum.int(visit.turn).int(visit.entry.x).int(visit.entry.y);
            }
        }
        sum.finish()
    }
}
