//! A player's tick: turn, move, fire.

use super::state::CLIP;
use super::{Body, Dot, Hunt, Input, Mood, Place, Sound, Way};

/// Which way a figure goes when it presses `wanted`, sliding along a wall if that is diagonal.
/// `last` is its last stride, and `is_free` says where it may step.
fn course(
    last: &Body,
    wanted: Way,
    is_floor: impl Fn(Place) -> bool,
    is_free: impl Fn(Place) -> bool,
) -> Option<Way> {
    let (at, (east, north)) = (last.at, wanted.delta());
    let mut parts = [Way::of(east, 0), Way::of(0, north)];
    if parts.iter().flatten().all(|&part| is_floor(at.toward(part))) && is_free(at.toward(wanted)) {
        return Some(wanted);
    }
    // Changing axis whenever it can is what carries a held diagonal into a side passage.
    if last.from.x != at.x && last.from.y == at.y {
        parts.reverse();
    }
    parts.into_iter().flatten().find(|&part| is_free(at.toward(part)))
}

impl Hunt {
    pub(super) fn play(&mut self, index: usize, input: &Input) {
        let now = self.state.now;
        let player = &mut self.state.players[index];
        let pressed = input.walk.filter(|_| player.held != input.walk);
        player.held = input.walk;
        player.facing = input.aim.or(input.turn).or(pressed).unwrap_or(player.facing);
        player.climb = input.climb.or(player.climb);

        let seized = self.state.stickster.mood == Mood::Seizing(player.seat);
        if now >= player.body.arrives && !self.climb(index, seized) && !seized {
            self.walk(index, input);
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
        let state = &self.state;
        let body = state.players[index].body;
        let chosen = input
            .walk
            .and_then(|wanted| course(&body, wanted, |it| state.maze.is_floor(it), |it| state.is_free(it)));
        let Some(way) = chosen else { return };
        let tuning = state.tuning;
        let ticks = if way.is_diagonal() { tuning.diagonal_stride } else { tuning.stride };
        let player = &mut self.state.players[index];
        player.body.stride(
            body.at.toward(way),
            self.state.now,
            ticks.saturating_add(input.aim.map_or(0, |_| tuning.aiming_delay)),
        );
        player.facing = input.aim.unwrap_or(way);
        self.meet_dots(body.at.toward(way));
    }

    fn fire(&mut self, index: usize) {
        let (now, tuning) = (self.state.now, self.state.tuning);
        let player = &mut self.state.players[index];
        if player.dots == 0 || now < player.next_shot {
            return;
        }
        if player.dots == CLIP {
            player.refills = now + u32::from(tuning.reload);
        }
        (player.dots, player.next_shot, player.shielded_until) =
            (player.dots - 1, now + u32::from(tuning.shot_gap), 0);
        player.tally.shots += 1;
        let mut dot = Dot {
            owner: player.seat,
            at: player.body.at,
            way: player.facing,
            entered: now,
            tiles: 0,
            rolled: false,
        };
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
