//! The night, and the window frame that holds the board.

use std::f64::consts::TAU;

use kurbo::{Circle, Point, Rect, Vec2};

use super::glass::sparkle;
use super::layout::Layout;
use super::palette::{BRASS, LEAD, NIGHT};
use crate::engine::paint::{Color, Ink, Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;

const PETALS: u8 = 16;

pub fn draw(to: &mut dyn Painter, bounds: Rect, layout: &Layout) {
    to.sprite(Sprite::still("backdrop", layout.size as u64, bounds).opaque(), bounds, &|to| {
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
    });
}

fn rose_window(to: &mut dyn Painter, center: Point, radius: f64) {
    let pen = Pen::new(rgb(0xb79bff).alpha(0.08), 1.4);
    for reach in [0.72, 0.98, 1.0] {
        to.stroke(&Circle::new(center, radius * reach), pen);
    }
    for petal in 0..PETALS {
        let along = Vec2::from_angle(TAU * f64::from(petal) / f64::from(PETALS));
        to.stroke(&Circle::new(center + along * radius * 0.72, radius * 0.26), pen);
    }
}

fn stars(to: &mut dyn Painter, bounds: Rect) {
    let mut random = Random::new(7);
    for _ in 0..60 {
        let at = Point::new(bounds.width() * random.fraction(), bounds.height() * random.fraction());
        to.fill(
            &sparkle(at, 1.5 + 3.0 * random.fraction()),
            Color::WHITE.alpha(0.08 + 0.25 * random.fraction()),
        );
    }
}

/// The page around the canvas is plain night, so no seam may show on any side.
fn fade_edges(to: &mut dyn Painter, bounds: Rect) {
    let stops = [(0.0, NIGHT), (0.07, NIGHT.alpha(0.0)), (0.93, NIGHT.alpha(0.0)), (1.0, NIGHT)];
    for far in [Point::new(bounds.x1, 0.0), Point::new(0.0, bounds.y1)] {
        to.fill(&bounds, Ink::Linear { from: Point::ZERO, to: far, stops: &stops });
    }
}
