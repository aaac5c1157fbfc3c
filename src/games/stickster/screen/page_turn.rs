//! The turning of the page, as a round begins.

use kurbo::{Point, Vec2};

use super::paper::Paper;
use super::sketch::shape;
use super::viewport::Viewport;
use crate::engine::paint::{Color, Ink, Painter, ease_out};

const TURN_TICKS: f64 = 40.0;

/// The last page lifts from the right and is swept away. `time` is in ticks since the new one began.
pub fn draw(to: &mut dyn Painter, viewport: &Viewport, last: &Paper, time: f64) {
    if time >= TURN_TICKS {
        return;
    }
    let Point { x: width, y: height } = Point::new(viewport.bounds.x1, viewport.bounds.y1);
    let turned = ease_out((time / TURN_TICKS).powi(2));
    let slant = height * 0.25;
    let fold = (width + slant) * (1.0 - turned);
    let flap = (width * 0.5 * turned).min(fold);
    let band = |from: f64, until: f64| {
        shape(&[(from, 0.0), (until, 0.0), (until - slant, height), (from - slant, height)].map(Point::from))
    };
    let mut shaded = |from: f64, until: f64, stops: &[(f64, Color)]| {
        let across = Vec2::new(height, slant).normalize();
        let start = Point::new(from, 0.0);
        let end = start + across * across.x * (until - from);
        to.fill(&band(from, until), Ink::Linear { from: start, to: end, stops });
    };
    let shadow = last.unknown.mix(Color::BLACK, 0.45);
    shaded(fold, fold + flap * 0.6, &[(0.0, Color::BLACK.alpha(0.6)), (1.0, Color::BLACK.alpha(0.0))]);
    shaded(-slant, fold - flap + 1.0, &[(0.6, last.unknown), (1.0, shadow)]);
    shaded(fold - flap, fold, &[(0.0, last.unknown), (0.65, last.floor), (1.0, shadow)]);
}
