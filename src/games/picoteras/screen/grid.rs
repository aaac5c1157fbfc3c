//! The blue grid, which sags into each well and brightens as it falls.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::palette::GRID;
use crate::engine::paint::{Color, Painter, Pen};
use crate::games::picoteras::rules::{WELL, least};

/// For each depth: the distance from a star that it begins at, and its opacity.
const DEPTHS: [(f64, f64); 4] = [(f64::INFINITY, 0.22), (4.2, 0.32), (3.2, 0.45), (2.2, 0.6)];

/// Lines are traced as if they ran across; `upright` swaps the axes back.
struct Tracer<'a> {
    camera: &'a Camera<'a>,
    upright: bool,
    paths: [BezPath; DEPTHS.len()],
    last: Point,
    /// The path that the pen is down on.
    depth: Option<usize>,
}

/// A well, in squares from the habitat.
struct Hollow {
    at: Vec2,
    mass: f64,
}

impl Tracer<'_> {
    fn swapped(&self, vector: Vec2) -> Vec2 {
        if self.upright { Vec2::new(vector.y, vector.x) } else { vector }
    }

    fn place(&self, offset: Vec2) -> Point {
        self.camera.centre + self.swapped(offset) * self.camera.scale
    }

    fn line_to(&mut self, offset: Vec2, depth: usize) {
        if self.depth.replace(depth) != Some(depth) {
            self.paths[depth].move_to(self.last);
        }
        self.last = self.place(offset);
        self.paths[depth].line_to(self.last);
    }

    fn sag(&mut self, hollow: &Hollow, y: f64, half_chord: f64) {
        let (mut x, rise) = (-half_chord, y - hollow.at.y);
        let mut distance = WELL;
        while x < half_chord {
            // Short strokes only where the bend is sharp.
            x = (x + (distance * 0.28).max(0.26)).min(half_chord);
            let from_star = Vec2::new(x, rise);
            let before = std::mem::replace(&mut distance, from_star.hypot().max(0.01));
            let pull = (0.3 * hollow.mass * (1.0 / distance - 1.0 / WELL)).min(0.8 * distance);
            let depth = DEPTHS.iter().rposition(|depth| (before + distance) / 2.0 < depth.0).unwrap_or(0);
            self.line_to(hollow.at + from_star * (1.0 - pull / distance), depth);
        }
    }

    fn trace(&mut self, y: f64, (left, right): (f64, f64), hollows: &[Hollow]) {
        (self.last, self.depth) = (self.place(Vec2::new(left, y)), None);
        let mut passed = f64::NEG_INFINITY;
        let crosses = |hollow: &Hollow| (hollow.at.y - y).abs() < WELL;
        while let Some(next) = least(hollows.len(), &|it| {
            Some(hollows[it].at.x).filter(|&x| x > passed && crosses(&hollows[it]))
        }) {
            let hollow = &hollows[next];
            let half_chord = (WELL * WELL - (hollow.at.y - y) * (hollow.at.y - y)).sqrt();
            self.line_to(Vec2::new(hollow.at.x - half_chord, y), 0);
            self.sag(hollow, y, half_chord);
            passed = hollow.at.x;
        }
        self.line_to(Vec2::new(right, y), 0);
    }
}

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let stars = camera.stars(WELL);
    let mut tracer =
        Tracer { camera, upright: false, paths: Default::default(), last: Point::ZERO, depth: None };
    for upright in [false, true] {
        tracer.upright = upright;
        let hollows: Vec<Hollow> = stars
            .iter()
            .map(|(_, star, _)| Hollow { at: tracer.swapped(camera.offset(star.at)), mass: star.mass })
            .collect();
        let corner = |x, y| tracer.swapped((Point::new(x, y) - camera.centre) / camera.scale);
        let (first, last) = (corner(0.0, 0.0), corner(camera.bounds.x1, camera.bounds.y1));
        let eye = tracer.swapped(camera.eye).y;
        // A line just outside the picture may sag into it.
        for line in (eye + first.y).floor() as i32..=(eye + last.y).ceil() as i32 {
            tracer.trace(f64::from(line) - eye, (first.x, last.x), &hollows);
        }
    }
    for (depth, path) in tracer.paths.iter().enumerate() {
        let color = GRID.mix(Color::WHITE, depth as f64 * 0.07);
        to.stroke(path, Pen::new(color.alpha(DEPTHS[depth].1), 1.0));
    }
}
