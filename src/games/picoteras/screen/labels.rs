//! Words in the sky. Each takes the first of its places that is clear, so none hides another.

use kurbo::{Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::{SPACE, lettering};
use crate::engine::paint::{Color, Painter};

/// A letter's width, as a share of its size.
const PITCH: f64 = 0.6;

pub struct Label {
    pub text: String,
    pub color: Color,
    /// What it names, and how many pixels it keeps from there.
    pub at: Point,
    pub gap: f64,
    /// The side that it would rather be on, as a unit vector.
    pub side: Vec2,
    /// It is larger, has a dark ground, and is shown even where no place is clear.
    pub vital: bool,
}

pub struct Labels {
    bounds: Rect,
    unit: f64,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(camera: &Camera, taken: Vec<Rect>) -> Self {
        Self { bounds: camera.bounds.inset(-3.0), unit: camera.unit, taken }
    }

    /// The first written have the first choice.
    pub fn write(&mut self, to: &mut dyn Painter, label: &Label) {
        if !self.bounds.contains(label.at) {
            return;
        }
        let font = lettering(if label.vital { 12.0 } else { 11.0 } * self.unit, label.color).centered();
        let half = Vec2::new(label.text.chars().count() as f64 * PITCH / 2.0 + 0.3, 0.7) * font.size;
        let place_on = |side: Vec2, gap: f64| {
            let middle = label.at + Vec2::new(side.x * (half.x + gap), side.y * (half.y + gap));
            let inward =
                (self.bounds.x0 + half.x - middle.x).max(0.0) + (self.bounds.x1 - half.x - middle.x).min(0.0);
            Rect::from_center_size(middle + Vec2::new(inward, 0.0), (half * 2.0).to_size())
        };
        let is_clear = |place: &Rect| {
            let is_inside = self.bounds.y0 <= place.y0 && place.y1 <= self.bounds.y1;
            is_inside && !self.taken.iter().any(|it| it.overlaps(*place))
        };
        let sides = [label.side, -label.side, label.side.turn_90(), -label.side.turn_90()];
        // A vital one also tries each side again, farther out.
        let mut places = (0..if label.vital { 12_u8 } else { 2 }).map(|choice| {
            place_on(sides[usize::from(choice % 4)], label.gap + 18.0 * self.unit * f64::from(choice / 4))
        });
        let last_resort = label.vital.then(|| place_on(label.side, label.gap));
        let Some(place) = places.find(is_clear).or(last_resort) else { return };
        if label.vital {
            to.fill(&place, SPACE.alpha(0.7));
        }
        to.text(&label.text, place.center(), font);
        self.taken.push(place);
    }
}
