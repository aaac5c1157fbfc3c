//! Small drawings kept as data, in a square from -50 to 50, and the pen strokes that all the art shares.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Vec2};

use super::style::INK;
use crate::engine::paint::{Color, Painter, Pen, polygon, polyline};
use crate::engine::random::Random;

const OUTLINE: Pen = Pen::new(INK, 3.5);

/// Points are listed as x, y, x, y and so on.
pub enum Mark {
    /// Straight from point to point, at a width.
    Line(Color, u8, &'static [i8]),
    /// Rounded at every point but its ends.
    Curve(Color, u8, &'static [i8]),
    /// A separate stroke for each two points.
    Dashes(Color, u8, &'static [i8]),
    /// A polygon with an outline.
    Block(Color, &'static [i8]),
    /// A rounded shape with an outline. A point that is given twice is a corner.
    Blob(Color, &'static [i8]),
    /// A rounded shape with no outline.
    Wash(Color, &'static [i8]),
    /// Discs, each as x, y and radius.
    Spots(Color, &'static [i8]),
}

pub fn draw(to: &mut dyn Painter, marks: &[Mark]) {
    for mark in marks {
        match *mark {
            Mark::Line(color, width, list) => stroke(to, &line(&points(list)), color, width.into()),
            Mark::Curve(color, width, list) => stroke(to, &curve(&points(list)), color, width.into()),
            Mark::Dashes(color, width, list) => {
                for ends in points(list).chunks(2) {
                    stroke(to, &line(ends), color, width.into());
                }
            }
            Mark::Block(color, list) => outlined(to, &shape(&points(list)), color),
            Mark::Blob(color, list) => outlined(to, &blob(&points(list)), color),
            Mark::Wash(color, list) => fill(to, &blob(&points(list)), color),
            Mark::Spots(color, list) => {
                for spot in list.chunks_exact(3) {
                    to.disc(Point::new(spot[0].into(), spot[1].into()), spot[2].into(), color);
                }
            }
        }
    }
}

pub fn points(list: &[i8]) -> Vec<Point> {
    list.chunks_exact(2).map(|pair| Point::new(pair[0].into(), pair[1].into())).collect()
}

pub fn stroke(to: &mut dyn Painter, path: &BezPath, color: Color, width: f64) {
    to.stroke(path, Pen::new(color, width));
}

pub fn fill(to: &mut dyn Painter, path: &BezPath, color: Color) {
    to.fill(path, color);
}

pub fn outlined(to: &mut dyn Painter, path: &BezPath, color: Color) {
    fill(to, path, color);
    to.stroke(path, OUTLINE);
}

pub fn line(points: &[Point]) -> BezPath {
    polyline(points.iter().copied())
}

pub fn shape(points: &[Point]) -> BezPath {
    polygon(points.iter().copied())
}

pub fn curve(points: &[Point]) -> BezPath {
    let mut path = line(&points[..1]);
    for pair in points[1..].windows(2) {
        path.quad_to(pair[0], pair[0].midpoint(pair[1]));
    }
    path.line_to(points[points.len() - 1]);
    path
}

pub fn blob(points: &[Point]) -> BezPath {
    let mut path = line(&[points[points.len() - 1].midpoint(points[0])]);
    for (index, &point) in points.iter().enumerate() {
        path.quad_to(point, point.midpoint(points[(index + 1) % points.len()]));
    }
    path.close_path();
    path
}

/// From -1 to 1.
pub fn jitter(random: &mut Random) -> f64 {
    random.fraction() * 2.0 - 1.0
}

/// Points round a center, by turns at up to each of two distances from it: the rim of a splash or of a rip.
pub fn ragged(random: &mut Random, center: Point, count: u8, reaches: [f64; 2]) -> Vec<Point> {
    let point = |index: u8| {
        let angle = TAU * (f64::from(index) + 0.35 * jitter(random)) / f64::from(count);
        let reach = reaches[usize::from(index % 2)] * (1.0 - 0.3 * random.fraction());
        center + Vec2::from_angle(angle) * reach
    };
    (0..count).map(point).collect()
}

/// One line that crosses and recrosses a disc.
pub fn tangle(random: &mut Random, center: Point, radius: f64, turns: u32) -> BezPath {
    let jab = |turn: u32| {
        let angle = f64::from(turn) * TAU * 0.36 + random.fraction();
        center + Vec2::from_angle(angle) * radius * (0.8 + 0.7 * random.fraction())
    };
    curve(&(0..turns.max(2)).map(jab).collect::<Vec<_>>())
}
