//! Sentries and attackers.

use kurbo::Vec2;

use super::{Body, Event, Sentry, Sky, Swarm, Voyage, least};

/// An attacker is killed, or strikes, within this.
const TOUCH: f64 = 0.2;
/// The drones round a centre are killed within this of it.
pub const SWARM_RADIUS: f64 = 0.7;
const LOSSES_TO_PROVOKE: u32 = 3;
const SWARM_BONUS: i32 = 10;

impl Swarm {
    /// How far its closest drone is from a place.
    pub(super) fn range(&self, sky: &Sky, from: Vec2) -> f64 {
        let centre = (self.drones > 0).then_some(&self.centre);
        let bodies = self.attackers.iter().chain(centre);
        bodies.map(|body| sky.distance(from, body.at)).fold(f64::INFINITY, f64::min)
    }
}

impl Voyage {
    pub(super) fn launch(&mut self) {
        let state = &mut self.state;
        let habitat = &mut state.habitat;
        habitat.reload = habitat.reload.saturating_sub(1);
        if !habitat.alert || habitat.reload > 0 || state.sentries.len() >= habitat.sentries as usize {
            return;
        }
        let range = |index: usize| state.swarms[index].range(&state.sky, habitat.body.at);
        // An odyssey's swarms are left in peace until they hunt.
        let is_a_target = |index: usize| state.swarms[index].hunting || state.swarms[index].breed.is_none();
        let in_reach = |index| {
            Some(range(index)).filter(|&range| range <= state.tuning.launch_range && is_a_target(index))
        };
        let Some(swarm) = least(state.swarms.len(), &in_reach).map(|index| &state.swarms[index]) else {
            return;
        };
        if state.sentries.iter().filter(|sentry| sentry.swarm == swarm.id).count() < swarm.strength() {
            state.sentries.push(Sentry { body: Body::resting(habitat.body.at), swarm: swarm.id });
            habitat.reload = state.tuning.launch_wait;
            self.events.push(Event::Launch);
        }
    }

    pub(super) fn move_sentries(&mut self) {
        let mut sentries = std::mem::take(&mut self.state.sentries);
        sentries.retain_mut(|sentry| !self.strike(sentry));
        self.state.sentries = sentries;
    }

    /// Moves a sentry on, and says whether it has died with its victim.
    fn strike(&mut self, sentry: &mut Sentry) -> bool {
        let state = &mut self.state;
        let is_quarry = |swarm: &&mut Swarm| swarm.id == sentry.swarm && swarm.strength() > 0;
        let Some(swarm) = state.swarms.iter_mut().find(is_quarry) else { return false };
        let range = |index: usize| Some(state.sky.distance(sentry.body.at, swarm.attackers[index].at));
        let attacker = least(swarm.attackers.len(), &range);
        let (goal, reach) = attacker.map_or((swarm.centre, SWARM_RADIUS), |it| (swarm.attackers[it], TOUCH));
        if state.sky.pursue(&mut sentry.body, goal.at, state.tuning.sentry_speed, 0.0) > reach {
            return false;
        }
        match attacker {
            Some(index) => _ = swarm.attackers.remove(index),
            None => swarm.drones -= 1,
        }
        let worth = 1 + if swarm.strength() == 0 { SWARM_BONUS } else { 0 };
        let points = if swarm.hostile { worth } else { -worth };
        self.events.push(Event::Kill { at: sentry.body.at, points });
        swarm.losses += 1;
        swarm.make_contact(&mut self.events);
        if swarm.strength() > 0 && (swarm.hostile || swarm.losses >= LOSSES_TO_PROVOKE) {
            swarm.begin_hunt(&mut self.events);
        }
        state.habitat.sentries -= 1.0;
        state.tally.kills += 1;
        state.tally.score += points;
        true
    }

    /// `wound` gives what a hit leaves of the biosphere.
    pub(super) fn move_attackers(&mut self, wound: &dyn Fn(f64) -> f64) {
        let state = &mut self.state;
        for swarm in &mut state.swarms {
            swarm.attackers.retain_mut(|attacker| {
                let gap = state.sky.pursue(attacker, state.habitat.body.at, state.tuning.attack_speed, 0.0);
                if gap <= TOUCH {
                    state.habitat.biosphere = wound(state.habitat.biosphere);
                    state.habitat.poison = state.tuning.poison;
                    state.tally.hits += 1;
                    self.events.push(Event::Hit);
                }
                gap > TOUCH
            });
        }
    }

    /// Drops the swarms that have no drone left. The sentries after them rejoin at once.
    pub(super) fn remove_dead_swarms(&mut self) {
        let state = &mut self.state;
        while let Some(index) = state.swarms.iter().position(|swarm| swarm.strength() == 0) {
            let swarm = state.swarms.remove(index);
            let tally = &mut state.tally;
            *(if swarm.hostile { &mut tally.hostiles_gone } else { &mut tally.neutrals_gone }) += 1;
        }
        state.sentries.retain(|sentry| state.swarms.iter().any(|swarm| swarm.id == sentry.swarm));
    }
}
