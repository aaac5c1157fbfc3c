//! The three kinds of swarm, each with a way to be rid of it that costs no sentry.

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::{Module, Odyssey, Store};
use crate::games::picoteras::rules::{Body, DT, Event, FeatureKind, RING, Sky, Swarm, Voyage, WELL};

/// A swarm at its post wakes when the habitat comes this near.
pub const NOTICE_RANGE: f64 = 6.0;
/// A hunter that is left this far behind gives up.
const ESCAPE_RANGE: f64 = 13.0;
/// A star hides whatever is behind this much of its light.
pub const GLARE: f64 = 1.0;
/// Singers listen within this range, to a habitat whose velocity is this near their own.
pub const EARSHOT: f64 = 4.5;
pub const IN_STEP: f64 = 0.45;
/// Singers are provoked by a habitat that passes this near them, this much faster.
const JOSTLE_RANGE: f64 = 1.3;
const JOSTLE_SPEED: f64 = 1.2;
const DRIFT: Vec2 = Vec2::new(0.22, -0.22);
/// In steps: between the deaths of hounds in a ring, and for which watchers are blind once they have lost you.
const BURN_WAIT: u32 = 4;
const BLIND_STEPS: u32 = 2400;
/// What singers give: kinship, and some of their own as sentries.
const GIFT: i32 = 3;
const OUTWIT_POINTS: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breed {
    /// Fast, and too heavy for a star's ring.
    Hounds,
    /// Many, and they hunt by sight alone.
    Watchers,
    /// They drift, and talk to whoever keeps pace with them.
    Singers,
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Hounds, Self::Watchers, Self::Singers];

    pub const fn id(self) -> &'static str {
        ["hounds", "watchers", "singers"][self as usize]
    }

    /// Steps of hiding or of talk that end a hunt.
    pub const fn patience(self) -> u32 {
        if matches!(self, Self::Watchers) { 100 } else { 210 }
    }

    pub const fn speed(self) -> f64 {
        match self {
            Self::Hounds => 2.0,
            Self::Watchers => 1.5,
            Self::Singers => 1.2,
        }
    }

    pub(super) fn swarm(self, id: u32, drones: u32, post: Vec2) -> Swarm {
        let drones = if self == Self::Watchers { drones * 2 } else { drones };
        Swarm { breed: Some(self), contacted: true, ..Swarm::new(id, self != Self::Singers, drones, post) }
    }
}

/// Whether a star stands between two places, or dust lies over the second.
pub fn is_hidden(sky: &Sky, from: Vec2, at: Vec2, clock: u32) -> bool {
    let sight = at - from;
    let is_between = |star: Vec2| {
        let along = (star - from).dot(sight);
        along > 0.0 && along < sight.hypot2() && (star - from).cross(sight).abs() < GLARE * sight.hypot()
    };
    sky.stars.iter().any(|star| is_between(star.at))
        || sky.features.iter().any(|it| it.kind == FeatureKind::Dust && it.covers(at, clock))
}

fn is_too_deep(sky: &Sky, at: Vec2, clock: u32) -> bool {
    let bodies = sky.features.iter().filter(|it| it.kind != FeatureKind::Dust);
    let mut rings = bodies.map(|it| (it.rail.at_step(clock).at, RING + it.radius));
    sky.stars.iter().any(|star| (star.at - at).hypot() <= RING)
        || rings.any(|(centre, ring)| (centre - at).hypot() <= ring)
}

impl Voyage {
    pub(super) fn move_breeds(&mut self, odyssey: &mut Odyssey) {
        for index in 0..self.state.swarms.len() {
            let Some(breed) = self.state.swarms[index].breed else { continue };
            if self.state.swarms[index].hunting {
                self.hunt(index, breed, odyssey);
            } else {
                self.keep_post(index, breed, odyssey);
            }
            self.heed(index, breed, odyssey);
        }
    }

    fn keep_post(&mut self, index: usize, breed: Breed, odyssey: &Odyssey) {
        let state = &mut self.state;
        let swarm = &mut state.swarms[index];
        let habitat = state.habitat.body;
        let toward = state.sky.offset(swarm.centre.at, habitat.at);
        let velocity = match swarm.hostile {
            true if swarm.wait > 0 || odyssey.has(Module::Cloak) => Vec2::ZERO,
            true => toward * (odyssey.rules().prowl / toward.hypot().max(1.0)),
            false => DRIFT,
        };
        let at = state.sky.wrap(swarm.centre.at + velocity * DT);
        // Only a hunt makes hounds rash enough to enter a ring.
        if breed != Breed::Hounds || !is_too_deep(&state.sky, at + velocity, state.clock) {
            swarm.centre = Body { at, velocity };
        }
        swarm.wait = swarm.wait.saturating_sub(1);
        let distance = state.sky.distance(swarm.centre.at, habitat.at);
        let wakes = if swarm.hostile {
            let is_seen = || {
                breed != Breed::Watchers || !is_hidden(&state.sky, swarm.centre.at, habitat.at, state.clock)
            };
            distance <= odyssey.notice_range() && is_seen()
        } else {
            // Nobody is blamed for the speed of an orbit.
            breed == Breed::Singers
                && state.sky.stars.iter().all(|star| (star.at - habitat.at).hypot() > WELL)
                && distance <= JOSTLE_RANGE
                && (habitat.velocity - velocity).hypot() > JOSTLE_SPEED
        };
        if wakes && swarm.wait == 0 && !swarm.is_friend {
            swarm.begin_hunt(&mut self.events);
        }
    }

    fn hunt(&mut self, index: usize, breed: Breed, odyssey: &mut Odyssey) {
        let state = &mut self.state;
        let swarm = &mut state.swarms[index];
        let habitat = state.habitat.body.at;
        if breed == Breed::Watchers && is_hidden(&state.sky, swarm.centre.at, habitat, state.clock) {
            swarm.centre.velocity = Vec2::ZERO;
            return;
        }
        let (prey, standoff) = odyssey.decoy().map_or((habitat, state.tuning.standoff), |at| (at, 0.0));
        let distance = state.sky.pursue(&mut swarm.centre, prey, breed.speed(), standoff);
        if distance > ESCAPE_RANGE {
            self.call_off(index, 0);
            self.events.push(Event::GaveUp);
        } else if breed == Breed::Hounds
            && swarm.drones > 0
            && is_too_deep(&state.sky, swarm.centre.at, state.clock)
        {
            if state.clock.is_multiple_of(BURN_WAIT) {
                self.burn(index, 1);
            }
        } else if distance <= state.tuning.hunt_range
            && prey == habitat
            && (breed != Breed::Singers || swarm.heed == 0)
        {
            swarm.press_attack(odyssey.rules().attack_wait, &mut self.events);
        }
    }

    /// Counts the steps for which the habitat has hidden from a swarm or talked to it.
    fn heed(&mut self, index: usize, breed: Breed, odyssey: &mut Odyssey) {
        let state = &mut self.state;
        let swarm = &mut state.swarms[index];
        let habitat = &state.habitat;
        let is_hiding = swarm.hunting
            && breed == Breed::Watchers
            && is_hidden(&state.sky, swarm.centre.at, habitat.body.at, state.clock);
        let is_quiet = !habitat.alert && habitat.thrust == Vec2::ZERO;
        let is_heard =
            is_quiet && state.sky.distance(swarm.centre.at, habitat.body.at) <= EARSHOT && !swarm.is_friend;
        let is_in_step = breed == Breed::Singers
            && (swarm.hunting || (swarm.centre.velocity - habitat.body.velocity).hypot() <= IN_STEP);
        let is_talking = is_heard && (is_in_step || odyssey.has(Module::Choir));
        swarm.heed = if is_hiding || is_talking { swarm.heed + 1 } else { swarm.heed.saturating_sub(1) };
        if swarm.heed < breed.patience() {
            return;
        }
        // Singers forgive an offence, but give nothing for that.
        if breed == Breed::Singers && swarm.hunting {
            self.events.push(Event::GaveUp);
            return self.call_off(index, 0);
        }
        if is_talking {
            swarm.is_friend = true;
            swarm.hostile = false;
            self.events.push(Event::Befriended(breed));
            self.change(odyssey, Store::Kinship, 1);
            self.change(odyssey, Store::Sentries, if breed == Breed::Singers { GIFT } else { 0 });
        } else {
            self.events.push(Event::Hidden);
        }
        self.call_off(index, BLIND_STEPS);
        self.reward(index);
    }

    /// Ends a hunt. The swarm's attackers rejoin it, and the sentries that were after it come home.
    fn call_off(&mut self, index: usize, blind_steps: u32) {
        let swarm = &mut self.state.swarms[index];
        swarm.drones = swarm.strength() as u32;
        swarm.attackers.clear();
        swarm.hunting = false;
        swarm.heed = 0;
        swarm.wait = blind_steps;
        self.state.sentries.retain(|sentry| sentry.swarm != swarm.id);
    }

    /// Destroys some of the drones round a swarm's centre, at no cost in sentries.
    pub(super) fn burn(&mut self, index: usize, drones: u32) {
        let swarm = &mut self.state.swarms[index];
        let Some(breed) = swarm.breed.filter(|_| swarm.drones > 0) else { return };
        swarm.drones = swarm.drones.saturating_sub(drones);
        self.events.push(Event::Burnt(swarm.centre));
        if swarm.drones == 0 {
            swarm.attackers.clear();
            self.events.push(Event::BurntOut(breed));
            self.reward(index);
        }
    }

    /// Watchers can be lost again and again, but a swarm scores only once.
    fn reward(&mut self, index: usize) {
        if !std::mem::replace(&mut self.state.swarms[index].is_outwitted, true) {
            self.state.tally.score += OUTWIT_POINTS;
        }
    }
}
