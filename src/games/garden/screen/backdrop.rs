//! The night, the window frame that holds the board, and the lettering round it.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::bloom;
use super::board::Picture;
use super::glass::sparkle;
use super::layout::Layout;
use super::palette::{self, BRASS, LEAD, MUTED, NIGHT};
use crate::engine::Frame;
use crate::engine::grid::Cell;
use crate::engine::paint::{Color, Face, Font, HighContrast, Ink, Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;
use crate::games::garden::rules::{Shade, Side};

const PETALS: u8 = 16;
const STARS: u8 = 60;
/// The share of the canvas, at each side, over which the night fades to plain.
const FADE: f64 = 0.07;

impl Picture<'_> {
    /// Everything that changes only as the garden blooms or dims.
    pub fn backdrop(&self, to: &mut dyn Painter, frame: &Frame) {
        let bounds = frame.bounds();
        let layout = self.layout;
        let level = self.bloom;
        let is_yours = |side| self.view.is_you(side);
        let switches =
            [self.numerals, is_yours(Side::Keeper), is_yours(Side::Foe), frame.high_contrast].map(i32::from);
        let foe = self.view.duel.map_or(0, |duel| duel.foe.into());
        let version = Sprite::version_of([layout.size, level, foe].into_iter().chain(switches));
        to.sprite(Sprite::still("backdrop", version, bounds).opaque(), bounds, &|to| {
            self.night(to, bounds);
            window_frame(to, bounds, layout, level);
            let to: &mut dyn Painter = if frame.high_contrast { &mut HighContrast(to) } else { to };
            row_numbers(to, layout);
            self.legend(to);
        });
    }

    pub fn night(&self, to: &mut dyn Painter, bounds: Rect) {
        let center = self.layout.board.center();
        let side = self.layout.board.width();
        let brightness = f64::from(self.bloom + bloom::FULLEST) / f64::from(2 * bloom::FULLEST);
        let glow = rgb(0x1c1a3c).mix(rgb(0x6a3494), brightness);
        let stops = [(0.0, glow), (0.55, glow.mix(NIGHT, 0.45)), (1.0, NIGHT)];
        to.fill(&bounds, Ink::Radial { center, radius: side * 1.05, stops: &stops });
        rose_window(to, center, side * 0.86, brightness);
        stars(to, bounds);
        fade_edges(to, bounds);
    }
}

fn window_frame(to: &mut dyn Painter, bounds: Rect, layout: &Layout, level: i32) {
    let rim = (layout.cell * 0.13).clamp(2.5, 5.0);
    let frame = layout.board.inflate(rim, rim);
    let room = (bounds.x1 - frame.x1).min(bounds.y1 - frame.y1).min(frame.y0);
    bloom::vine(to, frame, (room * 1.1).clamp(8.0, 16.0), level);
    to.fill(&frame.to_rounded_rect(rim), LEAD);
    to.stroke(&frame.to_rounded_rect(rim), Pen::new(BRASS.alpha(0.75), rim * 0.3));
}

fn row_numbers(to: &mut dyn Painter, layout: &Layout) {
    let font = Font::new(Face::Sans, layout.row_number_size((layout.cell * 0.42).clamp(8.0, 14.0)), MUTED)
        .centered();
    for row in 0..layout.size {
        let at = (layout.row_number_x(), layout.center(Cell::new(0, row)).y);
        to.text(&(row + 1).to_string(), at.into(), font);
    }
}

fn rose_window(to: &mut dyn Painter, center: Point, radius: f64, brightness: f64) {
    let pen = Pen::new(rgb(0xb79bff).alpha(0.08), 1.4);
    for reach in [0.72, 0.98, 1.0] {
        to.ring(center, radius * reach, pen);
    }
    for petal in 0..PETALS {
        let along = Vec2::from_angle(TAU * f64::from(petal) / f64::from(PETALS));
        let glass = palette::shade(Shade(2 + 2 * (petal % 4)));
        to.disc(center + along * radius * 0.72, radius * 0.26, glass.alpha(0.09 * brightness));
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
    let stops = [(0.0, NIGHT), (1.0, NIGHT.alpha(0.0))];
    let Rect { x0, y0, x1, y1 } = bounds;
    let (across, down) = (bounds.width() * FADE, bounds.height() * FADE);
    for (from, inward, along) in [
        ((x0, y0), (across, 0.0), (0.0, y1 - y0)),
        ((x1, y0), (-across, 0.0), (0.0, y1 - y0)),
        ((x0, y0), (0.0, down), (x1 - x0, 0.0)),
        ((x0, y1), (0.0, -down), (x1 - x0, 0.0)),
    ] {
        let from = Point::from(from);
        let ink = Ink::Linear { from, to: from + inward, stops: &stops };
        to.fill(&Rect::from_points(from, from + inward + along), ink);
    }
}
