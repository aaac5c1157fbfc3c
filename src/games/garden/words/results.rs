//! The labels of the records page and of a replay's timeline.

use std::fmt;

use crate::engine::results::Moment;
use crate::games::garden::results::Verdict;
use crate::games::garden::rules::{Event, Side, View};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::ThirdPortal => "Third portal",
            Self::TheFoeCameFirst => "The Foe came first",
            Self::FoundByTheRogue => "Found by the Rogue",
            Self::Resigned => "Resigned",
            Self::TheFoeResigned => "The Foe resigned",
            Self::Solved => "Solved",
            Self::TrappedTheFoe => "Trapped the Foe",
            Self::AheadAtDusk => "Ahead at dusk",
            Self::OutOfTurns => "Out of turns",
            Self::BeatAFriend => "Beat a friend",
            Self::LostToAFriend => "Lost to a friend",
        })
    }
}

pub fn moment(view: &View, event: &Event) -> Option<Moment> {
    Some(match event {
        Event::PortalOpened { side: Side::Keeper, .. } if view.puzzle.is_some() => {
            Moment::Good("The portal opens")
        }
        Event::PortalOpened { side: Side::Keeper, number: 1, .. } => Moment::Good("The first portal opens"),
        Event::PortalOpened { side: Side::Keeper, number: 2, .. } => Moment::Good("The second portal opens"),
        Event::PortalOpened { side: Side::Keeper, .. } => Moment::Good("The third portal opens"),
        Event::PortalOpened { .. } => Moment::Bad("The Foe opens a portal"),
        Event::Rogue(rampage) if rampage.found_keeper => Moment::Bad("The Rogue finds the Keeper"),
        Event::Rogue(rampage) if rampage.found_foe => Moment::Good("The Rogue finds the Foe"),
        Event::Rogue(_) => Moment::Plain("The Rogue comes"),
        _ => return None,
    })
}
