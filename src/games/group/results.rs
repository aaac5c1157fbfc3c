//! The result that is stored of a level.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::medals::Comparison;
use super::rules::{GoalState, View};
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// A level of the campaign.
    Solved,
    /// A generated level, whose pieces mean little but against its par.
    UnderPar,
    AtPar,
    OverPar,
}

/// A failed run is only a step on the way, and a level of one's own has no result.
pub fn score(view: &View) -> Option<Score<Verdict>> {
    let is_ours = view.number.is_some() || view.generated.is_some();
    let program = view.program.as_ref().filter(|_| is_ours && view.goals[0] == GoalState::Met)?;
    let pieces = program.pieces().count() as u32;
    let verdict = match view.generated.and(view.par).map(|par| pieces.cmp(&par.pieces)) {
        None => Verdict::Solved,
        Some(Ordering::Less) => Verdict::UnderPar,
        Some(Ordering::Equal) => Verdict::AtPar,
        Some(Ordering::Greater) => Verdict::OverPar,
    };
    let comparisons = Comparison::all(view).into_iter().flatten();
    let trophies: Vec<_> = comparisons.map(|it| (it.measure.trophy(), it.earns_medal())).collect();
    Some(Score::new(pieces as i32, verdict, &trophies))
}
