//! Each of his tricks, acted out in a loop.

use kurbo::Rect;

use super::figures;
use super::viewport::{Viewport, point_of};
use crate::engine::paint::Painter;
use crate::games::stickster::rules::{Location, Trick};

/// `time` is in ticks.
pub fn trick(to: &mut dyn Painter, area: Rect, _: Trick, time: f64) {
    let at = Location::new(21, 21, 1);
    let viewport = Viewport::overview(area + (area.center() - Viewport::overview(area).at(point_of(at))));
    figures::stickster(to, &viewport.zoomed(area.center(), 8.0), &figures::looming(at), time, false);
}
