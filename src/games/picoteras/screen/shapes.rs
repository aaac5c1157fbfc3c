//! Angles, directions and squares, as the drawing measures them.

use kurbo::{Affine, Point, Rect, Vec2};

use crate::engine::paint::Layer;

/// Successive multiples of this spread evenly round a circle, however many there are.
pub const GOLDEN: f64 = 0.381_966;

/// The unit vector at a share of a whole turn.
pub fn turn(share: f64) -> Vec2 {
    Vec2::from_angle(share * std::f64::consts::TAU)
}

/// `reach` is half its side.
pub fn square_about(centre: Point, reach: f64) -> Rect {
    Rect::new(centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach)
}

/// The direction of a vector, or to the right if it has none.
pub fn heading(vector: Vec2) -> Vec2 {
    let length = vector.hypot();
    if length > 1e-9 { vector / length } else { Vec2::new(1.0, 0.0) }
}

/// Moves the origin to `place`, and takes the x axis to `axis`.
pub fn turned(place: Point, axis: Vec2) -> Layer {
    Layer::default().transformed(Affine::new([axis.x, axis.y, -axis.y, axis.x, place.x, place.y]))
}
