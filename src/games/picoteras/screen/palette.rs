//! Colours, lettering, and the small shapes that everything is marked with.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};

use crate::engine::paint::{Color, Face, Font, Ink, Painter, Pen, rgb};
use crate::games::picoteras::rules::Kind;

pub const SPACE: Color = rgb(0x050914);
pub const GRID: Color = rgb(0x3f7dff);
pub const TEXT: Color = rgb(0xe6eefc);
pub const MUTED: Color = rgb(0x93a6c9);
pub const GREEN: Color = rgb(0x6dffa8);
pub const DARK_GREEN: Color = rgb(0x27a05c);
pub const RED: Color = rgb(0xff5257);
pub const ORANGE: Color = rgb(0xff9a2e);
pub const YELLOW: Color = rgb(0xf6ee5a);
pub const PURPLE: Color = rgb(0xc08bff);
pub const GOLD: Color = rgb(0xffd479);
pub const FLAME: Color = rgb(0x8fe3ff);

/// Successive multiples of this spread evenly round a circle, however many there are.
pub const GOLDEN: f64 = 0.381_966;

pub const fn light(kind: Kind) -> Color {
    match kind {
        Kind::Red => rgb(0xff7a5c),
        Kind::Yellow => rgb(0xffd25e),
        Kind::Blue => rgb(0x6fc0ff),
    }
}

/// The gauge that a kind of star fills.
pub const fn gauge(kind: Kind) -> &'static str {
    match kind {
        Kind::Red => "SWR",
        Kind::Yellow => "BIO",
        Kind::Blue => "ENR",
    }
}

pub fn lettering(size: f64, color: Color) -> Font {
    Font::new(Face::Mono, size.max(10.0), color)
}

/// Not negative, to one decimal place. Float formatting would add 10 KB to the module.
pub fn tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// The unit vector at a share of a whole turn.
pub fn turn(share: f64) -> Vec2 {
    Vec2::from_angle(share * std::f64::consts::TAU)
}

pub fn square(centre: Point, reach: f64) -> Rect {
    Rect::new(centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach)
}

pub fn disc(to: &mut dyn Painter, centre: Point, radius: f64, color: Color) {
    to.fill(&Circle::new(centre, radius), color);
}

pub fn ring(to: &mut dyn Painter, centre: Point, radius: f64, pen: Pen) {
    to.stroke(&Circle::new(centre, radius), pen);
}

pub fn haze(to: &mut dyn Painter, center: Point, radius: f64, stops: &[(f64, Color)]) {
    to.fill(&Circle::new(center, radius), Ink::Radial { center, radius, stops });
}

/// Adding to one path lets many marks of a colour be painted in one call.
pub trait Marks {
    fn segment(&mut self, from: Point, to: Point);
    fn block(&mut self, area: Rect);
    fn cross(&mut self, centre: Point, arm: Vec2);
    /// An arrowhead whose tip is `reach` from its centre.
    fn dart(&mut self, centre: Point, reach: Vec2);
}

impl Marks for BezPath {
    fn segment(&mut self, from: Point, to: Point) {
        self.move_to(from);
        self.line_to(to);
    }

    fn block(&mut self, area: Rect) {
        self.extend(area.path_elements(1.0));
    }

    fn cross(&mut self, centre: Point, arm: Vec2) {
        self.segment(centre - arm, centre + arm);
        self.segment(centre - arm.turn_90(), centre + arm.turn_90());
    }

    fn dart(&mut self, centre: Point, reach: Vec2) {
        let (tail, wing) = (centre - reach * 0.8, reach.turn_90() * 0.7);
        self.segment(centre + reach, tail + wing);
        self.line_to(centre - reach * 0.35);
        self.line_to(tail - wing);
        self.close_path();
    }
}

/// The direction of a vector, or to the right if it has none.
pub fn heading(vector: Vec2) -> Vec2 {
    let length = vector.hypot();
    if length > 1e-9 { vector / length } else { Vec2::new(1.0, 0.0) }
}
