//! The pilot of the Descent and the Skirmish. It runs errands, keeps away from where it believes him to be, and
//! shoots when it must or when that pays.

mod aim;
mod errands;
mod hunter;
pub(super) mod map;
mod pens;
mod race;
mod wariness;

use serde::{Deserialize, Serialize};

use self::map::Map;
use self::wariness::{Threat, Wariness};
use super::Goal;
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{ChaseView, Input, Life, Location, View};

const RETHINKING_TICKS: u32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ChaseMemory {
    wariness: Wariness,
    /// Where it last meant to go. It keeps to that unless another errand is clearly better.
    target: Option<Location>,
    /// Its errand leads through him.
    means_to_fight: bool,
}

/// All that one decision is made from.
struct Situation<'a> {
    view: &'a View,
    chase: &'a ChaseView,
    map: Map<'a>,
    threat: Option<Threat>,
}

impl ChaseMemory {
    pub fn decide(&mut self, chart: &Chart, view: &View, chase: &ChaseView) -> (Input, Goal) {
        if !view.offer.is_empty() {
            return (
                Input { pick: pens::favourite(&view.offer, chase.pen_in_hand()), ..Input::default() },
                Goal::Pick,
            );
        }
        if view.me.life != Life::Alive || view.is_round_over() || chase.picking.is_some() {
            return (Input::default(), Goal::Wait);
        }
        let map = Map::new(chart, chase);
        if view.is_monster() {
            return (hunter::decide(&map, view, chase), Goal::Hunt);
        }
        let situation = Situation { view, chase, map, threat: self.wariness.update(view) };
        if let Some(shot) = aim::at_him(&situation, self.means_to_fight) {
            return (shot, Goal::Shoot);
        }
        if pens::is_worth_using(&situation) {
            return (Input { pen: true, ..Input::default() }, Goal::UsePen);
        }
        // Standing, it thinks again only now and then.
        let standing = view.now.checked_sub(view.me.figure.body.arrives);
        if standing.is_none_or(|ticks| !ticks.is_multiple_of(RETHINKING_TICKS)) {
            return (Input::default(), Goal::Stride);
        }
        let errand = errands::best(&situation, self.target);
        self.target = errand.map(|errand| errand.target);
        self.means_to_fight = errand.is_some_and(|errand| errand.meets_him);
        errand.map_or((Input::default(), Goal::Wait), |errand| (errand.input(&situation), errand.goal))
    }
}
