//! Players to measure the modes against. docs/picoteras-modes.md has their results.

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::{Navigator, Reason, helm, tracker};
use crate::engine::random::Random;
use crate::engine::{Advice, Pilot};
use crate::games::picoteras::rules::trial::GateKind;
use crate::games::picoteras::rules::{Decision, Event, Input, RING, View, Voyage};

/// A shaky hand is this many steps early or late, at most.
const SHAKE: i32 = 4;

fn advice(view: &View, input: Input) -> Option<Advice<Input, Reason>> {
    view.outcome.is_none().then_some(Advice { input, reason: Reason::Explore })
}

/// Never thrusts, and so never leaves an odyssey's first star.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Still;

impl Pilot<Voyage> for Still {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        if view.is_halted() {
            Navigator::default().choose(view).filter(|_| view.outcome.is_none())
        } else {
            advice(view, Input::default())
        }
    }
}

/// Flies as if nothing pulled: straight at a trial's next gate, or at the side of the star that the pilot would
/// make for, where it stops. It chooses and fights as the pilot does.
#[derive(Clone, Serialize, Deserialize)]
pub struct Straight {
    pub speed: f64,
    /// It lets the assist take it into orbit, and only leaves as if nothing pulled.
    pub uses_assist: bool,
    navigator: Navigator,
}

impl Default for Straight {
    fn default() -> Self {
        Self::new(1.5, false)
    }
}

impl Straight {
    pub fn new(speed: f64, uses_assist: bool) -> Self {
        Self { speed, uses_assist, navigator: Navigator::default() }
    }

    fn at_a_gate(&self, view: &View) -> Option<Vec2> {
        let gate = view.gates.first()?;
        let target = gate.rail.at_step(view.clock);
        let mut way = target.at - view.habitat.body.at;
        let distance = way.hypot().max(0.01);
        if matches!(gate.kind, GateKind::Skim | GateKind::Catch) {
            let side = way.cross(view.habitat.body.velocity).signum();
            way += way.turn_90() * (side * gate.radius * 0.8 / distance);
        }
        let braking = |limit: f64| (limit * limit * 0.5 + (distance - gate.radius).max(0.0)).sqrt();
        let speed = gate.speed_limit.map_or(self.speed, |limit| braking(limit).min(self.speed));
        Some(target.velocity + way.normalize() * speed)
    }
}

impl Pilot<Voyage> for Straight {
    type Reason = Reason;

    fn observe(&mut self, view: &View, events: &[Event]) {
        self.navigator.observe(view, events);
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        if view.trial.is_some() {
            return advice(view, helm::keys_for(view, self.at_a_gate(view)));
        }
        let usual = self.navigator.choose(view)?;
        let goal = self.navigator.goal(view);
        let has_arrived = view.well.is_some_and(|well| well.star == goal);
        if view.is_halted() || (self.uses_assist && has_arrived) {
            return Some(usual);
        }
        let way = view.sky.offset(view.habitat.body.at, view.sky.stars[goal].at);
        let distance = way.hypot().max(0.01);
        let wanted = way / distance * (distance - RING * 0.8).min(self.speed);
        advice(view, Input { alert: usual.input.alert, ..helm::keys_for(view, Some(wanted)) })
    }
}

/// Flies an odyssey as the pilot does, and makes every choice at random.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Whimsical(Navigator);

impl Pilot<Voyage> for Whimsical {
    type Reason = Reason;

    fn observe(&mut self, view: &View, events: &[Event]) {
        self.0.observe(view, events);
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        let Some((odyssey, tale)) = view.odyssey.as_ref().and_then(|it| Some((it, it.tale()?))) else {
            return self.0.choose(view);
        };
        let open = (0..).zip(&tale.choices).filter(|(_, choice)| odyssey.can_afford(&view.habitat, choice));
        let open: Vec<u8> = open.map(|(index, _)| index).collect();
        let mut random = Random::new(view.habitat.body.at.x.to_bits() ^ odyssey.told.len() as u64);
        advice(view, Input::deciding(Decision::Choose(*random.pick(&open)?)))
    }
}

/// Flies one try at a trial as the pilot means to, but every key goes down and comes up as much as 4 steps
/// early or late. It sees what came of that only as a player does, from the habitat's flight.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shaky {
    random: Random,
    /// For each step, as far as it has planned: the thrust that it means, and the thrust that it gives.
    meant: Vec<[f64; 2]>,
    given: Vec<[f64; 2]>,
}

impl Default for Shaky {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Shaky {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), meant: Vec::new(), given: Vec::new() }
    }

    fn mean(&mut self, thrust: Vec2, now: usize) {
        let step = self.meant.len();
        let before = self.meant.last().copied().unwrap_or_default();
        self.given.resize(step + SHAKE as usize + 1, self.given.last().copied().unwrap_or_default());
        self.meant.push([thrust.x, thrust.y]);
        for axis in (0..2).filter(|&axis| before[axis] != self.meant[step][axis]) {
            let from = step.saturating_add_signed(self.random.roll(-SHAKE..=SHAKE) as isize).max(now);
            self.given[from..].iter_mut().for_each(|given| given[axis] = self.meant[step][axis]);
        }
    }
}

impl Pilot<Voyage> for Shaky {
    type Reason = Reason;

    fn observe(&mut self, view: &View, _: &[Event]) {
        let Some(trial) = &view.trial else { return };
        let now = view.clock as usize;
        while self.meant.len() <= now + SHAKE as usize {
            let mut run = trial.run;
            for &[x, y] in &self.meant[now..] {
                run.step(&trial.course, Vec2::new(x, y));
            }
            let held = self.meant.iter().rev().take_while(|&it| Some(it) == self.meant.last()).count();
            self.mean(tracker::thrust(trial, run, held as u32).unwrap_or_default(), now);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        let &[x, y] = self.given.get(view.clock as usize)?;
        advice(view, Input::toward(Vec2::new(x, y)))
    }
}
