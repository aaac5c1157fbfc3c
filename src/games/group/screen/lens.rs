//! A closer look at a level that is drawn small, as a wide one is on a phone.

use kurbo::{Point, Rect};

use crate::engine::paint::{Layer, ease_out};

/// In CSS pixels: a unit narrower than this is hard to read, and a close-up aims for the second size.
const SMALL_UNIT: f64 = 24.0;
const CLEAR_UNIT: f64 = 32.0;
const LEAST_ZOOM: f64 = 1.75;
const MOST_ZOOM: f64 = 2.5;
/// In milliseconds.
const ZOOM_TIME: f64 = 150.0;
/// In CSS pixels: a press that strays farther is a drag.
const SLOP: f64 = 8.0;
/// In milliseconds: how long a close-up takes to go most of the way to the crowd.
const DRIFT_TIME: f64 = 350.0;

#[derive(Default)]
pub struct Lens {
    pub is_close_up: bool,
    /// The point of the whole picture that a close-up is centred on.
    pub focus: Point,
    /// The close-up keeps to the crowd, until the player moves it.
    pub follows_crowd: bool,
    /// How far it has zoomed in, from 0 to 1.
    progress: f64,
    /// Where the pointer that is down was last followed to, and whether it has dragged.
    grip: Option<(Point, bool)>,
}

impl Lens {
    /// Whether units of this width are small enough for a close-up to help.
    pub fn helps(unit: f64) -> bool {
        unit < SMALL_UNIT
    }

    /// Says whether it is still zooming.
    pub fn animate(&mut self, elapsed: f64) -> bool {
        let change = elapsed / ZOOM_TIME;
        self.progress = (self.progress + if self.is_close_up { change } else { -change }).clamp(0.0, 1.0);
        self.progress != f64::from(u8::from(self.is_close_up))
    }

    pub fn drift_to(&mut self, point: Point, elapsed: f64) {
        self.focus = self.focus.lerp(point, 1.0 - (-elapsed / DRIFT_TIME).exp());
    }

    /// How much larger to draw the picture, and the layer that places it. It is drawn whole at one of two sizes,
    /// so that panning redraws no sprite. `unit` is a unit's width in the usual size.
    pub fn look(&self, bounds: Rect, unit: f64) -> (f64, Layer) {
        if self.progress == 0.0 || !Self::helps(unit) {
            return (1.0, Layer::default());
        }
        let zoom = (CLEAR_UNIT / unit).clamp(LEAST_ZOOM, MOST_ZOOM);
        let wanted = bounds.center() - self.focus.to_vec2() * zoom;
        let farthest = bounds.size() * (1.0 - zoom);
        let corner = Point::new(wanted.x.clamp(farthest.width, 0.0), wanted.y.clamp(farthest.height, 0.0));
        let eased = ease_out(self.progress);
        (zoom, Layer::placed(Point::ZERO.lerp(corner, eased), 1.0 - (1.0 - eased) * (1.0 - 1.0 / zoom)))
    }

    /// The point of the whole picture under a point of the canvas.
    pub fn under(&self, bounds: Rect, unit: f64, at: Point) -> Point {
        let (zoom, layer) = self.look(bounds, unit);
        ((layer.transform.inverse() * at).to_vec2() / zoom).to_point()
    }

    pub fn grab(&mut self, at: Point) {
        self.grip = Some((at, false));
    }

    /// Says whether the close-up was panned.
    pub fn drag(&mut self, bounds: Rect, unit: f64, to: Point) -> bool {
        let Some((from, _)) = self.grip.filter(|&(from, dragged)| dragged || from.distance(to) > SLOP) else {
            return false;
        };
        self.grip = Some((to, true));
        self.follows_crowd = false;
        self.focus = self.under(bounds, unit, bounds.center() + (from - to));
        self.is_close_up
    }

    /// Says whether the press was a tap.
    pub fn release(&mut self) -> bool {
        matches!(self.grip.take(), Some((_, false)))
    }
}
