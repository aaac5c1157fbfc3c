//! What the modes put between the stars. Each moves on a rail, so a forecast knows where it will be.

use std::f64::consts::TAU;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::numbers::pair;
use super::{Body, DT};

/// The share of its speed that dust takes from a body in a year.
const DRAG: f64 = 0.4;

/// The unit vector at a share of a whole turn, clockwise from the right. A series gives the same bits on every
/// platform, as `libm` would, in 2 KB less of the download.
pub fn bearing(share: f64) -> Vec2 {
    let angle = (share - share.round_ties_even()) * (TAU / 8.0);
    let square = angle * angle;
    let series = |divisors: [f64; 6]| divisors.iter().fold(1.0, |sum, divisor| 1.0 - sum * square / divisor);
    let (cosine, sine) =
        (series([132.0, 90.0, 56.0, 30.0, 12.0, 2.0]), angle * series([156.0, 110.0, 72.0, 42.0, 20.0, 6.0]));
    let doubled = |it: Vec2| Vec2::new(it.x * it.x - it.y * it.y, 2.0 * it.x * it.y);
    doubled(doubled(doubled(Vec2::new(cosine, sine))))
}

/// A circle that is gone round at a steady pace, or a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Rail {
    #[serde(with = "pair")]
    #[ts(as = "(f64, f64)")]
    pub centre: Vec2,
    pub radius: f64,
    /// Turns a year, clockwise.
    pub rate: f64,
    /// The share of a turn at year 0.
    pub phase: f64,
}

impl Rail {
    pub const fn fixed(centre: Vec2) -> Self {
        Self { centre, radius: 0.0, rate: 0.0, phase: 0.0 }
    }

    pub fn bearing(&self, year: f64) -> Vec2 {
        bearing(self.phase + self.rate * year)
    }

    pub fn body(&self, year: f64) -> Body {
        if self.radius == 0.0 {
            return Body::resting(self.centre);
        }
        let arm = self.bearing(year) * self.radius;
        Body { at: self.centre + arm, velocity: arm.turn_90() * (self.rate * TAU) }
    }

    pub fn at_step(&self, clock: u32) -> Body {
        self.body(f64::from(clock) * DT)
    }

    /// Whether any of the rail is within `reach` of a place.
    pub fn passes_within(&self, reach: f64, at: Vec2) -> bool {
        ((at - self.centre).hypot() - self.radius).abs() < reach
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FeatureKind {
    Planet,
    /// One sun of a binary.
    Twin,
    /// Its rail turns its two beams.
    Pulsar,
    Dust,
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Feature {
    pub kind: FeatureKind,
    pub rail: Rail,
    pub mass: f64,
    /// The habitat crashes within this. For a pulsar it is also half the width of a beam.
    pub radius: f64,
    /// How far its pull, its beams or its dust reach.
    pub reach: f64,
}

impl Feature {
    pub const fn new(kind: FeatureKind, rail: Rail) -> Self {
        let (mass, radius, reach) = match kind {
            FeatureKind::Planet => (2.0, 0.35, 3.5),
            FeatureKind::Twin => (1.5, 0.35, 5.0),
            FeatureKind::Pulsar => (1.5, 0.22, 7.0),
            FeatureKind::Dust => (0.0, 0.0, 4.0),
            FeatureKind::Hole => (10.0, 0.9, 9.0),
        };
        Self { kind, rail, mass, radius, reach }
    }

    /// Two suns, on opposite sides of one rail.
    pub fn twins(rail: Rail) -> [Self; 2] {
        [0.0, 0.5].map(|turn| Self::new(FeatureKind::Twin, Rail { phase: rail.phase + turn, ..rail }))
    }

    /// The way from it to a place within its reach.
    fn outward(&self, at: Vec2, year: f64) -> Option<Vec2> {
        let outward = self.rail.passes_within(self.reach, at).then(|| at - self.rail.body(year).at)?;
        (outward.hypot2() < self.reach * self.reach).then_some(outward)
    }

    /// What it adds to a body's velocity in a year, at the middle of the step that ends at `clock`.
    pub(super) fn pull(&self, body: Body, clock: u32) -> Vec2 {
        match self.outward(body.at, (f64::from(clock) - 0.5) * DT) {
            None => Vec2::ZERO,
            Some(_) if self.kind == FeatureKind::Dust => body.velocity * -DRAG,
            Some(outward) => {
                let distance = outward.hypot().max(self.radius).max(0.1);
                outward * (-self.mass / (distance * distance * distance))
            }
        }
    }

    pub fn covers(&self, at: Vec2, clock: u32) -> bool {
        self.outward(at, f64::from(clock) * DT).is_some()
    }

    pub(super) fn is_struck_at(&self, at: Vec2, clock: u32) -> bool {
        let is_near = self.rail.passes_within(self.radius, at);
        is_near && (at - self.rail.at_step(clock).at).hypot() <= self.radius
    }

    pub(super) fn shines_on(&self, at: Vec2, clock: u32) -> bool {
        let year = f64::from(clock) * DT;
        let is_in_a_beam = |outward: Vec2| outward.cross(self.rail.bearing(year)).abs() <= self.radius;
        self.kind == FeatureKind::Pulsar && self.outward(at, year).is_some_and(is_in_a_beam)
    }

    pub(super) fn is_sensible(&self) -> bool {
        let Rail { centre, radius, rate, phase } = self.rail;
        let figures = [radius, rate.abs() * 20.0, phase.abs(), self.mass, self.radius * 10.0, self.reach];
        let is_placed = [centre.x, centre.y].iter().all(|it| (0.0..=200.0).contains(it));
        is_placed && self.reach >= 1.0 && figures.iter().all(|it| (0.0..=20.0).contains(it))
    }
}
