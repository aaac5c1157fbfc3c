//! Where each human's beam falls.

use super::{Feature, Night, Relic};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::{Human, Kind};

/// The Moth keeps beams this many steps from a lit harbor.
const MOTH_RANGE: i32 = 2;

impl Night {
    /// It shows where you must not end your move. So it runs on through you, and it covers the human who stops it,
    /// whose place you might take.
    pub fn beam(&self, human: &Human) -> impl Iterator<Item = Spot> {
        let length = if human.dazed > 0 { 0 } else { self.sight_of(human) };
        let crosses_water = human.kind == Kind::Photographer;
        let (mut facing, mut at) = (human.facing, human.at);
        (0..length).map_while(move |_| {
            at = at.toward(facing?);
            facing = facing.filter(|_| self.human_at(at).is_none());
            let is_open = self.board[at].is_land() || crosses_water && self.board[at] == Terrain::Swamp;
            (is_open && !self.stops_beams(at)).then_some(at)
        })
    }

    fn stops_beams(&self, spot: Spot) -> bool {
        self.tonight.decoy == Some(spot)
            || self.feature(spot) == Some(Feature::Reeds)
            || self.has(Relic::Moth) && self.lanterns().any(|harbor| harbor.at.steps_to(spot) <= MOTH_RANGE)
    }

    pub fn is_in_beam_of(&self, human: &Human) -> bool {
        human.at.direction_to(self.you) == human.facing && self.beam(human).any(|spot| spot == self.you)
    }

    /// No Hunter can track you here, and no Performer hear you.
    pub(super) fn is_hidden(&self) -> bool {
        !self.underfoot().is_land() || self.feature(self.you) == Some(Feature::Reeds)
    }

    /// The cells on which a Performer will hear you, once he has taken his next step and the water has moved.
    pub fn earshot(&self, human: &Human) -> Vec<Spot> {
        // The last turn of a daze ends before he listens.
        if human.kind != Kind::Performer || human.dazed > 1 {
            return Vec::new();
        }
        let chart = &self.tonight.chart;
        let at = chart.drifted(human.route.end(human.at).unwrap_or(human.at));
        let mut then = self.clone();
        then.take_steps(&mut Vec::new());
        then.move_the_water(&mut Vec::new());
        let beams = Direction::ALL.map(|way| Human { at, facing: Some(way), dazed: 0, ..*human });
        let listeners = beams.iter().filter(|_| then.board[at].is_land());
        let heard: Vec<Spot> = listeners.flat_map(|turned| then.beam(turned)).collect();
        let is_heard = |&spot: &Spot| self.board[spot].is_land() && heard.contains(&chart.drifted(spot));
        self.board.spots().filter(|&spot| spot != human.at).filter(is_heard).collect()
    }
}
