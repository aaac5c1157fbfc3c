//! The one flight step, which the rules, the forecast and the pilot share.

use kurbo::Vec2;

use super::{Body, DT, PARKING, Sky, Star, Tuning, Well, WellFinder};

/// Above this speed the assist may not brake in time.
pub const ASSIST_LIMIT: f64 = 2.0;
/// The assist has settled once it is this near the right velocity, and this near the parking orbit.
const ASSIST_SLACK: f64 = 0.03;
const PARKING_SLACK: f64 = 0.1;
/// The speed toward the parking orbit, for each square away from it.
const SPIRAL_RATE: f64 = 0.6;

pub struct FlightStep {
    /// Each axis is -1, 0 or 1.
    pub thrust: Vec2,
    /// Where the step ended.
    pub well: Option<Well>,
    pub crashed: bool,
    pub is_in_a_beam: bool,
}

pub fn gravity(sky: &Sky, well: Option<Well>) -> Vec2 {
    well.map_or(Vec2::ZERO, |well| {
        well.outward * (-sky.stars[well.star].mass / (well.distance * well.distance))
    })
}

/// The least and greatest distance of an orbit, by Kepler. An open one reaches infinity.
pub fn extremes(star: &Star, well: Well, velocity: Vec2) -> (f64, f64) {
    let mass = star.mass;
    let spin = well.outward.cross(velocity) * well.distance;
    let energy = velocity.hypot2() / 2.0 - mass / well.distance;
    let eccentricity = (1.0 + 2.0 * energy * spin * spin / (mass * mass)).max(0.0).sqrt();
    let span = spin * spin / mass;
    let closest = span / (1.0 + eccentricity);
    let farthest = if eccentricity < 1.0 { span / (1.0 - eccentricity) } else { f64::INFINITY };
    (closest, farthest)
}

/// The velocity that spirals onto the parking orbit, in the present sense of rotation.
pub fn parking_velocity(sky: &Sky, well: Well, velocity: Vec2) -> Vec2 {
    let sense = if well.outward.cross(velocity) < 0.0 { -1.0 } else { 1.0 };
    let outward = -(SPIRAL_RATE * (well.distance - PARKING)).clamp(-1.0, 1.0);
    let sideways = (PARKING * sky.stars[well.star].mass).sqrt() / well.distance;
    well.outward * outward + well.outward.turn_90() * (sideways * sense)
}

/// What the assist fires, or `None` once it has settled.
fn assist_thrust(sky: &Sky, well: Well, velocity: Vec2) -> Option<Vec2> {
    let error = parking_velocity(sky, well, velocity) - velocity;
    let fire = |error: f64| if error.abs() > ASSIST_SLACK { error.signum() } else { 0.0 };
    let thrust = Vec2::new(fire(error.x), fire(error.y));
    (thrust != Vec2::ZERO || (well.distance - PARKING).abs() > PARKING_SLACK).then_some(thrust)
}

/// Half a move, the whole change of velocity, then the other half: orbits keep their energy.
/// While `assist` is on it replaces `thrust`; it is turned off when its work ends. The step ends at `clock`.
pub fn fly(
    sky: &Sky,
    tuning: &Tuning,
    well_finder: &mut WellFinder,
    body: &mut Body,
    assist: &mut bool,
    mut thrust: Vec2,
    clock: u32,
) -> FlightStep {
    if *assist {
        let firing = well_finder.well(sky, body.at).and_then(|well| assist_thrust(sky, well, body.velocity));
        *assist = firing.is_some();
        thrust = firing.unwrap_or_default();
    }
    let midway = body.at + body.velocity * (DT / 2.0);
    let mut push = gravity(sky, well_finder.well(sky, midway)) + thrust * tuning.thrust;
    for feature in sky.features.iter() {
        push += feature.pull(Body { at: midway, ..*body }, clock);
    }
    body.velocity += push * DT;
    let speed = body.velocity.hypot();
    if speed > tuning.top_speed {
        body.velocity *= tuning.top_speed / speed;
    }
    body.at = sky.wrap(midway + body.velocity * (DT / 2.0));
    let well = well_finder.well(sky, body.at);
    let mut crashed = well.is_some_and(|well| well.distance <= sky.stars[well.star].radius);
    let mut is_in_a_beam = false;
    for feature in sky.features.iter() {
        crashed |= feature.is_struck_at(body.at, clock);
        is_in_a_beam |= feature.shines_on(body.at, clock);
    }
    FlightStep { thrust, well, crashed, is_in_a_beam }
}
