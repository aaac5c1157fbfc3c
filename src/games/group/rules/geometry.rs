//! Discs against lines and boxes, by arithmetic that is the same on every platform.

use kurbo::{Line, Point, Rect};

pub const RADIUS: f64 = 0.5;

/// The point of `line` nearest to `point`.
pub fn nearest(line: Line, point: Point) -> Point {
    let along = line.p1 - line.p0;
    match (point - line.p0).dot(along) / along.hypot2() {
        share if share > 0.0 && share < 1.0 => line.p0 + along * share,
        share if share >= 1.0 => line.p1,
        _ => line.p0,
    }
}

pub fn distance(line: Line, point: Point) -> f64 {
    (nearest(line, point) - point).hypot2().sqrt()
}

pub fn bounds(line: Line) -> Rect {
    Rect::from_points(line.p0, line.p1)
}

/// Whether a unit centred at `center` overlaps `rect`.
pub fn overlaps(rect: Rect, center: Point) -> bool {
    let nearest = Point::new(center.x.clamp(rect.x0, rect.x1), center.y.clamp(rect.y0, rect.y1));
    (nearest - center).hypot2() < RADIUS * RADIUS
}

/// Whether two lines pass through each other, rather than merely meet.
pub fn cross(a: Line, b: Line) -> bool {
    let parts = |line: Line, other: Line| {
        let side = |point: Point| (line.p1 - line.p0).cross(point - line.p0);
        side(other.p0) * side(other.p1) < 0.0
    };
    parts(a, b) && parts(b, a)
}

pub fn encloses(edges: impl Iterator<Item = Line>, point: Point) -> bool {
    let passes_right = |Line { p0, p1 }: &Line| {
        (p0.y > point.y) != (p1.y > point.y)
            && point.x < p0.x + (point.y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x)
    };
    edges.filter(passes_right).count() % 2 == 1
}
