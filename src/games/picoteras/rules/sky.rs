//! The torus and its stars.

use std::rc::Rc;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::numbers::{least, pair};
use super::{DT, Feature, PARKING, RING, WELL};
use crate::engine::{Refusal, ensure};

/// Just above the highest speed that any tuning may give.
const FASTEST_BODY: f64 = 21.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    #[serde(with = "pair")]
    pub at: Vec2,
    #[serde(with = "pair")]
    pub velocity: Vec2,
}

impl Body {
    pub const fn resting(at: Vec2) -> Self {
        Self { at, velocity: Vec2::ZERO }
    }
}

/// A kind of star, and so the gauge that it fills: sentries, biosphere or energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Red,
    Yellow,
    Blue,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Red, Self::Yellow, Self::Blue];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Star {
    #[serde(with = "pair")]
    #[ts(as = "(f64, f64)")]
    pub at: Vec2,
    pub kind: Kind,
    pub mass: f64,
    /// The habitat crashes within this.
    pub radius: f64,
    /// A year's harvest at a distance of 1.
    pub bounty: f64,
    pub visited: bool,
}

impl Star {
    pub const fn new(kind: Kind, at: Vec2) -> Self {
        let (mass, radius, bounty) = match kind {
            Kind::Red => (1.0, 0.25, 1.6),
            Kind::Yellow => (2.0, 0.35, 5.0),
            Kind::Blue => (3.0, 0.5, 5.0),
        };
        Self { at, kind, mass, radius, bounty, visited: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Sky {
    pub side: f64,
    /// Home is the first. Shared, because every step makes a view.
    pub stars: Rc<Vec<Star>>,
    /// Classic has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub features: Rc<Vec<Feature>>,
}

impl Sky {
    /// The short way round.
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let short = |gap: f64| gap - self.side * (gap / self.side).round_ties_even();
        Vec2::new(short(to.x - from.x), short(to.y - from.y))
    }

    pub fn distance(&self, from: Vec2, to: Vec2) -> f64 {
        self.offset(from, to).hypot()
    }

    pub fn wrap(&self, at: Vec2) -> Vec2 {
        let inside = |value: f64| value - self.side * (value / self.side).floor();
        Vec2::new(inside(at.x), inside(at.y))
    }

    pub fn nearest(&self, at: Vec2, wanted: &dyn Fn(usize, &Star) -> bool) -> Option<usize> {
        least(self.stars.len(), &|index| {
            let star = &self.stars[index];
            wanted(index, star).then(|| self.offset(at, star.at).hypot2())
        })
    }

    pub fn visited(&self) -> usize {
        self.stars.iter().filter(|star| star.visited).count()
    }

    /// On the parking orbit of a star, on the side of a unit vector.
    pub(super) fn parked(&self, star: usize, outward: Vec2) -> Body {
        let Star { at, mass, .. } = self.stars[star];
        Body { at: self.wrap(at + outward * PARKING), velocity: outward.turn_90() * (mass / PARKING).sqrt() }
    }

    pub(super) fn first_orbit(&self) -> Body {
        let body = self.parked(0, Vec2::new(1.0, 0.0));
        // Adding nothing turns -0 into 0, which is how a record writes it.
        Body { velocity: body.velocity + Vec2::ZERO, ..body }
    }

    /// Moves one step toward being `gap` from `goal`, and returns the distance left to the goal.
    pub(super) fn pursue(&self, body: &mut Body, goal: Vec2, speed: f64, gap: f64) -> f64 {
        let toward = self.offset(body.at, goal);
        let distance = toward.hypot();
        let stride = (distance - gap).min(speed * DT).max(-speed * DT);
        let heading = if distance > 1e-9 { toward / distance } else { Vec2::new(1.0, 0.0) };
        *body = Body { at: self.wrap(body.at + heading * stride), velocity: heading * (stride / DT) };
        distance - stride
    }

    pub(super) fn holds(&self, body: &Body) -> bool {
        // Wrapping can round to a hair outside.
        let inside = |value: f64| (-1e-9..=self.side + 1e-9).contains(&value);
        inside(body.at.x) && inside(body.at.y) && body.velocity.hypot() <= FASTEST_BODY
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        ensure((40.0..=200.0).contains(&self.side), "sky.side", "must be from 40 to 200")?;
        ensure((5..=100).contains(&self.stars.len()), "sky.stars", "there must be 5 to 100")?;
        self.validate_bodies()
    }

    pub(super) fn validate_bodies(&self) -> Result<(), Refusal> {
        ensure(
            self.stars.len() <= 100 && self.features.len() <= 24,
            "sky",
            "has room for 100 stars and 24 other bodies",
        )?;
        let are_sensible = self.features.iter().all(Feature::is_sensible);
        ensure(are_sensible, "sky.features", "sizes must be at most 20, and periods at least 1")?;
        for (index, star) in self.stars.iter().enumerate() {
            let apart =
                self.stars[..index].iter().all(|other| self.distance(star.at, other.at) >= 2.0 * WELL);
            let placed = self.holds(&Body::resting(star.at)) && apart;
            ensure(placed, "sky.stars", "must be in the universe, at least 10 apart")?;
            let sensible = [star.mass, star.radius, star.bounty].iter().all(|it| (0.1..=10.0).contains(it));
            ensure(sensible, "sky.stars", "mass, radius and bounty must be from 0.1 to 10")?;
        }
        Ok(())
    }
}

/// A place in a star's well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Well {
    pub star: usize,
    /// The unit vector from the star.
    #[serde(with = "pair")]
    pub outward: Vec2,
    pub distance: f64,
}

impl Well {
    pub fn in_ring(&self) -> bool {
        self.distance <= RING
    }
}

/// Finds the well that a place is in. It searches the sky again only when another star's could be in reach.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WellFinder {
    star: usize,
    anchor: Vec2,
    clearance: f64,
}

impl WellFinder {
    pub fn well(&mut self, sky: &Sky, at: Vec2) -> Option<Well> {
        // Plain arithmetic: a forecast comes here 5,000 times a frame, in a build that inlines little.
        let (across, down) = (at.x - self.anchor.x, at.y - self.anchor.y);
        if (across * across + down * down).sqrt() >= self.clearance {
            let star = sky.nearest(at, &|_, _| true)?;
            let next = sky.nearest(at, &|index, _| index != star);
            let gap = next.map_or(sky.side, |next| sky.distance(at, sky.stars[next].at));
            *self = Self { star, anchor: at, clearance: gap - WELL - 1e-6 };
        }
        let Vec2 { x, y } = sky.offset(sky.stars[self.star].at, at);
        let distance = (x * x + y * y).sqrt();
        if distance >= WELL {
            return None;
        }
        let distance = if distance > 1e-6 { distance } else { 1e-6 };
        Some(Well { star: self.star, outward: Vec2 { x: x / distance, y: y / distance }, distance })
    }
}
