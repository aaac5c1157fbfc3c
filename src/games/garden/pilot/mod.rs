//! The built-in player of each mode, and the lazy players that it is measured against.

mod classic;
mod duel;
pub mod lazy;
mod puzzle;
mod reason;

use serde::{Deserialize, Serialize};

pub use self::reason::{Purpose, Reason, Shift};
use super::modes::duel::foes::MASTER;
use super::rules::{Event, Garden, Input, Phase, Side, View};
use crate::engine::grid::Cell;
use crate::engine::{Advice, Pilot, Regret};

const TRAIL_LENGTH: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LookAhead {
    /// Where the Keeper began its last few turns.
    trail: Vec<Cell>,
}

fn is_to_move(view: &View) -> bool {
    view.outcome.is_none() && view.side == view.mover
}

impl Pilot<Garden> for LookAhead {
    type Reason = Reason;
    const CAN_REVIEW: bool = true;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::PortalOpened { side: Side::Keeper, .. })) {
            self.trail.clear();
        }
        if view.mover == Side::Keeper && view.phase == Phase::Step {
            self.trail.insert(0, view.keeper.at);
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        match (view.duel, view.puzzle) {
            _ if !is_to_move(view) => None,
            (Some(_), _) => Some(duel::choose(view, &MASTER, &|_| true)),
            (_, Some(_)) => Some(puzzle::choose(view)),
            _ => classic::choose(view, &self.trail, &|_| true),
        }
    }

    fn regret(&self, view: &View, played: &Input, ending: &View) -> Option<Regret<Input, Reason>> {
        let has_lost = ending.outcome?.winner() != view.mover;
        match (view.duel, view.puzzle) {
            _ if !is_to_move(view) || !has_lost || *played == Input::Resign => None,
            (Some(_), _) => duel::regret(view, *played),
            (_, Some(_)) => puzzle::regret(view, *played),
            _ => classic::regret(view, &self.trail, *played),
        }
    }
}
