//! The night, the window frame that holds the board, and the lettering round it.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::board::Picture;
use super::glass::sparkle;
use super::layout::Layout;
use super::palette::{BRASS, LEAD, MUTED, NIGHT};
use crate::engine::Frame;
use crate::engine::grid::Cell;
use crate::engine::paint::{Color, Face, Font, HighContrast, Ink, Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;

const PETALS: u8 = 16;
const STARS: u8 = 60;

impl Picture<'_> {
    /// Everything that stays as it is from move to move.
    pub fn backdrop(&self, to: &mut dyn Painter, frame: &Frame) {
        let bounds = frame.bounds();
        let layout = self.layout;
        let switches = [self.numerals, self.view.two_players, frame.high_contrast].map(i32::from);
        let version = Sprite::version_of([layout.size].into_iter().chain(switches));
        to.sprite(Sprite::still("backdrop", version, bounds).opaque(), bounds, &|to| {
            night(to, bounds, layout);
            let to: &mut dyn Painter = if frame.high_contrast { &mut HighContrast(to) } else { to };
            row_numbers(to, layout);
            self.legend(to);
        });
    }
}

fn night(to: &mut dyn Painter, bounds: Rect, layout: &Layout) {
    let center = layout.board.center();
    let side = layout.board.width();
    let stops = [(0.0, rgb(0x43267e)), (0.55, rgb(0x27184f)), (1.0, NIGHT)];
    to.fill(&bounds, Ink::Radial { center, radius: side * 0.95, stops: &stops });
    rose_window(to, center, side * 0.86);
    stars(to, bounds);
    fade_edges(to, bounds);

    let rim = (layout.cell * 0.13).clamp(2.5, 6.0);
    let frame = layout.board.inflate(rim, rim).to_rounded_rect(rim * 1.4);
    to.fill(&frame, LEAD);
    to.stroke(&frame, Pen::new(BRASS.alpha(0.75), rim * 0.3));
}

fn row_numbers(to: &mut dyn Painter, layout: &Layout) {
    let font = Font::new(Face::Sans, layout.row_number_size((layout.cell * 0.42).clamp(8.0, 12.0)), MUTED)
        .centered();
    for row in 0..layout.size {
        let at = (layout.row_number_x(), layout.center(Cell::new(0, row)).y);
        to.text(&(row + 1).to_string(), at.into(), font);
    }
}

fn rose_window(to: &mut dyn Painter, center: Point, radius: f64) {
    let pen = Pen::new(rgb(0xb79bff).alpha(0.08), 1.4);
    for reach in [0.72, 0.98, 1.0] {
        to.ring(center, radius * reach, pen);
    }
    for petal in 0..PETALS {
        let along = Vec2::from_angle(TAU * f64::from(petal) / f64::from(PETALS));
        to.ring(center + along * radius * 0.72, radius * 0.26, pen);
    }
}

fn stars(to: &mut dyn Painter, bounds: Rect) {
    let mut random = Random::new(7);
    for _ in 0..STARS {
        let at = Point::new(bounds.width() * random.fraction(), bounds.height() * random.fraction());
        let star = sparkle(at, 1.5 + 3.0 * random.fraction());
        to.fill(&star, Color::WHITE.alpha(0.08 + 0.25 * random.fraction()));
    }
}

/// The page around the canvas is plain night, so no seam may show on any side.
fn fade_edges(to: &mut dyn Painter, bounds: Rect) {
    let stops = [(0.0, NIGHT), (0.07, NIGHT.alpha(0.0)), (0.93, NIGHT.alpha(0.0)), (1.0, NIGHT)];
    for far in [Point::new(bounds.x1, 0.0), Point::new(0.0, bounds.y1)] {
        to.fill(&bounds, Ink::Linear { from: Point::ZERO, to: far, stops: &stops });
    }
}
