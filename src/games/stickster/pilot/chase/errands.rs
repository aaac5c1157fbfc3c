//! Where the pilot goes next: to whatever is worth most for the walk and the risk.

use super::Situation;
use super::map::{STEP, WALL};
use crate::games::stickster::pilot::Goal;
use crate::games::stickster::rules::{
    CLIP, HEALTH, Input, Location, Paths, PenKind, STRAY, ThingKind, TrackerReading, Way,
};

/// All in steps.
const ERASING_COST: u32 = 4;
const LOYALTY: i32 = 3;
const FRIEND_WORTH: i32 = 40;
const STRAY_WORTH: i32 = 25;
/// For each dot that a kill would lack, and for each other that the gun has room for.
const NEEDED_DOT_WORTH: i32 = 8;
const SPARE_DOT_WORTH: i32 = 1;
/// An inkwell must be this much nearer than a blot before its dots are counted.
const DETOUR_COST: i32 = 4;
const TAR_COST: u32 = 2;
/// For each tile that he would reach first. Armed, it can afford to meet him.
const UNARMED_RISK: u32 = 25;
const ARMED_RISK: u32 = 4;
const DEAD_END_RISK: i32 = 30;
/// It weighs only the tiles that he is within this many steps of.
const DANGER_STEPS: u32 = 6;

#[derive(Clone, Copy)]
pub struct Errand {
    pub target: Location,
    pub goal: Goal,
    first_step: Option<Way>,
}

impl Errand {
    pub fn input(&self, situation: &Situation) -> Input {
        let view = situation.view;
        let can_brush = self.goal == Goal::Gather && situation.chase.has(PenKind::Brush) && view.me.dots > 0;
        let line = situation.line_to(self.target).filter(|_| can_brush && situation.threat.is_none());
        match (line, self.first_step) {
            (Some((way, 2..)), _) => {
                Input { turn: Some(way), fire: view.dots.is_empty(), ..Input::default() }
            }
            (_, Some(way)) if situation.map.is_wall(view.me.at, way) => Input {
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
        let guess = HEALTH / 2 + self.chase.anger / 2 + if self.chase.is_fight() { 2 } else { 0 };
        self.threat.and_then(|threat| threat.seen).map_or(guess, |him| him.health.div_ceil(2)).min(CLIP)
    }

    fn is_armed(&self) -> bool {
        self.view.me.dots >= self.dots_for_a_kill()
    }

    /// Where he is, or where a close reading puts him.
    fn suspected(&self) -> Option<Location> {
        const GUESSED_STEPS: i32 = 3;
        let guess = match self.view.tracker {
            TrackerReading::Near(way, ..=10) if !self.is_armed() => {
                let (east, north) = way.delta();
                let mine = self.map.paths(self.view.me.at);
                let spot = self.view.me.at.moved(east * GUESSED_STEPS, north * GUESSED_STEPS);
                let TrackerReading::Near(_, steps) = self.view.tracker else { return None };
                let fits = |&(at, cost): &(Location, u32)| {
                    !self.view.tiles.sees(at)
                        && (u32::from(steps) - 4..=u32::from(steps)).contains(&(cost / STEP))
                };
                mine.reached().filter(fits).map(|(at, _)| at).min_by_key(|at| at.steps_to(spot))
            }
            _ => None,
        };
        let is_harmless = self.view.me.figure.shielded
            || self
                .threat
                .and_then(|threat| threat.seen)
                .is_some_and(|him| !him.stance.blocks() && him.stance.is_on_the_page());
        self.threat.map(|threat| threat.at).or(guess).filter(|_| !is_harmless)
    }

    /// Every way from here, with the tiles that he could reach first made dear.
    fn wary_paths(&self, him: Option<Location>) -> Paths {
        let here = self.view.me.at;
        let race = him.map(|him| (self.map.paths(here), self.map.paths(him)));
        let risk = if self.is_armed() { ARMED_RISK } else { UNARMED_RISK };
        let is_risky = |at: Location| {
            let costs = race.as_ref().and_then(|(mine, his)| mine.cost(at).zip(his.cost(at)));
            costs.is_some_and(|(mine, his)| his <= DANGER_STEPS * STEP && his <= mine + STEP)
        };
        let wall =
            if self.ready_pen() == Some(PenKind::Eraser) { ERASING_COST * STEP } else { WALL * UNARMED_RISK };
        Paths::new(here, |from, way| {
            let to = from.toward(way);
            let tar = if self.chase.places_of(ThingKind::Tar).any(|at| at == to) { TAR_COST } else { 0 };
            let danger = if is_risky(to) { risk } else { 0 };
            Some(self.map.cost(from, way, wall)? + (tar + danger) * STEP)
        })
    }

    /// Each place with what it is worth, beyond a blot.
    fn wants(&self) -> Vec<(Location, Goal, i32)> {
        let Self { view, chase, .. } = *self;
        let places = |kind, goal, worth| chase.places_of(kind).map(move |at| (at, goal, worth));
        let lacking = i32::from(self.dots_for_a_kill().saturating_sub(view.me.dots));
        let ink = lacking * NEEDED_DOT_WORTH + i32::from(CLIP - view.me.dots) * SPARE_DOT_WORTH - DETOUR_COST;
        let strays = view.figures.iter().filter(|figure| figure.seat == STRAY);
        // A stray with no signal on the tracker may be him.
        let strays = strays.filter(|_| view.tracker != TrackerReading::NoSignal);
        places(ThingKind::Blot, Goal::Gather, 0)
            .chain(places(ThingKind::Ladder, Goal::Descend, 0))
            .chain(places(ThingKind::Inkwell, Goal::Refill, ink).filter(|_| view.me.dots < CLIP))
            .chain(strays.map(|stray| (stray.body.at, Goal::Rescue, STRAY_WORTH)))
            .chain(chase.fallen.iter().map(|friend| (friend.at, Goal::Rescue, FRIEND_WORTH)))
            .collect()
    }
}

pub fn best(situation: &Situation, last_target: Option<Location>) -> Option<Errand> {
    let view = situation.view;
    let him = situation.suspected();
    let paths = situation.wary_paths(him);
    let is_hunted = view.tracker.is_close() && !situation.is_armed();
    let price = |&(at, goal, worth): &(Location, Goal, i32)| {
        let is_trap = is_hunted && goal == Goal::Gather && situation.map.exits(at).count() == 1;
        // Companions leave a blot to whoever is nearer.
        let is_taken = goal == Goal::Gather
            && view.figures.iter().any(|it| {
                it.seat != STRAY
                    && (it.body.at.steps_to(at), it.seat) < (view.me.at.steps_to(at), view.seat())
            });
        let extras = [(is_trap, DEAD_END_RISK), (is_taken, STRAY_WORTH), (last_target == Some(at), -LOYALTY)];
        let extra: i32 = extras.iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum();
        paths.cost(at).map_or(i32::MAX, |cost| (cost / STEP) as i32 - worth + extra)
    };
    let wanted = situation.wants().into_iter().min_by_key(price).map(|(at, goal, _)| (at, goal));
    let is_cut_off = |at| {
        him.is_some()
            && !situation.is_armed()
            && paths.cost(at).is_some_and(|it| it >= 3 * UNARMED_RISK * STEP)
    };
    let (target, goal) = match (wanted, him) {
        (Some((at, _)), Some(him)) if is_cut_off(at) => (refuge(situation, &paths, him)?, Goal::Escape),
        (Some(wanted), _) => wanted,
        (None, Some(him)) if !situation.is_armed() => (refuge(situation, &paths, him)?, Goal::Escape),
        (None, _) => (lane(situation, &paths)?, Goal::Ambush),
    };
    Some(Errand { target, goal, first_step: paths.first_step(target) })
}

/// The tile farthest from him that can be reached without meeting him.
fn refuge(situation: &Situation, paths: &Paths, him: Location) -> Option<Location> {
    let his = situation.map.paths(him);
    let safe = paths.reached().filter(|&(_, cost)| cost < UNARMED_RISK * STEP);
    safe.map(|(at, _)| at).max_by_key(|&at| his.cost(at))
}

/// The nearest corner with a long view, from which to meet him.
fn lane(situation: &Situation, paths: &Paths) -> Option<Location> {
    const LONG_VIEW: usize = 4;
    let has_view = |at: Location| {
        Way::STRAIGHT.iter().all(|&way| {
            let length = situation.map.ray(at, way).take(LONG_VIEW).count();
            length == 0 || length >= 2
        })
    };
    let known = paths.reached().map(|(at, _)| at).filter(|&at| situation.view.tiles.sees(at) && has_view(at));
    paths.nearest(known).map(|(at, _)| at)
}
