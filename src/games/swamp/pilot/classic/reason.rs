//! Finds the reason for a deed in Classic.

use super::evaluator::Evaluator;
use crate::games::swamp::map::Terrain;
use crate::games::swamp::pilot::reason::Reason;
use crate::games::swamp::rules::{Danger, Deed, Power, World};

impl Reason {
    pub(super) fn of(world: &World, evaluator: &Evaluator, deed: Deed) -> Self {
        let has_treasure = |at| world.human_at(at).is_some_and(|human| world.wanted_from(human).is_some());
        let is_nearer = |to| world.board.walk(deed.target, to) < world.board.walk(world.you, to);
        let nears_dark_harbor = world.harbors.iter().any(|it| !it.lit && it.dock.is_some_and(is_nearer));
        let nears_treasure = world.humans.iter().any(|it| has_treasure(it.at) && is_nearer(it.at));
        let is_safe = |deed| world.danger(deed) == Danger::Safe;
        let is_alone = world.humans.is_empty();
        let terrain = world.board[deed.target];
        match deed.power {
            _ if evaluator.clear_run.is_some() => Self::LastVoyage,
            Some(Power::Spook) if has_treasure(deed.target) => Self::SpookForTreasure,
            Some(Power::Spook) if deed.cost == 0 => Self::FreeSpook,
            Some(Power::Spook) => Self::ClearTheRoad,
            Some(Power::Swap) => Self::BetterPlace,
            Some(Power::Light) => Self::Light,
            Some(Power::Land) if is_alone => Self::LandToWalk,
            Some(Power::Land) => Self::LandToCharge,
            None if world.dinghy == Some(deed.target) => Self::FetchGhost,
            _ if terrain.is_harbor() && is_alone => Self::FetchShip,
            _ if terrain.is_harbor() => Self::HideInHarbor,
            _ if terrain == Terrain::Swamp => Self::BetterLanding,
            _ if is_safe(deed) && !world.deeds().into_iter().all(is_safe) => Self::Safe,
            _ if world.watcher().is_some() => Self::GiveGround,
            _ if world.mana < 1 && !is_alone => Self::HideToCharge,
            _ if evaluator.jetty.is_some_and(|(_, needed)| world.mana < needed) => Self::ChargeForVoyage,
            _ if evaluator.jetty.is_some() => Self::NearShip,
            _ if world.possessed && nears_dark_harbor => Self::NearDarkHarbor,
            _ if nears_treasure => Self::NearTreasure,
            _ if is_alone && !world.possessed => Self::AwaitDinghy,
            _ => Self::BestChance,
        }
    }
}
