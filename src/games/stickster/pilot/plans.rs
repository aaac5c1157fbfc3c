//! Where a bot walks for each goal. Each plan gives tiles a cost, in steps, and takes the cheapest.

use super::{Goal, routes};
use crate::engine::random::Random;
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Location, TrackerReading, View, Way};

/// Last step first.
type Route = Vec<Way>;

pub fn for_goal(chart: &Chart, view: &View, goal: Goal, him: Option<Location>) -> Option<Route> {
    let here = view.me.at;
    let route = match (goal, view.tracker) {
        (Goal::Flee, _) => return flee(chart, here, him?),
        (Goal::Ambush, _) => return ambush(chart, here),
        (Goal::Ladder(way), _) => ladder(chart, here, way).or_else(|| explore(chart, here)),
        (Goal::Pursue, TrackerReading::Near(way, distance)) => pursue(chart, here, way, distance.into()),
        _ => explore(chart, here),
    };
    route.or_else(|| wander(chart, view, None))
}

/// To some tile a short walk away, picked at random.
pub fn wander(chart: &Chart, view: &View, avoid: Option<Location>) -> Option<Route> {
    const RANGE: i32 = 8;
    const COST_PER_TILE_SHORT: i32 = 3;
    /// So that no two bots share a seed.
    const SEEDS_PER_TICK: u64 = 16;

    let mut random = Random::new(u64::from(view.now) * SEEDS_PER_TICK + u64::from(view.seat().0));
    let target = view.me.at.moved(random.roll(-RANGE..=RANGE), random.roll(-RANGE..=RANGE));
    routes::best(chart, view.me.at, avoid, |location, steps| {
        (steps > 0).then(|| steps + COST_PER_TILE_SHORT * location.distance(target))
    })
}

fn flee(chart: &Chart, here: Location, him: Location) -> Option<Route> {
    const MAX_STEPS: i32 = 6;
    const SAFE_DISTANCE: i32 = 10;
    const COST_PER_TILE_NEARER: i32 = 3;

    routes::best(chart, here, Some(him), |location, steps| {
        let nearer = (SAFE_DISTANCE - location.distance(him)).max(0);
        (steps <= MAX_STEPS).then_some(steps + COST_PER_TILE_NEARER * nearer)
    })
}

fn ambush(chart: &Chart, here: Location) -> Option<Route> {
    /// An ambush that is farther off is not worth the walk, and the bot stays where it is.
    const MAX_STEPS: i32 = 8;

    routes::best(chart, here, None, |location, steps| match routes::ambush(chart, location) {
        Some(_) => Some(steps),
        None => (steps == 0).then_some(MAX_STEPS + 1),
    })
}

fn ladder(chart: &Chart, here: Location, way: Way) -> Option<Route> {
    routes::best(chart, here, None, |location, steps| {
        (chart.get(location)?.ladder() == Some(way)).then_some(steps)
    })
}

fn explore(chart: &Chart, here: Location) -> Option<Route> {
    routes::best(chart, here, None, |location, steps| {
        (steps > 0 && chart.get(location).is_none()).then_some(steps)
    })
}

/// Toward where the tracker puts him, or to the unseen tile that is nearest to there.
fn pursue(chart: &Chart, here: Location, bearing: Way, distance: i32) -> Option<Route> {
    const MIN_STEPS: i32 = 4;
    const NEAR_ENOUGH: i32 = 4;
    const COST_PER_TILE_SHORT: i32 = 2;

    let (east, north) = bearing.delta();
    let guess = here.moved(east * distance, north * distance);
    routes::best(chart, here, None, |location, steps| {
        let is_unseen = steps > 0 && chart.get(location).is_none();
        let is_near = steps >= MIN_STEPS && location.distance(guess) <= NEAR_ENOUGH;
        (is_unseen || is_near).then(|| steps + COST_PER_TILE_SHORT * location.distance(guess))
    })
}
