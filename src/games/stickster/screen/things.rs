//! What lies on a page: blots, inkwells, the ladder, and what pens and he leave behind.

use kurbo::Rect;

use super::sketch;
use super::sketch::Mark::{self, Blob, Block, Curve, Dashes, Line, Spots, Wash};
use super::style::{BLUE, GOLD, INK, LADDER, LIT, PENCIL, RED};
use crate::engine::paint::{Color, Painter, Sprite, rgb};
use crate::engine::ui::square;
use crate::games::stickster::rules::ThingKind;

const SHADOW: Color = Color::BLACK.alpha(0.22);
const GLASS: Color = rgb(0xcfe8fb);
const TAR_BLACK: Color = rgb(0x0d0710);

/// A wet pool of gold with a drip and droplets, where splatter is flat and spiky.
const BLOT: &[Mark] = &[
    Blob(
        rgb(0xe08f0b),
        &[
            -10, -30, 8, -30, 16, -20, 22, -32, 34, -40, 42, -30, 32, -20, 22, -13, 30, -2, 27, 12, 38, 15,
            38, 26, 22, 22, 12, 30, 4, 30, 5, 42, -3, 50, -11, 42, -8, 29, -22, 28, -33, 14, -32, 2, -44, 0,
            -45, -11, -30, -10, -25, -22,
        ],
    ),
    Spots(INK, &[-36, -30, 8, 43, -2, 6, -31, 39, 6]),
    Spots(GOLD, &[-36, -30, 5, 43, -2, 3, -31, 39, 3, 33, -30, 4]),
    Wash(GOLD, &[-10, -25, 12, -23, 24, -4, 18, 16, -2, 22, -22, 18, -28, -4]),
    Curve(Color::WHITE, 6, &[-18, 0, -15, -14, -2, -17]),
];
const INKWELL: &[Mark] = &[
    Wash(SHADOW, &[-44, 36, 0, 28, 50, 36, 30, 50, -26, 50]),
    Blob(
        GLASS,
        &[
            -13, -26, -13, -26, 13, -26, 13, -26, 13, -14, 38, -10, 38, 42, 38, 42, -38, 42, -38, 42, -38,
            -10, -13, -14,
        ],
    ),
    Wash(BLUE, &[-34, 4, -34, 4, -14, -3, 12, 9, 34, 2, 34, 2, 34, 39, 34, 39, -34, 39, -34, 39]),
    Block(INK, &[-19, -42, 19, -42, 19, -27, -19, -27]),
    Dashes(GLASS, 3, &[-11, -38, -11, -31, -3, -38, -3, -31]),
    Dashes(Color::WHITE, 5, &[-26, 8, -26, 28]),
    Spots(LIT, &[-8, 23, 5, 6, 23, 5, 20, 23, 5]),
];
const SHUT_LADDER: &[Mark] = &[
    Block(rgb(0x9c7a52), &[-42, -38, 42, -40, 43, 40, -41, 41]),
    Dashes(INK, 2, &[-21, -38, -20, 40, 0, -39, 1, 40, 21, -39, 22, 40]),
    Dashes(INK, 8, &[-42, -24, -18, -24, -42, 26, -18, 26]),
    Curve(INK, 11, &[-4, 2, -6, -24, 24, -24, 22, 2]),
    Curve(GLASS, 5, &[-4, 2, -6, -24, 24, -24, 22, 2]),
    Block(GOLD, &[-12, -2, 30, -2, 30, 29, -12, 29]),
    Line(INK, 5, &[9, 10, 9, 20]),
    Spots(INK, &[9, 10, 5]),
];
const RAILS: &[i8] = &[
    -19, 30, -16, -44, 19, 30, 16, -44, -16, -33, 16, -34, -17, -15, 17, -16, -18, 3, 18, 2, -18, 21, 18, 20,
];
const OPEN_LADDER: &[Mark] = &[
    Blob(rgb(0x8ff0b4), &[-48, -10, 0, -20, 48, -10, 48, 40, 0, 50, -48, 40]),
    Wash(INK, &[-40, -4, 0, -13, 40, -4, 40, 34, 0, 43, -40, 34]),
    Dashes(INK, 11, RAILS),
    Dashes(LADDER, 6, RAILS),
];
const STRAY: &[Mark] = &[
    Line(PENCIL, 7, &[-17, 44, 0, 16, 0, -12, 0, 16, 17, 44]),
    Line(PENCIL, 7, &[-22, 14, 0, -6, 22, -12, 31, -34]),
    Spots(PENCIL, &[0, -28, 18]),
    Spots(LIT, &[0, -28, 12]),
];
/// It fills its tile, dull and bubbling.
const TAR: &[Mark] = &[
    Blob(
        TAR_BLACK,
        &[
            -50, -18, -30, -26, -26, -50, 2, -34, 30, -50, 32, -22, 52, -10, 38, 12, 46, 42, 14, 34, -6, 52,
            -20, 30, -50, 32, -36, 6,
        ],
    ),
    Curve(rgb(0x9a6cc0), 3, &[-30, -4, -26, -26, -8, -28]),
    Spots(rgb(0x6b3f86), &[-6, -6, 10, 20, 16, 8, 18, -22, 5, -18, 18, 5]),
    Spots(TAR_BLACK, &[-5, -4, 8, 21, 18, 6, 19, -21, 3, -17, 19, 3]),
];
const DECOY: &[Mark] = &[
    Block(rgb(0xffe98a), &[-36, -42, 38, -38, 36, 24, 20, 42, -38, 40]),
    Block(GOLD, &[36, 24, 22, 25, 20, 42]),
    Line(BLUE, 5, &[-16, 31, -1, 12, -1, -10, -1, 12, 12, 31]),
    Line(BLUE, 5, &[-24, -14, -14, -2, 12, -2, 23, -15]),
    Spots(BLUE, &[-1, -20, 13]),
    Spots(LIT, &[-1, -20, 9]),
    Spots(BLUE, &[-5, -21, 2, 3, -21, 2]),
];
const PIN: &[Mark] = &[
    Wash(SHADOW, &[-38, 42, 0, 28, 44, 26, 36, 44, 0, 46]),
    Block(GLASS, &[-36, 42, -12, 6, -5, 12]),
    Blob(
        RED,
        &[
            -30, -12, -30, -12, -12, -20, 0, -16, 12, -32, 8, -44, 8, -44, 46, -14, 46, -14, 32, -14, 20, 2,
            22, 14, 12, 28, 12, 28,
        ],
    ),
    Dashes(Color::WHITE, 4, &[6, -12, 16, -25]),
];
const DRAWN_WALL: &[Mark] = &[
    Block(GLASS, &[-44, -44, 44, -44, 44, 44, -44, 44]),
    Line(
        BLUE,
        6,
        &[-38, -18, -18, -38, -38, 10, 10, -38, -38, 38, 38, -38, -10, 38, 38, -10, 18, 38, 38, 18],
    ),
];

pub fn art(kind: ThingKind) -> &'static [Mark] {
    match kind {
        ThingKind::Blot => BLOT,
        ThingKind::Inkwell => INKWELL,
        ThingKind::ShutLadder => SHUT_LADDER,
        ThingKind::Ladder => OPEN_LADDER,
        ThingKind::Stray => STRAY,
        ThingKind::Tar => TAR,
        ThingKind::Decoy => DECOY,
        ThingKind::Pin => PIN,
        ThingKind::DrawnWall => DRAWN_WALL,
    }
}

pub fn icon(to: &mut dyn Painter, area: Rect, kind: ThingKind) {
    let place = square(area.center(), area.width().min(area.height()));
    to.sprite(Sprite::square("thing", kind as u32), place, &|to| sketch::draw(to, art(kind)));
}
