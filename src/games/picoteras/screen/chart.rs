//! An odyssey's chart: what each star holds, and the marker that the player puts on one.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::{MUTED, SPACE, VIOLET, lure_color};
use super::shapes::{heading, square_about, turn};
use crate::engine::paint::{Layer, Painter, Pen, polyline};
use crate::games::picoteras::rules::odyssey::{Fate, Lure, Odyssey};
use crate::games::picoteras::rules::{RING, View, least};

/// A tap this many pixels from a star picks it.
const TAP_REACH: f64 = 36.0;

/// In squares.
const LOOM_RADIUS: f64 = 3.8;

#[derive(Default)]
pub struct Chart {
    /// Time stands still while it is.
    pub is_open: bool,
    pub marked: Option<usize>,
}

impl Chart {
    /// Moves the marker to the nearest star that way.
    pub fn move_marker(&mut self, view: &View, way: Vec2) {
        let stars = &view.sky.stars;
        let from = self.marked.map_or(view.habitat.body.at, |star| stars[star].at);
        let cost = |star: usize| {
            let offset = stars[star].at - from;
            let ahead = heading(offset).dot(way);
            (ahead > 0.3 && offset.hypot() > RING).then(|| offset.hypot() / (ahead * ahead))
        };
        self.marked = least(stars.len(), &cost).or(self.marked);
    }

    pub fn tap(&mut self, camera: &Camera, at: Point) {
        let stars = &camera.view.sky.stars;
        let gap =
            |star: usize| Some(camera.place(stars[star].at).distance(at)).filter(|&gap| gap < TAP_REACH);
        self.marked = least(stars.len(), &gap);
    }
}

/// A sign for each kind of find, in a square from -5 to 5: a broken hull, a portal, a sprout, an aerial and a gap.
fn sign(lure: Lure) -> BezPath {
    let strokes: &[&[(i8, i8)]] = match lure {
        Lure::Wreck => {
            &[&[(-1, -2), (-5, -1), (-3, 3), (0, 3)], &[(2, -4), (5, -1), (3, 3), (1, 0), (2, -4)]]
        }
        Lure::Ruin => &[&[(-5, -4), (5, -4)], &[(-3, -4), (-3, 4)], &[(3, -4), (3, 4)], &[(-5, 4), (5, 4)]],
        Lure::World => {
            &[&[(0, 5), (0, 0), (-4, -1), (-4, -4), (-1, -3), (0, 0), (1, -3), (4, -4), (4, -1), (0, 0)]]
        }
        Lure::Signal => &[&[(0, 5), (0, -2)], &[(-3, -4), (-4, -2), (-3, 0)], &[(3, -4), (4, -2), (3, 0)]],
        Lure::Strait => &[&[(-4, -4), (0, 0), (-4, 4)], &[(1, -4), (5, 0), (1, 4)]],
    };
    let points = |stroke: &&[(i8, i8)]| polyline(stroke.iter().map(|&(x, y)| (f64::from(x), f64::from(y))));
    strokes.iter().flat_map(points).collect()
}

/// Threads wound round the last star, until an ending has stopped the Loom.
pub fn loom(to: &mut dyn Painter, camera: &Camera, odyssey: &Odyssey) {
    if !odyssey.is_in_the_last_region() || odyssey.fate.is_some_and(|fate| fate != Fate::Passing) {
        return;
    }
    let at = camera.place(camera.view.sky.stars[odyssey.strait()].at);
    let radius = LOOM_RADIUS * camera.scale;
    let peg = |index: u32| at + turn(f64::from(index) * 7.0 / 24.0 + camera.time * 0.01) * radius;
    to.stroke(&polyline((0..=24).map(peg)), Pen::new(VIOLET.alpha(0.6), 1.0));
    to.ring(at, radius, Pen::new(MUTED, radius * 0.06).dashed(radius * 0.131));
}

/// Over each star that still holds something. Returns their places.
pub fn signs(to: &mut dyn Painter, camera: &Camera, odyssey: &Odyssey) -> Vec<Rect> {
    let mut places = Vec::new();
    for (index, star, place) in camera.stars(RING + 1.0) {
        let Some(lure) = odyssey.sites[index].lure.filter(|_| !odyssey.is_dark(star.at)) else { continue };
        let size = camera.unit * if camera.is_far() { 1.1 } else { 1.4 };
        let color = lure_color(lure);
        let at = place - Vec2::new(0.0, RING * camera.scale + if camera.is_far() { 3.0 } else { 0.0 });
        to.within(Layer::placed(at, size), |to| {
            to.disc(Point::ZERO, 8.0, SPACE);
            to.ring(Point::ZERO, 8.0, Pen::new(color.alpha(0.6), 0.8));
            to.stroke(&sign(lure), Pen::new(color, 1.2));
        });
        places.push(square_about(at, 7.0 * size));
    }
    places
}
