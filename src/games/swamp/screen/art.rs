//! Every figure and prop.

use kurbo::{Affine, Point};

use super::drawing::Subpath::{Oval, Path};
use super::drawing::{Drawing, Part, filled, outlined, paint, stroked};
use crate::engine::grid::Direction;
use crate::engine::paint::{Layer, Painter, Sprite, rgb, rgba};
use crate::engine::ui::square;
use crate::games::swamp::rules::{Item, Kind};

/// The head goes on between the two.
struct Costume {
    body: &'static [Part],
    hat: &'static [Part],
}

pub const GHOST: Drawing = Drawing::new("ghost", &[
    outlined(rgb(0xecfff6), &[Path("M-26 36 L-26 12 Q-40 12 -38 0 Q-32 2 -26 -2 L-26 -8 C-26 -42 26 -42 26 -8 L26 -2 Q32 2 38 0 Q40 12 26 12 L26 36 Q20 46 13 36 Q7 27 0 37 Q-7 47 -13 36 Q-20 27 -26 36 Z")]),
    filled(rgba(0x8fdcc888), &[Path("M15 -24 Q26 -18 25 -2 L25 36 Q20 44 13 35 Q20 8 15 -24 Z")]),
    filled(rgb(0x10262e), &[Oval(-10, -3, 5, 7), Oval(10, -3, 5, 7), Oval(0, 14, 4, 5)]),
    filled(rgb(0xffffff), &[Oval(-8, -6, 2, 2), Oval(12, -6, 2, 2)]),
    outlined(rgb(0x8a2742), &[Path("M-37 -21 Q-25 -26 -19 -40 Q0 -52 19 -40 Q25 -26 37 -21 Q18 -12 0 -19 Q-18 -12 -37 -21 Z")]),
    stroked(3.0, rgb(0xffc966), &[Path("M-33 -21 Q-17 -15 0 -22 Q17 -15 33 -21")]),
    filled(rgb(0xffe9b8), &[Oval(0, -34, 4, 4)]),
]);

pub const WISP: Drawing = Drawing::new("wisp", &[
    outlined(rgb(0xc9a8ff), &[Path("M4 -46 C2 -24 32 -14 30 14 C28 48 -28 48 -30 14 C-31 0 -22 -8 -20 -22 Q-13 -17 -11 -12 Q-12 -34 4 -46 Z")]),
    filled(rgb(0xf5ecff), &[Oval(0, 17, 19, 19)]),
    filled(rgb(0x2a1850), &[Oval(-8, 14, 4, 6), Oval(8, 14, 4, 6)]),
]);

pub const HARBOR: Drawing = Drawing::new("harbor", &[
    filled(rgba(0x02101466), &[Oval(0, 36, 44, 13)]),
    outlined(rgb(0x4c6168), &[Path("M-38 22 L-38 30 Q0 52 38 30 L38 22 Z")]),
    outlined(rgb(0x7f9598), &[Oval(0, 22, 38, 14)]),
    outlined(rgb(0xd9d6c6), &[Path("M-17 24 L-11 -12 L11 -12 L17 24 Q0 31 -17 24 Z")]),
    filled(rgb(0xb5483f), &[Path("M-14 11 L-12 0 L12 0 L14 11 Z")]),
    outlined(rgb(0x22383f), &[Path("M-12 -32 L12 -32 L11 -12 L-11 -12 Z")]),
    stroked(2.0, rgb(0x8fa9ad), &[Path("M0 -31 L0 -14")]),
    outlined(rgb(0xb5483f), &[Path("M-18 -31 L0 -47 L18 -31 Z")]),
    stroked(4.0, rgb(0xd9d6c6), &[Path("M-15 -12 L15 -12")]),
]);

pub const FLAME: Drawing = Drawing::new("flame", &[
    filled(rgb(0xffd66e), &[Path("M-12 -30 L12 -30 L11 -14 L-11 -14 Z")]),
    filled(rgb(0xfffbe6), &[Oval(0, -22, 6, 7)]),
    filled(rgba(0xffe9a866), &[Path("M-13 -26 L-48 -38 L-48 -8 L-13 -18 Z M13 -26 L48 -38 L48 -8 L13 -18 Z")]),
]);

pub const FLAG: Drawing = Drawing::new("flag", &[
    stroked(4.0, rgb(0xf4ecdc), &[Path("M24 24 L24 -46")]),
    outlined(rgb(0xffc233), &[Path("M24 -46 Q36 -50 48 -43 L41 -34 L48 -24 Q36 -30 24 -25 Z")]),
]);

pub const ISLET: Drawing = Drawing::new("islet", &[
    filled(rgba(0x8fe0d533), &[Oval(0, 12, 49, 34)]),
    outlined(rgb(0xb99e66), &[Path("M-42 12 C-42 -22 40 -26 42 10 C42 42 -40 44 -42 12 Z")]),
    filled(rgb(0xdcc48a), &[Oval(-3, 5, 33, 18)]),
    filled(rgb(0x8c7748), &[Oval(14, 12, 3, 2), Oval(-16, 4, 2, 2), Oval(-4, 18, 2, 1)]),
]);

pub const PALM: Drawing = Drawing::new("palm", &[
    stroked(7.0, rgb(0x6b4a2c), &[Path("M-14 14 Q-18 -8 -6 -28")]),
    outlined(rgb(0x3fa060), &[Path("M-6 -28 Q-30 -46 -44 -20 Q-26 -30 -6 -28 Q-26 -20 -28 -4 Q-12 -14 -6 -28 Q14 -26 24 -10 Q28 -34 -6 -30 Q8 -42 24 -40 Q2 -56 -6 -28 Z")]),
    outlined(rgb(0x8a4a24), &[Path("M2 24 L2 8 Q16 -4 30 8 L30 24 Z")]),
    stroked(3.0, rgb(0xffc966), &[Path("M3 13 L29 13 M16 11 L16 18")]),
]);

pub const BUSH: Drawing = Drawing::new("bush", &[
    filled(rgba(0x02101466), &[Oval(0, 33, 46, 13)]),
    stroked(3.0, rgb(0x6f9f52), &[Path("M-24 0 Q-26 -18 -31 -32 M18 0 Q20 -20 26 -36 M2 0 L0 -36 M-12 0 Q-12 -24 -18 -42 M30 6 Q34 -12 43 -20")]),
    stroked(7.0, rgb(0x9a6238), &[Path("M-30 -29 L-33 -39 M25 -33 L28 -43 M0 -34 L-1 -45")]),
    outlined(rgb(0x1d5238), &[Path("M-40 32 C-54 14 -40 -4 -26 0 C-24 -24 10 -28 16 -8 C36 -16 54 10 40 32 Q0 44 -40 32 Z")]),
    filled(rgb(0x2f7548), &[Oval(-6, -4, 16, 12), Oval(-28, 13, 12, 9), Oval(25, 7, 14, 11), Oval(0, 22, 14, 9)]),
    filled(rgb(0x58a55f), &[Oval(-10, -9, 8, 4), Oval(-31, 9, 5, 3), Oval(21, 2, 7, 4), Oval(-4, 18, 6, 3)]),
]);

pub const LILY: Drawing = Drawing::new("lily", &[
    filled(rgb(0x2b7a66), &[Path("M-8 4 L14 -8 C-10 -26 -46 -10 -36 12 C-24 28 22 26 22 2 Z"), Oval(32, 26, 13, 8)]),
    filled(rgb(0xe9b9d0), &[Path("M-18 2 L-24 -12 L-16 -8 L-12 -18 L-8 -8 L0 -12 L-6 2 Z")]),
]);

pub const DINGHY: Drawing = Drawing::new("dinghy", &[
    stroked(2.0, rgba(0xa8ffd877), &[Path("M-46 40 Q0 54 46 40")]),
    outlined(rgb(0xa56c3c), &[Path("M-46 10 Q0 24 46 10 Q40 42 18 43 L-18 43 Q-40 42 -46 10 Z")]),
    stroked(4.0, rgb(0xecc58c), &[Path("M-43 13 Q0 26 43 13")]),
    stroked(2.0, rgb(0x5e3a1e), &[Path("M-35 29 Q0 39 35 29")]),
    stroked(4.0, rgb(0xf4ecdc), &[Path("M10 12 L32 44")]),
]);

pub const SAIL: Drawing = Drawing::new("sail", &[
    stroked(4.0, rgb(0xc99a62), &[Path("M0 22 L0 -47")]),
    outlined(rgb(0xf4ecdc), &[Path("M-25 -35 L25 -35 Q36 -12 27 9 Q0 1 -27 9 Q-18 -12 -25 -35 Z")]),
    filled(rgb(0x8a2742), &[Oval(3, -18, 9, 8), Path("M-2 -12 L8 -12 L7 -5 L-1 -5 Z M1 -48 L22 -44 L1 -39 Z")]),
    filled(rgb(0xf4ecdc), &[Oval(0, -18, 2, 2), Oval(7, -18, 2, 2)]),
]);

pub const HULL: Drawing = Drawing::new("hull", &[
    stroked(2.0, rgba(0xa8ffd877), &[Path("M-46 42 Q0 54 46 42")]),
    outlined(rgb(0x6e3a2a), &[Path("M-46 6 L-28 8 L-26 19 L26 19 L48 8 Q42 44 20 45 L-26 45 Q-44 38 -46 6 Z")]),
    stroked(3.0, rgb(0xffc966), &[Path("M-40 24 L38 24")]),
    filled(rgb(0xffe9a8), &[Oval(-18, 34, 3, 3), Oval(0, 34, 3, 3), Oval(18, 34, 3, 3)]),
]);

pub const DROP: Drawing = Drawing::new("drop", &[
    filled(rgb(0x6fd8ff), &[Path("M0 -46 C14 -20 34 -4 32 16 C28 54 -28 54 -32 16 C-34 -4 -14 -20 0 -46 Z")]),
    filled(rgb(0xe6f9ff), &[Oval(-12, 14, 7, 11)]),
]);

pub const WEIGHT: Drawing = Drawing::new("weight", &[
    stroked(12.0, rgb(0xd9c3a0), &[Path("M0 -44 L0 -10")]),
    filled(rgb(0xd9c3a0), &[Path("M-26 -14 L26 -14 L44 44 L-44 44 Z")]),
]);

const RUM: Drawing = Drawing::new("rum", &[
    outlined(rgb(0xd9b27c), &[Path("M-7 -46 L7 -46 L7 -34 L-7 -34 Z")]),
    outlined(rgb(0xd2772a), &[Path("M-9 -35 L9 -35 L9 -18 Q28 -12 28 8 L28 38 Q0 50 -28 38 L-28 8 Q-28 -12 -9 -18 Z")]),
    filled(rgb(0xfbeecb), &[Path("M-20 6 L20 6 L20 30 L-20 30 Z")]),
    stroked(4.0, rgb(0x6e3a2a), &[Path("M-7 11 L7 25 M7 11 L-7 25")]),
    stroked(4.0, rgb(0xffd9a0), &[Path("M-19 -2 Q-16 -9 -8 -11")]),
]);

const PARROT: Drawing = Drawing::new("parrot", &[
    outlined(rgb(0x3b9be8), &[Path("M-12 18 L-30 47 L-14 44 L4 22 Z")]),
    outlined(rgb(0xf0483c), &[Path("M-6 -42 C14 -52 28 -34 22 -14 C30 12 10 34 -14 28 C-26 8 -22 -30 -6 -42 Z")]),
    outlined(rgb(0xffd23e), &[Path("M20 -34 Q42 -32 34 -8 Q30 -18 20 -18 Z")]),
    outlined(rgb(0x43c46a), &[Path("M-10 -12 Q16 -6 -2 22 L-24 34 Q-28 0 -10 -12 Z")]),
    filled(rgb(0xffffff), &[Oval(9, -29, 7, 7)]),
    filled(rgb(0x10262e), &[Oval(10, -29, 3, 3)]),
]);

const ACCORDION: Drawing = Drawing::new("accordion", &[
    outlined(rgb(0xf4ecdc), &[Path("M-28 -22 L-18 -32 L-9 -24 L0 -35 L9 -24 L18 -32 L28 -22 L28 24 L16 32 L8 22 L0 30 L-8 22 L-16 32 L-28 24 Z")]),
    stroked(4.0, rgb(0x8a2742), &[Path("M-17 -28 L-15 28 M0 -30 L0 26 M17 -28 L15 28")]),
    outlined(rgb(0xc2364e), &[Path("M-47 -22 L-28 -28 L-26 30 L-42 32 Z M47 -22 L28 -28 L26 30 L42 32 Z")]),
    filled(rgb(0xffe9a8), &[Oval(-36, -10, 3, 3), Oval(-36, 3, 3, 3), Oval(-35, 16, 3, 3), Oval(36, -10, 3, 3), Oval(36, 3, 3, 3), Oval(35, 16, 3, 3)]),
]);

const TOURIST: Costume = Costume {
    body: &[
        outlined(rgb(0xf58fb0), &[Oval(0, 17, 23, 19)]),
        filled(rgb(0xfff3c9), &[Oval(-14, 12, 3, 3), Oval(14, 23, 3, 3), Oval(-10, 27, 2, 2)]),
        outlined(rgb(0x2c3440), &[Path("M-8 13 L10 13 L10 25 L-8 25 Z")]),
        filled(rgb(0x9fe2ff), &[Oval(1, 19, 4, 4)]),
    ],
    hat: &[
        outlined(rgb(0xf6e3a1), &[Oval(0, -23, 38, 8)]),
        outlined(rgb(0xf6e3a1), &[Path("M-15 -24 C-15 -44 15 -44 15 -24 Z")]),
        stroked(4.0, rgb(0xe2577e), &[Path("M-13 -26 L13 -26")]),
    ],
};

const SCOUT: Costume = Costume {
    body: &[
        outlined(rgb(0x4fbf5c), &[Path("M-9 0 L9 0 L20 35 L0 30 L-20 35 Z")]),
        stroked(4.0, rgb(0x6b4a2c), &[Path("M-12 20 L12 20")]),
        filled(rgb(0xe8493c), &[Path("M-11 1 L11 1 L0 14 Z")]),
        stroked(7.0, rgb(0x10262e), &[Path("M14 12 L33 3")]),
        stroked(4.0, rgb(0xffd56e), &[Path("M14 12 L33 3")]),
    ],
    hat: &[
        outlined(rgb(0x3da34d), &[Path("M-25 -17 L-3 -48 L25 -17 Q0 -25 -25 -17 Z")]),
        outlined(rgb(0xf0483c), &[Path("M6 -28 Q10 -46 29 -47 Q26 -30 6 -28 Z")]),
    ],
};

const PERFORMER: Costume = Costume {
    body: &[
        outlined(rgb(0xb06cf0), &[Path("M-10 2 L10 2 L25 34 L12 29 L0 36 L-12 29 L-25 34 Z")]),
        filled(rgb(0xffd23e), &[Path("M0 12 L7 21 L0 30 L-7 21 Z")]),
        outlined(rgb(0xffffff), &[Path("M-20 2 L-10 10 L-5 5 L0 11 L5 5 L10 10 L20 2 L0 -3 Z")]),
    ],
    hat: &[
        outlined(rgb(0xb06cf0), &[Path("M-17 -19 Q-24 -32 -36 -24 Q-26 -56 0 -30 L0 -22 Z")]),
        outlined(rgb(0xff6fae), &[Path("M17 -19 Q24 -32 36 -24 Q26 -56 0 -30 L0 -22 Z")]),
        outlined(rgb(0xffd23e), &[Oval(-37, -20, 5, 5), Oval(37, -20, 5, 5)]),
    ],
};

const ENGINEER: Costume = Costume {
    body: &[
        outlined(rgb(0xff8a33), &[Path("M-23 3 L23 3 L21 34 L-21 34 Z")]),
        filled(rgb(0x3568b8), &[Path("M-13 4 L-8 4 L-8 14 L8 14 L8 4 L13 4 L15 33 L-15 33 Z")]),
        outlined(rgb(0xcfdde2), &[Path("M28 28 L28 2 Q18 -6 25 -17 L28 -7 L35 -7 L38 -17 Q45 -6 35 2 L35 28 Z")]),
    ],
    hat: &[
        outlined(rgb(0xffd23e), &[Path("M-19 -21 C-19 -48 19 -48 19 -21 L24 -21 L24 -16 L-24 -16 L-24 -21 Z")]),
        outlined(rgb(0xffffff), &[Oval(0, -29, 5, 5)]),
    ],
};

const HUNTER: Costume = Costume {
    body: &[
        stroked(4.0, rgb(0xe8d2a0), &[Path("M20 30 L33 -16")]),
        filled(rgba(0xffffff88), &[Oval(35, -31, 12, 15)]),
        stroked(3.0, rgb(0xffffff), &[Oval(35, -31, 12, 15), Path("M27 -41 L43 -21 M43 -41 L27 -21")]),
        outlined(rgb(0xd23a32), &[Path("M-18 2 L18 2 L22 32 L-22 32 Z")]),
        stroked(3.0, rgb(0x3a1414), &[Path("M-8 4 L-9 31 M8 4 L9 31 M-19 13 L19 13 M-20 23 L20 23")]),
    ],
    hat: &[
        outlined(rgb(0x8a5a34), &[Path("M-23 -2 L-21 -30 Q0 -42 21 -30 L23 -2 L14 -4 L13 -19 L-13 -19 L-14 -4 Z")]),
    ],
};

const PRIEST: Costume = Costume {
    body: &[
        outlined(rgb(0xf4f0fa), &[Path("M-11 0 L11 0 L27 43 L-27 43 Z")]),
        filled(rgb(0x5a3aa8), &[Path("M-10 2 L-4 2 L-6 42 L-15 42 Z M10 2 L4 2 L6 42 L15 42 Z")]),
        stroked(4.0, rgb(0xffc233), &[Path("M34 42 L34 -22 C34 -40 52 -32 43 -23")]),
    ],
    hat: &[
        outlined(rgb(0xf4f0fa), &[Path("M-14 -19 L-17 -34 L0 -49 L17 -34 L14 -19 Z")]),
        stroked(4.0, rgb(0xffc233), &[Path("M0 -44 L0 -22 M-13 -22 L13 -22")]),
    ],
};

const PHOTOGRAPHER: Costume = Costume {
    body: &[
        outlined(rgb(0x35c4c0), &[Path("M-13 2 L13 2 L17 33 L-17 33 Z")]),
        stroked(4.0, rgb(0xe8d2a0), &[Path("M30 14 L18 44 M30 14 L30 44 M30 14 L44 44 M36 -6 L38 -22")]),
        outlined(rgb(0x39434f), &[Path("M17 -6 L45 -6 L45 15 L17 15 Z")]),
        outlined(rgb(0xfffbe6), &[Oval(38, -29, 9, 9)]),
        filled(rgb(0x9fe2ff), &[Oval(31, 5, 7, 7)]),
    ],
    hat: &[
        outlined(rgb(0x39434f), &[Path("M-27 -18 Q-22 -38 4 -34 L6 -40 L9 -33 Q22 -28 16 -20 Z")]),
    ],
};

const LEGS_AND_SHADOW: &[Part] = &[
    filled(rgba(0x02101477), &[Oval(0, 42, 24, 7)]),
    stroked(8.0, rgb(0x1b2530), &[Path("M-8 30 L-9 41 M8 30 L9 41")]),
];
const HEAD: Part = outlined(rgb(0xf7cfa4), &[Oval(0, -11, 16, 15)]);
/// Facing right, down, left and up.
const FACES: [Part; 4] = [
    filled(rgb(0x10262e), &[Oval(3, -9, 2, 3), Oval(11, -9, 2, 3)]),
    filled(rgb(0x10262e), &[Oval(-6, -9, 2, 3), Oval(6, -9, 2, 3)]),
    filled(rgb(0x10262e), &[Oval(-3, -9, 2, 3), Oval(-11, -9, 2, 3)]),
    filled(rgb(0x6b4226), &[Oval(0, -12, 15, 13)]),
];

pub fn item(item: Item) -> Drawing {
    match item {
        Item::Rum => RUM,
        Item::Parrot => PARROT,
        Item::Accordion => ACCORDION,
    }
}

/// `facing` is as it looks on the screen.
pub fn human(to: &mut dyn Painter, kind: Kind, facing: Option<Direction>, center: Point, side: f64) {
    let facing = facing.unwrap_or(Direction::Down);
    let costume = match kind {
        Kind::Tourist => TOURIST,
        Kind::Scout => SCOUT,
        Kind::Performer => PERFORMER,
        Kind::Engineer => ENGINEER,
        Kind::Hunter => HUNTER,
        Kind::Priest => PRIEST,
        Kind::Photographer => PHOTOGRAPHER,
    };
    let mirror = if facing == Direction::Left { Affine::FLIP_X } else { Affine::IDENTITY };
    to.sprite(Sprite::square("human", kind as u32 * 4 + facing as u32), square(center, side), &|to| {
        paint(to, LEGS_AND_SHADOW);
        to.within(Layer::default().transformed(mirror), |to| paint(to, costume.body));
        paint(to, &[HEAD, FACES[facing as usize]]);
        paint(to, costume.hat);
    });
}
