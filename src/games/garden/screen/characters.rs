//! The Keeper and every Foe, as figures of leaded glass. Each is drawn in a square from -50 to 50, facing right.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use super::palette::{FOE, KEEPER, LEAD, ROGUE};
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, rgb};
use crate::games::garden::rules::{Side, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Striding,
    Cheering,
    Alarmed,
    Fallen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Character {
    Keeper,
    /// The Foe of Classic and the puzzles, and a friend's figure.
    Reflection,
    /// One of a duel's five, counted from 1.
    Rival(u8),
}

impl Character {
    pub fn of(side: Side, view: &View) -> Self {
        match view.duel {
            _ if side == Side::Keeper => Self::Keeper,
            Some(duel) if !view.two_players => Self::Rival(duel.foe),
            _ => Self::Reflection,
        }
    }

    fn index(self) -> usize {
        match self {
            Self::Keeper => 0,
            Self::Reflection => 1,
            Self::Rival(number) => 1 + usize::from(number),
        }
    }
}

/// An SVG path, and the colour of its glass.
type Piece = (&'static str, Color);

struct Drawing {
    /// From the back to the front. Each is leaded round.
    pieces: &'static [Piece],
    /// Strips of lead across the pieces.
    leads: &'static str,
    /// They are shut when it has fallen.
    eyes: Piece,
    /// Painted on, with no lead.
    paint: &'static [Piece],
}

const CLOAK: &str = "M-13-2C-22 10-26 28-27 43Q0 50 27 43C26 28 22 10 13-2Z";
const HOOD: &str = "M-25-16C-27-33-16-42-9-48C12-46 26-35 25-16C24-3 13 3 0 3S-24-3-25-16Z";
const FACE: &str = "M-15-17C-15-27-7-32 3-32S19-26 19-17S12-3 2-3S-15-8-15-17Z";
const FOLDS: &str = "M-6 4L-11 46M7 4L12 46";
const SLANT_EYES: &str = "M-11-24L0-18L-7-13Q-12-16-11-24ZM17-24L6-18L13-13Q18-16 17-24Z";

const SMILE: &str = "M-2-11Q3-9 9-11Q4-3-2-11Z";
const GASP: &str = "M0-8a3.2 3.6 0 1 0 6.4 0a3.2 3.6 0 1 0-6.4 0";

const SKY: Color = rgb(0x18a8ec);
const SKIN: Color = rgb(0xffdcb4);
const GOLD: Color = rgb(0xffc94a);
const LEAF: Color = rgb(0x4fbf3e);
const MOSS: Color = rgb(0x2a8440);
const SHADOW: Color = rgb(0x07130c);
const GLEAM: Color = rgb(0xeaffb0);

const DRAWINGS: [Drawing; 7] = [
    // The Keeper, with a lantern.
    Drawing {
        pieces: &[
            ("M8 6L33 1L34 10L14 20Z", SKY),
            (CLOAK, rgb(0x1678d8)),
            ("M-6 4L-11 46Q0 48 12 46L7 4Z", KEEPER),
            (HOOD, SKY),
            (FACE, SKIN),
            ("M35 7L43 14L42 29L35 34L28 29L27 14Z", GOLD),
        ],
        leads: "M-16 6Q0 14 16 6M27 14H43",
        eyes: ("M-6-19a2.8 4 0 1 0 5.6 0a2.8 4 0 1 0-5.6 0M7-19a2.8 4 0 1 0 5.6 0a2.8 4 0 1 0-5.6 0", LEAD),
        paint: &[("M35 16Q41 25 35 29Q29 25 35 16Z", Color::WHITE)],
    },
    // The Keeper's reflection, with horns.
    Drawing {
        pieces: &[
            ("M-22-26Q-37-33-33-48Q-26-38-12-38ZM22-26Q37-33 33-48Q26-38 12-38Z", FOE),
            ("M-13-2C-22 10-27 28-30 46L-18 39L-10 47L0 39L10 47L18 39L30 46C27 28 22 10 13-2Z", MOSS),
            ("M-25-16C-26-34-14-43 0-43S26-34 25-16C24-3 13 3 0 3S-24-3-25-16Z", LEAF),
            (FACE, SHADOW),
        ],
        leads: FOLDS,
        eyes: (SLANT_EYES, GLEAM),
        paint: &[],
    },
    // Flit: a hare, with its ears and its scarf streaming back.
    Drawing {
        pieces: &[
            ("M-2-28Q-14-50-40-47Q-28-30-10-22ZM-8-22Q-28-36-47-27Q-32-15-12-12Z", FOE),
            ("M-4 22L-30 34L-33 45L0 35L12 36L14 47L30 46L22 38L20 22Z", MOSS),
            ("M-4-2Q-14 14-8 30Q8 36 20 26Q20 8 12-2Z", LEAF),
            ("M-6-2Q-24-6-42 2L-33 7L-38 15Q-22 6-4 8Q8 11 16 5L14-3Z", GOLD),
            ("M-13-16C-13-28-3-34 8-33C20-32 26-22 35-14C32-4 18 1 5 0S-13-6-13-16Z", LEAF),
        ],
        leads: "M17-7Q24-6 29-9",
        eyes: ("M4-25Q15-27 20-17Q9-13 4-25Z", GLEAM),
        paint: &[("M30-18L37-15L32-10Z", SHADOW)],
    },
    // Gullet: a toad that is mostly mouth.
    Drawing {
        pieces: &[
            ("M-30 34L-40 46H-14ZM30 34L40 46H14Z", MOSS),
            ("M-42 8C-42-16-24-28 0-28S42-16 42 8S24 44 0 44S-42 32-42 8Z", LEAF),
            ("M-28-28a11 11 0 1 0 22 0a11 11 0 1 0-22 0M6-28a11 11 0 1 0 22 0a11 11 0 1 0-22 0", LEAF),
            ("M-32-4Q0 2 32-4C30 20 16 30 0 30S-30 20-32-4Z", rgb(0x3a0a24)),
        ],
        leads: "",
        eyes: ("M-22-28a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12-28a6 6 0 1 0 12 0a6 6 0 1 0-12 0", GLEAM),
        paint: &[
            ("M-14 25Q0 8 14 25Q0 32-14 25Z", rgb(0xe8628c)),
            ("M-28-2L-22 9L-16 0L-9 11L-3 1L4 11L10 0L17 9L22-1L26 5L28-2Q0 3-28-2Z", Color::WHITE),
        ],
    },
    // Bramble: a hedge with a scowl.
    Drawing {
        pieces: &[
            (
                "M-26-28L-36-46L-16-36L-11-48L0-36L11-48L16-36L36-46L26-28ZM-36 0L-48-6L-40 12L-48 22L-36 28ZM36 0L48-6L40 12L48 22L36 28Z",
                FOE,
            ),
            ("M-38-2H38V45H-38Z", MOSS),
            ("M-27-33H27L30 0L0 8L-30 0Z", LEAF),
            ("M-21-25L0-19L21-25V-8H-21Z", SHADOW),
        ],
        leads: "M-38 17H38M-38 31H38M-18 4V17M18 4V17M0 17V31M-18 31V45M18 31V45M-8 1L0-2L8 1",
        eyes: ("M-17-20L-4-16V-11H-17ZM17-20L4-16V-11H17Z", GLEAM),
        paint: &[],
    },
    // Piper: a tall hat with the Rogue's red in its feather, and a pipe.
    Drawing {
        pieces: &[
            ("M-8-30Q-24-48-43-44Q-34-28-12-22Z", ROGUE),
            (CLOAK, MOSS),
            ("M-6 4L-11 46Q0 48 12 46L7 4Z", ROGUE),
            ("M-17-22H20C22-6 13 3 2 3S-19-6-17-22Z", SHADOW),
            ("M-30-19L-14-28L4-49L16-29L33-22Q2-16-30-19Z", LEAF),
            ("M7-5L41 6L47 2L44 20L39 13L5 1Z", GOLD),
        ],
        leads: "M-14-28Q2-24 16-29",
        eyes: ("M-11-15L-1-12L-8-7ZM16-15L6-12L13-7Z", GLEAM),
        paint: &[],
    },
    // Umbra: a crown, a high collar and a third eye.
    Drawing {
        pieces: &[
            ("M-10 8L-44-26Q-44 2-24 16ZM10 8L44-26Q44 2 24 16Z", FOE),
            ("M-16 0C-28 12-33 30-36 46H36C33 30 28 12 16 0Z", MOSS),
            ("M0 6L11 24L0 46L-11 24Z", GOLD),
            ("M-20-28H20C23-10 12 4 0 8C-12 4-23-10-20-28Z", SHADOW),
            ("M-21-26L-26-46L-11-37L0-49L11-37L26-46L21-26Q0-31-21-26Z", GOLD),
        ],
        leads: "M-18 14L-21 46M18 14L21 46",
        eyes: ("M-16-16L-3-10L-10-5ZM16-16L3-10L10-5ZM0-26L4-20L0-14L-4-20Z", GLEAM),
        paint: &[],
    },
];

fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).expect("the art's paths are valid SVG")
}

impl Pose {
    /// About the figure's feet.
    fn transform(self) -> Affine {
        let feet = Vec2::new(0.0, 46.0);
        let about_feet = |change: Affine| Affine::translate(feet) * change * Affine::translate(-feet);
        match self {
            Self::Standing => Affine::IDENTITY,
            Self::Striding => about_feet(Affine::skew(-0.12, 0.0)),
            Self::Cheering => {
                about_feet(Affine::translate((0.0, -3.0)) * Affine::scale_non_uniform(0.96, 1.02))
            }
            Self::Alarmed => about_feet(Affine::skew(0.07, 0.0)),
            Self::Fallen => about_feet(Affine::skew(0.16, 0.0) * Affine::scale_non_uniform(1.0, 0.72)),
        }
    }
}

pub fn draw(to: &mut dyn Painter, place: Rect, character: Character, pose: Pose) {
    to.sprite(Sprite::square("figure", character.index() as u32 * 8 + pose as u32), place, &|to| {
        let rim = if character == Character::Keeper { KEEPER } else { FOE };
        // Classic's Foe comes from the right, and so faces left.
        let facing = if character == Character::Reflection { -1.0 } else { 1.0 };
        let transform = Affine::scale_non_uniform(0.86 * facing, 0.86) * pose.transform();
        to.within(Layer::default().transformed(transform), |to| {
            DRAWINGS[character.index()].draw(to, rim, pose);
            if character == Character::Keeper {
                let is_dismayed = matches!(pose, Pose::Alarmed | Pose::Fallen);
                to.fill(&path(if is_dismayed { GASP } else { SMILE }), rgb(0xa8403c));
            }
        });
    });
}

impl Drawing {
    fn draw(&self, to: &mut dyn Painter, rim: Color, pose: Pose) {
        // A bright rim and a dark one, so that it stands out from black and from white.
        for pen in [Pen::new(rim, 13.0), Pen::new(LEAD, 8.0)] {
            self.pieces.iter().for_each(|(outline, _)| to.stroke(&path(outline), pen));
        }
        for &(outline, color) in self.pieces {
            let color = if pose == Pose::Fallen { color.mix(rgb(0x4a4468), 0.45) } else { color };
            let lit = if color == SHADOW { color } else { color.mix(Color::WHITE, 0.35) };
            let stops = [(0.0, lit), (0.55, color), (1.0, color.mix(LEAD, 0.25))];
            to.fill(
                &path(outline),
                Ink::Radial { center: Point::new(-4.0, -18.0), radius: 70.0, stops: &stops },
            );
            to.stroke(&path(outline), Pen::new(LEAD, 3.2));
        }
        to.stroke(&path(self.leads), Pen::new(LEAD, 2.6));
        self.paint.iter().for_each(|&(outline, color)| to.fill(&path(outline), color));
        let (eyes, color) = self.eyes;
        to.fill(&path(eyes), if pose == Pose::Fallen { color.alpha(0.3) } else { color });
    }
}
