//! Measures and places on the canvas.

use kurbo::{Point, Rect, Vec2};

use crate::engine::Frame;
use crate::engine::grid::Direction;

/// Layers that are drawn apart meet without a seam only on whole device pixels.
impl Frame {
    pub fn round_to_pixel(&self, length: f64) -> f64 {
        (length * self.ratio).round() / self.ratio
    }

    pub fn floor_to_pixel(&self, length: f64) -> f64 {
        (length * self.ratio).floor() / self.ratio
    }
}

pub fn square(center: Point, side: f64) -> Rect {
    Rect::from_center_size(center, (side, side))
}

/// On the canvas, where y points down.
pub fn unit_vector(direction: Direction) -> Vec2 {
    match direction {
        Direction::Right => Vec2::new(1.0, 0.0),
        Direction::Down => Vec2::new(0.0, 1.0),
        Direction::Left => Vec2::new(-1.0, 0.0),
        Direction::Up => Vec2::new(0.0, -1.0),
    }
}

/// The part of a bar that is full, from its left end.
pub fn bar_fill(track: Rect, share: f64) -> Rect {
    Rect { x1: track.x0 + track.width() * share, ..track }
}

/// Moves `place` the least distance that puts it inside `room`.
pub fn kept_within(place: Rect, room: Rect) -> Rect {
    let push = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    let across = push(room.x0 - place.x0, room.x1 - place.x1);
    let down = push(room.y0 - place.y0, room.y1 - place.y1);
    place + Vec2::new(across, down)
}

/// Moves the middle of something `width` wide in from the sides of `room`. If it cannot fit, its start shows.
pub fn clamp_across(center: Point, width: f64, room: Rect) -> Point {
    let x = center.x.min(room.x1 - width / 2.0).max(room.x0 + width / 2.0);
    Point::new(x, center.y)
}
