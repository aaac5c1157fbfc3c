//! Discs against lines and boxes, by arithmetic that is the same on every platform.

use kurbo::{Line, Point, Rect, Vec2};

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

/// A box that may be turned.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub middle: Point,
    /// The cosine and sine of how far it is turned.
    pub turn: Vec2,
    /// Half its width and height.
    pub half: Vec2,
}

impl Slab {
    pub fn upright(rect: Rect) -> Self {
        Self { middle: rect.center(), turn: Vec2::new(1.0, 0.0), half: rect.size().to_vec2() / 2.0 }
    }

    /// The point that is `along` its width and `up` its height from its middle.
    pub fn point(&self, along: f64, up: f64) -> Point {
        self.middle + self.turn * along + self.turn.turn_90() * up
    }

    /// Its point nearest to `point`.
    pub fn nearest(&self, point: Point) -> Point {
        let offset = point - self.middle;
        let along = offset.dot(self.turn).clamp(-self.half.x, self.half.x);
        let up = self.turn.cross(offset).clamp(-self.half.y, self.half.y);
        self.point(along, up)
    }

    /// Anticlockwise from the bottom left.
    pub fn corners(&self) -> [Point; 4] {
        let Vec2 { x, y } = self.half;
        [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(along, up)| self.point(along, up))
    }

    /// Whether `line` runs into it by more than `depth`.
    pub fn is_cut_by(&self, line: Line, depth: f64) -> bool {
        let corners = Self { half: self.half - Vec2::new(depth, depth), ..*self }.corners();
        let sides = || (0..4).map(|side| Line::new(corners[side], corners[(side + 1) % 4]));
        sides().any(|side| cross(side, line)) || encloses(sides(), line.midpoint())
    }
}
