//! Dots in a chase, where they hurt only him.

use super::{HIM, Page, temper};
use crate::engine::Seat;
use crate::games::stickster::rules::{ChaseNews, Dot, Event, PenKind, Sound, Stance, Thing, ThingKind, Way};

const RED_PEN_FACTOR: u8 = 3;
const MARKER_STUN_TICKS: u32 = 30;

impl Page<'_> {
    pub(super) fn fire(&mut self, index: usize) {
        let now = self.now();
        let tuning = self.hunt.state.tuning;
        let player = &mut self.hunt.state.players[index];
        if !player.pull_trigger(now, &tuning) {
            return;
        }
        player.tally.shots += 1;
        let dot = Dot::fired_by(player, now);
        self.make_noise(dot.owner, Sound::Shot, dot.at);
        self.launch(dot);
        if self.chase.has_pen(dot.owner, PenKind::Carbon) {
            self.launch(Dot { way: dot.way.opposite(), ..dot });
        }
    }

    /// He may be on the very tile, as someone slips past him.
    fn launch(&mut self, mut dot: Dot) {
        if !self.strike(&dot) && self.advance(&mut dot) {
            self.hunt.state.dots.push(dot);
        }
    }

    pub(super) fn fly_dots(&mut self) {
        let now = self.now();
        let mut dots = std::mem::take(&mut self.hunt.state.dots);
        // A dot that has not moved may have been walked into.
        dots.retain_mut(|dot| !self.strike(dot) && (now < dot.entered + dot.pace() || self.advance(dot)));
        self.hunt.state.dots = dots;
    }

    /// Moves a dot on, and says whether it still flies.
    fn advance(&mut self, dot: &mut Dot) -> bool {
        if self.chase.has_pen(dot.owner, PenKind::Ricochet) {
            dot.way = self.rebound(dot).unwrap_or(dot.way);
        }
        if !self.hunt.move_dot(dot) {
            return false;
        }
        if self.chase.has_pen(dot.owner, PenKind::Brush) && self.gather(dot.owner, dot.at) {
            self.give_dots(dot.owner, 1);
            return false;
        }
        !self.strike(dot)
    }

    /// At a wall, the side that is open. Of two, it is the one toward him.
    fn rebound(&self, dot: &Dot) -> Option<Way> {
        let is_open = |way: &Way| self.hunt.state.maze.is_floor(dot.at.toward(*way));
        if dot.way.is_diagonal() || is_open(&dot.way) {
            return None;
        }
        let him = self.chase.stalkers[HIM].body.at;
        let sides = [dot.way.left(), dot.way.right()];
        sides.into_iter().filter(is_open).min_by_key(|&way| dot.at.toward(way).steps_to(him))
    }

    /// Hits him if he is in the dot's tile, and says whether he was.
    fn strike(&mut self, dot: &Dot) -> bool {
        let stalkers = &self.chase.stalkers;
        let Some(which) =
            stalkers.iter().position(|him| him.body.at == dot.at && him.stance.is_on_the_page())
        else {
            return false;
        };
        let stance = stalkers[which].stance;
        let is_stunned_in_pursuit = stance == Stance::Stunned && self.now() < stalkers[which].roused_until;
        let is_unaware = !stance.has_seen_prey() && !is_stunned_in_pursuit;
        let is_ambush = self.chase.has_pen(dot.owner, PenKind::RedPen) && is_unaware;
        let damage = dot.damage() * if is_ambush { RED_PEN_FACTOR } else { 1 };
        self.hunt.noise(Sound::Hit, dot.at);
        self.hunt.credit(dot.owner, |tally| tally.hits += 1);
        let him = &mut self.chase.stalkers[which];
        him.health = him.health.saturating_sub(damage);
        if him.health == 0 {
            self.slay(which, dot.owner);
            return true;
        }
        if let Stance::Masked(_) = stance {
            self.unmask();
        }
        if self.chase.has_pen(dot.owner, PenKind::Marker) {
            self.stun(which, MARKER_STUN_TICKS);
        }
        true
    }

    fn slay(&mut self, which: usize, by: Seat) {
        let him = self.chase.stalkers[which];
        self.hunt.noise(Sound::Death, him.body.at);
        if which != HIM {
            self.chase.stalkers.remove(which);
            return self.tell(ChaseNews::TwinSlain { by });
        }
        let is_rescue = matches!(him.stance, Stance::Seizing(victim) if victim != by);
        self.hunt.credit(by, |tally| {
            tally.kills += 1;
            tally.rescues += u32::from(is_rescue);
        });
        self.hunt.state.slain += 1;
        // These two pens work on every second kill. On each, either would carry a whole Descent.
        let works = |pen| self.chase.has_pen(by, pen) && self.hunt.state.slain % 2 == 1;
        let leaves_ink = works(PenKind::DipPen);
        let is_forgiven = works(PenKind::FeltTip);
        if leaves_ink && !self.chase.lies_at(ThingKind::Inkwell, him.body.at) {
            self.chase.things.push(Thing::lasting(ThingKind::Inkwell, him.body.at));
        }
        self.set_stance(HIM, Stance::Under, temper::absence(self.chase));
        if !is_forgiven {
            self.chase.anger = (self.chase.anger + 1).min(temper::MAX_ANGER);
        }
        self.hunt.tell(Event::Slain { by, opened: None });
    }
}
