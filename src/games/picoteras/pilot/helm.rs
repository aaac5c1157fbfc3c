//! Which keys take the habitat to a star.

use kurbo::Vec2;

use crate::games::picoteras::rules::flight::{extremes, parking_velocity};
use crate::games::picoteras::rules::{Feature, FeatureKind, Input, PARKING, RING, Star, View, WELL, least};

pub const CRUISE: f64 = 1.2;
/// A thruster starts at this error of speed, and stops at the next. The gap keeps keys from chattering.
const START_BURN: f64 = 0.16;
const END_BURN: f64 = 0.06;
/// A star nearer than this to the straight way is steered round.
const CLEARANCE: f64 = 2.4;
const SAFE_CLOSEST: f64 = 0.95;
/// It slows to the docking speed within this many squares of a star that it will stay at.
const DOCKING_RANGE: f64 = WELL + 2.5;
const DOCKING_SPEED: f64 = 1.3;
/// Stars farther ahead than this are not yet steered round.
const LOOK_AHEAD: f64 = 9.0;
/// An orbit is left once the way out is no more inward than this, and this much of the speed is along it.
const STEEPEST_EXIT: f64 = -0.2;
const EXIT_ALIGNMENT: f64 = 0.6;

/// The speed at a distance from a star, for something that has `speed` outside its well.
fn speed_at(star: &Star, distance: f64, speed: f64) -> f64 {
    (speed * speed + 2.0 * star.mass * (1.0 / distance.min(WELL) - 1.0 / WELL)).sqrt()
}

/// The velocity that gravity will bend through a star's ring, passing on the side of `lean`.
fn skirt(view: &View, star: &Star, speed: f64, lean: Vec2) -> Vec2 {
    let toward = view.sky.offset(view.habitat.body.at, star.at);
    let distance = toward.hypot().max(0.1);
    let now = speed_at(star, distance, speed);
    let sideways = (PARKING * speed_at(star, PARKING, speed) / distance).min(now);
    let across = toward.turn_90() * sideways.copysign(toward.cross(lean));
    (toward * (now * now - sideways * sideways).sqrt() + across) / distance
}

/// The first star that stands in the straight way.
fn obstacle(view: &View, goal: usize, heading: Vec2, reach: f64) -> Option<usize> {
    least(view.sky.stars.len(), &|index| {
        let offset = view.sky.offset(view.habitat.body.at, view.sky.stars[index].at);
        let ahead = offset.dot(heading);
        let is_in_the_way =
            (0.0..reach.min(LOOK_AHEAD)).contains(&ahead) && offset.cross(heading).abs() < CLEARANCE;
        (index != goal && is_in_the_way).then_some(ahead)
    })
}

/// How far it keeps from the middle of a feature's rail.
pub fn berth(feature: &Feature) -> f64 {
    match feature.kind {
        FeatureKind::Planet | FeatureKind::Twin => feature.rail.radius + 2.5,
        FeatureKind::Hole => feature.reach - 1.5,
        FeatureKind::Pulsar | FeatureKind::Dust => feature.reach + 0.2,
    }
}

/// The heading that just clears the first feature in the straight way.
fn detour(view: &View, heading: Vec2, reach: f64) -> Option<Vec2> {
    let features = &view.sky.features;
    let offset = |index: usize| features[index].rail.centre - view.habitat.body.at;
    let index = least(features.len(), &|index| {
        let ahead = offset(index).dot(heading);
        let is_in_the_way = offset(index).cross(heading).abs() < berth(&features[index]);
        ((0.0..reach).contains(&ahead) && is_in_the_way).then_some(ahead)
    })?;
    let distance = offset(index).hypot().max(0.1);
    let toward = offset(index) / distance;
    let sine = (berth(&features[index]) / distance).min(1.0);
    Some(toward * (1.0 - sine * sine).sqrt() + toward.turn_90() * sine.copysign(toward.cross(heading)))
}

/// The velocity to have now, or `None` to coast.
pub fn wanted_velocity(view: &View, goal: usize, speed: f64) -> Option<Vec2> {
    let stars = &view.sky.stars;
    let body = view.habitat.body;
    let toward = view.sky.offset(body.at, stars[goal].at);
    let straight = toward / toward.hypot().max(0.1);
    let detour = detour(view, straight, toward.hypot());
    let heading = detour.unwrap_or(straight);
    if let Some(well) = view.well {
        let (closest, _) = extremes(&view.sky.stars[well.star], well, view.habitat.body.velocity);
        let departure = heading * speed_at(&stars[well.star], well.distance, speed);
        if well.star != goal && well.distance < CLEARANCE {
            // Deep in a well, gravity outpulls the thrusters: wait for the orbit to point the right way.
            let lined_up = heading.dot(well.outward) > STEEPEST_EXIT
                && heading.dot(body.velocity) > EXIT_ALIGNMENT * body.velocity.hypot();
            let falling = closest < SAFE_CLOSEST && body.velocity.dot(well.outward) < 0.0;
            return match (falling, lined_up) {
                (true, _) => Some(parking_velocity(&view.sky, well, body.velocity)),
                (false, true) => Some(departure),
                (false, false) => None,
            };
        }
        let approaching = body.velocity.dot(well.outward) < 0.0;
        if well.star == goal && approaching && (SAFE_CLOSEST..RING - 0.1).contains(&closest) {
            return None;
        }
    }
    let obstacle = obstacle(view, goal, heading, toward.hypot());
    if let Some(heading) = detour.filter(|_| obstacle.is_none()) {
        return Some(
            heading * view.well.map_or(speed, |well| speed_at(&stars[well.star], well.distance, speed)),
        );
    }
    let is_still_ahead = obstacle.is_some_and(|star| view.well.is_none_or(|well| well.star != star));
    let lean = if is_still_ahead { heading } else { body.velocity };
    Some(skirt(view, &stars[obstacle.unwrap_or(goal)], speed, lean))
}

/// Flies through the ring of the star `goal` at about `speed`; or, to `stay`, into orbit there.
pub fn steer(view: &View, goal: usize, stay: bool, mut speed: f64) -> Input {
    let habitat = &view.habitat;
    if stay {
        if let Some(well) = view.well.filter(|well| well.star == goal) {
            let (closest, farthest) = extremes(&view.sky.stars[well.star], well, view.habitat.body.velocity);
            let parked = closest > SAFE_CLOSEST && farthest < RING;
            return Input { assist: !parked && !habitat.assist, ..Input::default() };
        }
        if view.sky.distance(habitat.body.at, view.sky.stars[goal].at) < DOCKING_RANGE {
            speed = speed.min(DOCKING_SPEED);
        }
    }
    keys_for(view, wanted_velocity(view, goal, speed))
}

/// The keys that bring the habitat to a velocity, or that let it coast.
pub fn keys_for(view: &View, wanted: Option<Vec2>) -> Input {
    let habitat = &view.habitat;
    let error = wanted.map_or(Vec2::ZERO, |wanted| wanted - habitat.body.velocity);
    let fires = |error: f64, firing: f64| error > if firing > 0.0 { END_BURN } else { START_BURN };
    let keys = Input {
        left: fires(-error.x, -habitat.thrust.x),
        right: fires(error.x, habitat.thrust.x),
        up: fires(-error.y, -habitat.thrust.y),
        down: fires(error.y, habitat.thrust.y),
        ..Input::default()
    };
    Input { assist: habitat.assist && !keys.steers(), ..keys }
}
