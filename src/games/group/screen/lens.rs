//! A closer look at a level that is drawn small, as a wide one is on a phone.

use kurbo::{Point, Rect};

use super::sheet::Sheet;
use crate::engine::paint::{Layer, ease_out};
use crate::games::group::rules::Area;

/// In CSS pixels: a unit narrower than this is hard to read, and a close-up aims for the second size.
const SMALL_UNIT: f64 = 24.0;
const CLEAR_UNIT: f64 = 32.0;
const LEAST_ZOOM: f64 = 1.75;
const MOST_ZOOM: f64 = 2.5;
/// In milliseconds.
const ZOOM_TIME: f64 = 150.0;
/// In CSS pixels: a press that strays farther is a drag.
const SLOP: f64 = 8.0;

#[derive(Default)]
pub struct Lens {
    pub is_close_up: bool,
    /// The point of the level that a close-up is centred on.
    pub focus: Point,
    /// How far it has zoomed in, from 0 to 1.
    progress: f64,
    /// Where the pointer that is down was last followed to, and whether it has dragged.
    grip: Option<(Point, bool)>,
}

impl Lens {
    /// Whether the level is small enough for a close-up to help.
    pub fn helps(whole: &Sheet) -> bool {
        whole.scale < SMALL_UNIT
    }

    /// Says whether it is still zooming.
    pub fn animate(&mut self, elapsed: f64) -> bool {
        let change = elapsed / ZOOM_TIME;
        self.progress = (self.progress + if self.is_close_up { change } else { -change }).clamp(0.0, 1.0);
        self.progress != f64::from(u8::from(self.is_close_up))
    }

    /// The sheet to draw on, and the layer that places it. It is the whole level at one of two sizes, so
    /// that panning redraws no sprite.
    pub fn look(&self, bounds: Rect, level: Area) -> (Sheet, Layer) {
        let whole = Sheet::new(bounds, level);
        if self.progress == 0.0 || !Self::helps(&whole) {
            return (whole, Layer::default());
        }
        let zoom = (CLEAR_UNIT / whole.scale).clamp(LEAST_ZOOM, MOST_ZOOM);
        let large = Sheet::new(bounds.scale_from_origin(zoom), level);
        let wanted = bounds.center() - large.at(self.focus);
        let farthest = bounds.size() - large.bounds.size();
        let corner = Point::new(wanted.x.clamp(farthest.width, 0.0), wanted.y.clamp(farthest.height, 0.0));
        let eased = ease_out(self.progress);
        (large, Layer::placed(Point::ZERO.lerp(corner, eased), 1.0 - (1.0 - eased) * (1.0 - 1.0 / zoom)))
    }

    /// The point of the level under a point of the canvas.
    pub fn world(&self, bounds: Rect, level: Area, at: Point) -> Point {
        let (sheet, layer) = self.look(bounds, level);
        sheet.world(layer.transform.inverse() * at)
    }

    pub fn grab(&mut self, at: Point) {
        self.grip = Some((at, false));
    }

    /// Says whether the close-up was panned.
    pub fn drag(&mut self, bounds: Rect, level: Area, to: Point) -> bool {
        let Some((from, _)) = self.grip.filter(|&(from, dragged)| dragged || from.distance(to) > SLOP) else {
            return false;
        };
        self.grip = Some((to, true));
        self.focus = self.world(bounds, level, bounds.center() + (from - to));
        self.is_close_up
    }

    /// Says whether the press was a tap.
    pub fn release(&mut self) -> bool {
        matches!(self.grip.take(), Some((_, false)))
    }
}
