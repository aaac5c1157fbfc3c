//! Which part of the sheet is on show.

use kurbo::{Point, Rect, Vec2};

use crate::games::group::rules::Area;
use crate::games::group::screen::sheet::Sheet;

/// In CSS pixels to a unit's diameter.
const SMALLEST_SCALE: f64 = 0.1;
const LARGEST_SCALE: f64 = 240.0;
const FARTHEST: f64 = 2000.0;
/// The share of the canvas that a fitted frame fills.
const FIT: f64 = 0.92;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    center: Point,
    scale: f64,
}

impl Camera {
    pub fn fitting(bounds: Rect, view: Area) -> Self {
        Self { center: view.rect().center(), scale: Sheet::new(bounds, view).scale * FIT }
    }

    pub fn sheet(self, bounds: Rect) -> Sheet {
        let seen = Rect::from_center_size(self.center, bounds.size() / self.scale);
        Sheet::new(bounds, Area(seen.x0, seen.y0, seen.width(), seen.height()))
    }

    /// Drags the sheet by some CSS pixels.
    pub fn panned(self, by: Vec2) -> Self {
        let Point { x, y } = self.center + Vec2::new(-by.x, by.y) / self.scale;
        Self { center: Point::new(x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST)), ..self }
    }

    /// Keeps whatever is at `pivot`, on the canvas, in its place.
    pub fn zoomed(self, factor: f64, pivot: Point, bounds: Rect) -> Self {
        let offset = pivot - bounds.center();
        let centered = self.panned(-offset);
        Self { scale: (self.scale * factor).clamp(SMALLEST_SCALE, LARGEST_SCALE), ..centered }.panned(offset)
    }

    /// Pans no further than it takes to bring a point of the level into view.
    pub fn showing(self, point: Point, bounds: Rect) -> Self {
        let at = self.sheet(bounds).at(point);
        let inner = bounds.scale_from_origin(0.96) + bounds.size().to_vec2() * 0.02;
        self.panned(Point::new(at.x.clamp(inner.x0, inner.x1), at.y.clamp(inner.y0, inner.y1)) - at)
    }
}
