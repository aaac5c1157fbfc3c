//! The result that is stored of a game.

use serde::{Deserialize, Serialize};

use super::rules::{Outcome, Side, View};
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    ThirdPortal,
    TheFoeCameFirst,
    FoundByTheRogue,
    Resigned,
    TheFoeResigned,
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
    let alone = !view.two_players;
    let won = outcome == Outcome::Portal(Side::Keeper);
    let trophies = [
        ("first_portal", alone && view.keeper.portals >= 1),
        ("second_portal", alone && view.keeper.portals >= 2),
        ("third_portal", alone && won),
    ];
    Some(Score::new(view.keeper.score as i32, verdict, &trophies))
}
