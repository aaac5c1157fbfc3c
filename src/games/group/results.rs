//! The result that is stored of a level.

use serde::{Deserialize, Serialize};

use super::rules::{GoalState, View};
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Solved,
}

/// A failed run is only a step on the way, and only the campaign has bests.
pub fn score(view: &View) -> Option<Score<Verdict>> {
    let program =
        view.program.as_ref().filter(|_| view.number.is_some() && view.goals[0] == GoalState::Met)?;
    Some(Score::new(program.pieces().count() as i32, Verdict::Solved, &[]))
}
