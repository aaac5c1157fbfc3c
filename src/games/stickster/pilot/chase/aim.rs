//! When the pilot fires at him, and which way.

use super::Situation;
use crate::games::stickster::rules::{ChaseMode, DOT_RANGE, Input, Location, Monster, PenKind, Stance, Way};

/// With him this near and after it, it fights rather than runs.
const STAND_STEPS: usize = 3;

fn is_in_pursuit(him: &Monster) -> bool {
    him.stance.has_seen_prey() || him.stance == Stance::Stunned
}

impl Situation<'_> {
    fn is_ambush(&self, him: &Monster) -> bool {
        self.chase.has(PenKind::RedPen) && !is_in_pursuit(him)
    }

    /// Whether his death is worth dots for its own sake.
    pub fn pays_to_kill(&self) -> bool {
        self.chase.mode == ChaseMode::Skirmish || self.chase.is_fight()
    }

    /// The straight hits that he can still take, less those that are on their way.
    fn dots_needed(&self, him: &Monster) -> u8 {
        let hits = him.health.div_ceil(if self.is_ambush(him) { 6 } else { 2 });
        let flying =
            self.view.dots.iter().filter(|dot| self.flight(dot.at, dot.way).any(|at| at == him.body.at));
        hits.saturating_sub(flying.count() as u8)
    }

    pub fn can_kill(&self, him: &Monster) -> bool {
        self.view.me.dots >= self.dots_needed(him)
    }

    /// The tiles that a dot would cross, as far as they are known.
    pub fn flight(&self, from: Location, way: Way) -> impl Iterator<Item = Location> {
        let turns_corners = self.chase.has(PenKind::Ricochet);
        let onward = move |&(at, way): &(Location, Way)| {
            let ways = [way, way.left(), way.right()].into_iter().take(if turns_corners { 3 } else { 1 });
            let mut open = ways.filter(|&way| !way.is_diagonal() && self.map.opens(at, way));
            let first = open.next()?;
            let is_certain = first == way || open.next().is_none();
            is_certain.then(|| (at.toward(first), first))
        };
        let start = (!way.is_diagonal() && self.map.opens(from, way)).then(|| (from.toward(way), way));
        std::iter::successors(start, onward).take(DOT_RANGE.into()).map(|(at, _)| at)
    }

    /// The way to fire at a tile, and how far off it is.
    pub fn line_to(&self, target: Location) -> Option<(Way, usize)> {
        let reach = |way| Some((way, 1 + self.flight(self.view.me.at, way).position(|at| at == target)?));
        Way::STRAIGHT.into_iter().filter_map(reach).min_by_key(|&(_, steps)| steps)
    }
}

pub fn at_him(situation: &Situation, means_to_fight: bool) -> Option<Input> {
    let Situation { view, chase, .. } = *situation;
    let him = situation.threat?.seen.filter(|him| him.stance.is_on_the_page())?;
    let (way, steps) = situation.line_to(him.body.at)?;
    let is_hidden = view.me.figure.shielded && !situation.pays_to_kill();
    if view.me.dots == 0 || situation.dots_needed(&him) == 0 || is_hidden {
        return None;
    }
    let is_pressed = is_in_pursuit(&him) && steps <= STAND_STEPS;
    let is_worth_it = if situation.can_kill(&him) {
        means_to_fight
            || is_pressed
            || (situation.is_ambush(&him) && steps <= STAND_STEPS)
            || situation.pays_to_kill()
    } else {
        // His wounds do not heal, so every dot counts in the fight.
        (chase.is_fight() && steps > STAND_STEPS) || (chase.has(PenKind::Marker) && is_pressed)
    };
    let is_at_its_back = chase.has(PenKind::Carbon) && view.me.figure.facing == way.opposite();
    if is_at_its_back && situation.map.opens(view.me.at, way.opposite()) && him.stance.has_seen_prey() {
        return Some(Input { walk: Some(way.opposite()), fire: true, ..Input::default() });
    }
    is_worth_it.then(|| Input { turn: Some(way), fire: true, ..Input::default() })
}
