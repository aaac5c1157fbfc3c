//! The labels of the records page and of a replay's timeline.

use std::fmt;

use super::ending::defeat_title;
use crate::engine::results::Moment;
use crate::games::picoteras::results::Verdict;
use crate::games::picoteras::rules::{Defeat, Event, Outcome};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::LostInAStar => defeat_title(Defeat::Crash),
            Self::TheBiosphereDied => defeat_title(Defeat::Biosphere),
            Self::OutOfEnergy => defeat_title(Defeat::Energy),
            Self::Won(victory) => victory.name(),
        })
    }
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match *event {
        Event::Visited(_) => Moment::Plain("A new star"),
        Event::Contact { hostile: false } => Moment::Plain("A gentle swarm"),
        Event::Hunted { .. } => Moment::Bad("A swarm gives chase"),
        Event::Critical(_) => Moment::Bad("Supplies run low"),
        Event::Victory(victory) => Moment::Good(victory.name()),
        Event::Ended(Outcome::Lost(defeat)) => Moment::Bad(defeat_title(defeat)),
        _ => return None,
    })
}
