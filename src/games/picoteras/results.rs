//! What the records page and a replay's timeline show of a voyage.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Defeat, Event, Outcome, Victory, View};
use super::words::ending::{defeat_title, victory_name};
use crate::engine::results::{Moment, Score};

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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::LostInAStar => defeat_title(Defeat::Crash),
            Self::TheBiosphereDied => defeat_title(Defeat::Biosphere),
            Self::OutOfEnergy => defeat_title(Defeat::Energy),
            Self::Won(victory) => victory_name(victory),
        })
    }
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let verdict = match view.outcome.filter(|_| view.lesson.is_none())? {
        Outcome::Lost(Defeat::Crash) => Verdict::LostInAStar,
        Outcome::Lost(Defeat::Biosphere) => Verdict::TheBiosphereDied,
        Outcome::Lost(Defeat::Energy) => Verdict::OutOfEnergy,
        _ => Verdict::Won(Victory::best_of(&view.victories)?),
    };
    let trophies = view.victories.iter().map(|&victory| victory_name(victory)).collect();
    Some(Score { value: view.final_score(), verdict, trophies })
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match *event {
        Event::Visited(_) => Moment::Plain("A new star"),
        Event::Contact { hostile: false } => Moment::Plain("A gentle swarm"),
        Event::Hunted { .. } => Moment::Bad("A swarm gives chase"),
        Event::Critical(_) => Moment::Bad("Supplies run low"),
        Event::Victory(victory) => Moment::Good(victory_name(victory)),
        Event::Ended(Outcome::Lost(defeat)) => Moment::Bad(defeat_title(defeat)),
        _ => return None,
    })
}
