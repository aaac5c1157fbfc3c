//! The shape of anything in a level, and the handles by which it is reshaped.

use kurbo::{Line, Point, Rect, Vec2};

use super::arc::Arc;
use crate::games::group::rules::geometry::{distance, encloses};

/// The least side of a box, and radius of a ring.
const SLIMMEST: f64 = 0.1;
const RING_EDGES: u8 = 32;
/// Farther than the camera can go.
const HORIZON_REACH: f64 = 3000.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    /// A line that takes no more points.
    Beam(Line),
    Box(Rect),
    /// A fixed box about a point, which is all that can change.
    Mark(Point, Rect),
    Ring(Point, f64),
    /// A level line through this point.
    Horizon(Point),
}

fn corners(rect: Rect) -> [Point; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Point::from)
}

/// The box between two corners, never so slim as to vanish.
pub fn spanning(fixed: Point, moved: Point) -> Rect {
    let side = |length: f64| length.abs().max(SLIMMEST).copysign(length);
    Rect::from_points(fixed, fixed + Vec2::new(side(moved.x - fixed.x), side(moved.y - fixed.y)))
}

impl Shape {
    pub fn solid(rect: Rect) -> Self {
        Self::Polygon(corners(rect).into())
    }

    pub fn arc(&self) -> Option<Arc> {
        if let Self::Line(points) = self { Arc::along(points) } else { None }
    }

    /// Its points in order, ending where it began if it is closed.
    pub fn outline(&self) -> Vec<Point> {
        let closed = |points: &[Point]| points.iter().chain(points.first()).copied().collect();
        match *self {
            Self::Line(ref points) => points.clone(),
            Self::Polygon(ref points) => closed(points),
            Self::Beam(line) => vec![line.p0, line.p1],
            Self::Box(rect) => closed(&corners(rect)),
            Self::Mark(at, extent) => closed(&corners(extent + at.to_vec2())),
            Self::Ring(center, radius) => {
                let angle = |step| std::f64::consts::TAU * f64::from(step) / f64::from(RING_EDGES);
                (0..=RING_EDGES).map(|step| center + Vec2::from_angle(angle(step)) * radius).collect()
            }
            Self::Horizon(Point { y, .. }) => {
                vec![Point::new(-HORIZON_REACH, y), Point::new(HORIZON_REACH, y)]
            }
        }
    }

    /// A line's, a polygon's or a beam's, as the level stores them.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Line(points) | Self::Polygon(points) => points.clone(),
            Self::Beam(line) => vec![line.p0, line.p1],
            _ => Vec::new(),
        }
    }

    pub fn bounds(&self) -> Rect {
        let outline = self.outline();
        outline.iter().fold(Rect::from_origin_size(outline[0], (0.0, 0.0)), |all, &point| all.union_pt(point))
    }

    /// The point that stands for the whole.
    pub fn center(&self) -> Point {
        if let Self::Mark(at, _) | Self::Horizon(at) = *self { at } else { self.bounds().center() }
    }

    /// How far `point` is from its outline, or 0 inside it unless it is `hollow`.
    pub fn gap(&self, point: Point, hollow: bool) -> f64 {
        let outline = self.outline();
        let edges = outline.windows(2).map(|pair| Line::new(pair[0], pair[1]));
        let filled = !hollow && matches!(self, Self::Polygon(_) | Self::Box(_) | Self::Mark(..));
        if filled && encloses(edges.clone(), point) {
            return 0.0;
        }
        edges.map(|edge| distance(edge, point)).fold(f64::INFINITY, f64::min)
    }

    pub fn handles(&self) -> Vec<Point> {
        match *self {
            _ if let Some(Arc { from, through, to }) = self.arc() => vec![from, through, to],
            Self::Line(_) | Self::Polygon(_) | Self::Beam(_) => self.points(),
            Self::Box(rect) => corners(rect).into(),
            Self::Ring(center, radius) => vec![center + Vec2::new(radius, 0.0)],
            Self::Mark(..) | Self::Horizon(_) => Vec::new(),
        }
    }

    /// The middle of each edge that could take another point.
    pub fn midpoints(&self) -> Vec<Point> {
        let takes_points = matches!(self, Self::Line(_) | Self::Polygon(_)) && self.arc().is_none();
        let outline = if takes_points { self.outline() } else { Vec::new() };
        outline.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect()
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        let moved = |points: &[Point]| points.iter().map(|&point| point + by).collect();
        match *self {
            Self::Line(ref points) => Self::Line(moved(points)),
            Self::Polygon(ref points) => Self::Polygon(moved(points)),
            Self::Beam(line) => Self::Beam(line + by),
            Self::Box(rect) => Self::Box(rect + by),
            Self::Mark(at, extent) => Self::Mark(at + by, extent),
            Self::Ring(center, radius) => Self::Ring(center + by, radius),
            Self::Horizon(at) => Self::Horizon(at + by),
        }
    }

    pub fn with_handle(&self, handle: usize, to: Point) -> Self {
        let mut handles = self.handles();
        let Some(moved) = handles.get_mut(handle) else { return self.clone() };
        *moved = to;
        match (self, &handles[..]) {
            (_, &[from, through, to]) if self.arc().is_some() => {
                Self::Line(Arc { from, through, to }.points())
            }
            (Self::Beam(_), &[from, to]) => Self::Beam(Line::new(from, to)),
            (Self::Box(_), _) => Self::Box(spanning(handles[(handle + 2) % 4], to)),
            (&Self::Ring(center, _), _) => Self::Ring(center, center.distance(to).max(SLIMMEST)),
            _ => self.through(handles),
        }
    }

    /// With a new point in the middle of an edge, whose handle is numbered one above the edge.
    pub fn split_edge(&self, edge: usize) -> Option<Self> {
        let middle = *self.midpoints().get(edge)?;
        let mut points = self.handles();
        points.insert(edge + 1, middle);
        Some(self.through(points))
    }

    /// `None` unless it has a point to spare.
    pub fn without_handle(&self, handle: usize) -> Option<Self> {
        let least = if matches!(self, Self::Polygon(_)) { 3 } else { 2 };
        let mut points = self.handles();
        (!self.midpoints().is_empty() && points.len() > least && handle < points.len()).then_some(())?;
        points.remove(handle);
        Some(self.through(points))
    }

    fn through(&self, points: Vec<Point>) -> Self {
        if matches!(self, Self::Polygon(_)) { Self::Polygon(points) } else { Self::Line(points) }
    }
}
