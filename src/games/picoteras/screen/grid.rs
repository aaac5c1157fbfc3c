//! The blue grid, which sags into each well and brightens as it falls. Stars never move, so the part
//! within a well is drawn once into that well's sprite, and each frame draws only the straight lines between.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::GRID;
use crate::engine::paint::{Color, Painter, Pen};
use crate::games::picoteras::rules::{Star, WELL, least};

/// For each depth: the distance from a star that it begins at, and its opacity.
const DEPTHS: [(f64, f64); 4] = [(f64::INFINITY, 0.22), (4.2, 0.32), (3.2, 0.45), (2.2, 0.6)];
/// The length of a stroke within a well, in squares.
const STROKE: f64 = 0.3;

/// Lines are traced as if they ran across; `upright` swaps the axes.
fn swapped(vector: Vec2, upright: bool) -> Vec2 {
    if upright { Vec2::new(vector.y, vector.x) } else { vector }
}

fn pen(depth: usize, width: f64) -> Pen {
    Pen::new(GRID.mix(Color::WHITE, depth as f64 * 0.07).alpha(DEPTHS[depth].1), width)
}

/// Half the length of a line that passes `rise` from a star, within its well.
fn half_chord(rise: f64) -> f64 {
    (WELL * WELL - rise * rise).sqrt()
}

/// The lines within one well, about the origin. `square` and `pixel` are those lengths in the picture.
pub fn sag(to: &mut dyn Painter, star: &Star, square: f64, pixel: f64) {
    let mut paths: [BezPath; DEPTHS.len()] = Default::default();
    for upright in [false, true] {
        let middle = swapped(star.at, upright).y;
        let rises =
            ((middle - WELL).floor() as i32..=(middle + WELL) as i32).map(|line| f64::from(line) - middle);
        for rise in rises.filter(|rise| rise.abs() < WELL) {
            let half = half_chord(rise);
            let place = |x: f64| {
                let distance = Vec2::new(x, rise).hypot().max(0.01);
                let pull = (0.3 * star.mass * (1.0 / distance - 1.0 / WELL)).min(0.8 * distance);
                (swapped(Vec2::new(x, rise), upright) * ((1.0 - pull / distance) * square)).to_point()
            };
            let mut x = -half;
            let mut drawing = None;
            while x < half {
                let next = (x + STROKE).min(half);
                let distance = Vec2::new((x + next) / 2.0, rise).hypot();
                let depth = DEPTHS.iter().rposition(|depth| distance < depth.0).unwrap_or(0);
                if drawing.replace(depth) != Some(depth) {
                    paths[depth].move_to(place(x));
                }
                paths[depth].line_to(place(next));
                x = next;
            }
        }
    }
    for (depth, path) in paths.iter().enumerate() {
        to.stroke(path, pen(depth, pixel));
    }
}

/// The lines outside every well.
pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let stars = camera.stars(WELL);
    let mut lines = Vec::new();
    for upright in [false, true] {
        let wells: Vec<Vec2> =
            stars.iter().map(|(_, star, _)| swapped(camera.offset(star.at), upright)).collect();
        let corner = |x, y| swapped((Point::new(x, y) - camera.centre) / camera.scale, upright);
        let (first, last) = (corner(0.0, 0.0), corner(camera.bounds.x1, camera.bounds.y1));
        let eye = swapped(camera.eye, upright).y;
        let numbers = (eye + first.y).ceil() as i32..=(eye + last.y).floor() as i32;
        for y in numbers.map(|line| f64::from(line) - eye) {
            let place = |x: f64| camera.centre + swapped(Vec2::new(x, y), upright) * camera.scale;
            let mut run = |from: f64, to: f64| {
                if from < to {
                    lines.push(Rect::from_points(place(from), place(to)));
                }
            };
            let mut start = first.x;
            let mut passed = f64::NEG_INFINITY;
            while let Some(next) = least(wells.len(), &|it| {
                Some(wells[it].x).filter(|&x| x > passed && (wells[it].y - y).abs() < WELL)
            }) {
                let half = half_chord(wells[next].y - y);
                run(start, wells[next].x - half);
                start = wells[next].x + half;
                passed = wells[next].x;
            }
            run(start, last.x);
        }
    }
    to.rules(&lines, pen(0, 1.0).color);
}
