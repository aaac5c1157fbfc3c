//! Ink that was seen to splash, and that stays on its level until the round ends.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::sketch::{blob, fill, line, ragged, stroke};
use super::viewport::on_sheet;
use crate::engine::paint::{Color, Painter, Sprite};
use crate::engine::random::Random;
use crate::engine::ui::square;
use crate::games::stickster::rules::Location;

/// The most tiles that a stain reaches beyond its own.
pub const REACH: i32 = 2;
const SHAPES: u32 = 4;

#[derive(Clone, Copy)]
pub struct Stain {
    pub at: Location,
    pub color: Color,
    /// Its width, in tiles.
    pub size: f64,
    pub made: u32,
}

impl Stain {
    /// At 100 to a tile.
    pub fn draw(&self, to: &mut dyn Painter) {
        let aside = Vec2::from_angle(self.made.into()) * 22.0;
        let shape = self.made % SHAPES;
        let sprite = Sprite::square("stain", self.color.packed() ^ shape);
        to.sprite(sprite, square(on_sheet(self.at) + aside, self.size * 100.0), &|to| {
            splat(to, &mut Random::new(shape.into()), self.color);
        });
    }
}

fn splat(to: &mut dyn Painter, random: &mut Random, color: Color) {
    let mut pool = blob(&ragged(random, Point::ZERO, 22, [27.0, 9.0]));
    for _ in 0..11 {
        let out = Vec2::from_angle(TAU * random.fraction());
        let reach = 24.0 + 22.0 * random.fraction();
        let drop = (out * reach).to_point();
        pool.extend(blob(&ragged(random, drop, 5, [6.2 - reach * 0.09; 2])));
        stroke(to, &line(&[(out * 17.0).to_point(), drop - out * 8.0]), color, 1.1);
    }
    fill(to, &pool, color);
}
