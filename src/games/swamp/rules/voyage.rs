//! Plans voyages by playing the real moves on a board with nobody else on it.

use super::{Boat, Deed, Outcome, Power, Tuning, World};
use crate::games::swamp::map::{AREA, Spot, Terrain};

/// A way to win from where you stand.
#[derive(Clone, Debug)]
pub struct Voyage {
    pub deeds: Vec<Deed>,
    /// The least mana that it can be begun with.
    pub mana_needed: i32,
    /// Turns to spend ashore first, for a harbor on the way to be fit for it.
    pub wait: i32,
}

impl Voyage {
    /// It sails back into a harbor, to move the ship or to have its free steps afresh.
    pub fn puts_in(&self, world: &World) -> bool {
        let mut from = world.you;
        self.deeds.iter().any(|deed| {
            let afloat = world.board[std::mem::replace(&mut from, deed.target)] == Terrain::Swamp;
            afloat && world.board[deed.target] == Terrain::Harbor
        })
    }
}

struct Leg {
    world: World,
    /// The leg before, and the deed that led from it.
    came_by: Option<(usize, Deed)>,
    mana_needed: i32,
}

/// Counts of steps sailed, which are also enough to number the sides that a ship can wait on.
const BERTHS: usize = Tuning::FREE_SAILING as usize + 1;
/// On foot, by dinghy and by ship.
const WAYS_TO_TRAVEL: usize = 3;
const POSITIONS: usize = AREA * BERTHS * WAYS_TO_TRAVEL;

/// Numbers all that matters to a voyage, other than mana.
fn position_index(world: &World) -> usize {
    let moored = world.ship.and_then(|ship| world.you.direction_to(ship));
    let berth = moored.map_or(world.sail_count as usize, |way| way as usize);
    let travel = world.boat.map_or(0, |boat| 1 + boat as usize);
    (world.you.index() * BERTHS + berth) * WAYS_TO_TRAVEL + travel
}

/// Every position worth being in, nearest first. A later one at the same place has more mana left.
/// It stops at the first win that needs no more than `mana_in_hand`.
fn explore(mut start: World, mana_in_hand: i32, allowed: &dyn Fn(&World, Deed) -> bool) -> Vec<Leg> {
    start.humans = Vec::new();
    let starting_mana = start.mana;
    let mut best = vec![i32::MIN; POSITIONS];
    let mut legs = vec![Leg { world: start, came_by: None, mana_needed: Tuning::LEAST_MANA }];
    let mut done = 0;
    while done < legs.len() {
        for deed in legs[done].world.deeds() {
            if !allowed(&legs[done].world, deed) {
                continue;
            }
            let mut world = legs[done].world.clone();
            // Land is free when mana is short, so it never decides what a voyage needs.
            world.perform(Deed { cost: if deed.power.is_some() { 0 } else { deed.cost }, ..deed });
            world.wear_harbors();
            world.outcome = world.sudden_ending(false);
            let position = position_index(&world);
            let mana_needed = match world.sail_count {
                Tuning::FREE_SAILING => starting_mana - world.mana + 1,
                _ => legs[done].mana_needed,
            };
            if world.outcome != Some(Outcome::Sunk) && world.mana > best[position] {
                best[position] = world.mana;
                let is_enough = world.outcome == Some(Outcome::Won) && mana_needed <= mana_in_hand;
                legs.push(Leg { world, came_by: Some((done, deed)), mana_needed });
                if is_enough {
                    return legs;
                }
            }
        }
        done += 1;
    }
    legs
}

/// From the start to `leg`, which is one of `legs`.
fn deeds_to<'a>(mut leg: &'a Leg, legs: &'a [Leg]) -> Vec<Deed> {
    let mut deeds = Vec::new();
    while let Some((before, deed)) = leg.came_by {
        deeds.push(deed);
        leg = &legs[before];
    }
    deeds.reverse();
    deeds
}

impl World {
    /// The swamp and harbors that you can reach without touching land or another harbor, each with the
    /// most mana that you could have left there, or in a dinghy, the most safe steps.
    pub fn reach(&self) -> Vec<(Spot, i32)> {
        let stays_afloat = |world: &World, deed: Deed| {
            let under_way = world.boat.is_some() || (world.you, world.ship) == (self.you, self.ship);
            under_way && deed.power.is_none() && !world.board[deed.target].is_land()
        };
        let mut cells: Vec<(Spot, i32)> = Vec::new();
        for Leg { world, .. } in explore(self.clone(), i32::MIN, &stays_afloat) {
            let left = match (self.boat, world.boat) {
                (Some(Boat::Dinghy), None) => continue,
                (Some(Boat::Dinghy), _) => world.safe_dinghy_steps(),
                _ => world.mana,
            };
            match cells.iter_mut().find(|(spot, _)| *spot == world.you) {
                Some((_, most)) => *most = left.max(*most),
                None => cells.push((world.you, left)),
            }
        }
        cells
    }

    pub fn safe_dinghy_steps(&self) -> i32 {
        Tuning::FREE_SAILING - 1 - self.sail_count
    }

    /// The fewest deeds that end in lighting a harbor, if nobody else were about.
    pub fn way_to_a_lantern(&self) -> Option<Vec<Deed>> {
        let legs = explore(self.clone(), i32::MIN, &|_, _| true);
        legs.iter().find_map(|leg| {
            let light = leg.world.deeds().into_iter().find(|deed| deed.power == Some(Power::Light))?;
            Some([deeds_to(leg, &legs), vec![light]].concat())
        })
    }

    /// The last voyage, or if you cannot pay for it, a cheaper one that a worn harbor will allow in time.
    pub fn best_voyage(&self) -> Option<Voyage> {
        let now = self.last_voyage();
        let needed = now.as_ref().map_or(i32::MAX, |voyage| voyage.mana_needed);
        let longest_rest = self.harbors.iter().fold(0, |most, harbor| harbor.wear.max(most));
        if needed <= self.mana || longest_rest == 0 || self.underfoot() != Terrain::Mainland {
            return now;
        }
        let later = self.rested(longest_rest).last_voyage().filter(|voyage| voyage.mana_needed < needed);
        let Some(later) = later else { return now };
        let wait = (0..longest_rest).find(|&turns| self.rested(turns).allows(&later));
        Some(Voyage { wait: wait.unwrap_or(longest_rest), ..later })
    }

    fn rested(&self, turns: i32) -> Self {
        let mut world = Self { humans: Vec::new(), ..self.clone() };
        (0..turns).for_each(|_| world.wear_harbors());
        world
    }

    fn allows(mut self, voyage: &Voyage) -> bool {
        voyage.deeds.iter().all(|&deed| {
            let is_open = self.deed(deed.input()).is_ok();
            self.perform(deed);
            self.wear_harbors();
            is_open
        })
    }

    /// With all three items: the shortest voyage that you can pay for, or else the cheapest.
    pub fn last_voyage(&self) -> Option<Voyage> {
        if !self.holds_all() || self.outcome.is_some() {
            return None;
        }
        let start = World { mana: self.most_mana(), ..self.clone() };
        let legs = explore(start, self.mana, &|_, deed| deed.power != Some(Power::Light));
        let wins = legs.iter().filter(|leg| leg.world.outcome == Some(Outcome::Won));
        let leg = wins.min_by_key(|leg| leg.mana_needed.max(self.mana))?;
        Some(Voyage { deeds: deeds_to(leg, &legs), mana_needed: leg.mana_needed, wait: 0 })
    }
}
