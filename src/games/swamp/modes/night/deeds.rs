//! Your moves and powers at night: which are legal, and what each does before anyone answers.

use super::{Night, Relic};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::{
    Approach, Deed, Event, Hit, Human, Illegal, Input, Kind, Power, Route, SpookCost,
};

/// The Kite cheapens a Spook from at least this many steps away.
const KITE_RUN: i32 = 3;
const LONG_DAZE: u8 = 4;
const BELLOWS_RANGE: i32 = 3;
const BELL_RANGE: i32 = 4;
const DECOY_TURNS: i32 = 4;

impl Night {
    pub fn deed(&self, input: Input) -> Result<Deed, Illegal> {
        match input {
            _ if self.outcome.is_some() => Err(Illegal::Over),
            Input::Move(direction) => self.move_toward(direction),
            Input::Power(direction) => self.power_toward(direction),
            Input::Next => Err(Illegal::NoWaiting),
            Input::Pick(_) => Err(Illegal::NotOnOffer),
        }
    }

    pub fn deeds(&self) -> Vec<Deed> {
        Deed::all_legal(|input| self.deed(input))
    }

    pub(super) fn is_trapped(&self) -> bool {
        Direction::ALL.iter().all(|&way| self.move_toward(way).is_err() && self.power_toward(way).is_err())
    }

    fn move_toward(&self, direction: Direction) -> Result<Deed, Illegal> {
        let target = self.you.toward(direction);
        match self.board[target] {
            Terrain::Edge => Err(Illegal::Edge),
            Terrain::Harbor => self.may_enter(target),
            Terrain::Swamp if self.has(Relic::Lilies) || self.underfoot() == Terrain::Swamp => Ok(()),
            Terrain::Swamp => Err(Illegal::Water),
            Terrain::Mainland => self.human_at(target).map_or(Ok(()), |_| Err(Illegal::Occupied)),
            _ => Err(Illegal::Overgrown),
        }?;
        let is_on_lilies = self.board[target] == Terrain::Swamp && self.underfoot() != Terrain::Swamp;
        Ok(Deed { direction, power: None, target, cost: is_on_lilies.into() })
    }

    fn may_enter(&self, harbor: Spot) -> Result<(), Illegal> {
        if !self.has(Relic::Accordion) {
            Err(Illegal::NoAccordion)
        } else if !self.is_lit(harbor) {
            Err(Illegal::DarkHarbor)
        } else {
            self.check_open(harbor)
        }
    }

    fn is_lit(&self, harbor: Spot) -> bool {
        self.lanterns().any(|lit| lit.at == harbor)
    }

    fn power_toward(&self, direction: Direction) -> Result<Deed, Illegal> {
        let deed = |power, target, cost| Ok(Deed { direction, power: Some(power), target, cost });
        let is_beside = |spot| self.you.toward(direction) == spot;
        match self.ray_from(self.you, direction).or_else(|| self.round_a_corner(direction)) {
            _ if self.underfoot() == Terrain::Swamp => Err(Illegal::Wading),
            Some(Hit::AlongLand(human)) if human.kind == Kind::Priest => Err(Illegal::Unafraid),
            Some(Hit::AlongLand(_)) if self.mana < 1 => Err(Illegal::NoMana),
            Some(Hit::AlongLand(human)) => deed(Power::Spook, human.at, self.price(human, direction)),
            Some(Hit::AcrossSwamp(_)) if self.underfoot().is_harbor() => Err(Illegal::NoRoom),
            Some(Hit::AcrossSwamp(human)) if self.tonight.swapped == Some(human.at) => {
                Err(Illegal::JustSwapped)
            }
            Some(Hit::AcrossSwamp(human)) => {
                deed(Power::Swap, human.at, -i32::from(self.has(Relic::Doubloon)))
            }
            Some(Hit::Harbor(at)) if self.is_lit(at) && (is_beside(at) || !self.has(Relic::Accordion)) => {
                Err(Illegal::AlreadyLit)
            }
            Some(Hit::Harbor(at)) if self.is_lit(at) => self.may_enter(at).and(deed(Power::Teleport, at, -1)),
            Some(Hit::Harbor(at)) if !is_beside(at) && !self.has(Relic::Parrot) => Err(Illegal::OutOfReach),
            Some(Hit::Harbor(at)) if self.tonight.flag == Some(at) && !(self.possessed && is_beside(at)) => {
                Err(Illegal::NoLostGhost)
            }
            Some(Hit::Harbor(at)) if is_beside(at) => deed(Power::Light, at, -1),
            Some(Hit::Harbor(_)) if self.mana < 1 => Err(Illegal::NoManaToLight),
            Some(Hit::Harbor(at)) => deed(Power::Light, at, 1),
            None => Err(Illegal::NoTarget),
        }
    }

    /// With the Mirror, a ray that meets nobody turns where its boardwalk ends, toward the nearer human.
    fn round_a_corner(&self, direction: Direction) -> Option<Hit<'_>> {
        let mut corner = self.you;
        while self.has(Relic::Mirror) && self.board[corner.toward(direction)].is_land() {
            corner = corner.toward(direction);
        }
        let turns =
            (corner != self.you).then(|| [direction.clockwise(), direction.clockwise().opposite()])?;
        let met = turns.into_iter().filter_map(|way| match self.ray_from(corner, way)? {
            Hit::AlongLand(human) => Some(human),
            _ => None,
        });
        met.min_by_key(|human| human.at.steps_to(corner)).map(Hit::AlongLand)
    }

    /// The way that a Spook is going as it arrives, which differs from its aim if it has turned a corner.
    fn arrival(&self, target: Spot, direction: Direction) -> Direction {
        self.you.corner_before(target, direction).direction_to(target).unwrap_or(direction)
    }

    /// What a Spook aimed that way would cost but for relics.
    pub fn spook_terms(&self, human: &Human, direction: Direction) -> SpookCost {
        let facing = human.facing.filter(|_| human.dazed == 0);
        self.spook_cost(&Human { facing, ..*human }, self.arrival(human.at, direction))
    }

    fn price(&self, human: &Human, direction: Direction) -> i32 {
        let terms = self.spook_terms(human, direction);
        let is_masked = self.has(Relic::Mask) && terms.approach == Approach::Front && terms.base > 1;
        let is_flown = self.has(Relic::Kite) && self.you.steps_to(human.at) >= KITE_RUN;
        let is_reflected = self.you.direction_to(human.at).is_none();
        let is_bled = self.has(Relic::Leech) && terms.approach == Approach::Behind;
        let cost = (terms.total() - i32::from(is_masked) - i32::from(is_flown)).max(0);
        cost + i32::from(is_reflected) - i32::from(is_bled)
    }

    /// Your part of the turn alone.
    pub(super) fn act(&mut self, deed: Deed, events: &mut Vec<Event>) {
        let from = self.you;
        events.push(Event::Acted { from, deed });
        self.world.add_mana(-deed.cost);
        self.tonight.swapped = None;
        match deed.power {
            Some(Power::Light) => self.light(deed.target, events),
            Some(Power::Spook) => self.spook(deed, events),
            Some(Power::Swap) => self.swap(deed, events),
            _ => self.world.you = deed.target,
        }
        self.tonight.decoy.take_if(|decoy| *decoy == self.world.you);
        self.find_ghost(events);
    }

    fn light(&mut self, at: Spot, events: &mut Vec<Event>) {
        self.world.harbors.iter_mut().for_each(|harbor| harbor.lit |= harbor.at == at);
        self.deliver_ghost(at, events);
        if self.has(Relic::Bell) {
            let hearers = self.world.humans.iter_mut().filter(|human| human.at.steps_to(at) <= BELL_RANGE);
            hearers.for_each(|human| daze(human, LONG_DAZE));
        }
    }

    fn spook(&mut self, Deed { target, direction, .. }: Deed, events: &mut Vec<Event>) {
        let arrival = self.arrival(target, direction);
        let from = std::mem::replace(&mut self.world.you, target);
        if self.has(Relic::Scarecrow) && self.tonight.chart.firm[from].is_land() {
            self.tonight.decoy = Some(from);
            self.tonight.decoy_turns = DECOY_TURNS;
        }
        let beyond = self.ray_from(target, arrival).filter(|_| self.has(Relic::Chain));
        let chained = beyond.and_then(Hit::human).filter(|human| human.kind != Kind::Priest).map(|it| it.at);
        self.remove(target, Event::Spooked, events);
        if let Some(at) = chained {
            self.remove(at, Event::Scared, events);
        }
        if self.has(Relic::Bellows) {
            Direction::ALL.into_iter().for_each(|way| self.blow(way, events));
        }
    }

    /// Pushes the first human on a ray one cell away from you.
    fn blow(&mut self, way: Direction, events: &mut Vec<Event>) {
        let Some(from) = self.ray_from(self.you, way).and_then(Hit::human).map(|human| human.at) else {
            return;
        };
        if from.steps_to(self.you) > BELLOWS_RANGE {
            return;
        }
        let to = from.toward(way);
        if matches!(self.board[to], Terrain::Swamp | Terrain::Edge) {
            return self.remove(from, Event::Dunked, events);
        }
        let has_room = self.board[to].is_land() && self.human_at(to).is_none();
        if has_room && self.tonight.decoy != Some(to) {
            self.displace(from, to, 1);
            events.push(Event::Shifted { from, to });
        }
    }

    fn swap(&mut self, Deed { target, direction, .. }: Deed, events: &mut Vec<Event>) {
        let from = std::mem::replace(&mut self.world.you, target);
        let Some(human) = self.human_at(target) else { return };
        let is_anchored = self.has(Relic::Anchor) && human.facing != Some(direction.opposite());
        if human.kind == Kind::Priest || is_anchored {
            self.remove(target, Event::Dunked, events);
        } else {
            self.displace(target, from, if self.has(Relic::Icicle) { LONG_DAZE } else { 1 });
            self.tonight.swapped = Some(from);
        }
    }

    fn displace(&mut self, from: Spot, to: Spot, turns_dazed: u8) {
        for human in self.world.humans.iter_mut().filter(|human| human.at == from) {
            human.at = to;
            daze(human, turns_dazed);
        }
    }
}

fn daze(human: &mut Human, turns: u8) {
    human.dazed = human.dazed.max(turns);
    human.route = Route::default();
}
