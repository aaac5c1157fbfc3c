//! The notebook's inks, lettering and scraps of paper.

use kurbo::{Rect, Vec2};

use crate::engine::Seat;
use crate::engine::paint::{Color, Face, Font, Painter, rgb};

pub const LIT: Color = rgb(0xfdf8e7);
pub const INK: Color = rgb(0x1b1a2e);
pub const PENCIL: Color = rgb(0x5b564d);
pub const RED: Color = rgb(0xc3121c);
pub const BLUE: Color = rgb(0x1747c9);
pub const GOLD: Color = rgb(0xffc629);
pub const LADDER: Color = rgb(0xf2a91e);

/// A Latin letter's width in the pen hand, as a share of the type's size.
pub const LETTER_WIDTH: f64 = 0.4;

/// Each seat has a pen of its own.
pub fn seat_color(seat: Seat) -> Color {
    const PENS: [u32; 12] = [
        0x1747c9, 0x0c7a3b, 0x7a2fb5, 0xa84d00, 0x007483, 0xb01d73, 0x5c6410, 0x4b4f63, 0x70401f, 0x142a66,
        0x7d1230, 0x0f4a36,
    ];
    rgb(PENS[usize::from(seat.0) % PENS.len()])
}

pub const fn lettering(size: f64, color: Color) -> Font {
    Font::new(Face::Hand, size, color)
}

pub fn scrap(to: &mut dyn Painter, rect: Rect) {
    to.fill(&(rect + Vec2::new(2.0, 3.0)), Color::BLACK.alpha(0.25));
    to.fill(&rect, LIT);
}
