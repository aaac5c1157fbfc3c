//! The labels of the records page and of a replay's timeline.

use std::fmt;

use crate::engine::results::Moment;
use crate::games::swamp::modes::View;
use crate::games::swamp::results::Verdict;
use crate::games::swamp::rules::{Deed, Event, Item, Power};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::SafeHarbor => "Safe harbor",
            Self::Sunk => "Sunk",
            Self::Caught => "Caught",
            Self::Trapped => "Trapped",
            Self::Dawn => "Out of time",
            Self::FiveNights => "Five nights",
            Self::Solved => "Solved",
        })
    }
}

pub fn moment(view: &View, event: &Event) -> Option<Moment> {
    Some(match event {
        Event::Recovered(Item::Rum) => Moment::Good("The rum is won back"),
        Event::Recovered(Item::Parrot) => Moment::Good("The parrot is won back"),
        Event::Recovered(Item::Accordion) => Moment::Good("The accordion is won back"),
        Event::Acted { deed: Deed { power: Some(Power::Light), .. }, .. } => Moment::Plain("A harbor is lit"),
        Event::PutOut(_) => Moment::Bad("A lantern is put out"),
        Event::Advanced => Moment::Good("A step toward the night’s aim"),
        Event::Seen(_) => Moment::Bad("You are seen"),
        Event::Spooked(_) | Event::Dunked(_) if view.card.is_some() => Moment::Good("A human is scared off"),
        Event::Dusk => Moment::Plain("A new night begins"),
        _ => return None,
    })
}
