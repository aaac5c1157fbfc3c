//! What the records page and a replay's timeline show of a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Event, Outcome, Side, View};
use crate::engine::results::{Moment, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    ThirdPortal,
    TheFoeCameFirst,
    FoundByTheRogue,
    Resigned,
    TheFoeResigned,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::ThirdPortal => "Third portal",
            Self::TheFoeCameFirst => "The Foe came first",
            Self::FoundByTheRogue => "Found by the Rogue",
            Self::Resigned => "Resigned",
            Self::TheFoeResigned => "The Foe resigned",
        })
    }
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let outcome = view.outcome?;
    let verdict = match outcome {
        Outcome::Portal(Side::Keeper) => Verdict::ThirdPortal,
        Outcome::Portal(Side::Foe) => Verdict::TheFoeCameFirst,
        Outcome::Rogue(_) => Verdict::FoundByTheRogue,
        Outcome::Resigned(Side::Keeper) => Verdict::Resigned,
        Outcome::Resigned(Side::Foe) => Verdict::TheFoeResigned,
    };
    let (alone, won) = (!view.two_players, outcome == Outcome::Portal(Side::Keeper));
    let trophies = [
        ("first_portal", alone && view.keeper.portals >= 1),
        ("second_portal", alone && view.keeper.portals >= 2),
        ("third_portal", alone && won),
    ];
    Some(Score::new(view.keeper.score as i32, verdict, &trophies))
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::PortalOpened { side: Side::Keeper, number: 1, .. } => Moment::Good("The first portal opens"),
        Event::PortalOpened { side: Side::Keeper, number: 2, .. } => Moment::Good("The second portal opens"),
        Event::PortalOpened { side: Side::Keeper, .. } => Moment::Good("The third portal opens"),
        Event::PortalOpened { .. } => Moment::Bad("The Foe opens a portal"),
        Event::Rogue(rampage) if rampage.found_keeper => Moment::Bad("The Rogue finds the Keeper"),
        Event::Rogue(_) => Moment::Plain("The Rogue comes"),
        _ => return None,
    })
}
