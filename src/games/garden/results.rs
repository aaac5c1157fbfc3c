//! What the records page and a replay's timeline show of a game.

use super::rules::{Event, Outcome, Side, View};
use crate::engine::results::{Moment, Score};

pub fn score(view: &View) -> Option<Score> {
    let outcome = view.outcome?;
    let verdict = match outcome {
        Outcome::Portal(Side::Keeper) => "Third portal",
        Outcome::Portal(Side::Foe) => "The Foe came first",
        Outcome::Rogue(_) => "Found by the Rogue",
        Outcome::Resigned(Side::Keeper) => "Resigned",
        Outcome::Resigned(Side::Foe) => "The Foe resigned",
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
