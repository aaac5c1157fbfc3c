//! A player's tick: turn, use a pen, move, pick up, fire.

use super::layout::INKWELL_TICKS;
use super::{Page, monster_seat, temper};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    CLIP, Chase, ChaseNews, Input, Location, PenKind, Player, Print, Sound, Stance, State, ThingKind, Tuning,
};

/// How long a footprint stays wet.
pub const PRINT_TICKS: u32 = 720;
const BLOTTED_PRINT_TICKS: u32 = 90;
const DASH_STRIDE: u16 = 9;
const TAR_STRIDE: u16 = 30;
const FOUNTAIN_DOTS: u8 = 2;

/// The table of durations as it stands for this player, whose strides depend on what they are and where.
pub fn tuning_for(state: &State, chase: &Chase, player: &Player) -> Tuning {
    let tuning = state.tuning;
    let stride = if monster_seat(state, chase) == Some(player.seat) {
        temper::stride(state, chase, chase.stalkers[super::HIM].stance)
    } else if chase.runner(player.seat).is_some_and(|runner| state.now < runner.dashes_until) {
        DASH_STRIDE
    } else if chase.lies_at(ThingKind::Tar, player.body.at) {
        TAR_STRIDE
    } else {
        return tuning;
    };
    Tuning { stride, diagonal_stride: stride * 5 / 3, ..tuning }
}

impl Page<'_> {
    pub(super) fn run(&mut self, index: usize, input: &Input) {
        let now = self.now();
        let player = &mut self.hunt.state.players[index];
        player.steer(&Input { climb: None, command: None, ..*input });
        let Player { seat, body, .. } = *player;
        if input.pen {
            self.use_pen(index);
        }
        let is_seized = self.chase.stalkers.iter().any(|him| him.stance == Stance::Seizing(seat));
        if now >= body.arrives && !is_seized {
            self.walk(index, input);
        }
        self.pick_up(index);
        if input.fire {
            self.fire(index);
        }
    }

    /// Players pass through each other, and through him while they are shielded.
    fn walk(&mut self, index: usize, input: &Input) {
        let state = &self.hunt.state;
        let now = state.now;
        let player = &state.players[index];
        let is_hidden = player.is_shielded(now);
        let is_barred =
            |at: Location| self.chase.stalkers.iter().any(|him| him.body.at == at && him.stance.blocks());
        let is_free = |at: Location| state.maze.is_floor(at) && (is_hidden || !is_barred(at));
        let Some(way) = player.course(|at| state.maze.is_floor(at), is_free) else { return };

        let tuning = tuning_for(state, self.chase, player);
        let runner = &mut self.chase.runners[index];
        if !is_hidden {
            let wet_ticks = if runner.has(PenKind::Blotter) { BLOTTED_PRINT_TICKS } else { PRINT_TICKS };
            let print =
                Print { seat: player.seat, at: player.body.at, way, made: now, dries: now + wet_ticks };
            self.chase.prints.push(print);
        }
        let player = &mut self.hunt.state.players[index];
        player.set_out(way, input.aim, now, &tuning);
        if player.body.at.distance(runner.haunt.0) > 1 {
            runner.haunt = (player.body.at, now);
        }
    }

    fn pick_up(&mut self, index: usize) {
        let Player { seat, body, dots, .. } = self.hunt.state.players[index];
        self.gather(seat, body.at);
        if dots < CLIP && self.take(ThingKind::Inkwell, body.at) {
            self.hunt.state.players[index].dots = CLIP;
            self.chase.next_inkwell = self.now() + INKWELL_TICKS;
            self.hunt.noise(Sound::Gulp, body.at);
        }
        if self.take(ThingKind::Stray, body.at) {
            self.tell(ChaseNews::StrayFound { by: seat });
        }
    }

    /// Says whether there was a blot there.
    pub(super) fn gather(&mut self, by: Seat, at: Location) -> bool {
        if !self.take(ThingKind::Blot, at) {
            return false;
        }
        if self.chase.has_pen(by, PenKind::Fountain) {
            self.give_dots(by, FOUNTAIN_DOTS);
        }
        self.make_noise(by, Sound::Splash, at);
        self.tell(ChaseNews::Gathered { by });
        true
    }

    pub(super) fn give_dots(&mut self, seat: Seat, dots: u8) {
        if let Some(index) = self.hunt.state.index_of(seat) {
            let player = &mut self.hunt.state.players[index];
            player.dots = (player.dots + dots).min(CLIP);
        }
    }
}
