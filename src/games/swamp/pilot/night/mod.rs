//! Plays the nights of a Haunt.

mod evaluator;
mod search;

pub use self::evaluator::headway;
use self::evaluator::steps_to_aim;
use super::reason::Reason;
use crate::engine::{Advice, Regret};
use crate::games::swamp::modes::night::{Aim, Night, Relic};
use crate::games::swamp::rules::{Deed, Event, Input, Kind, Outcome, Power};

/// Those that it wins most with come first. It has no liking among the rest.
const FAVORITES: [Relic; 6] =
    [Relic::Parrot, Relic::Lilies, Relic::Mask, Relic::Bellows, Relic::Cloak, Relic::Scarecrow];

pub fn pick(offer: &[Relic]) -> Option<Advice<Input, Reason>> {
    let place = |relic| FAVORITES.iter().position(|&it| it == relic).unwrap_or(FAVORITES.len());
    let index = (0..offer.len()).min_by_key(|&index| place(offer[index]))?;
    Some(Advice { input: Input::Pick(index as u8), reason: Reason::BestRelic })
}

pub fn choose(night: &Night) -> Option<Advice<Input, Reason>> {
    search::weigh(night).best().map(|deed| advice(night, deed))
}

pub fn regret(night: &Night, played: Deed) -> Option<Regret<Input, Reason>> {
    let (best, amount) = search::weigh(night).better_than(played)?;
    Some(Regret { amount, better: advice(night, best), is_exact: false })
}

fn advice(night: &Night, deed: Deed) -> Advice<Input, Reason> {
    let mut after = night.clone();
    let mut events = Vec::new();
    after.play(deed, &mut events);
    let victim = night.human_at(deed.target);
    let is_victim = |kind| victim.is_some_and(|human| human.kind == kind);
    let aim = night.tonight.aim;
    let reason = match deed.power {
        _ if after.outcome == Some(Outcome::Won) => Reason::FinishesTheNight,
        Some(Power::Light) if night.tonight.flag == Some(deed.target) => Reason::DeliversTheGhost,
        _ if events.contains(&Event::Advanced) => Reason::ScaresTheQuarry,
        _ if events.contains(&Event::GhostFound) => Reason::FindsTheGhost,
        Some(Power::Light) => Reason::LightsALantern,
        Some(Power::Teleport) => Reason::BetterPlaceToHide,
        Some(Power::Swap) if is_victim(Kind::Priest) => Reason::SinksThePriest,
        Some(Power::Swap) => Reason::BetterPlace,
        Some(_) if is_victim(Kind::Engineer) && aim == Aim::Lanterns => Reason::SavesALantern,
        Some(_) if deed.cost <= 0 => Reason::FreeSpook,
        Some(_) => Reason::ClearTheRoad,
        None if after.tonight.sightings > night.tonight.sightings => Reason::WorthBeingSeen,
        None if night.humans.iter().any(|human| night.is_in_beam_of(human)) => Reason::LeavesTheBeam,
        None if steps_to_aim(&after) < steps_to_aim(night) => Reason::NearTheAim,
        None if aim == Aim::Hunt => Reason::KeepsAway,
        None => Reason::BestChance,
    };
    Advice { input: deed.input(), reason }
}
