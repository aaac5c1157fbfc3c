//! The three measures in which a win can match the best that is known.

use super::rules::{Par, View};

/// How much slower than the best a win may be and still match it, in percent.
const TIME_ALLOWANCE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Pieces,
    Time,
    Losses,
}

/// A win beside the best known, in one measure. Time is in ticks.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub measure: Measure,
    pub own: u32,
    pub best: u32,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Pieces, Self::Time, Self::Losses];

    /// Results and progress store this name, so it never changes.
    pub fn trophy(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Time => "time",
            Self::Losses => "losses",
        }
    }
}

impl Comparison {
    /// Unset unless the level has a par, and the run has met its green goal.
    pub fn all(view: &View) -> Option<[Self; 3]> {
        let Par { pieces, ticks, losses } = view.par?;
        let victory = view.victory?;
        let own_pieces = view.program.as_ref()?.pieces().count() as u32;
        Some([
            Self { measure: Measure::Pieces, own: own_pieces, best: pieces },
            Self { measure: Measure::Time, own: victory.tick, best: ticks },
            Self { measure: Measure::Losses, own: victory.dead, best: losses },
        ])
    }

    pub fn earns_medal(self) -> bool {
        let allowance = if self.measure == Measure::Time { TIME_ALLOWANCE } else { 0 };
        100 * self.own <= (100 + allowance) * self.best
    }
}
