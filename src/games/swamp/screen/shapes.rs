//! The small shapes and badges that the board is marked with.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::palette::NIGHT;
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Face, Font, Painter, Pen, Sprite, polygon};
use crate::engine::ui::{self, square, unit_vector};

/// As a share of the type's size. It is generous, and text is squeezed to fit it.
const LETTER_WIDTH: f64 = 0.56;
/// How far a Bézier's handles stop short of the corner, to follow a circle.
const HANDLE_GAP: f64 = 0.448;

fn rounded(Rect { x0, y0, x1, y1 }: Rect, across: f64, down: f64) -> BezPath {
    let (gap_x, gap_y) = (across * HANDLE_GAP, down * HANDLE_GAP);
    let mut path = BezPath::new();
    path.move_to((x0 + across, y0));
    path.line_to((x1 - across, y0));
    path.curve_to((x1 - gap_x, y0), (x1, y0 + gap_y), (x1, y0 + down));
    path.line_to((x1, y1 - down));
    path.curve_to((x1, y1 - gap_y), (x1 - gap_x, y1), (x1 - across, y1));
    path.line_to((x0 + across, y1));
    path.curve_to((x0 + gap_x, y1), (x0, y1 - gap_y), (x0, y1 - down));
    path.line_to((x0, y0 + down));
    path.curve_to((x0, y0 + gap_y), (x0 + gap_x, y0), (x0 + across, y0));
    path.close_path();
    path
}

pub fn rounded_rect(area: Rect, radius: f64) -> BezPath {
    let radius = radius.min(area.width() / 2.0).min(area.height() / 2.0);
    rounded(area, radius, radius)
}

pub fn oval(center: Point, across: f64, down: f64) -> BezPath {
    rounded(Rect::from_center_size(center, (2.0 * across, 2.0 * down)), across, down)
}

pub fn disc(center: Point, radius: f64) -> BezPath {
    oval(center, radius, radius)
}

pub fn cross(to: &mut dyn Painter, center: Point, arm: f64, pen: Pen) {
    for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
        to.line(center - slant, center + slant, pen);
    }
}

pub fn arrowhead(center: Point, direction: Direction, size: f64) -> BezPath {
    let (ahead, aside) = (unit_vector(direction) * size, unit_vector(direction.clockwise()) * size);
    polygon([center + ahead * 0.8, center - ahead * 0.5 + aside, center - ahead * 0.5 - aside])
}

/// An outlined arrowhead.
pub fn pointer(to: &mut dyn Painter, center: Point, direction: Direction, size: f64, color: Color) {
    let sprite = Sprite::square("pointer", color.packed() << 2 | direction as u32);
    to.sprite(sprite, square(center, size * 2.8), &|to| {
        let arrow = arrowhead(Point::ZERO, direction, 36.0);
        to.stroke(&arrow, Pen::new(NIGHT, 20.0));
        to.fill(&arrow, color);
    });
}

/// A point of light in its halo.
pub fn spark(to: &mut dyn Painter, center: Point, radius: f64, color: Color, core: Color) {
    to.sprite(Sprite::square("spark", color.packed()), square(center, radius * 2.0), &|to| {
        to.glow(Point::ZERO, 50.0, color);
        to.fill(&disc(Point::ZERO, 8.0), core);
    });
}

pub fn bold(size: f64, color: Color) -> Font {
    Font::new(Face::Sans, size, color).bold()
}

pub fn text_width(text: &str, size: f64) -> f64 {
    ui::text_width(text, size, LETTER_WIDTH)
}

/// A few dark characters on a bright lozenge.
pub fn badge(to: &mut dyn Painter, text: &str, center: Point, size: f64, color: Color) {
    let width = text_width(text, size) + size * 0.75;
    let shape = rounded_rect(Rect::from_center_size(center, (width, size * 1.35)), size);
    to.stroke(&shape, Pen::new(NIGHT, size * 0.22));
    to.fill(&shape, color);
    to.text(text, center, bold(size, NIGHT).centered().fitting(width - size * 0.4));
}

/// Rises smoothly from 0 to 1 and back, once for each whole `phase`.
pub fn swell(phase: f64) -> f64 {
    let ramp = 1.0 - (2.0 * (phase - phase.floor()) - 1.0).abs();
    ramp * ramp * (3.0 - 2.0 * ramp)
}
