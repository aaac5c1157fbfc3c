//! The player's own figure, run ahead of the server: strides, turns and shots, but never hits or climbs.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};

use super::playout::Received;
use crate::games::stickster::online::Keys;
use crate::games::stickster::rules::{Location, Me, Player, Stance, Tuning, Way};
use crate::games::stickster::screen::position;

const EASING_TICKS: u8 = 6;
/// With this many inputs unanswered the figure waits, rather than run on into the unknown.
const MAX_UNANSWERED: usize = 120;
/// In tiles. A larger error is a return from the dead or from far away, and is not slid across.
const MAX_EASED: f64 = 4.0;
/// A smaller error is only rounding.
const MIN_EASED: f64 = 1e-9;

pub struct Prediction {
    me: Player,
    /// The tick that the next input will run in.
    now: u32,
    unanswered: VecDeque<(u32, Keys)>,
    /// In tiles: what is left of the errors so far.
    pub correction: Vec2,
    /// Ticks until the correction is gone.
    easing: u8,
}

impl Prediction {
    pub fn new(latest: &Received) -> Self {
        Self {
            me: latest.wire_view.me.clone(),
            now: latest.wire_view.now,
            unanswered: VecDeque::new(),
            correction: Vec2::ZERO,
            easing: 0,
        }
    }

    /// Runs a fresh input, and says whether the gun went off.
    pub fn push(&mut self, number: u32, keys: Keys, latest: &Received, tuning: &Tuning) -> bool {
        self.correction *= f64::from(self.easing.saturating_sub(1)) / f64::from(self.easing.max(1));
        self.easing = self.easing.saturating_sub(1);
        if self.unanswered.len() >= MAX_UNANSWERED {
            return false;
        }
        self.unanswered.push_back((number, keys));
        self.run(keys, latest, tuning)
    }

    /// Starts again from the server's word, and replays the inputs that it has not used yet.
    pub fn rebase(&mut self, latest: &Received, tuning: &Tuning) {
        let expected = self.position();
        let drawn = expected + self.correction;
        let level = self.me.body.at.level;
        self.unanswered.retain(|&(number, _)| number > latest.wire_view.used);
        self.me = latest.wire_view.me.clone();
        self.now = latest.wire_view.now;
        for index in 0..self.unanswered.len() {
            self.run(self.unanswered[index].1, latest, tuning);
        }
        if self.position().distance(expected) > MIN_EASED {
            let error = drawn - self.position();
            let slides = error.hypot() <= MAX_EASED && level == self.me.body.at.level;
            self.correction = if slides { error } else { Vec2::ZERO };
            self.easing = EASING_TICKS;
        }
    }

    /// The predicted figure, with its stride moved onto the clock that the others are drawn by.
    pub fn shown_at(&self, shown: u32, seized: bool) -> Me {
        let mut me = self.me.me(self.now, seized);
        let body = &mut me.figure.body;
        for tick in [&mut body.set_out, &mut body.arrives] {
            *tick = (*tick + shown).saturating_sub(self.now);
        }
        me
    }

    fn position(&self) -> Point {
        position(&self.me.body, self.now.into())
    }

    fn run(&mut self, keys: Keys, latest: &Received, tuning: &Tuning) -> bool {
        let tuning = &latest.wire_view.tuning(*tuning);
        let me = &mut self.me;
        let now = self.now;
        self.now += 1;
        if !me.is_alive() || now >= tuning.round.into() || latest.is_picking() {
            return false;
        }
        me.refill(now);
        me.steer(&keys.input());
        if now >= me.body.arrives && latest.can_stride() {
            // Only the server knows the far end of a ladder, so the figure waits at it.
            let ladder = latest.sight.tile(me.body.at).and_then(|tile| tile.ladder);
            me.climb.take_if(|way| Some(*way) != ladder);
            let is_shielded = me.is_shielded(now);
            let course = me.course(|at| latest.is_floor(at), |at| latest.is_free(at, is_shielded));
            if let Some(way) = course.filter(|_| me.climb.is_none()) {
                me.set_out(way, keys.aim, now, tuning);
            }
        }
        keys.fire && !latest.wire_view.is_monster() && me.pull_trigger(now, tuning)
    }
}

impl Received {
    /// A gap in a seen border tells of floor just out of sight.
    fn is_floor(&self, location: Location) -> bool {
        let opens_onto =
            |way: &Way| self.sight.tile(location.toward(*way)).is_some_and(|tile| tile.opens(way.opposite()));
        self.sight.sees(location) || Way::STRAIGHT.iter().any(opens_onto)
    }

    fn is_picking(&self) -> bool {
        self.wire_view.chase.as_ref().is_some_and(|chase| chase.rest.picking.is_some())
    }

    /// Only the server knows when the Stickster will be done with anything but walking.
    fn can_stride(&self) -> bool {
        match self.wire_view.stickster.filter(|_| self.wire_view.is_monster()) {
            Some(him) => matches!(him.stance, Stance::Tracking | Stance::Charging),
            None => !self.wire_view.seized,
        }
    }

    /// In a chase only he can bar the way, and not to someone who is shielded.
    fn is_free(&self, location: Location, is_shielded: bool) -> bool {
        let view = &self.wire_view;
        let is_barred = match &view.chase {
            None => {
                let figures = view.figures.iter().map(|figure| figure.body.at);
                figures.chain(view.stickster.map(|him| him.body.at)).any(|at| at == location)
            }
            Some(_) if is_shielded || view.is_monster() => false,
            Some(chase) => {
                let mut monsters = view.stickster.iter().chain(&chase.rest.twin);
                monsters.any(|him| him.body.at == location && him.stance.blocks())
            }
        };
        self.is_floor(location) && !is_barred
    }
}
