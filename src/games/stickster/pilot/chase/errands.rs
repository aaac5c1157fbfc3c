//! Where the pilot goes next: to whatever is worth most for the walk and the risk.

use super::Situation;
use super::race::{HORIZON, Race, STRIDE};
use crate::games::stickster::pilot::Goal;
use crate::games::stickster::rules::{
    CLIP, HEALTH, Input, Location, Paths, PenKind, STRAY, ThingKind, TrackerReading, Way,
};

/// All in steps.
const LOYALTY: i32 = 3;
const FRIEND_WORTH: i32 = 40;
const STRAY_WORTH: i32 = 25;
/// For each dot that a kill would lack, and for each other that the gun has room for.
const NEEDED_DOT_WORTH: i32 = 8;
const SPARE_DOT_WORTH: i32 = 2;
/// An inkwell must be this much nearer than a blot before its dots are counted.
const DETOUR_COST: i32 = 4;
/// Companions leave a blot to whoever is nearer.
const TAKEN_COST: i32 = 25;
/// Shooting its way through costs dots, and makes him angrier.
const FIGHT_COST: i32 = 30;

#[derive(Clone, Copy)]
pub struct Errand {
    pub target: Location,
    pub goal: Goal,
    /// It cannot keep clear of him on the way.
    pub meets_him: bool,
    first_step: Option<Way>,
}

/// A place, and what it is worth beyond a blot.
struct Want {
    at: Location,
    goal: Goal,
    worth: i32,
}

impl Errand {
    fn along(paths: &Paths, target: Location, goal: Goal) -> Self {
        Self { target, goal, meets_him: false, first_step: paths.first_step(target) }
    }

    pub fn input(&self, situation: &Situation) -> Input {
        let view = situation.view;
        let can_brush = self.goal == Goal::Gather && situation.chase.has(PenKind::Brush) && view.me.dots > 0;
        let line = situation.line_to(self.target).filter(|_| can_brush && situation.threat.is_none());
        match (line, self.first_step) {
            (Some((way, 2..)), _) => {
                Input { turn: Some(way), fire: view.dots.is_empty(), ..Input::default() }
            }
            (_, Some(way)) if !situation.map.opens(view.me.at, way) => Input {
                turn: Some(way),
                pen: situation.ready_pen() == Some(PenKind::Eraser),
                ..Input::default()
            },
            (_, way) => Input { walk: way, ..Input::default() },
        }
    }
}

impl Situation<'_> {
    /// The dots that a kill would take, as far as it can tell.
    fn dots_for_a_kill(&self) -> u8 {
        let guess = HEALTH / 2 + self.chase.anger / 2;
        self.threat.and_then(|threat| threat.seen).map_or(guess, |him| him.health.div_ceil(2)).min(CLIP)
    }

    fn is_armed(&self) -> bool {
        self.view.me.dots >= self.dots_for_a_kill()
    }

    fn wants(&self) -> Vec<Want> {
        let Self { view, chase, .. } = *self;
        let places = |kind, goal, worth| chase.places_of(kind).map(move |at| Want { at, goal, worth });
        let lacking = i32::from(self.dots_for_a_kill().saturating_sub(view.me.dots));
        let ink = lacking * NEEDED_DOT_WORTH + i32::from(CLIP - view.me.dots) * SPARE_DOT_WORTH - DETOUR_COST;
        let blots = places(ThingKind::Blot, Goal::Gather, 0)
            .map(|blot| Want { worth: if self.is_taken(blot.at) { -TAKEN_COST } else { 0 }, ..blot });
        // A stray with no signal on the tracker may be him.
        let strays =
            view.figures.iter().filter(|it| it.seat == STRAY && view.tracker != TrackerReading::NoSignal);
        let rescue = |at, worth| Want { at, goal: Goal::Rescue, worth };
        blots
            .chain(places(ThingKind::Ladder, Goal::Descend, 0))
            .chain(places(ThingKind::Inkwell, Goal::Refill, ink).filter(|_| view.me.dots < CLIP))
            .chain(strays.map(|stray| rescue(stray.body.at, STRAY_WORTH)))
            .chain(chase.fallen.iter().map(|friend| rescue(friend.at, FRIEND_WORTH)))
            .collect()
    }

    fn is_taken(&self, blot: Location) -> bool {
        let mine = (self.view.me.at.steps_to(blot), self.view.seat());
        self.view.figures.iter().any(|it| it.seat != STRAY && (it.body.at.steps_to(blot), it.seat) < mine)
    }
}

pub fn best(situation: &Situation, last_target: Option<Location>) -> Option<Errand> {
    let wants = situation.wants();
    let price = |want: &Want, ticks: u32| {
        let loyalty = if last_target == Some(want.at) { LOYALTY } else { 0 };
        (ticks / STRIDE) as i32 - want.worth - loyalty
    };
    let heedless = situation.heedless_paths();
    let direct = wants.iter().filter_map(|want| Some((price(want, heedless.cost(want.at)?), want)));
    let direct = direct.min_by_key(|&(price, _)| price);
    let ambush = || Errand::along(&heedless, stand(situation, &heedless), Goal::Ambush);
    let Some(race) = Race::new(situation) else {
        return Some(direct.map_or_else(ambush, |(_, want)| Errand::along(&heedless, want.at, want.goal)));
    };

    let safe = race.safe();
    // The ladder is its own way out, and an inkwell arms it.
    let is_no_trap = |&(want, ticks): &(&Want, u32)| {
        matches!(want.goal, Goal::Descend | Goal::Refill) || race.can_leave(want.at, ticks)
    };
    let reached = wants.iter().filter_map(|want| Some((want, safe.cost(want.at)?)));
    let clear = reached.filter(is_no_trap).min_by_key(|&(want, ticks)| price(want, ticks));
    // The tracker alone is not proof enough to stay cornered by.
    let must_chance_it = situation.threat.is_none() && safe.reached().all(|(_, ticks)| ticks < HORIZON);
    let fight_cost = if situation.pays_to_kill() { 0 } else { FIGHT_COST };
    let is_better = |cost: i32| clear.is_none_or(|(want, ticks)| cost + fight_cost < price(want, ticks));
    let through_him = direct.filter(|&(cost, _)| (situation.is_armed() || must_chance_it) && is_better(cost));
    Some(match (through_him, clear) {
        (Some((_, want)), _) => Errand { meets_him: true, ..Errand::along(&heedless, want.at, want.goal) },
        (_, Some((want, _))) => Errand::along(&safe, want.at, want.goal),
        _ if situation.is_armed() => ambush(),
        _ => Errand::along(&safe, race.refuge(&safe)?, Goal::Escape),
    })
}

/// The nearest tile that he cannot come at from round a corner.
fn stand(situation: &Situation, paths: &Paths) -> Location {
    const CLEAR_STEPS: usize = 3;
    let map = &situation.map;
    let is_clear = |at: Location| {
        situation.view.tiles.sees(at) && map.exits(at).all(|way| map.ray(at, way).count() >= CLEAR_STEPS)
    };
    let nearest = paths.nearest(paths.reached().map(|(at, _)| at).filter(|&at| is_clear(at)));
    nearest.map_or(situation.view.me.at, |(at, _)| at)
}
