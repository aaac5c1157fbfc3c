//! The built-in player. It keeps one errand at a time, and flies it with a player's keys.

pub mod helm;

use serde::{Deserialize, Serialize};

use super::rules::{Blip, Decision, Event, Input, Kind, Stance, Victory, View, Voyage, least};
use crate::engine::{Advice, Pilot};

/// Steps between looks at the errand, when nothing has happened.
const PLAN_EVERY: u32 = 60;
pub const CRUISE: f64 = 1.2;
/// Faster than any attacker.
const SPRINT: f64 = 2.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Visit every star, and fight only what attacks.
    #[default]
    Explore,
    /// Destroy the hostile swarms, meet the neutral ones, explore, then wait out the years.
    Hunt,
    Exterminate,
    /// Explore without ever firing.
    Evade,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Navigator {
    aim: Aim,
    star: usize,
    /// The errand is to orbit the star until its gauge is full.
    refill: bool,
    /// The next star to look for swarms at, once none is in sight.
    patrol: usize,
}

impl Navigator {
    pub fn aiming(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }

    /// One that takes over in mid-voyage.
    pub fn boarding(view: &View) -> Self {
        let mut navigator = Self::default();
        navigator.reconsider(view);
        navigator
    }

    /// The star that it is bound for.
    pub fn goal(&self, view: &View) -> usize {
        self.star % view.sky.stars.len()
    }

    fn reconsider(&mut self, view: &View) {
        let errand = view.lesson.map(|stage| (stage.star(&view.sky), true)).or_else(|| self.plan(view));
        (self.star, self.refill) = errand.unwrap_or((self.star, self.refill));
    }

    fn seeks(&self, blip: &Blip) -> bool {
        self.aim == Aim::Exterminate || (self.aim == Aim::Hunt && blip.stance != Stance::Neutral)
    }

    /// The nearest wanted star, counting those by swarms that are too strong as farther.
    fn best_star(&self, view: &View, wanted: &dyn Fn(usize) -> bool) -> Option<usize> {
        let sky = &view.sky;
        let firepower = if self.aim == Aim::Evade { 0.0 } else { view.habitat.sentries - 4.0 };
        least(sky.stars.len(), &|index| {
            let at = wanted(index).then(|| sky.stars[index].at)?;
            let mut cost =
                sky.distance(view.habitat.body.at, at) - if index == self.star { 4.0 } else { 0.0 };
            for blip in &view.swarms {
                if blip.stance != Stance::Neutral && f64::from(blip.drones) > firepower {
                    cost += 2.5 * (12.0 - sky.distance(blip.centre.at, at)).max(0.0);
                }
            }
            Some(cost)
        })
    }

    /// The kind of star to refill at, the most pressing first.
    fn need(&self, view: &View) -> Option<Kind> {
        let (habitat, armed) = (&view.habitat, self.aim != Aim::Evade);
        let filling = view.sky.stars.get(self.star).filter(|_| self.refill).map(|star| star.kind);
        let hunters = f64::from(view.hunters_within(if armed { f64::INFINITY } else { 5.5 }));
        match filling {
            Some(Kind::Blue) if habitat.energy < 45.0 => filling,
            _ if habitat.energy < 22.0 => Some(Kind::Blue),
            _ if !armed && hunters > 0.0 => None,
            _ if hunters > habitat.sentries => Some(Kind::Red),
            _ if habitat.biosphere < 20.0 => Some(Kind::Yellow),
            Some(kind) if habitat.level(kind) < 99.0 => filling,
            _ if habitat.energy < 40.0 => Some(Kind::Blue),
            _ if armed && habitat.sentries < 25.0 => Some(Kind::Red),
            _ if habitat.biosphere < 45.0 => Some(Kind::Yellow),
            _ => None,
        }
    }

    fn plan(&mut self, view: &View) -> Option<(usize, bool)> {
        let (sky, stars) = (&view.sky, &view.sky.stars);
        let refill = |kind| Some((self.best_star(view, &|index| stars[index].kind == kind)?, true));
        if let Some(kind) = self.need(view) {
            return refill(kind);
        }
        let at_peace = view.victories.contains(&Victory::Diplomat) && self.aim == Aim::Hunt;
        let range = |index: usize| self.seeks(&view.swarms[index]).then(|| view.swarms[index].range);
        if let Some(quarry) = least(view.swarms.len(), &range).map(|index| view.swarms[index].centre) {
            return Some((sky.nearest(quarry.at + quarry.velocity * 8.0, &|_, _| true)?, false));
        }
        if let Some(star) = self.best_star(view, &|index| !stars[index].visited) {
            let kind = stars[star].kind;
            return Some((star, kind != Kind::Red && view.habitat.level(kind) < 65.0));
        }
        if at_peace || matches!(self.aim, Aim::Explore | Aim::Evade) {
            return refill(Kind::Yellow);
        }
        self.patrol %= stars.len();
        if sky.distance(view.habitat.body.at, stars[self.patrol].at) < 10.0 {
            self.patrol = (self.patrol + 1) % stars.len();
        }
        Some((self.patrol, false))
    }

    fn fires(&self, view: &View) -> bool {
        view.target().is_some_and(|blip| match (self.aim, blip.stance) {
            (Aim::Evade, _) => false,
            (_, Stance::Hunting) => true,
            (Aim::Hunt, Stance::Hostile) | (Aim::Exterminate, _) => {
                view.habitat.sentries > blip.drones.into()
            }
            _ => false,
        })
    }
}

impl Pilot<Voyage> for Navigator {
    type Reason = String;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if view.clock.is_multiple_of(PLAN_EVERY) || !events.is_empty() {
            self.reconsider(view);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input>> {
        let advice = |input, reason: &'static str| Some(Advice { input, reason: reason.into() });
        if view.outcome.is_some() {
            return None;
        }
        if view.is_halted() {
            return advice(Input { decision: Some(Decision::End), ..Input::default() }, "Keep this victory.");
        }
        let goal = self.goal(view);
        let star = &view.sky.stars[goal];
        let speed = if self.aim == Aim::Evade { SPRINT } else { CRUISE };
        let keys = helm::steer(view, goal, self.refill || star.visited, speed);
        let input = Input { alert: self.fires(view), ..keys };
        let arrived = view.well.is_some_and(|well| well.star == goal);
        let reason = match (self.refill, arrived, star.kind) {
            _ if input.alert => "Hold {alert} until the swarm is gone.",
            _ if input.assist && arrived => "Press {assist}, and the assist will put you in orbit.",
            (true, true, _) => "Stay in this star's ring until its gauge is full.",
            (true, false, Kind::Red) => "Make for a red dwarf, to build sentries.",
            (true, false, Kind::Yellow) => "Make for a yellow sun, to heal.",
            (true, false, Kind::Blue) => "Make for a blue giant, to refuel.",
            (false, ..) => "Fly through the next star's ring.",
        };
        advice(input, reason)
    }
}
