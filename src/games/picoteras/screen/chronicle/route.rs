//! The route on the chronicle's map.

use kurbo::Vec2;

use super::Chronicle;
use crate::games::picoteras::rules::{RING, View};

/// A longer route loses every other point.
const MAX_ROUTE: usize = 3000;

/// A point is added to the route only this many squares from the last.
const ROUTE_SPACING: f64 = 0.8;

pub fn in_tenths(at: Vec2) -> (u32, u32) {
    ((at.x * 10.0) as u32, (at.y * 10.0) as u32)
}

impl Chronicle {
    /// Laps of one ring are left out, since they would be most of the points.
    pub(super) fn plot(&mut self, view: &View) {
        let here = view.habitat.body.at;
        if let Some(&(x, y)) = self.route.last().filter(|_| !view.is_halted()) {
            let last = Vec2::new(x.into(), y.into()) / 10.0;
            let ring = view.well.filter(|well| well.in_ring());
            let circling = ring.is_some_and(|it| view.sky.distance(last, view.sky.stars[it.star].at) < RING);
            if circling || view.sky.distance(last, here) < ROUTE_SPACING {
                return;
            }
        }
        if self.route.len() >= MAX_ROUTE {
            self.route = self.route.iter().step_by(2).copied().collect();
        }
        self.route.push(in_tenths(here));
    }
}
