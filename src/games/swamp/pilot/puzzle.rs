//! Plays a puzzle perfectly.

use super::night;
use super::reason::Reason;
use crate::engine::{Advice, Regret};
use crate::games::swamp::modes::night::Night;
use crate::games::swamp::modes::night::solver::{Finding, SMALL_SEARCH, solve};
use crate::games::swamp::rules::{Deed, Input};

fn first_move(deeds: &[Deed]) -> Option<Advice<Input, Reason>> {
    Some(Advice { input: deeds.first()?.input(), reason: Reason::WinsIn(deeds.len()) })
}

pub fn choose(position: &Night) -> Option<Advice<Input, Reason>> {
    match solve(position, SMALL_SEARCH) {
        Finding::Won(deeds) => first_move(&deeds),
        Finding::Lost => Some(Advice { input: position.deeds().first()?.input(), reason: Reason::NoWinLeft }),
        Finding::TooLarge => night::choose(position),
    }
}

/// Only one move of a lost puzzle turned a win into a loss.
pub fn regret(position: &Night, played: Deed) -> Option<Regret<Input, Reason>> {
    let Finding::Won(deeds) = solve(position, SMALL_SEARCH) else { return None };
    let mut after = position.clone();
    after.play(played, &mut Vec::new());
    let is_lost = solve(&after, SMALL_SEARCH) == Finding::Lost;
    Some(Regret { amount: 1.0, better: first_move(&deeds).filter(|_| is_lost)?, is_exact: true })
}
