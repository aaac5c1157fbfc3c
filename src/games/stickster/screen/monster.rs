//! The Stickster on the page: where he stands, what he can see, and how hurt he is.

use kurbo::{BezPath, Point, Vec2};

use super::poses;
use super::scribble::{FRAMES, Scribble, WORST};
use super::sketch::{fill, ragged, shape, stroke};
use super::style::{GOLD, INK, LIT, RED};
use super::survey::Survey;
use super::viewport::{Viewport, heading, point_of, position};
use crate::engine::paint::{Color, Layer, Painter, Sprite, ease_out, rays, rgb};
use crate::engine::random::Random;
use crate::engine::ui::{Marks, square};
use crate::games::stickster::modes::RISING_TICKS;
use crate::games::stickster::rules::{
    Body, HEALTH, Location, Monster, Mood, RANGE, Sight, Stance, Stickster, Way,
};

/// In tiles, with his limbs spread.
const SIZE: f64 = 3.5;
const HALVED_SIZE: f64 = 2.7;
const TICKS_PER_FRAME: f64 = 4.0;
/// The health that a straight hit takes.
const HIT: u8 = 2;
const GLARE: Color = rgb(0xff1e1e);

/// Him at his largest, for a portrait.
pub fn looming(at: Location) -> Monster {
    let him = Stickster { body: Body::standing(at, 0), mood: Mood::Hunting, health: HEALTH, free_at: 0 };
    Monster { stance: Stance::Rearing, ..Monster::of(&him) }
}

pub fn stickster(to: &mut dyn Painter, viewport: &Viewport, him: &Monster, time: f64, is_still: bool) {
    angry(to, viewport, him, 0, time, is_still);
}

pub fn angry(to: &mut dyn Painter, viewport: &Viewport, him: &Monster, anger: u8, time: f64, is_still: bool) {
    let center = viewport.at(position(&him.body, time));
    let lost = u32::from(him.full_health.saturating_sub(him.health));
    let scribble = Scribble {
        pose: poses::of(him),
        facing: him.facing,
        frame: if is_still || him.asleep {
            0
        } else {
            ((time / TICKS_PER_FRAME) as u32 % u32::from(FRAMES)) as u8
        },
        wounds: (lost * u32::from(WORST)).div_ceil(him.full_health.max(1).into()) as u8,
        rage: anger.div_ceil(2).min(WORST),
        is_halved: him.halved,
        is_on_dark_paper: viewport.paper.is_dark,
    };
    let side = viewport.tile * if him.halved { HALVED_SIZE } else { SIZE };
    let body = |to: &mut dyn Painter, center: Point| {
        to.sprite(Sprite::square("stickster", scribble.variant()), square(center, side), &|to| {
            scribble.draw(to)
        });
    };
    match him.stance {
        Stance::Under => {
            to.within(Layer { alpha: 0.4, ..Layer::placed(center, 0.7) }, |to| body(to, Point::ZERO))
        }
        Stance::Rising => {
            let risen = ((time - f64::from(him.body.set_out)) / f64::from(RISING_TICKS)).clamp(0.0, 1.0);
            to.within(Layer::placed(center, 0.35 + 0.65 * ease_out(risen)), |to| hole(to, side * 0.95));
            to.within(Layer::placed(center, 0.2 + 0.7 * risen), |to| body(to, Point::ZERO));
        }
        stance => {
            if stance.has_seen_prey() && !him.asleep {
                to.halo(center, side * 0.6, GLARE.alpha(0.6));
            }
            if stance == Stance::Rearing {
                let cry = center - Vec2::new(0.0, side * 0.15);
                let spokes = rays(cry, 13, scribble.frame.into(), [side * 0.46, side * 0.6]);
                stroke(to, &spokes, viewport.paper.pen(RED), side * 0.016);
            }
            body(to, center);
            if stance == Stance::Stunned {
                stars(to, center, side, if is_still { 0.0 } else { time });
            }
        }
    }
}

/// The page, burst from below.
fn hole(to: &mut dyn Painter, side: f64) {
    to.sprite(Sprite::square("hole", 0), square(Point::ZERO, side), &|to| {
        let random = &mut Random::new(3);
        let flaps = shape(&ragged(random, Point::ZERO, 18, [49.0, 27.0]));
        fill(to, &flaps, Color::WHITE);
        stroke(to, &flaps, INK, 1.4);
        fill(to, &shape(&ragged(random, Point::ZERO, 22, [25.0, 38.0])), rgb(0x3c0409));
    });
}

fn stars(to: &mut dyn Painter, center: Point, side: f64, time: f64) {
    let mut stars = BezPath::new();
    for star in [0.0, 2.1, 4.2] {
        let round = Vec2::from_angle(star + time * 0.12);
        let at = center + Vec2::new(round.x * 0.2, round.y * 0.06 - 0.2) * side;
        stars.extend(shape(&ragged(&mut Random::new(2), at, 10, [side * 0.07, side * 0.03])));
    }
    stroke(to, &stars, INK, side * 0.016);
    fill(to, &stars, GOLD);
}

/// A drop over his head for each straight hit that he can take. Those that he has taken are hollow.
pub fn health(to: &mut dyn Painter, viewport: &Viewport, him: &Monster, time: f64) {
    let drops = him.full_health.div_ceil(HIT);
    let gap = (viewport.tile * 0.25).max(8.0);
    let height = if him.stance == Stance::Rearing { 1.9 } else { 1.45 };
    let middle = viewport.at(position(&him.body, time) + Vec2::new(0.0, height));
    let place = |drop: u8| middle + Vec2::new(gap * (f64::from(drop) - f64::from(drops - 1) / 2.0), 0.0);
    if drops == 0 || !him.stance.is_on_the_page() {
        return;
    }
    let mut strip = BezPath::new();
    strip.segment(place(0), place(drops - 1));
    stroke(to, &strip, INK, gap * 1.4);
    for drop in 0..drops {
        let left = him.health.saturating_sub(drop * HIT).min(HIT);
        to.disc(place(drop), gap * 0.42, LIT.alpha(if left == 0 { 0.25 } else { 1.0 }));
        if left > 0 {
            to.disc(place(drop), gap * 0.18 * f64::from(left), GLARE);
        }
    }
}

/// Reddens the floor in the player's sight that he, with his nose down, can see too.
pub fn gaze(to: &mut dyn Painter, viewport: &Viewport, him: &Monster, survey: &Survey, sight: &Sight) {
    let from = him.body.at;
    let mut watched = BezPath::new();
    let mut arrows = BezPath::new();
    for tile in &sight.tiles {
        let at = survey.location(tile.x, tile.y);
        let distance = from.distance(at);
        if !from.has_in_front(him.facing, at) || distance > RANGE || !survey.is_clear(from, at) {
            continue;
        }
        let center = viewport.at(point_of(at));
        watched.block(square(center, viewport.tile * 1.2));
        if distance > 1 {
            arrows.dart(center, heading(from.bearing(at).unwrap_or(Way::N)) * viewport.tile * 0.13);
        }
    }
    fill(to, &watched, GLARE.alpha(0.2));
    fill(to, &arrows, GLARE.alpha(0.55));
}
