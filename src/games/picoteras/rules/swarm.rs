//! How swarms roam, grow, split and hunt.

use std::ops::Not;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::odyssey::Breed;
use super::{Body, Event, Kind, Sky, Voyage};
use crate::engine::{Refusal, ensure};

/// A swarm's next star is one of this many nearest.
const NEIGHBOURS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swarm {
    pub id: u32,
    pub hostile: bool,
    pub centre: Body,
    /// Those round the centre.
    pub drones: u32,
    pub attackers: Vec<Body>,
    pub contacted: bool,
    pub hunting: bool,
    /// Drones lost to sentries.
    pub losses: u32,
    /// The star that it rests on or is bound for.
    pub star: u32,
    /// Steps rested; or for a hunter, steps in range since its last attacker left.
    pub wait: u32,
    /// The rest are an odyssey's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breed: Option<Breed>,
    /// Steps for which it has been hidden from, or talked to.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub heed: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_friend: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_outwitted: bool,
}

pub(super) fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Swarm {
    pub fn new(id: u32, hostile: bool, drones: u32, at: Vec2) -> Self {
        Self { id, hostile, centre: Body::resting(at), drones, ..Self::default() }
    }

    pub fn strength(&self) -> usize {
        self.drones as usize + self.attackers.len()
    }

    pub(super) fn make_contact(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.contacted, true) {
            events.push(Event::Contact { hostile: self.hostile });
        }
    }

    pub(super) fn begin_hunt(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.hunting, true) {
            self.wait = 0;
            events.push(Event::Hunted { provoked: !self.hostile });
        }
    }

    /// A hunter that is in range sends an attacker every `wait` steps.
    pub(super) fn press_attack(&mut self, wait: u32, events: &mut Vec<Event>) {
        self.wait = (self.wait + 1) % wait;
        if self.wait == 0 && self.drones > 0 {
            self.drones -= 1;
            self.attackers.push(self.centre);
            events.push(Event::Attack);
        }
    }

    pub(super) fn validate(&self, sky: &Sky) -> Result<(), Refusal> {
        let placed = sky.holds(&self.centre) && self.attackers.iter().all(|body| sky.holds(body));
        ensure(placed, "centre", "it and its attackers must be in the universe")?;
        ensure(self.drones <= 64 && (1..=64).contains(&self.strength()), "drones", "must be from 1 to 64")?;
        ensure((self.star as usize) < sky.stars.len(), "star", "there is no such star")?;
        ensure(
            self.wait.max(self.losses).max(self.heed) <= 9999,
            "wait",
            "it and the losses must be at most 9,999",
        )
    }
}

impl Voyage {
    pub(super) fn move_swarms(&mut self) {
        // A swarm split off in this step first moves in the next.
        for index in 0..self.state.swarms.len() {
            if !self.state.swarms[index].hunting {
                self.roam(index);
            }
            self.stalk(index);
        }
    }

    fn roam(&mut self, index: usize) {
        let sky = &self.state.sky;
        let tuning = &self.state.tuning;
        let swarm = &mut self.state.swarms[index];
        let star = &sky.stars[swarm.star as usize];
        if swarm.centre.at != star.at {
            if sky.pursue(&mut swarm.centre, star.at, tuning.roam_speed, 0.0) <= 0.0 {
                swarm.centre = Body::resting(star.at);
            }
            return;
        }
        swarm.wait += 1;
        let feeding = star.kind == Kind::Red;
        if feeding && swarm.wait.is_multiple_of(tuning.growth_wait) && swarm.drones < tuning.full_swarm {
            swarm.drones += 1;
        }
        if swarm.wait >= tuning.rest {
            self.depart(index, feeding);
        }
    }

    fn depart(&mut self, index: usize, fed: bool) {
        let state = &mut self.state;
        let has_room = state.swarms.len() < state.tuning.swarm_cap as usize;
        let swarm = &mut state.swarms[index];
        let mut ways: Vec<usize> = Vec::new();
        for _ in 0..NEIGHBOURS {
            let is_new = |star, _: &_| star != swarm.star as usize && !ways.contains(&star);
            ways.extend(state.sky.nearest(swarm.centre.at, &is_new));
        }
        let mut pick = || state.random.take(&mut ways).unwrap_or(0) as u32;
        swarm.star = pick();
        swarm.wait = 0;
        if fed && has_room && swarm.drones >= state.tuning.full_swarm {
            let half = swarm.drones / 2;
            swarm.drones -= half;
            let twin = Swarm { id: state.next_swarm_id, drones: half, star: pick(), ..swarm.clone() };
            state.next_swarm_id += 1;
            state.swarms.push(twin);
        }
    }

    fn stalk(&mut self, index: usize) {
        let sky = &self.state.sky;
        let tuning = &self.state.tuning;
        let swarm = &mut self.state.swarms[index];
        let prey = self.state.habitat.body.at;
        let distance = if swarm.hunting {
            sky.pursue(&mut swarm.centre, prey, tuning.hunt_speed, tuning.standoff)
        } else {
            sky.distance(swarm.centre.at, prey)
        };
        if distance <= tuning.contact_range {
            swarm.make_contact(&mut self.events);
        }
        if distance > tuning.hunt_range || !(swarm.hostile || swarm.hunting) {
            return;
        }
        swarm.begin_hunt(&mut self.events);
        swarm.press_attack(tuning.attack_wait, &mut self.events);
    }
}
