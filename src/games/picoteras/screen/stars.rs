//! Stars: their light, rings, coronas and names.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::chronicle::Chronicle;
use super::labels::{Label, Labels};
use super::palette::{GOLD, GREEN, MUTED, light};
use super::shapes::{square_about, turn};
use super::worlds::Character;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{RING, Star, WELL};
use crate::games::picoteras::words;

/// A corona reaches this many times as far as its star's surface.
const CORONA: f64 = 5.0;
/// In squares.
const SHIMMER_RANGE: f64 = 7.0;
/// On a chart, a star is drawn as if a square had this many pixels.
const LEAST_SCALE: f64 = 11.0;

/// The light that fills each well, with its ring, its rim and its share of the grid.
pub fn wells(to: &mut dyn Painter, camera: &Camera) {
    let pixel = 50.0 / WELL / camera.scale;
    for (index, star, place) in camera.stars(WELL) {
        let character = Character::of(&camera.view.sky, index);
        let well = Sprite { version: character.seed, ..Sprite::square("well", index as u32) };
        to.sprite(well, square_about(place, (WELL * camera.scale).round()), &|to| {
            // The light is the slow part, and is the same for every star of a kind.
            let has_ring = camera.view.trial.is_none();
            let light = Sprite::square("light", star.kind as u32 * 2 + u32::from(has_ring));
            to.sprite(light, well.canvas, &|to| well_light(to, star, pixel, has_ring));
            if !camera.is_far() {
                super::grid::sag(to, star, 50.0 / WELL, pixel);
            }
            if !camera.is_far() && camera.view.trial.is_none() {
                character.tracks(to, 50.0 / WELL, pixel);
            }
        });
    }
}

fn well_light(to: &mut dyn Painter, star: &Star, pixel: f64, has_ring: bool) {
    let color = light(star.kind);
    let strength = 0.7 + 0.12 * star.mass;
    let stops = [(0.0, 0.6), (0.12, 0.33), (0.3, 0.14), (0.6, 0.045), (1.0, 0.0)];
    to.haze(Point::ZERO, 50.0, &stops.map(|(at, alpha)| (at, color.alpha(alpha * strength))));
    let radius = 50.0 * RING / WELL;
    if has_ring {
        to.disc(Point::ZERO, radius, color.alpha(0.04));
        to.ring(Point::ZERO, radius, Pen::new(color.alpha(0.8), 1.2 * pixel).dashed(radius * 0.0873));
    }
    to.ring(Point::ZERO, 50.0 - pixel, Pen::new(color.alpha(0.13), pixel));
}

pub fn bodies(to: &mut dyn Painter, camera: &Camera) {
    for (index, star, place) in camera.stars(3.8) {
        sun(to, camera, star, &Character::of(&camera.view.sky, index), place, index as u32);
    }
}

/// `number` tells its sprites from those of other stars.
pub fn sun(
    to: &mut dyn Painter,
    camera: &Camera,
    star: &Star,
    character: &Character,
    place: Point,
    number: u32,
) {
    let width = CORONA * character.size;
    // Whole pixels, so that a star and its ring are snapped alike.
    let area = square_about(place, (star.radius * width * camera.scale.max(LEAST_SCALE)).ceil());
    let sprite = |name, crown| Sprite { version: character.seed, ..Sprite::square(name, number * 4 + crown) };
    // Two more crowns of rays come and go by turns on the near stars.
    let nearness = ((SHIMMER_RANGE - camera.offset(star.at).hypot()) / 2.0).min(1.0);
    if nearness > 0.0 && !camera.calm {
        let tide = 0.5 + 0.5 * turn(camera.time * 0.3 + f64::from(number) * 0.37).x;
        for (crown, strength) in [(1, tide), (2, 1.0 - tide)] {
            let draw = |to: &mut dyn Painter| corona(to, character, crown.into());
            to.within(Layer::faded(nearness * strength), |to| {
                to.sprite(sprite("corona", crown), area, &draw)
            });
        }
    }
    to.sprite(sprite("star", 0), area, &|to| {
        corona(to, character, 0);
        to.within(Layer::placed(Point::ZERO, 2.0 / width), |to| surface(to, star, character));
    });
}

/// A few long spikes, a mane of many, or something between, with loops of flame on some.
fn corona(to: &mut dyn Painter, character: &Character, crown: u64) {
    let color = character.tint;
    let count = [7, 13, 34, 60][(character.seed % 4) as usize];
    let curl = [0.0, 0.0, 9.0][(character.seed / 4 % 3) as usize];
    let mut random = Random::new(character.seed + crown);
    let mut rays = BezPath::new();
    for ray in 0..count {
        let along = turn((f64::from(ray) + random.fraction() * 0.8) / f64::from(count));
        let length = 50.0 - 28.0 * random.fraction() * (f64::from(count) / 34.0).min(1.0).sqrt();
        let root = along.turn_90() * (20.0 / f64::from(count).sqrt());
        let middle = (along * length * 0.5 + along.turn_90() * curl).to_point();
        rays.move_to(root.to_point());
        rays.quad_to(middle, (along * length).to_point());
        rays.quad_to(middle, (-root).to_point());
    }
    let stops =
        [(0.2, color.mix(Color::WHITE, 0.4).alpha(0.9)), (0.5, color.alpha(0.5)), (1.0, color.alpha(0.1))];
    to.fill(&rays, Ink::Radial { center: Point::ZERO, radius: 50.0, stops: &stops });
}

/// The bright disc, of radius 25, is exactly what can be crashed into.
fn surface(to: &mut dyn Painter, star: &Star, character: &Character) {
    let color = character.tint;
    let pale = |share| color.mix(Color::WHITE, share);
    let glow = [(0.45, color.alpha(0.9)), (0.68, color.alpha(0.35)), (1.0, color.alpha(0.0))];
    let disc = [(0.0, Color::WHITE), (0.55, pale(0.62 + 0.11 * star.mass)), (1.0, pale(0.35))];
    to.haze(Point::ZERO, 50.0, &glow);
    let mut random = Random::new(character.seed);
    for _ in 0..random.below(4) {
        let flare = (turn(random.fraction()) * 27.0).to_point();
        to.ring(flare, 6.0 + 6.0 * random.fraction(), Pen::new(pale(0.5).alpha(0.8), 2.5));
    }
    to.haze(Point::ZERO, 25.0, &disc);
}

/// Each star's name and what it refills, and a cross over those not yet visited.
pub fn names(to: &mut dyn Painter, camera: &Camera, chronicle: &Chronicle, labels: &mut Labels) {
    let view = camera.view;
    let gap = RING * camera.scale + if camera.is_far() { 0.0 } else { 5.0 * camera.unit };
    for (index, star, at) in camera.stars(RING).into_iter().filter(|_| view.trial.is_none()) {
        let name = star.visited.then(|| chronicle.star_name(&view.sky, index));
        let text = match &view.odyssey {
            Some(odyssey) => words::odyssey::star_label(odyssey, index, star, name, camera.is_far()),
            None => words::labels::star(name, star.kind),
        };
        let color = light(star.kind).mix(MUTED, 0.35);
        let vital =
            view.odyssey.as_ref().is_some_and(|odyssey| odyssey.strait() == index) && !text.is_empty();
        let color = if vital { GOLD } else { color };
        labels.write(to, &Label { text, color, at, gap, side: Vec2::new(0.0, 1.0), vital });
        if !star.visited && view.is_classic() {
            let mut cross = BezPath::new();
            cross.cross(at - Vec2::new(0.0, RING * camera.scale - 9.0), Vec2::new(4.0, 0.0));
            to.stroke(&cross, Pen::new(GREEN, 1.0));
        }
    }
}
