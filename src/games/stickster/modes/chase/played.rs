//! The Stickster as a person plays him. Their figure walks as any does, and he is wherever it is.

use super::beneath::DIVE_TICKS;
use super::runners::tuning_for;
use super::{HIM, Page, monster_seat};
use crate::games::stickster::rules::{Input, Life, Sound, Stance};

/// Ticks between his dives.
pub const DIVE_RECHARGE: u32 = 480;

impl Page<'_> {
    /// Among the players.
    pub(super) fn monster_index(&self) -> Option<usize> {
        self.hunt.state.index_of(monster_seat(&self.hunt.state, self.chase)?)
    }

    pub(super) fn play_him(&mut self, index: usize, input: &Input) {
        let player = &mut self.hunt.state.players[index];
        player.life = Life::Alive;
        player.body = self.chase.stalkers[HIM].body;
        player.steer(&Input { climb: None, command: None, ..*input });
        self.chase.stalkers[HIM].facing = player.facing;
        if self.is_free_to_act(HIM) {
            self.obey(index, input);
        }
        self.hunt.state.players[index].body = self.chase.stalkers[HIM].body;
    }

    /// He seizes whoever is in reach, and charges for as long as anyone is in sight.
    fn obey(&mut self, index: usize, input: &Input) {
        let now = self.now();
        let him = self.chase.stalkers[HIM];
        let at = him.body.at;
        let sees_prey = self.prey_in_sight(at, |_| true).is_some();
        if sees_prey && now >= him.roused_until {
            self.hunt.noise(Sound::Scream, at);
        }
        if sees_prey {
            self.rouse(HIM);
        }
        self.set_stance(HIM, if sees_prey { Stance::Charging } else { Stance::Tracking }, 0);

        let wall = at.toward(him.facing);
        if let Some(seat) = self.prey_in_reach(at) {
            self.seize(HIM, seat);
        } else if input.pen && now >= self.chase.runners[index].ready_at {
            self.chase.runners[index].ready_at = now + DIVE_RECHARGE;
            self.dive(HIM, DIVE_TICKS);
        } else if input.fire && !him.facing.is_diagonal() && self.hunt.state.maze.is_inner_wall(wall) {
            self.claw(HIM, wall);
        } else {
            self.prowl(index, input);
        }
    }

    fn prowl(&mut self, index: usize, input: &Input) {
        let state = &mut self.hunt.state;
        let tuning = tuning_for(state, self.chase, &state.players[index]);
        let player = &mut state.players[index];
        let is_floor = |at| state.maze.is_floor(at);
        if let Some(way) = player.course(is_floor, is_floor) {
            player.set_out(way, input.aim, state.now, &tuning);
            let him = &mut self.chase.stalkers[HIM];
            him.body = player.body;
            him.free_at = player.body.arrives;
        }
    }
}
