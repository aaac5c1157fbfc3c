//! The built-in player. It keeps one errand at a time, and flies it with a player's keys.

mod classic;
pub mod helm;
pub mod lazy;
mod odyssey;
mod route;
pub mod tracker;

use serde::{Deserialize, Serialize};

pub use self::classic::Aim;
use super::rules::trial::Trial;
use super::rules::{Decision, Event, Input, Kind, Outcome, View, Voyage};
use crate::engine::{Advice, Pilot};

/// Steps between looks at the errand, when nothing has happened.
const PLAN_EVERY: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    KeepVictory,
    Fight,
    UseAssist,
    StayInRing,
    Refill(Kind),
    Explore,
    FollowTheLine,
    Retry,
    /// A choice's label.
    Choose(&'static str),
    Settle,
    Cross,
    Hide,
    Lure,
    KeepPace,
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
    pub fn taking_over(view: &View) -> Self {
        let mut navigator = Self {
            star: view.odyssey.as_ref().and(view.well).map_or(0, |well| well.star),
            ..Self::default()
        };
        navigator.reconsider(view);
        navigator
    }

    /// The star that it is bound for.
    pub fn goal(&self, view: &View) -> usize {
        self.star % view.sky.stars.len().max(1)
    }

    fn reconsider(&mut self, view: &View) {
        if let Some(odyssey) = &view.odyssey {
            self.star = route::goal(view, odyssey, self.goal(view));
        } else if view.trial.is_none() {
            let errand = view.lesson.map(|task| (task.star(&view.sky), true)).or_else(|| self.plan(view));
            (self.star, self.refill) = errand.unwrap_or((self.star, self.refill));
        }
    }
}

fn in_a_trial(trial: &Trial) -> Advice<Input, Reason> {
    let held = trial.flown.holds.last().map_or(0, |hold| hold.steps);
    match tracker::thrust(trial, trial.run, held) {
        Some(thrust) => Advice { input: Input::toward(thrust), reason: Reason::FollowTheLine },
        None => Advice { input: Input::deciding(Decision::Retry), reason: Reason::Retry },
    }
}

impl Pilot<Voyage> for Navigator {
    type Reason = Reason;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if view.clock.is_multiple_of(PLAN_EVERY) || !events.is_empty() {
            self.reconsider(view);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        match (&view.trial, &view.odyssey, view.outcome) {
            (Some(trial), _, None | Some(Outcome::Lost(_))) => Some(in_a_trial(trial)),
            (_, _, Some(_)) => None,
            (_, Some(voyage), _) => Some(odyssey::advise(view, voyage, self.goal(view))),
            _ => Some(self.in_classic(view)),
        }
    }
}
