//! The result that is stored of a voyage.

use serde::{Deserialize, Serialize};

use super::rules::{Defeat, Outcome, Victory, View};
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    LostInAStar,
    TheBiosphereDied,
    OutOfEnergy,
    /// The best of the victories.
    #[serde(untagged)]
    Won(Victory),
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let verdict = match view.outcome.filter(|_| view.lesson.is_none())? {
        Outcome::Lost(Defeat::Crash) => Verdict::LostInAStar,
        Outcome::Lost(Defeat::Biosphere) => Verdict::TheBiosphereDied,
        Outcome::Lost(Defeat::Energy) => Verdict::OutOfEnergy,
        _ => Verdict::Won(Victory::best_of(&view.victories)?),
    };
    let trophies = view.victories.iter().map(|&victory| victory.name()).collect();
    Some(Score { value: view.final_score(), verdict, trophies })
}
