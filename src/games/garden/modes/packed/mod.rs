//! A small game packed into a few words, so that a search can try a hundred thousand moves in a frame or two.
//! It only imagines: `rules` plays the game itself, and the tests hold the two together.
//!
//! Release builds are made for size, and inline nothing unless they are told to. Hence the attributes.

mod board;

pub use self::board::{PackedBoard, Squares};
use crate::engine::grid::{Cell, Direction};
use crate::games::garden::rules::{Line, Shade, Side, Slide, View};

const STEPS: [Option<Direction>; 5] =
    [Some(Direction::Right), Some(Direction::Down), Some(Direction::Left), Some(Direction::Up), None];

/// Arrays of two are the Keeper's, then the Foe's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: PackedBoard,
    pub figures: [Squares; 2],
    pub scores: [i32; 2],
    pub turn: u32,
}

impl Position {
    /// The view's board is at most 8 by 8.
    pub fn of(view: &View) -> Self {
        let figures = [view.keeper, view.foe];
        Self {
            board: PackedBoard::of(&view.board),
            figures: figures.map(|figure| Squares::of(figure.at)),
            scores: figures.map(|figure| figure.score as i32),
            turn: view.turn,
        }
    }

    #[inline(always)]
    pub fn at(&self, side: Side) -> Squares {
        self.figures[side as usize]
    }

    #[inline(always)]
    pub fn cell(&self, side: Side) -> Cell {
        self.at(side).first()
    }

    #[inline(always)]
    pub fn lead(&self, side: Side) -> i32 {
        self.scores[side as usize] - self.scores[side.other() as usize]
    }

    /// Each step that `side` may take, and then staying put. Once it has stepped, only that is left.
    pub fn steps(&self, side: Side, has_stepped: bool) -> impl Iterator<Item = Option<Direction>> + use<> {
        let (from, open) = (self.at(side), self.board.open_to(side));
        let is_open = move |direction| !has_stepped && from.toward(direction).meets(open);
        STEPS.into_iter().filter(move |step| step.is_none_or(is_open))
    }

    /// A skip, a ride, and then each other row that `side` may shift.
    pub fn shifts(&self, side: Side) -> impl Iterator<Item = Option<i32>> + use<> {
        let (own, held) = (self.cell(side).y, self.cell(side.other()).y);
        let others = (0..self.board.size()).filter(move |&row| row != own);
        let rows = std::iter::once(own).chain(others).filter(move |&row| row != held);
        std::iter::once(None).chain(rows.map(Some))
    }

    #[inline(always)]
    pub fn step(&mut self, side: Side, step: Option<Direction>) {
        let Some(direction) = step else { return };
        let to = self.at(side).toward(direction);
        self.scores[side as usize] += side.points(self.board.shade(to)).unwrap_or(0) as i32;
        self.board.paint(to, side.trail());
        self.figures[side as usize] = to;
    }

    #[inline(always)]
    pub fn shift(&mut self, side: Side, row: Option<i32>) {
        let Some(row) = row else { return };
        self.board.rotate(row);
        if self.at(side).meets(Squares::row(row)) {
            self.figures[side as usize] = self.board.ridden(self.at(side));
        }
    }

    /// Those that are due at the end of this turn.
    pub fn play_slides(&mut self, slides: &[Slide]) {
        for &Slide { turn, line, shade } in slides {
            let squares = match line {
                Line::Row(row) => Squares::row(row),
                Line::Column(column) => Squares::column(column),
            };
            if turn == self.turn && !squares.meets(self.figures[0] | self.figures[1]) {
                self.board.slide(line, squares, shade);
            }
        }
    }

    /// All that the Rogue can cover from `entries`, when it hunts `prey`.
    pub fn flood(&self, prey: Side, entries: Squares) -> Squares {
        let ground = self.board.barred_to(prey).without(self.at(prey.other()));
        let mut covered = entries & ground;
        loop {
            let wider = covered | covered.beside() & ground;
            if wider == covered {
                return covered;
            }
            covered = wider;
        }
    }

    pub fn is_caught(&self, prey: Side, entries: Squares) -> bool {
        self.flood(prey, self.at(prey).beside()).meets(entries)
    }

    /// The Foe's instinct, as in Classic: nearest to the target, then lightest, then right, down, left, up.
    pub fn foe_step(&self, target: Cell) -> Option<Direction> {
        let (from, open) = (self.at(Side::Foe), self.board.open_to(Side::Foe));
        let mut best = (i32::MAX, None);
        for direction in Direction::ALL {
            let to = from.toward(direction);
            if to.meets(open) {
                let darkness = i32::from(self.board.shade(to).opposite().0);
                let cost = to.first().steps_to(target) * i32::from(Shade::WHITE.0 + 1) + darkness;
                best = if cost < best.0 { (cost, Some(direction)) } else { best };
            }
        }
        best.1
    }
}
