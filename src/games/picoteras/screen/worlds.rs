//! What makes each star a place: the size and tint of its corona, and the worlds and belts that go round it. They
//! are only to be seen.

use kurbo::{BezPath, Circle, Point, Vec2};

use super::camera::Camera;
use super::palette::{MUTED, SPACE};
use super::shapes::{square_about, turn, turned};
use crate::engine::checksum::Checksum;
use crate::engine::paint::{Color, Ink, Painter, Pen, Sprite, rgb};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Kind, Sky, WELL};

/// For each kind of star. None could be taken for another kind's.
const TINTS: [[u32; 3]; 3] =
    [[0xff7a5c, 0xff5548, 0xff6f7f], [0xffd25e, 0xffe680, 0xf5c53a], [0x6fc0ff, 0x7f9dff, 0x6fe0ff]];
const GROUNDS: [u32; 7] = [0x5aa9e6, 0xd9895b, 0x7cc98a, 0xd8c8a0, 0xb48ae0, 0xcfe6f2, 0xc9605a];
/// In squares. None is near the parking orbit, where it would seem to be in the way.
const ORBITS: [f64; 4] = [0.95, 2.6, 3.3, 4.1];
const BELT_ROCKS: u32 = 150;

pub struct Character {
    pub seed: u64,
    /// What its corona's usual reach is multiplied by.
    pub size: f64,
    pub tint: Color,
    /// For each of `ORBITS`: nothing, a belt or a world, as 0, 1 or more.
    orbits: [u32; 4],
}

impl Character {
    /// A view holds no seed, so it comes from the way to the next star.
    pub fn of(sky: &Sky, star: usize) -> Self {
        let way =
            (sky.offset(sky.stars[star].at, sky.stars[(star + 1) % sky.stars.len()].at) * 100.0).round();
        Self::new(sky.stars[star].kind, Checksum::default().int(way.x as i64).int(way.y as i64).finish() / 4)
    }

    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let tint = rgb(TINTS[kind as usize][random.below(3) as usize]);
        let size = 0.7 + 0.2 * f64::from(random.below(5));
        let mut orbit = || match random.below(10) {
            0..4 => 0,
            4..6 => 1,
            _ => 2 + random.below(28),
        };
        Self { seed, size, tint, orbits: [orbit(), orbit(), orbit(), orbit()] }
    }

    /// The tracks and the belts, which never move. `square` and `pixel` are those lengths in the picture.
    pub fn tracks(&self, to: &mut dyn Painter, square: f64, pixel: f64) {
        let mut random = Random::new(self.seed);
        for (&holds, radius) in self.orbits.iter().zip(ORBITS).filter(|(holds, _)| **holds > 0) {
            if holds > 1 {
                to.ring(Point::ZERO, radius * square, Pen::new(MUTED.alpha(0.14), pixel));
                continue;
            }
            let mut rocks = BezPath::new();
            for _ in 0..BELT_ROCKS {
                let reach = radius * (0.94 + 0.06 * (random.fraction() + random.fraction()));
                let at = (turn(random.fraction()) * reach * square).to_point();
                rocks.block(square_about(at, pixel * (0.35 + 0.5 * random.fraction())));
            }
            to.fill(&rocks, self.tint.mix(MUTED, 0.6).alpha(0.6));
        }
    }
}

/// A globe of radius 25, lit from the right.
pub fn globe(to: &mut dyn Painter, look: u32) {
    let ground = rgb(GROUNDS[look as usize % GROUNDS.len()]);
    let (pale, dark) = (ground.mix(Color::WHITE, 0.45), ground.mix(SPACE, 0.35));
    let bands =
        [(0.0, pale), (0.2, ground), (0.38, dark), (0.5, pale), (0.66, ground), (0.82, dark), (1.0, pale)];
    let ball = Circle::new(Point::ZERO, 25.0);
    to.haze(Point::ZERO, 36.0, &[(0.6, ground.alpha(0.45)), (1.0, ground.alpha(0.0))]);
    to.fill(&ball, Ink::Linear { from: (-8.0, -25.0).into(), to: (8.0, 25.0).into(), stops: &bands });
    let night = [(0.0, SPACE.alpha(0.0)), (0.5, SPACE.alpha(0.1)), (1.0, SPACE.alpha(0.9))];
    to.fill(&ball, Ink::Radial { center: (16.0, 0.0).into(), radius: 40.0, stops: &night });
    if look.is_multiple_of(4) {
        to.line((-14.0, -44.0), (14.0, 44.0), Pen::new(pale.alpha(0.8), 4.5));
    }
}

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let year = if camera.calm { 0.0 } else { camera.year() };
    for (index, _, place) in camera.stars(WELL) {
        let character = Character::of(&camera.view.sky, index);
        for (&look, radius) in character.orbits.iter().zip(ORBITS).filter(|(look, _)| **look > 1) {
            let outward: Vec2 = turn(f64::from(look) * 0.37 + year * 0.05 / (radius * radius.sqrt()));
            let reach =
                (camera.scale * if radius < 1.0 { 0.2 } else { 0.28 + 0.08 * f64::from(look % 3) }).ceil();
            let at = place + outward * (radius * camera.scale);
            if camera.shows(at, 1.0) {
                to.within(turned(at, -outward), |to| {
                    to.sprite(Sprite::square("world", look), square_about(Point::ZERO, reach), &|to| {
                        globe(to, look)
                    });
                });
            }
        }
    }
}
