//! Every figure and prop, drawn in a square from -50 to 50.
//!
//! Each line of a drawing is one part: `f` (fill), `o` (fill and outline) or a pen's width, then a color as
//! `rrggbb` or `rrggbbaa`, then a path. Paths use SVG's `M L Q C Z`, and `O x y rx ry` for an oval.

use kurbo::{Affine, BezPath, Point};

use super::shapes::{oval, square};
use crate::engine::grid::Direction;
use crate::engine::paint::{Layer, Painter, Pen, Sprite, rgb};
use crate::games::swamp::rules::{Item, Kind};

#[derive(Clone, Copy)]
pub struct Drawing(&'static str, &'static str);

pub const GHOST: Drawing = Drawing(
    "ghost",
    "o ecfff6 M-26 36 L-26 12 Q-40 12 -38 0 Q-32 2 -26 -2 L-26 -8 C-26 -42 26 -42 26 -8 L26 -2 Q32 2 38 0 Q40 12 26 12 L26 36 Q20 46 13 36 Q7 27 0 37 Q-7 47 -13 36 Q-20 27 -26 36 Z
     f 8fdcc888 M15 -24 Q26 -18 25 -2 L25 36 Q20 44 13 35 Q20 8 15 -24 Z
     f 10262e O-10 -3 5 7 O10 -3 5 7 O0 14 4 5
     f ffffff O-8 -6 2 2 O12 -6 2 2
     o 8a2742 M-37 -21 Q-25 -26 -19 -40 Q0 -52 19 -40 Q25 -26 37 -21 Q18 -12 0 -19 Q-18 -12 -37 -21 Z
     3 ffc966 M-33 -21 Q-17 -15 0 -22 Q17 -15 33 -21
     f ffe9b8 O0 -34 4 4",
);
pub const WISP: Drawing = Drawing(
    "wisp",
    "o c9a8ff M4 -46 C2 -24 32 -14 30 14 C28 48 -28 48 -30 14 C-31 0 -22 -8 -20 -22 Q-13 -17 -11 -12 Q-12 -34 4 -46 Z
     f f5ecff O0 17 19 19
     f 2a1850 O-8 14 4 6 O8 14 4 6",
);
pub const HARBOR: Drawing = Drawing(
    "harbor",
    "f 02101466 O0 36 44 13
     o 4c6168 M-38 22 L-38 30 Q0 52 38 30 L38 22 Z
     o 7f9598 O0 22 38 14
     o d9d6c6 M-17 24 L-11 -12 L11 -12 L17 24 Q0 31 -17 24 Z
     f b5483f M-14 11 L-12 0 L12 0 L14 11 Z
     o 22383f M-12 -32 L12 -32 L11 -12 L-11 -12 Z
     2 8fa9ad M0 -31 L0 -14
     o b5483f M-18 -31 L0 -47 L18 -31 Z
     4 d9d6c6 M-15 -12 L15 -12",
);
pub const FLAME: Drawing = Drawing(
    "flame",
    "f ffd66e M-12 -30 L12 -30 L11 -14 L-11 -14 Z
     f fffbe6 O0 -22 6 7
     f ffe9a866 M-13 -26 L-48 -38 L-48 -8 L-13 -18 Z M13 -26 L48 -38 L48 -8 L13 -18 Z",
);
pub const FLAG: Drawing = Drawing(
    "flag",
    "4 f4ecdc M24 24 L24 -46
     o ffc233 M24 -46 Q36 -50 48 -43 L41 -34 L48 -24 Q36 -30 24 -25 Z",
);
pub const ISLET: Drawing = Drawing(
    "islet",
    "f 8fe0d533 O0 12 49 34
     o b99e66 M-42 12 C-42 -22 40 -26 42 10 C42 42 -40 44 -42 12 Z
     f dcc48a O-3 5 33 18
     f 8c7748 O14 12 3 2 O-16 4 2 2 O-4 18 2 1",
);
pub const PALM: Drawing = Drawing(
    "palm",
    "7 6b4a2c M-14 14 Q-18 -8 -6 -28
     o 3fa060 M-6 -28 Q-30 -46 -44 -20 Q-26 -30 -6 -28 Q-26 -20 -28 -4 Q-12 -14 -6 -28 Q14 -26 24 -10 Q28 -34 -6 -30 Q8 -42 24 -40 Q2 -56 -6 -28 Z
     o 8a4a24 M2 24 L2 8 Q16 -4 30 8 L30 24 Z
     3 ffc966 M3 13 L29 13 M16 11 L16 18",
);
pub const BUSH: Drawing = Drawing(
    "bush",
    "f 02101466 O0 33 46 13
     3 6f9f52 M-24 0 Q-26 -18 -31 -32 M18 0 Q20 -20 26 -36 M2 0 L0 -36 M-12 0 Q-12 -24 -18 -42 M30 6 Q34 -12 43 -20
     7 9a6238 M-30 -29 L-33 -39 M25 -33 L28 -43 M0 -34 L-1 -45
     o 1d5238 M-40 32 C-54 14 -40 -4 -26 0 C-24 -24 10 -28 16 -8 C36 -16 54 10 40 32 Q0 44 -40 32 Z
     f 2f7548 O-6 -4 16 12 O-28 13 12 9 O25 7 14 11 O0 22 14 9
     f 58a55f O-10 -9 8 4 O-31 9 5 3 O21 2 7 4 O-4 18 6 3",
);
pub const LILY: Drawing = Drawing(
    "lily",
    "f 2b7a66 M-8 4 L14 -8 C-10 -26 -46 -10 -36 12 C-24 28 22 26 22 2 Z O32 26 13 8
     f e9b9d0 M-18 2 L-24 -12 L-16 -8 L-12 -18 L-8 -8 L0 -12 L-6 2 Z",
);
pub const DINGHY: Drawing = Drawing(
    "dinghy",
    "2 a8ffd877 M-46 40 Q0 54 46 40
     o a56c3c M-46 10 Q0 24 46 10 Q40 42 18 43 L-18 43 Q-40 42 -46 10 Z
     4 ecc58c M-43 13 Q0 26 43 13
     2 5e3a1e M-35 29 Q0 39 35 29
     4 f4ecdc M10 12 L32 44",
);
pub const SAIL: Drawing = Drawing(
    "sail",
    "4 c99a62 M0 22 L0 -47
     o f4ecdc M-25 -35 L25 -35 Q36 -12 27 9 Q0 1 -27 9 Q-18 -12 -25 -35 Z
     f 8a2742 O3 -18 9 8 M-2 -12 L8 -12 L7 -5 L-1 -5 Z M1 -48 L22 -44 L1 -39 Z
     f f4ecdc O0 -18 2 2 O7 -18 2 2",
);
pub const HULL: Drawing = Drawing(
    "hull",
    "2 a8ffd877 M-46 42 Q0 54 46 42
     o 6e3a2a M-46 6 L-28 8 L-26 19 L26 19 L48 8 Q42 44 20 45 L-26 45 Q-44 38 -46 6 Z
     3 ffc966 M-40 24 L38 24
     f ffe9a8 O-18 34 3 3 O0 34 3 3 O18 34 3 3",
);
pub const DROP: Drawing = Drawing(
    "drop",
    "f 6fd8ff M0 -46 C14 -20 34 -4 32 16 C28 54 -28 54 -32 16 C-34 -4 -14 -20 0 -46 Z
     f e6f9ff O-12 14 7 11",
);
pub const WEIGHT: Drawing = Drawing(
    "weight",
    "12 d9c3a0 M0 -44 L0 -10
     f d9c3a0 M-26 -14 L26 -14 L44 44 L-44 44 Z",
);

const ITEMS: [Drawing; 3] = [
    Drawing(
        "rum",
        "o d9b27c M-7 -46 L7 -46 L7 -34 L-7 -34 Z
         o d2772a M-9 -35 L9 -35 L9 -18 Q28 -12 28 8 L28 38 Q0 50 -28 38 L-28 8 Q-28 -12 -9 -18 Z
         f fbeecb M-20 6 L20 6 L20 30 L-20 30 Z
         4 6e3a2a M-7 11 L7 25 M7 11 L-7 25
         4 ffd9a0 M-19 -2 Q-16 -9 -8 -11",
    ),
    Drawing(
        "parrot",
        "o 3b9be8 M-12 18 L-30 47 L-14 44 L4 22 Z
         o f0483c M-6 -42 C14 -52 28 -34 22 -14 C30 12 10 34 -14 28 C-26 8 -22 -30 -6 -42 Z
         o ffd23e M20 -34 Q42 -32 34 -8 Q30 -18 20 -18 Z
         o 43c46a M-10 -12 Q16 -6 -2 22 L-24 34 Q-28 0 -10 -12 Z
         f ffffff O9 -29 7 7
         f 10262e O10 -29 3 3",
    ),
    Drawing(
        "accordion",
        "o f4ecdc M-28 -22 L-18 -32 L-9 -24 L0 -35 L9 -24 L18 -32 L28 -22 L28 24 L16 32 L8 22 L0 30 L-8 22 L-16 32 L-28 24 Z
         4 8a2742 M-17 -28 L-15 28 M0 -30 L0 26 M17 -28 L15 28
         o c2364e M-47 -22 L-28 -28 L-26 30 L-42 32 Z M47 -22 L28 -28 L26 30 L42 32 Z
         f ffe9a8 O-36 -10 3 3 O-36 3 3 3 O-35 16 3 3 O36 -10 3 3 O36 3 3 3 O35 16 3 3",
    ),
];

/// Each kind's body, and the hat that goes on after its head.
const HUMANS: [[&str; 2]; 4] = [
    [
        "o f58fb0 O0 17 23 19
         f fff3c9 O-14 12 3 3 O14 23 3 3 O-10 27 2 2
         o 2c3440 M-8 13 L10 13 L10 25 L-8 25 Z
         f 9fe2ff O1 19 4 4",
        "o f6e3a1 O0 -23 38 8
         o f6e3a1 M-15 -24 C-15 -44 15 -44 15 -24 Z
         4 e2577e M-13 -26 L13 -26",
    ],
    [
        "o 4fbf5c M-9 0 L9 0 L20 35 L0 30 L-20 35 Z
         4 6b4a2c M-12 20 L12 20
         f e8493c M-11 1 L11 1 L0 14 Z
         7 10262e M14 12 L33 3
         4 ffd56e M14 12 L33 3",
        "o 3da34d M-25 -17 L-3 -48 L25 -17 Q0 -25 -25 -17 Z
         o f0483c M6 -28 Q10 -46 29 -47 Q26 -30 6 -28 Z",
    ],
    [
        "o b06cf0 M-10 2 L10 2 L25 34 L12 29 L0 36 L-12 29 L-25 34 Z
         f ffd23e M0 12 L7 21 L0 30 L-7 21 Z
         o ffffff M-20 2 L-10 10 L-5 5 L0 11 L5 5 L10 10 L20 2 L0 -3 Z",
        "o b06cf0 M-17 -19 Q-24 -32 -36 -24 Q-26 -56 0 -30 L0 -22 Z
         o ff6fae M17 -19 Q24 -32 36 -24 Q26 -56 0 -30 L0 -22 Z
         o ffd23e O-37 -20 5 5 O37 -20 5 5",
    ],
    [
        "o ff8a33 M-23 3 L23 3 L21 34 L-21 34 Z
         f 3568b8 M-13 4 L-8 4 L-8 14 L8 14 L8 4 L13 4 L15 33 L-15 33 Z
         o cfdde2 M28 28 L28 2 Q18 -6 25 -17 L28 -7 L35 -7 L38 -17 Q45 -6 35 2 L35 28 Z",
        "o ffd23e M-19 -21 C-19 -48 19 -48 19 -21 L24 -21 L24 -16 L-24 -16 L-24 -21 Z
         o ffffff O0 -29 5 5",
    ],
];
const LEGS_AND_SHADOW: &str = "f 02101477 O0 42 24 7
     8 1b2530 M-8 30 L-9 41 M8 30 L9 41";
const HEAD: &str = "o f7cfa4 O0 -11 16 15";
/// Facing right, down, left and up.
const FACES: [&str; 4] = [
    "f 10262e O3 -9 2 3 O11 -9 2 3",
    "f 10262e O-6 -9 2 3 O6 -9 2 3",
    "f 10262e O-3 -9 2 3 O-11 -9 2 3",
    "f 6b4226 O0 -12 15 13",
];

fn trace(data: &str) -> BezPath {
    let mut path = BezPath::new();
    let mut rest = data;
    while let Some(command) = rest.bytes().next() {
        let end =
            rest.bytes().skip(1).position(|byte| byte.is_ascii_uppercase()).map_or(rest.len(), |at| at + 1);
        let mut numbers = rest[1..end].split_ascii_whitespace().map(|it| f64::from(it.parse().unwrap_or(0)));
        let mut point = || Point::new(numbers.next().unwrap_or(0.0), numbers.next().unwrap_or(0.0));
        let [a, b, c] = [point(), point(), point()];
        match command {
            b'M' => path.move_to(a),
            b'L' => path.line_to(a),
            b'Q' => path.quad_to(a, b),
            b'C' => path.curve_to(a, b, c),
            b'O' => path.extend(oval(a, b.x, b.y)),
            _ => path.close_path(),
        }
        rest = &rest[end..];
    }
    path
}

fn paint(to: &mut dyn Painter, parts: &str) {
    for part in parts.split('\n') {
        let Some((style, rest)) = part.trim_ascii().split_once(' ') else { continue };
        let Some((hex, data)) = rest.split_once(' ') else { continue };
        let channels = |digits| u32::from_str_radix(digits, 16).unwrap_or(255);
        let (color, path) =
            (rgb(channels(&hex[..6])).alpha(f64::from(channels(&hex[6..])) / 255.0), trace(data));
        if style == "o" {
            to.stroke(&path, Pen::new(rgb(0x0a181d), 5.0));
        }
        match style.parse::<i32>() {
            Ok(width) => to.stroke(&path, Pen::new(color, width.into())),
            Err(_) => to.fill(&path, color),
        }
    }
}

impl Drawing {
    pub fn of(item: Item) -> Self {
        ITEMS[item as usize]
    }

    pub fn show(self, to: &mut dyn Painter, center: Point, side: f64) {
        to.sprite(Sprite::square(self.0, 0), square(center, side), &|to| paint(to, self.1));
    }

    pub fn show_faded(self, to: &mut dyn Painter, center: Point, side: f64, alpha: f64) {
        to.push(Layer::faded(alpha));
        self.show(to, center, side);
        to.pop();
    }
}

/// `facing` is as it looks on the screen.
pub fn human(to: &mut dyn Painter, kind: Kind, facing: Option<Direction>, center: Point, side: f64) {
    let facing = facing.unwrap_or(Direction::Down);
    to.sprite(Sprite::square("human", kind as u32 * 4 + facing as u32), square(center, side), &|to| {
        let [body, hat] = HUMANS[kind as usize];
        let mirror = if facing == Direction::Left { Affine::FLIP_X } else { Affine::IDENTITY };
        paint(to, LEGS_AND_SHADOW);
        to.within(Layer::default().transformed(mirror), |to| paint(to, body));
        for parts in [HEAD, FACES[facing as usize], hat] {
            paint(to, parts);
        }
    });
}
