//! A player's tick: turn, move, fire.

use super::state::CLIP;
use super::{Body, Dot, Hunt, Input, Location, Mood, Player, Sound, State, Tuning, Way};

/// The part of a tick that needs no more than the player, which an online client runs ahead of the server.
impl Player {
    pub fn refill(&mut self, now: u32) {
        if now >= self.refills {
            self.dots = CLIP;
        }
    }

    pub fn steer(&mut self, input: &Input) {
        let pressed = input.walk.filter(|_| self.held != input.walk);
        self.held = input.walk;
        self.facing = input.aim.or(input.turn).or(pressed).unwrap_or(self.facing);
        self.climb = input.climb.or(self.climb);
    }

    /// Which way the held direction leads, sliding along a wall if it is diagonal.
    pub fn course(
        &self,
        is_floor: impl Fn(Location) -> bool,
        is_free: impl Fn(Location) -> bool,
    ) -> Option<Way> {
        let Body { at, from, .. } = self.body;
        let wanted = self.held?;
        let (east, north) = wanted.delta();
        let mut parts = [Way::of(east, 0), Way::of(0, north)];
        if parts.iter().flatten().all(|&part| is_floor(at.toward(part))) && is_free(at.toward(wanted)) {
            return Some(wanted);
        }
        // Changing axis whenever it can is what carries a held diagonal into a side passage.
        if from.x != at.x && from.y == at.y {
            parts.reverse();
        }
        parts.into_iter().flatten().find(|&part| is_free(at.toward(part)))
    }

    pub fn set_out(&mut self, way: Way, aim: Option<Way>, now: u32, tuning: &Tuning) {
        let ticks = if way.is_diagonal() { tuning.diagonal_stride } else { tuning.stride };
        let delay = aim.map_or(0, |_| tuning.aiming_delay);
        self.body.stride(self.body.at.toward(way), now, ticks.saturating_add(delay));
        self.facing = aim.unwrap_or(way);
    }

    /// Says whether the gun went off.
    pub fn pull_trigger(&mut self, now: u32, tuning: &Tuning) -> bool {
        if self.dots == 0 || now < self.next_shot {
            return false;
        }
        if self.dots == CLIP {
            self.refills = now + u32::from(tuning.reload);
        }
        self.dots -= 1;
        self.next_shot = now + u32::from(tuning.shot_gap);
        self.shielded_until = 0;
        true
    }
}

impl Hunt {
    pub(super) fn play(&mut self, index: usize, input: &Input) {
        let now = self.state.now;
        let player = &mut self.state.players[index];
        player.steer(input);

        let seized = self.state.stickster.mood == Mood::Seizing(player.seat);
        if now >= player.body.arrives {
            let used_ladder = self.climb(index, seized);
            if !used_ladder && !seized {
                self.walk(index, input);
            }
        }
        if input.fire && self.state.players[index].is_alive() {
            self.fire(index);
        }
    }

    /// Says whether there was a ladder to take, or to face along.
    fn climb(&mut self, index: usize, seized: bool) -> bool {
        let state = &mut self.state;
        let at = state.players[index].body.at;
        let Some(way) = state.players[index].climb.take().filter(|&way| state.maze.ladder(at) == Some(way))
        else {
            return false;
        };
        if seized || !state.is_free(at.toward(way)) {
            state.players[index].facing = way;
            return true;
        }
        let player = &mut state.players[index];
        player.body.stride(at.toward(way), state.now, state.tuning.climb);
        player.facing = if player.facing.is_ladder() { Way::S } else { player.facing };
        self.noise(Sound::Climb, at);
        self.noise(Sound::Climb, at.toward(way));
        self.read_tracker(index);
        self.meet_dots(at.toward(way));
        true
    }

    fn walk(&mut self, index: usize, input: &Input) {
        let state = &mut self.state;
        let course = state.players[index].course(|it| state.maze.is_floor(it), |it| state.is_free(it));
        let Some(way) = course else { return };
        state.players[index].set_out(way, input.aim, state.now, &state.tuning);
        self.meet_dots(self.state.players[index].body.at);
    }

    fn fire(&mut self, index: usize) {
        let State { now, tuning, .. } = self.state;
        let player = &mut self.state.players[index];
        if !player.pull_trigger(now, &tuning) {
            return;
        }
        player.tally.shots += 1;
        let mut dot = Dot::fired_by(player, now);
        self.noise(Sound::Shot, dot.at);
        if self.state.stickster.mood == Mood::Asleep {
            self.state.stickster.mood = Mood::Hunting;
            self.noise(Sound::Scream, self.state.stickster.body.at);
        }
        if dot.way.is_ladder() {
            self.strike(&Dot { at: dot.at.toward(dot.way), ..dot });
        } else if self.advance(&mut dot) {
            self.state.dots.push(dot);
        }
    }
}
