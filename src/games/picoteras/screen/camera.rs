//! From the torus to the picture. Everything is placed the short way round from the habitat, so no seam shows.

use kurbo::{Point, Rect, Vec2};

use super::lens::Focus;
use crate::engine::Frame;
use crate::games::picoteras::rules::{Body, DT, Star, View};

/// With fewer pixels to a square than this, the grid and the small things are left out.
const FAR_SCALE: f64 = 12.0;
/// In their own units: the least that the instruments need each way, if they are to keep apart.
const INSTRUMENTS_SPAN: f64 = 335.0;
/// The instruments are their own size on a canvas whose shorter side is this long.
const USUAL_SIDE: f64 = 540.0;
/// Below this the gauges' cells would have no width, so the instruments overlap instead.
const SMALLEST_UNIT: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Camera<'a> {
    pub view: &'a View,
    pub bounds: Rect,
    /// Where the habitat is drawn, and the place in the universe that this stands for.
    pub centre: Point,
    pub eye: Vec2,
    /// Pixels to a square.
    pub scale: f64,
    /// The habitat's radius in pixels. It is drawn far larger than life, to be found at a glance.
    pub habitat: f64,
    /// The instruments' scale.
    pub unit: f64,
    /// Years by which the picture trails the last step, for smooth slow motion.
    pub lag: f64,
    /// Seconds, for decoration. It stands still with reduced motion.
    pub time: f64,
    pub calm: bool,
    pub high_contrast: bool,
}

impl<'a> Camera<'a> {
    pub fn new(view: &'a View, frame: &Frame, focus: Focus, shake: Vec2) -> Self {
        let short = frame.width.min(frame.height);
        let room = (short / INSTRUMENTS_SPAN).max(SMALLEST_UNIT);
        let lag = if view.clock == 0 || view.is_halted() { 0.0 } else { (1.0 - frame.blend) * DT };
        Self {
            view,
            bounds: frame.bounds(),
            centre: focus.centre + shake,
            eye: view.habitat.body.at - view.habitat.body.velocity * lag,
            scale: focus.scale,
            habitat: focus.habitat,
            unit: frame.text_scale.grow((short / USUAL_SIDE).clamp(0.84, 1.5).min(room), room),
            lag,
            time: frame.time.filter(|_| !frame.reduced_motion).unwrap_or(0.0) / 1000.0,
            calm: frame.reduced_motion,
            high_contrast: frame.high_contrast,
        }
    }

    pub fn is_far(&self) -> bool {
        self.scale < FAR_SCALE && !self.view.is_classic()
    }

    /// The moment that is drawn, for what moves on a rail.
    pub fn year(&self) -> f64 {
        f64::from(self.view.clock) * DT - self.lag
    }

    pub fn offset(&self, at: Vec2) -> Vec2 {
        self.view.sky.offset(self.eye, at)
    }

    pub fn place(&self, at: Vec2) -> Point {
        self.centre + self.offset(at) * self.scale
    }

    pub fn follow(&self, body: &Body) -> Point {
        self.place(body.at - body.velocity * self.lag)
    }

    /// Whether anything within `reach` squares of a point is in the picture.
    pub fn shows(&self, point: Point, reach: f64) -> bool {
        self.bounds.inflate(reach * self.scale, reach * self.scale).contains(point)
    }

    /// The stars within `reach` squares of the picture, each with its index and place.
    pub fn stars(&self, reach: f64) -> Vec<(usize, &'a Star, Point)> {
        let placed =
            self.view.sky.stars.iter().enumerate().map(|(index, star)| (index, star, self.place(star.at)));
        placed.filter(|&(_, _, place)| self.shows(place, reach)).collect()
    }

    /// On and off, about once a second; always on with reduced motion.
    pub fn blink(&self) -> bool {
        (self.time * 1.3).fract() < 0.6
    }
}
