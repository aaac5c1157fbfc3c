//! Classic's errands: exploring, refilling and hunting.

use serde::{Deserialize, Serialize};

use super::helm::{self, CRUISE};
use super::{Navigator, Reason};
use crate::engine::Advice;
use crate::games::picoteras::rules::{Blip, Decision, Input, Kind, Stance, Victory, View, least};

/// Faster than any attacker.
const SPRINT: f64 = 2.1;

// The levels, in percent, under which a gauge needs a star: before anything else, or when there is time.
const ENERGY_URGENT: f64 = 22.0;
const ENERGY_LOW: f64 = 40.0;
const BIOSPHERE_URGENT: f64 = 20.0;
const BIOSPHERE_LOW: f64 = 45.0;
/// Refuelling is not broken off under this.
const ENERGY_TO_LEAVE: f64 = 45.0;
/// A new star is orbited, and not just passed, if its gauge is under this.
const WORTH_A_STOP: f64 = 65.0;
const FULL: f64 = 99.0;
const SENTRIES_WANTED: f64 = 25.0;
/// Not counted on, in judging whether a swarm can be beaten.
const SENTRIES_IN_RESERVE: f64 = 4.0;

// In squares.
/// The present goal counts as this much nearer, so that the pilot does not dither.
const PRESENT_GOAL_BONUS: f64 = 4.0;
/// A star within this of a swarm that is too strong counts as farther, by the next figure for each square.
const SWARM_CLEARANCE: f64 = 12.0;
const SWARM_PENALTY: f64 = 2.5;
/// A pilot that never fires stops for nothing while hunters are this near.
const FLEE_RANGE: f64 = 5.5;
/// A star has been searched for swarms from this near.
const PATROL_RANGE: f64 = 10.0;
/// A quarry is sought where it will be in this many years.
const LEAD_YEARS: f64 = 8.0;

/// Hints and demos only explore. The other aims prove that each victory can be reached.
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

impl Navigator {
    fn seeks(&self, blip: &Blip) -> bool {
        self.aim == Aim::Exterminate || (self.aim == Aim::Hunt && blip.stance != Stance::Neutral)
    }

    /// The nearest wanted star, counting those by swarms that are too strong as farther.
    fn best_star(&self, view: &View, wanted: &dyn Fn(usize) -> bool) -> Option<usize> {
        let sky = &view.sky;
        let firepower =
            if self.aim == Aim::Evade { 0.0 } else { view.habitat.sentries - SENTRIES_IN_RESERVE };
        least(sky.stars.len(), &|index| {
            let at = wanted(index).then(|| sky.stars[index].at)?;
            let mut cost = sky.distance(view.habitat.body.at, at)
                - if index == self.star { PRESENT_GOAL_BONUS } else { 0.0 };
            for blip in &view.swarms {
                if blip.stance != Stance::Neutral && f64::from(blip.drones) > firepower {
                    cost += SWARM_PENALTY * (SWARM_CLEARANCE - sky.distance(blip.centre.at, at)).max(0.0);
                }
            }
            Some(cost)
        })
    }

    /// The kind of star to refill at, the most pressing first.
    fn need(&self, view: &View) -> Option<Kind> {
        let habitat = &view.habitat;
        let armed = self.aim != Aim::Evade;
        let filling = view.sky.stars.get(self.star).filter(|_| self.refill).map(|star| star.kind);
        let hunters = f64::from(view.hunters_within(if armed { f64::INFINITY } else { FLEE_RANGE }));
        match filling {
            Some(Kind::Blue) if habitat.energy < ENERGY_TO_LEAVE => filling,
            _ if habitat.energy < ENERGY_URGENT => Some(Kind::Blue),
            _ if !armed && hunters > 0.0 => None,
            _ if hunters > habitat.sentries => Some(Kind::Red),
            _ if habitat.biosphere < BIOSPHERE_URGENT => Some(Kind::Yellow),
            Some(kind) if habitat.level(kind) < FULL => filling,
            _ if habitat.energy < ENERGY_LOW => Some(Kind::Blue),
            _ if armed && habitat.sentries < SENTRIES_WANTED => Some(Kind::Red),
            _ if habitat.biosphere < BIOSPHERE_LOW => Some(Kind::Yellow),
            _ => None,
        }
    }

    pub(super) fn plan(&mut self, view: &View) -> Option<(usize, bool)> {
        let sky = &view.sky;
        let stars = &view.sky.stars;
        let refill = |kind| Some((self.best_star(view, &|index| stars[index].kind == kind)?, true));
        if let Some(kind) = self.need(view) {
            return refill(kind);
        }
        let at_peace = view.victories.contains(&Victory::Diplomat) && self.aim == Aim::Hunt;
        let range = |index: usize| self.seeks(&view.swarms[index]).then(|| view.swarms[index].range);
        if let Some(quarry) = least(view.swarms.len(), &range).map(|index| view.swarms[index].centre) {
            return Some((sky.nearest(quarry.at + quarry.velocity * LEAD_YEARS, &|_, _| true)?, false));
        }
        if let Some(star) = self.best_star(view, &|index| !stars[index].visited) {
            let kind = stars[star].kind;
            return Some((star, kind != Kind::Red && view.habitat.level(kind) < WORTH_A_STOP));
        }
        if at_peace || matches!(self.aim, Aim::Explore | Aim::Evade) {
            return refill(Kind::Yellow);
        }
        self.patrol %= stars.len();
        if sky.distance(view.habitat.body.at, stars[self.patrol].at) < PATROL_RANGE {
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

    pub(super) fn in_classic(&self, view: &View) -> Advice<Input, Reason> {
        if view.is_halted() {
            return Advice { input: Input::deciding(Decision::End), reason: Reason::KeepVictory };
        }
        let goal = self.goal(view);
        let star = &view.sky.stars[goal];
        let speed = if self.aim == Aim::Evade { SPRINT } else { CRUISE };
        let keys = helm::steer(view, goal, self.refill || star.visited, speed);
        let input = Input { alert: self.fires(view), ..keys };
        let arrived = view.well.is_some_and(|well| well.star == goal);
        let reason = match (self.refill, arrived) {
            _ if input.alert => Reason::Fight,
            (_, true) if input.assist => Reason::UseAssist,
            (true, true) => Reason::StayInRing,
            (true, false) => Reason::Refill(star.kind),
            (false, _) => Reason::Explore,
        };
        Advice { input, reason }
    }
}
