//! The icons of pens, things and lives, for the gauges and the pick. They are drawn for pale paper.

use kurbo::{Affine, Rect};

use super::sketch::Mark::{self, Blob, Block, Curve, Dashes, Line, Spots, Wash};
use super::sketch::{self, outlined, points, shape};
use super::style::{BLUE, GOLD, INK, LIT, PENCIL, RED};
use super::things::art;
pub use super::things::icon as thing;
pub use super::vignettes::trick;
use crate::engine::paint::{Color, Layer, Painter, Sprite, rgb};
use crate::engine::ui::square;
use crate::games::stickster::rules::{PenKind, ThingKind};

const WOOD: Color = rgb(0xe9b96e);
const PINK: Color = rgb(0xf59aa8);
const GREEN: Color = rgb(0x2fa35c);
const YELLOW: Color = rgb(0xf7ec3a);
const SKY: Color = rgb(0x9fd0f5);
const STEEL: Color = rgb(0xc9ced8);
const VIOLET: Color = rgb(0x8a4fd0);

const RULER: &[Mark] = &[
    Line(BLUE, 7, &[-14, 44, 45, -15]),
    Block(WOOD, &[-46, 20, 20, -46, 42, -24, -24, 42]),
    Dashes(INK, 3, &[-15, 33, -26, 22, -5, 23, -11, 17, 4, 14, -7, 3, 14, 4, 8, -2, 23, -5, 12, -16]),
    Spots(INK, &[21, -31, 3]),
];
const ERASER: &[Mark] = &[
    Dashes(INK, 7, &[-45, 38, -30, 38, 26, 38, 45, 38]),
    Block(PINK, &[-34, 10, -8, -16, 22, 10, 0, 33, -12, 33]),
    Block(rgb(0x5b8fe0), &[-8, -16, 16, -41, 45, -15, 22, 10]),
    Spots(PINK, &[-21, 42, 3, 12, 39, 3, 3, 45, 2, -38, 26, 2]),
];
const ROLLERBALL: &[Mark] = &[
    Dashes(BLUE, 5, &[-45, 16, -26, 16, -40, 29, -30, 29, -46, 42, -22, 42]),
    Blob(LIT, &[10, -8, 10, -8, -12, -36, -44, -38, -44, -38, -32, -24, -36, -18, -22, -12, -22, -4]),
    Spots(INK, &[-8, 29, 16]),
    Spots(STEEL, &[-8, 29, 12]),
    Spots(LIT, &[-12, 25, 4]),
];
const INVISIBLE_INK: &[Mark] = &[
    Blob(LIT, &[0, 16, 0, 16, -8, 2, -28, -8, -26, -44, 22, -48, 30, -12, 8, 0]),
    Spots(INK, &[-10, -27, 4, 8, -28, 4, 0, -15, 3]),
    Block(YELLOW, &[-9, 14, 9, 14, 9, 22, 25, 28, 25, 45, -25, 45, -25, 28, -9, 22]),
    Dashes(LIT, 4, &[-16, 32, -16, 38]),
    Dashes(VIOLET, 3, &[38, -8, 38, 8, 30, 0, 46, 0, -39, 4, -39, 16, -45, 10, -33, 10]),
];
const RICOCHET: &[Mark] = &[
    Line(INK, 7, &[-44, -40, 41, -40, 41, 44]),
    Line(INK, 7, &[-44, 6, -5, 6, -5, 44]),
    Dashes(BLUE, 5, &[-42, -17, -32, -17, -21, -17, -11, -17, 0, -17, 18, -17, 18, -17, 18, 8]),
    Dashes(GOLD, 4, &[25, -24, 32, -31, 28, -14, 34, -13, 15, -27, 14, -33]),
    Spots(BLUE, &[18, 27, 11]),
];
const BLOTTER: &[Mark] = &[
    Wash(SKY, &[-44, 38, -20, 28, 30, 28, 46, 40, 10, 48, -24, 48]),
    Blob(PINK, &[-44, 2, -44, 2, 44, 2, 44, 2, 28, 35, -28, 35]),
    Block(WOOD, &[-45, -10, 45, -10, 45, 3, -45, 3]),
    Blob(WOOD, &[-7, -10, -7, -10, -5, -20, -20, -30, 0, -48, 20, -30, 5, -20, 7, -10, 7, -10]),
    Spots(BLUE, &[-12, 22, 5, 4, 25, 3, 17, 19, 4]),
];
const FOUNTAIN: &[Mark] = &[
    Block(INK, &[-15, -46, 15, -46, 15, -32, -15, -32]),
    Blob(GOLD, &[-13, -32, -13, -32, 13, -32, 13, -32, 30, -6, 8, 12, 0, 40, 0, 40, -8, 12, -30, -6]),
    Line(INK, 3, &[0, -6, 0, 36]),
    Spots(INK, &[0, -9, 5]),
    Blob(BLUE, &[-31, 12, -31, 12, -16, 38, -31, 48, -46, 38]),
    Blob(BLUE, &[31, 12, 31, 12, 46, 38, 31, 48, 16, 38]),
];
const FELT_TIP: &[Mark] = &[
    Curve(GREEN, 10, &[-10, 22, -44, 26, -30, 44, 6, 34, 30, 42]),
    Line(INK, 4, &[-44, -20, -28, -20, -44, -4, -28, -4]),
    Line(INK, 3, &[-20, -42, -8, -42, -20, -30, -8, -30]),
];
const MARKER: &[Mark] = &[
    Block(
        GOLD,
        &[-30, -34, -25, -22, -12, -21, -22, -13, -19, 0, -30, -7, -41, 0, -38, -13, -47, -21, -35, -22],
    ),
    Block(GOLD, &[26, 16, 30, 26, 41, 27, 33, 34, 35, 45, 26, 39, 17, 45, 19, 34, 11, 27, 22, 26]),
    Line(INK, 13, &[-12, 25, -36, 38]),
];
const RED_PEN: &[Mark] = &[
    Dashes(RED, 8, &[-43, 6, -8, 44, -42, 43, -10, 20]),
    Dashes(RED, 4, &[14, 30, 14, 44, 26, 28, 26, 44, 38, 26, 38, 44]),
];
const HIGHLIGHTER: &[Mark] = &[
    Line(YELLOW, 27, &[-34, 31, 34, 31]),
    Blob(LIT, &[-8, 31, -8, 31, 15, 10, 39, 31, 39, 31, 15, 50]),
    Spots(RED, &[15, 31, 7]),
    Spots(INK, &[15, 31, 3]),
];
const BRUSH: &[Mark] = &[
    Curve(GOLD, 9, &[-32, 32, -10, 48, 30, 42, 40, 16]),
    Blob(RED, &[-6, -2, -6, -2, 26, -36, 48, -48, 36, -26, 3, 7, 3, 7]),
    Block(STEEL, &[-6, -3, 4, 7, -7, 18, -17, 8]),
    Blob(WOOD, &[-17, 8, -17, 8, -7, 18, -7, 18, -14, 36, -43, 35, -43, 35, -30, 24, -28, 10]),
];
const CARBON: &[Mark] = &[
    Block(LIT, &[-26, -45, 40, -38, 32, 36, -34, 29]),
    Block(rgb(0x252a5c), &[-42, -28, 26, -32, 32, 42, -37, 45]),
    Line(SKY, 5, &[-19, -6, -31, 7, -18, 20]),
    Line(SKY, 5, &[9, -7, 22, 6, 10, 19]),
    Spots(LIT, &[-12, 7, 4, 3, 6, 4]),
];
const DIP_PEN: &[Mark] = &[
    Blob(LIT, &[-6, 2, -6, 2, -4, -26, 22, -44, 46, -46, 46, -46, 36, -18, 16, -2]),
    Curve(INK, 3, &[-16, 20, 0, -14, 36, -38]),
    Dashes(PENCIL, 2, &[8, -17, 22, -14, 18, -25, 31, -23, 6, -17, 6, -28]),
    Block(BLUE, &[-27, 16, -7, 16, -7, 23, 8, 29, 8, 45, -42, 45, -42, 29, -27, 23]),
    Dashes(LIT, 4, &[-33, 33, -33, 38]),
];
const LIFE: &[i8] = &[0, 44, 0, 44, -48, 2, -44, -40, -8, -42, 0, -20, 0, -20, 8, -42, 44, -40, 48, 2];

/// The largest square in the middle of an area.
fn fitted(area: Rect) -> Rect {
    square(area.center(), area.width().min(area.height()))
}

pub fn pen(to: &mut dyn Painter, area: Rect, pen: PenKind) {
    // What it does, and the color and girth of the pen that is shown doing it, if one is.
    let (marks, barrel) = match pen {
        PenKind::Decoy => (art(ThingKind::Decoy), None),
        PenKind::Ruler => (RULER, None),
        PenKind::Eraser => (ERASER, None),
        PenKind::Rollerball => (ROLLERBALL, Some((BLUE, 1.1))),
        PenKind::InvisibleInk => (INVISIBLE_INK, None),
        PenKind::Pin => (art(ThingKind::Pin), None),
        PenKind::Ricochet => (RICOCHET, None),
        PenKind::Blotter => (BLOTTER, None),
        PenKind::Fountain => (FOUNTAIN, None),
        PenKind::FeltTip => (FELT_TIP, Some((GREEN, 1.0))),
        PenKind::Marker => (MARKER, Some((PENCIL, 1.55))),
        PenKind::RedPen => (RED_PEN, Some((RED, 0.8))),
        PenKind::Highlighter => (HIGHLIGHTER, Some((YELLOW, 1.5))),
        PenKind::Brush => (BRUSH, None),
        PenKind::Carbon => (CARBON, None),
        PenKind::DipPen => (DIP_PEN, None),
    };
    to.sprite(Sprite::square("pen", pen as u32), fitted(area), &|to| {
        sketch::draw(to, marks);
        if let Some((color, girth)) = barrel {
            writing_pen(to, color, girth);
        }
    });
}

/// It leans to the right, with its tip at (-10, 21).
pub fn writing_pen(to: &mut dyn Painter, color: Color, girth: f64) {
    let lean = Affine::translate((-10.0, 21.0)) * Affine::rotate(-0.92);
    let parts: [(&[i8], Color); 4] = [
        (&[0, 0, 8, -3, 8, 3], color),
        (&[8, -4, 20, -9, 20, 9, 8, 4], STEEL),
        (&[20, -9, 72, -9, 72, 9, 20, 9], color),
        (&[52, -9, 58, -9, 58, 9, 52, 9], LIT),
    ];
    to.within(Layer::default().transformed(lean), |to| {
        for (corners, color) in parts {
            outlined(to, &(Affine::scale_non_uniform(1.0, girth) * shape(&points(corners))), color);
        }
    });
}

/// A heart, in a seat's pen.
pub fn life(to: &mut dyn Painter, area: Rect, color: Color) {
    to.sprite(Sprite::square("life", color.packed()), fitted(area), &|to| {
        sketch::draw(to, &[Blob(color, LIFE), Curve(LIT, 6, &[-31, -10, -31, -26, -18, -27])]);
    });
}
