//! Your moves and powers: which are legal, and what each does before anyone answers.

use serde::{Deserialize, Serialize};

use super::rays::Hit;
use super::{Boat, Human, Item, Kind, Tuning, World};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move(Direction),
    Power(Direction),
    /// On to the next lesson, or back to the start of one that was lost.
    Next,
    /// One of the relics on offer, counted from 0.
    Pick(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Spook,
    Swap,
    Light,
    Teleport,
    Land,
}

/// A legal move or power, worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Deed {
    pub direction: Direction,
    /// `None` for a move.
    pub power: Option<Power>,
    pub target: Spot,
    /// In mana. Lighting a harbor costs -1.
    pub cost: i32,
}

impl Deed {
    /// Every move that `judge` allows, then every power.
    pub fn all_legal(judge: impl Fn(Input) -> Result<Self, Illegal>) -> Vec<Self> {
        let mut deeds = Vec::with_capacity(8);
        for input in [Input::Move, Input::Power] {
            for direction in Direction::ALL {
                if let Ok(deed) = judge(input(direction)) {
                    deeds.push(deed);
                }
            }
        }
        deeds
    }

    pub fn input(self) -> Input {
        if self.power.is_some() { Input::Power(self.direction) } else { Input::Move(self.direction) }
    }
}

/// Where a Spook comes from, as its victim stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Approach {
    Front,
    Side,
    Behind,
}

/// The terms of a Spook's cost.
#[derive(Clone, Copy)]
pub struct SpookCost {
    pub base: i32,
    pub ghost: i32,
    pub approach: Approach,
}

impl SpookCost {
    pub fn total(self) -> i32 {
        let discount = match self.approach {
            Approach::Front => 0,
            Approach::Side => 1,
            Approach::Behind => 2,
        };
        (self.base + self.ghost - discount).max(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    NoWaiting,
    Edge,
    Overgrown,
    NoBoat,
    Occupied,
    Watched,
    NoAccordion,
    /// The harbor opens in this many turns.
    Closed(i32),
    OpenWater,
    Afloat,
    NoMana,
    NoParrot,
    NoGhost,
    NoTarget,
    NoLostGhost,
    Water,
    JustSwapped,
    AlreadyLit,
    OutOfReach,
    NoManaToLight,
    Wading,
    Unafraid,
    NoRoom,
    DarkHarbor,
    MustPick,
    NotOnOffer,
}

impl World {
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
        match (self.board[target], self.boat) {
            (Terrain::Edge, _) => Err(Illegal::Edge),
            (Terrain::Bush | Terrain::Island, _) => Err(Illegal::Overgrown),
            (Terrain::Harbor | Terrain::Goal, _) => self.may_enter(target),
            (Terrain::Swamp, None) if self.dinghy.or(self.ship) != Some(target) => Err(Illegal::NoBoat),
            (Terrain::Swamp, Some(Boat::Dinghy)) if !self.board.is_shore(target) => Err(Illegal::OpenWater),
            (Terrain::Swamp, _) => Ok(()),
            _ if self.human_at(target).is_some() => Err(Illegal::Occupied),
            (_, Some(_)) => Err(Illegal::Afloat),
            _ => match self.ray(direction) {
                Some(Hit::AlongLand(human)) if self.is_seen_by(human) => Err(Illegal::Watched),
                _ => Ok(()),
            },
        }?;
        let paid = self.board[target] == Terrain::Swamp && self.sail_count >= Tuning::FREE_SAILING;
        Ok(Deed { direction, power: None, target, cost: paid.into() })
    }

    fn may_enter(&self, harbor: Spot) -> Result<(), Illegal> {
        if !self.holds(Item::Accordion) && self.boat != Some(Boat::Ship) {
            Err(Illegal::NoAccordion)
        } else {
            self.check_open(harbor)
        }
    }

    pub fn check_open(&self, harbor: Spot) -> Result<(), Illegal> {
        let closed = self.harbor_at(harbor).filter(|harbor| harbor.closed);
        closed.map_or(Ok(()), |closed| Err(Illegal::Closed(closed.wear)))
    }

    fn power_toward(&self, direction: Direction) -> Result<Deed, Illegal> {
        let next = self.you.toward(direction);
        let deed = |power, target, cost| Ok(Deed { direction, power: Some(power), target, cost });
        let unlit = |spot| self.harbor_at(spot).is_some_and(|harbor| !harbor.lit);
        let light = |spot| if self.possessed { deed(Power::Light, spot, -1) } else { Err(Illegal::NoGhost) };
        match self.ray(direction) {
            Some(Hit::AlongLand(_)) if self.mana < 1 => Err(Illegal::NoMana),
            Some(Hit::AlongLand(human)) => {
                deed(Power::Spook, human.at, self.spook_cost(human, direction).total())
            }
            Some(Hit::Harbor(at)) if at == next && unlit(at) => light(at),
            Some(Hit::Harbor(at)) if at == next => Err(Illegal::NoTarget),
            Some(_) if !self.holds(Item::Parrot) => Err(Illegal::NoParrot),
            Some(Hit::AcrossSwamp(human)) => deed(Power::Swap, human.at, 0),
            Some(Hit::Harbor(at)) if self.possessed && unlit(at) => light(at),
            Some(Hit::Harbor(at)) => self.may_enter(at).and(deed(Power::Teleport, at, 0)),
            None if !self.board[next].is_land() => Err(Illegal::NoTarget),
            None if self.boat.is_some() && self.human_at(next).is_some() => Err(Illegal::Occupied),
            None if self.boat.is_some() => {
                deed(Power::Land, next, (self.mana >= Tuning::PAID_LANDING).into())
            }
            None if self.underfoot() == Terrain::Harbor && unlit(self.you) => light(self.you),
            None => Err(Illegal::NoTarget),
        }
    }

    pub fn mana_after(&self, deed: Deed) -> i32 {
        (self.mana - deed.cost).min(self.most_mana()).max(Tuning::LEAST_MANA)
    }

    pub fn spook_cost(&self, human: &Human, direction: Direction) -> SpookCost {
        SpookCost {
            base: self.tuning.spook_cost[human.kind as usize],
            ghost: if self.possessed { self.items_held().max(1) } else { 0 },
            approach: match human.facing {
                Some(facing) if facing == direction.opposite() => Approach::Front,
                Some(facing) if facing != direction => Approach::Side,
                _ => Approach::Behind,
            },
        }
    }

    /// All of a deed that needs no roll. Returns whom it spooked.
    pub(super) fn perform(&mut self, Deed { power, target, cost, .. }: Deed) -> Option<Human> {
        let victim = self.humans.iter().position(|human| human.at == target);
        let mut spooked = None;
        match (power, victim) {
            (Some(Power::Spook), Some(index)) => spooked = Some(self.remove_human(index)),
            (Some(Power::Swap), Some(index)) => {
                let human = &mut self.humans[index];
                human.at = self.you;
                human.route = Default::default();
            }
            _ => {}
        }
        if power == Some(Power::Light) {
            self.harbors.iter_mut().for_each(|harbor| harbor.lit |= harbor.at == target);
            self.possessed = false;
        } else {
            self.go(target);
        }
        self.step_count = if matches!(power, None | Some(Power::Land)) { self.step_count + 1 } else { 0 };
        if self.step_count == Tuning::STEPS_TO_DRAG {
            self.step_count = 0;
            self.add_drag();
        }
        self.add_mana(-cost);
        self.dinghy = None;
        spooked
    }

    fn go(&mut self, target: Spot) {
        let from = std::mem::replace(&mut self.you, target);
        let afloat = self.boat.is_some();
        self.ship = match self.underfoot() {
            Terrain::Harbor | Terrain::Goal if afloat => Some(from),
            Terrain::Harbor => self.board.dock_and_berth(target).map(|(_, berth)| berth),
            _ => None,
        };
        if self.underfoot() != Terrain::Swamp {
            self.boat = None;
            self.sail_count = 0;
        } else if afloat {
            self.sail_count = (self.sail_count + 1).min(Tuning::FREE_SAILING);
        } else if self.dinghy == Some(target) {
            self.boat = Some(Boat::Dinghy);
            self.possessed = true;
        } else {
            self.boat = Some(Boat::Ship);
        }
    }

    pub(super) fn remove_human(&mut self, index: usize) -> Human {
        let human = self.humans.remove(index);
        match human.kind {
            Kind::Tourist => {}
            Kind::Scout if self.holds_all() => self.pool[Kind::Performer as usize] += 1,
            kind => self.pool[kind as usize] += 1,
        }
        human
    }
}
