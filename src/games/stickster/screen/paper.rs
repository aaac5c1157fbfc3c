//! The eight papers that a maze is drawn on.

use super::patterns;
use super::style::INK;
use crate::engine::paint::{Color, Painter, rgb};
use crate::engine::random::Random;

pub struct Paper {
    /// Counted from 1.
    pub number: u8,
    /// Floor that has been seen.
    pub floor: Color,
    /// The rest of the sheet.
    pub unknown: Color,
    /// Under a wall's hatching.
    pub wall: Color,
    pub ink: Color,
    /// It falls on all that is out of sight.
    pub shade: Color,
    pub is_dark: bool,
    pub pattern: fn(&mut dyn Painter, &mut Random),
}

/// The colors are those of the floor, the unknown, the walls, the ink and the shade.
const fn pale(number: u8, colors: [u32; 5], pattern: fn(&mut dyn Painter, &mut Random)) -> Paper {
    let [floor, unknown, wall, ink, shade] = colors;
    Paper {
        number,
        floor: rgb(floor),
        unknown: rgb(unknown),
        wall: rgb(wall),
        ink: rgb(ink),
        shade: rgb(shade),
        is_dark: false,
        pattern,
    }
}

const fn dark(number: u8, colors: [u32; 5], pattern: fn(&mut dyn Painter, &mut Random)) -> Paper {
    Paper { is_dark: true, ..pale(number, colors, pattern) }
}

static PAPERS: [Paper; 8] = [
    pale(1, [0xfffbea, 0xdcc794, 0x99a5d6, 0x191a3c, 0x2e1a06], patterns::ruled),
    pale(2, [0xf4fdf8, 0xa3c9bd, 0x5d9791, 0x0b2f33, 0x051c24], patterns::squared),
    pale(3, [0xfff1cf, 0xd6ae72, 0xa8714e, 0x33140c, 0x2a0f0a], patterns::staves),
    pale(4, [0xf3f1ea, 0xb3b0a8, 0x6c6b6c, 0x0e0e10, 0x111116], patterns::newsprint),
    pale(5, [0xfbf3d3, 0x9dba84, 0xa58a55, 0x2f2210, 0x17220a], patterns::map),
    dark(6, [0x3c47a6, 0x1b1e52, 0x11133a, 0xcfe2ff, 0x04041a], patterns::carbon),
    pale(7, [0xffe9ea, 0xd795a6, 0x9c5a80, 0x360b2a, 0x25061c], patterns::blotting),
    dark(8, [0x66493a, 0x251a17, 0x120a09, 0xffa24a, 0x0c0202], patterns::scorched),
];

/// The share of white in a pen that writes on dark paper.
const PALING: f64 = 0.62;

impl Paper {
    pub fn numbered(number: u8) -> &'static Self {
        &PAPERS[usize::from(number.saturating_sub(1)) % PAPERS.len()]
    }

    /// A pen's color, made to show on this paper.
    pub fn pen(&self, color: Color) -> Color {
        if self.is_dark { color.mix(Color::WHITE, PALING) } else { color }
    }

    /// Spilt ink keeps more of its color than a pen does.
    pub fn stain(&self, color: Color) -> Color {
        color.mix(self.pen(color), 0.4)
    }

    /// What a figure is edged and filled with, so that it stands out from walls and stains.
    pub fn backing(&self) -> Color {
        if self.is_dark { INK } else { self.floor }
    }
}
