//! The picture on the menu's card, made of the game's own art.

use kurbo::{Affine, Rect};

use super::characters::{self, Character, Pose};
use super::figures::{self, Arch};
use super::glass::{self, Hatch, Numeral};
use super::palette::{FOE, KEEPER, LEAD, ROGUE};
use crate::engine::paint::{Layer, POSTER, Painter};
use crate::games::garden::rules::{Shade, Side};

const SQUARE: f64 = 68.0;
/// Shades in base 12.
const ROWS: [&str; 8] = [
    "48a59372610",
    "95a86941300",
    "6bbb97a5200",
    "a79b8a64103",
    "58abb975002",
    "97a68a30041",
    "4859a721630",
    "7a368495210",
];

pub fn poster(to: &mut dyn Painter) {
    let square =
        |x: usize, y: usize| Rect::from_origin_size((x as f64 * SQUARE, y as f64 * SQUARE), (SQUARE, SQUARE));
    to.fill(&POSTER.to_rect(), LEAD);
    let tilt = Affine::translate((-72.0, -22.0)) * Affine::rotate(-0.1);
    to.within(Layer::default().transformed(tilt), |to| {
        for (y, row) in ROWS.iter().enumerate() {
            for (x, shade) in row.chars().filter_map(|digit| digit.to_digit(12)).enumerate() {
                match shade {
                    0 => glass::hatched(to, square(x, y), Shade::BLACK, Hatch::Reachable),
                    _ => glass::pane(to, square(x, y), Shade(shade as u8), Numeral::None),
                }
            }
        }
        let [keeper, foe, portal, rogue] = [(4, 4), (7, 5), (6, 2), (9, 3)].map(|(x, y)| square(x, y));
        for (place, color) in [(keeper, KEEPER), (foe, FOE), (portal, KEEPER), (rogue, ROGUE)] {
            to.glow(place.center(), SQUARE * 1.5, color.alpha(0.7));
        }
        figures::arch(to, portal.inflate(20.0, 20.0), Side::Keeper, 3, Arch::Open);
        characters::draw(to, keeper.inflate(22.0, 22.0), Character::Keeper, Pose::Striding);
        characters::draw(to, foe.inflate(22.0, 22.0), Character::Reflection, Pose::Standing);
        figures::rogue(to, rogue.inflate(24.0, 24.0));
    });
}
