//! Colours and lettering.

use crate::engine::paint::{Color, Face, Font, rgb};
use crate::games::picoteras::rules::Kind;
use crate::games::picoteras::rules::odyssey::Lure;
use crate::games::picoteras::rules::trial::Medal;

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
pub const VIOLET: Color = rgb(0xd070ff);
pub const DUST: Color = rgb(0xc49a78);

pub const fn lure_color(lure: Lure) -> Color {
    [FLAME, TEXT, GREEN, PURPLE, GOLD][lure as usize]
}

pub const fn metal(medal: Medal) -> Color {
    [rgb(0xe0925a), rgb(0xd5deee), GOLD][medal as usize]
}

pub const fn light(kind: Kind) -> Color {
    match kind {
        Kind::Red => rgb(0xff7a5c),
        Kind::Yellow => rgb(0xffd25e),
        Kind::Blue => rgb(0x6fc0ff),
    }
}

pub fn lettering(size: f64, color: Color) -> Font {
    Font::new(Face::Mono, size.max(10.0), color)
}
