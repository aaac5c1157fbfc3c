//! The pilot as the Stickster: after whoever it sees, then along the freshest print, then toward the last noise.

use super::map::{Ground, Map};
use crate::games::stickster::rules::{ChaseView, Input, Paths, ThingKind, TrackerReading, View};

/// As long as it takes to claw through a wall, and step in.
const CLAWING_STEPS: u32 = 6;

pub fn decide(map: &Map, view: &View, chase: &ChaseView) -> Input {
    if view.now < view.me.figure.body.arrives {
        return Input::default();
    }
    let here = view.me.at;
    let paths = Paths::new(here, |from, way| match map.beside(from, way) {
        Ground::Wall => Some(CLAWING_STEPS),
        ground => ground.steps(),
    });
    let exposed = view.figures.iter().filter(|figure| !figure.shielded).map(|figure| figure.body.at);
    let prey = paths.nearest(exposed).map(|(at, _)| at);
    let trail = chase.prints.iter().max_by_key(|print| print.made).map(|print| print.at.toward(print.way));
    let scent = prey.or(trail).filter(|&at| at != here);
    let is_far = matches!(view.tracker, TrackerReading::Near(_, 10..));
    if prey.is_none() && is_far && chase.pen_wait == 0 {
        return Input { pen: true, ..Input::default() };
    }
    // With nothing to follow, it goes where they must come.
    let blots = chase.places_of(ThingKind::Blot).filter(|&at| at != here);
    let target = scent.or_else(|| paths.nearest(blots).map(|(at, _)| at));
    match target.and_then(|target| paths.first_step(target)) {
        Some(way) if !map.opens(here, way) => Input { turn: Some(way), fire: true, ..Input::default() },
        way => Input { walk: way, ..Input::default() },
    }
}
