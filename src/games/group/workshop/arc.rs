//! Arcs. A level holds only straight edges, so an arc is a line of evenly spaced points, and is known by them.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

/// The turn from one edge to the next, in radians: small enough for a unit to roll smoothly.
const BEND: f64 = TAU / 48.0;
/// On a wide arc, edges no longer than this keep it from looking cornered.
const EDGE: f64 = 0.5;
const MAX_EDGES: usize = 64;
/// Points are stored rounded, so they lie only this near their circle.
const ROUNDING: f64 = 0.01;
/// Any flatter arc is a straight line.
const LARGEST_RADIUS: f64 = 500.0;

#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub from: Point,
    pub through: Point,
    pub to: Point,
}

impl Arc {
    /// The arc that `points` were made from, if they were.
    pub fn along(points: &[Point]) -> Option<Self> {
        (points.len() >= 5 && points.len() % 2 == 1).then_some(())?;
        let arc = Self { from: points[0], through: points[points.len() / 2], to: points[points.len() - 1] };
        let (center, sweep) = arc.circle()?;
        let evenly = arc.divided(center, sweep, points.len() - 1);
        evenly.zip(points).all(|(ideal, &point)| ideal.distance(point) < ROUNDING).then_some(arc)
    }

    /// There is always one in the very middle.
    pub fn points(self) -> Vec<Point> {
        let Some((center, sweep)) = self.circle() else { return vec![self.from, self.to] };
        let wanted = sweep.abs() / BEND.min(EDGE / center.distance(self.from));
        let edges = (2 * (wanted / 2.0).round() as usize).clamp(4, MAX_EDGES);
        self.divided(center, sweep, edges).collect()
    }

    /// Its centre, and the angle that it sweeps, anticlockwise.
    fn circle(self) -> Option<(Point, f64)> {
        let (near, far) = (self.through - self.from, self.to - self.from);
        let turn = near.cross(far);
        let reach = (near * far.hypot2() - far * near.hypot2()).turn_90() / (2.0 * turn);
        (reach.hypot() < LARGEST_RADIUS).then_some(())?;
        let center = self.from + reach;
        let anticlockwise = ((self.to - center).atan2() - (self.from - center).atan2()).rem_euclid(TAU);
        Some((center, if turn > 0.0 { anticlockwise } else { anticlockwise - TAU }))
    }

    fn divided(self, center: Point, sweep: f64, edges: usize) -> impl Iterator<Item = Point> {
        let spoke = self.from - center;
        let angle = move |index| spoke.atan2() + sweep * index as f64 / edges as f64;
        (0..=edges).map(move |index| center + Vec2::from_angle(angle(index)) * spoke.hypot())
    }
}
