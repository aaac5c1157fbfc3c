//! The result that is stored of a voyage.

use serde::{Deserialize, Serialize};

use super::rules::odyssey::Fate;
use super::rules::trial::{Medal, Trial};
use super::rules::{Defeat, Outcome, Victory, View};
use crate::engine::mode::StageMedal;
use crate::engine::results::Score;

/// Trophies, whose names are stored. An odyssey has its fate and its modules too.
const PAR: &str = StageMedal::PAR.trophy;
pub const THRIFT: &str = "thrift";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    LostInAStar,
    TheBiosphereDied,
    OutOfEnergy,
    Shrouded,
    Bronze,
    Silver,
    Gold,
    /// The best of the victories.
    #[serde(untagged)]
    Won(Victory),
    #[serde(untagged)]
    Fate(Fate),
}

/// Only a finish counts, since a try that fails is simply flown again.
fn score_trial(trial: &Trial) -> Option<Score<Verdict>> {
    let medal = trial.medal()?;
    let (effort, par) = (trial.effort(), trial.course.par());
    let verdict = [Verdict::Bronze, Verdict::Silver, Verdict::Gold][medal as usize];
    let trophies = [
        ("gold", medal == Medal::Gold),
        (PAR, effort.steps <= par.steps),
        (THRIFT, effort.burnt <= par.burnt),
    ];
    Some(Score::new(effort.hundredths(), verdict, &trophies))
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    if let Some(trial) = &view.trial {
        return score_trial(trial);
    }
    if let Some((odyssey, fate)) = view.odyssey.as_ref().and_then(|odyssey| Some((odyssey, odyssey.fate?))) {
        let trophies = odyssey.modules.iter().map(|module| module.id()).chain([fate.id()]).collect();
        return Some(Score { value: view.tally.score, verdict: Verdict::Fate(fate), trophies });
    }
    let verdict = match view.outcome.filter(|_| view.lesson.is_none())? {
        Outcome::Lost(Defeat::Crash) => Verdict::LostInAStar,
        Outcome::Lost(Defeat::Biosphere) => Verdict::TheBiosphereDied,
        Outcome::Lost(Defeat::Energy) => Verdict::OutOfEnergy,
        Outcome::Lost(Defeat::Shrouded) => Verdict::Shrouded,
        _ => Verdict::Won(Victory::best_of(&view.victories)?),
    };
    let trophies = view.victories.iter().map(|&victory| victory.name()).collect();
    Some(Score { value: view.final_score(), verdict, trophies })
}
