//! A bot companion. It knows only a player's view, tracker and memory, and is slow to take in other figures.

mod chase;
pub mod lazy;
mod plans;
mod reaction;
mod routes;
mod sightings;

use serde::{Deserialize, Serialize};

use self::chase::ChaseMemory;
use self::sightings::Sightings;
use super::chart::Chart;
use super::rules::{Command, DOT_RANGE, Event, Hunt, Input, Life, Location, TrackerReading, View, Way};
use crate::engine::{Advice, Pilot};

/// It waits in ambush for this many ticks, and then pursues him for this many before it will wait again.
const AMBUSH_TICKS: u32 = 300;
const PURSUIT_TICKS: u32 = 240;
/// Blocked for longer than this, it makes a detour.
const MAX_BLOCKED_TICKS: u32 = 60;
const REPLAN_TICKS: u32 = 120;
const TICKS_BETWEEN_CRIES: u32 = 900;
/// In the lesson he sleeps until he hears a shot, so it fires one this often.
const WAKING_SHOT_TICKS: u32 = 600;

/// Records store this, so its fields keep their stored names.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Companion {
    chart: Chart,
    #[serde(rename = "glimpses")]
    sightings: Sightings,
    #[serde(rename = "errand")]
    goal: Goal,
    /// Last step first, from `route_from`.
    route: Vec<Way>,
    route_from: Option<Location>,
    /// The tick on which the route was planned.
    planned: u32,
    /// When it last began to wait in ambush.
    waiting_since: Option<u32>,
    /// Ticks for which it has tried to leave its tile.
    blocked: u32,
    #[serde(rename = "next_call")]
    next_cry: u32,
    intent: Input,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chase: Option<ChaseMemory>,
}

/// What a bot is trying to do, which is also its reason for an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Explore,
    Fight,
    Flee,
    Ambush,
    Ladder(Way),
    Pursue,
    /// Out of someone's way.
    Detour,
    // The rest are a chase's.
    Gather,
    Descend,
    Refill,
    Rescue,
    Escape,
    Shoot,
    UsePen,
    Pick,
    Wait,
    Stride,
    /// As the Stickster.
    Hunt,
}

/// A bot's call to the others, which `words` displays.
pub struct Cry {
    pub stickster: Location,
    /// Picks one of the wordings.
    pub variant: u32,
}

impl Pilot<Hunt> for Companion {
    type Reason = Goal;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if events.contains(&Event::RoundBegun) {
            *self = Self::default();
        }
        self.chart.follow(view, events);
        if let Some(chase) = &view.chase {
            let (intent, goal) = self.chase.get_or_insert_default().decide(&self.chart, view, chase);
            self.intent = intent;
            if goal != Goal::Stride {
                self.goal = goal;
            }
            return;
        }
        self.sightings.update(view);
        let him = self.sightings.stickster(view);

        let can_act = view.me.life == Life::Alive && !view.is_round_over();
        self.intent = if can_act { self.decide(view, him) } else { Input::default() };
        self.intent.fire |= view.lesson && view.now % WAKING_SHOT_TICKS == WAKING_SHOT_TICKS / 2;

        let may_cry = view.now >= self.next_cry && view.roster.len() > 1 && !view.is_round_over();
        if let Some(stickster) = him.filter(|_| may_cry) {
            self.next_cry = view.now + TICKS_BETWEEN_CRIES;
            self.intent.command = Some(Command::Say(Cry { stickster, variant: view.now }.to_string()));
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Goal>> {
        // A memory from a damaged record must not have every tick refused.
        let is_valid = self.intent.validate().is_ok()
            && matches!(self.intent.command, None | Some(Command::Say(_)))
            && self.intent.pick.is_none_or(|pick| usize::from(pick) < view.offer.len());
        let input = if is_valid { self.intent.clone() } else { Input::default() };
        Some(Advice { input, reason: self.goal })
    }
}

impl Companion {
    fn decide(&mut self, view: &View, him: Option<Location>) -> Input {
        if let Some(shot) = self.shot(view, him).filter(|_| view.me.dots > 0) {
            self.goal = Goal::Fight;
            return shot;
        }
        self.waiting_since.take_if(|since| view.now.saturating_sub(*since) > AMBUSH_TICKS + PURSUIT_TICKS);
        let goal = self.pick_goal(view, him);
        self.advance_route(view.me.at);
        if view.now < view.me.figure.body.arrives {
            return Input { walk: self.intent.walk.filter(|way| !way.is_ladder()), ..Input::default() };
        }
        if goal != self.goal || self.is_route_stale(view.now) {
            self.goal = goal;
            self.planned = view.now;
            self.route = plans::for_goal(&self.chart, view, goal, him).unwrap_or_default();
        }
        self.follow_route(view)
    }

    /// The first that fits.
    fn pick_goal(&self, view: &View, him: Option<Location>) -> Goal {
        let may_wait = self.waiting_since.is_none_or(|since| view.now.saturating_sub(since) < AMBUSH_TICKS);
        match view.tracker {
            _ if him.is_some() && view.me.dots == 0 => Goal::Flee,
            _ if self.goal == Goal::Detour && !self.route.is_empty() => Goal::Detour,
            reading if reading.is_close() && may_wait => Goal::Ambush,
            TrackerReading::Near(..) => Goal::Pursue,
            TrackerReading::Level(level) => Goal::Ladder(view.way_to_level(level)),
            TrackerReading::NoSignal => Goal::Explore,
        }
    }

    /// Drops the step that it has taken, or the whole route if it has ended up somewhere else.
    fn advance_route(&mut self, here: Location) {
        if self.route_from == Some(here) {
            return;
        }
        let from = self.route_from.filter(|from| from.index().is_some() && from.level == here.level);
        let step = from.zip(self.route.pop());
        if step.is_none_or(|(from, way)| way.is_ladder() || from.toward(way) != here) {
            self.route.clear();
        }
        self.route_from = Some(here);
        self.blocked = 0;
    }

    fn is_route_stale(&self, now: u32) -> bool {
        let is_old = now.saturating_sub(self.planned) > REPLAN_TICKS;
        match self.goal {
            Goal::Flee => true,
            Goal::Detour => false,
            Goal::Ambush if self.waiting_since.is_some() => is_old,
            _ => is_old || self.route.is_empty(),
        }
    }

    fn shot(&self, view: &View, him: Option<Location>) -> Option<Input> {
        let here = view.me.at;
        let is_seized_by_ladder = view.me.figure.seized && matches!(view.tracker, TrackerReading::Level(_));
        if is_seized_by_ladder && let Some(way) = self.chart.get(here).and_then(|known| known.ladder()) {
            return Some(Input { climb: Some(way), fire: view.me.figure.facing == way, ..Input::default() });
        }
        let him = him.filter(|him| (him.x == here.x) != (him.y == here.y))?;
        let way = here.bearing(him)?;
        let line = || routes::ray(&self.chart, here, way).take(DOT_RANGE.into());
        let distance = line().position(|location| location == him)?;
        let is_clear = line().take(distance).all(|location| !self.sightings.has_companion_at(location));
        Some(Input { turn: Some(way), fire: is_clear, ..Input::default() })
    }

    fn follow_route(&mut self, view: &View) -> Input {
        match (self.route.last().copied(), self.goal) {
            (Some(way), _) if !way.is_ladder() => {
                self.detour_if_blocked(view, Some(view.me.at.toward(way)));
                Input { walk: Some(way), ..Input::default() }
            }
            (_, Goal::Ladder(way)) if way.is_ladder() => {
                self.detour_if_blocked(view, None);
                Input { climb: Some(way), ..Input::default() }
            }
            (_, Goal::Ambush) => {
                self.waiting_since.get_or_insert(view.now);
                Input { turn: routes::ambush(&self.chart, view.me.at), ..Input::default() }
            }
            _ => Input::default(),
        }
    }

    /// Counts one more try at leaving its tile.
    fn detour_if_blocked(&mut self, view: &View, avoid: Option<Location>) {
        self.blocked = self.blocked.saturating_add(1);
        if self.blocked > MAX_BLOCKED_TICKS {
            self.route = plans::wander(&self.chart, view, avoid).unwrap_or_default();
            self.goal = Goal::Detour;
            self.blocked = 0;
        }
    }
}
