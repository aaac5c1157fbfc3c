//! The Shroud: a woven dark, whose edge is an arc of a very large circle.

use std::f64::consts::FRAC_PI_2;

use kurbo::{BezPath, Point, Rect, Vec2};

use super::palette::VIOLET;
use super::shapes::heading;
use crate::engine::paint::{Painter, Pen, polygon, polyline, rgb};
use crate::engine::ui::Marks;

/// In pixels: between the threads of its fringe.
const PITCH: f64 = 14.0;

/// Draws as much of it as is within `bounds`. `time` is in seconds.
pub fn draw(to: &mut dyn Painter, centre: Point, radius: f64, bounds: Rect, time: f64) {
    let reach = bounds.size().to_vec2().hypot() / 2.0;
    let toward = bounds.center() - centre;
    if toward.hypot() - reach > radius {
        return;
    }
    // Threads are counted from a fixed bearing, so that they stay put as the picture moves.
    let step = PITCH / f64::from((toward.hypot().max(radius) as u32 | 1).next_power_of_two());
    let middle = (heading(toward).atan2() / step).round();
    let count = (FRAC_PI_2 * reach / toward.hypot().max(reach) / step) as i32 + 2;
    let along = |thread: i32| Vec2::from_angle((middle + f64::from(thread)) * step);
    let edge: Vec<Point> = (-count..=count).map(|thread| centre + along(thread) * radius).collect();
    to.fill(&polygon(edge.iter().copied().chain([centre])), rgb(0x0b0212).alpha(0.82));
    let mut threads = BezPath::new();
    for (thread, &at) in (-count..).zip(&edge) {
        let depth = PITCH * (2.6 + ((middle + f64::from(thread)) * 1.7 + time).sin());
        threads.segment(at, centre + along(thread + 2) * (radius - depth));
        threads.segment(at, centre + along(thread - 2) * (radius - depth));
    }
    to.stroke(&threads, Pen::new(VIOLET.alpha(0.45), 1.0));
    to.stroke(&polyline(edge), Pen::new(VIOLET, 2.0));
}
