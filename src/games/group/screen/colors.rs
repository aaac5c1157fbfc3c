//! The colours of each look.

use crate::engine::paint::{Color, rgb};
use crate::games::group::rules::{Colour, Look};

// The blueprint's colours, which the units and the workshop's handles keep in every look.
pub const INK: Color = rgb(0x0a2348);
pub const CHALK: Color = rgb(0xf2f8ff);
pub const HOME: Color = rgb(0x6ff2a6);
pub const HARM: Color = rgb(0xff8a78);
pub const WIRE: Color = rgb(0xffd75e);
pub const ICE: Color = rgb(0xc9f1ff);

pub struct Colors {
    /// From the paper's lightest part to its darkest.
    pub paper: [Color; 3],
    /// What lies between the sheets of one level.
    pub desk: Color,
    /// Fills whatever is solid.
    pub solid: Color,
    /// Outlines and words.
    pub line: Color,
    /// Lies behind lines and words, to set them off from anything.
    pub halo: Color,
    pub home: Color,
    pub harm: Color,
    /// Whatever works or moves.
    pub wire: Color,
    red: Color,
    blue: Color,
}

const BLUEPRINT: Colors = Colors {
    paper: [rgb(0x2573d6), rgb(0x1a5fba), rgb(0x134c9c)],
    desk: INK,
    solid: rgb(0x0f3f86),
    line: CHALK,
    halo: INK,
    home: HOME,
    harm: HARM,
    wire: WIRE,
    red: rgb(0xff5d5d),
    blue: rgb(0x5fe0ff),
};

const FOUNDRY: Colors = Colors {
    paper: [rgb(0x8a4a22), rgb(0x5a2f1a), rgb(0x2f1a13)],
    desk: rgb(0x170c08),
    solid: rgb(0x241512),
    line: rgb(0xffe9cc),
    halo: rgb(0x1c0e09),
    red: rgb(0xff4766),
    blue: rgb(0x3fc8ff),
    ..BLUEPRINT
};

const ENGINE_ROOM: Colors = Colors {
    paper: [rgb(0x1d5a4c), rgb(0x14443b), rgb(0x0b2b27)],
    desk: rgb(0x051614),
    solid: rgb(0x0a211e),
    line: rgb(0xf3dfa8),
    halo: rgb(0x061a17),
    wire: rgb(0xffb347),
    blue: rgb(0x4fb8ff),
    ..BLUEPRINT
};

const VELLUM: Colors = Colors {
    paper: [rgb(0xfbf6e6), rgb(0xf3ead2), rgb(0xe2d4b2)],
    desk: rgb(0x4a3826),
    solid: rgb(0xcdc3a9),
    line: rgb(0x24344d),
    halo: rgb(0xfffcf2),
    home: rgb(0x0a7543),
    harm: rgb(0xb92a1d),
    wire: rgb(0x9a5400),
    red: rgb(0xf0453f),
    blue: rgb(0x1488e8),
};

const NIGHT_SKY: Colors = Colors {
    paper: [rgb(0x4a2f8c), rgb(0x2e1d63), rgb(0x170f3a)],
    desk: rgb(0x0a0620),
    solid: rgb(0x140c33),
    line: rgb(0xefe6ff),
    halo: rgb(0x0f0929),
    ..BLUEPRINT
};

impl Colors {
    pub fn of(look: Option<Look>) -> &'static Self {
        match look {
            None => &BLUEPRINT,
            Some(Look::Bodies) => &FOUNDRY,
            Some(Look::Machines) => &ENGINE_ROOM,
            Some(Look::Sheets) => &VELLUM,
            Some(Look::Minds) => &NIGHT_SKY,
        }
    }

    /// Of a zone.
    pub fn paint(&self, colour: Colour) -> Color {
        if colour == Colour::Red { self.red } else { self.blue }
    }
}
