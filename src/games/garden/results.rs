//! The result that is stored of a game.

use serde::{Deserialize, Serialize};

use super::modes::duel::foes;
use super::rules::{Outcome, Side, View};
use crate::engine::mode::{STARS, StageMedal};
use crate::engine::rating::Targets;
use crate::engine::results::Score;

/// Trophies, whose names are stored.
const PAR: &str = StageMedal::PAR.trophy;
pub const TRAP: &str = "trap";
/// A duel that is won within this many turns over par has two stars.
const DUEL_SLACK: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    ThirdPortal,
    TheFoeCameFirst,
    FoundByTheRogue,
    Resigned,
    TheFoeResigned,
    Solved,
    TrappedTheFoe,
    AheadAtDusk,
    OutOfTurns,
    BeatAFriend,
    LostToAFriend,
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let outcome = view.outcome?;
    let verdict = match outcome {
        Outcome::Portal(Side::Keeper) if view.puzzle.is_some() => Verdict::Solved,
        Outcome::Portal(Side::Keeper) => Verdict::ThirdPortal,
        Outcome::Portal(Side::Foe) => Verdict::TheFoeCameFirst,
        Outcome::Rogue(_) => Verdict::FoundByTheRogue,
        Outcome::Resigned(Side::Keeper) => Verdict::Resigned,
        Outcome::Resigned(Side::Foe) => Verdict::TheFoeResigned,
        Outcome::FoeCaught(_) => Verdict::TrappedTheFoe,
        Outcome::Dusk(Side::Keeper) => Verdict::AheadAtDusk,
        Outcome::Dusk(Side::Foe) => Verdict::OutOfTurns,
    };
    let alone = !view.two_players;
    if !view.is_classic() {
        let trophies = [(PAR, stars(view) == STARS), (TRAP, alone && verdict == Verdict::TrappedTheFoe)];
        return Some(Score::new(view.turn as i32, verdict, &trophies));
    }
    let won = outcome == Outcome::Portal(Side::Keeper);
    let trophies = [
        ("first_portal", alone && view.keeper.portals >= 1),
        ("second_portal", alone && view.keeper.portals >= 2),
        ("third_portal", alone && won),
    ];
    Some(Score::new(view.keeper.score as i32, verdict, &trophies))
}

/// The turns that earn more than one star in a duel or a puzzle. Par earns three.
pub fn targets(view: &View) -> Option<Targets> {
    let (par, slack) = match view.duel {
        Some(duel) => (foes::numbered(duel.foe).par, DUEL_SLACK),
        None => (view.par?, 1),
    };
    Some(Targets { unit: "turn", fewest: true, two_stars: (par + slack) as i32, three_stars: par as i32 })
}

/// A win over a friend has none, since it may be a gift.
pub fn stars(view: &View) -> u8 {
    let has_won = view.outcome.map(Outcome::winner) == Some(Side::Keeper) && !view.two_players;
    if has_won { targets(view).map_or(1, |targets| targets.stars(view.turn as i32)) } else { 0 }
}
