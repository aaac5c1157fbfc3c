//! Crystal Garden's rules: Classic's, and the parts of them that the modes are made of.
//! A cell's `x` is its column and `y` its row.

mod board;
mod breach;
mod classic;
pub mod dark;
pub mod foe;
mod imagining;
mod moves;
mod notebook;
mod state;
pub mod terms;
mod tuning;
mod turn;
mod view;

pub use board::{Board, Line, Shade, Side, carried, rotate_row};
pub use breach::Breach;
pub use dark::{Odds, Rampage};
pub use moves::{Event, Illegal, Input, Move, Outcome, Phase};
pub use notebook::{Clue, Notebook};
pub use state::{Figure, State};
pub use terms::{DuelTerms, PuzzleTerms, Slide, Visit};
pub use tuning::{Difficulty, Span, Tuning};
pub use view::{Company, View};

use crate::engine::Seat;

/// A game under way, and the moves that any mode can make in it.
#[derive(Clone, Debug)]
pub struct Garden {
    pub state: State,
    /// Of the last step.
    pub events: Vec<Event>,
    /// Each side's notebook as events last gave it.
    shown: [Option<Notebook>; 2],
}

impl Garden {
    pub fn new(state: State) -> Self {
        Self { shown: Side::BOTH.map(|side| state.notebook(side)), events: Vec::new(), state }
    }

    /// Any seat that is not a second player's sees what the Keeper sees.
    pub fn side_of(&self, seat: Seat) -> Side {
        if self.state.two_players && seat == Side::Foe.seat() { Side::Foe } else { Side::Keeper }
    }
}
