//! The labels of the records page and of a replay's timeline.

use std::fmt;

use super::ending::defeat_title;
use super::saga::fate_title;
use crate::engine::results::Moment;
use crate::games::picoteras::results::Verdict;
use crate::games::picoteras::rules::odyssey::TALES;
use crate::games::picoteras::rules::{Defeat, Event, Outcome};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::LostInAStar => defeat_title(Defeat::Crash),
            Self::TheBiosphereDied => defeat_title(Defeat::Biosphere),
            Self::OutOfEnergy => defeat_title(Defeat::Energy),
            Self::Won(victory) => victory.name(),
            Self::Shrouded => defeat_title(Defeat::Shrouded),
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
            Self::Fate(fate) => return f.write_str(&fate_title(fate)),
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
        Event::Gate(_) => Moment::Good("A gate"),
        Event::Retried => Moment::Start("A new try"),
        Event::Chose { tale, .. } => Moment::Plain(TALES[usize::from(tale)].title),
        Event::Crossed { .. } => Moment::Good("A region crossed"),
        Event::BurntOut(_) | Event::Hidden | Event::Befriended(_) => Moment::Good("A swarm outwitted"),
        Event::Grazed => Moment::Bad("A star struck"),
        _ => return None,
    })
}
