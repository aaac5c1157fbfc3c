//! Plays a puzzle perfectly.

use super::reason::{Purpose, Reason};
use crate::engine::{Advice, Regret};
use crate::games::garden::modes::puzzle;
use crate::games::garden::modes::puzzle::solver::{Finding, SMALL_SEARCH, solve};
use crate::games::garden::rules::{Input, Move, Outcome, Side, View};

pub fn advice(view: &View, finding: &Finding) -> Advice<Input, Reason> {
    match finding {
        Finding::Won(moves) => Reason::advice(view, moves[0], Purpose::WinsIn(moves.len())),
        Finding::Lost => Reason::advice(view, Move::default(), Purpose::NoWinLeft),
        Finding::TooLarge => Reason::advice(view, Move::default(), Purpose::TooDeep),
    }
}

pub fn choose(view: &View) -> Advice<Input, Reason> {
    advice(view, &solve(view, SMALL_SEARCH))
}

/// Only one step or shift of a lost puzzle turned a win into a loss.
pub fn regret(view: &View, played: Input) -> Option<Regret<Input, Reason>> {
    let before @ Finding::Won(_) = solve(view, SMALL_SEARCH) else { return None };
    let after = puzzle::imagine(view, played)?;
    let has_won = after.outcome.map(Outcome::winner) == Some(Side::Keeper);
    let is_lost = !has_won && solve(&after, SMALL_SEARCH) == Finding::Lost;
    is_lost.then(|| Regret { amount: 1.0, better: advice(view, &before), is_exact: true })
}
