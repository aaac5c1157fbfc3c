//! Stars: their light, rings, coronas and names.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::chronicle::Chronicle;
use super::labels::{Label, Labels};
use super::palette::{GREEN, MUTED, light};
use super::shapes::{square_about, turn, turned};
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Kind, RING, Star, WELL};
use crate::games::picoteras::words;

/// A corona reaches this many times as far as its star's surface.
const CORONA: f64 = 5.0;
/// In squares.
const SHIMMER_RANGE: f64 = 7.0;
const RAYS: u8 = 34;

/// The light that fills each well, with its ring, its rim and its share of the grid.
pub fn wells(to: &mut dyn Painter, camera: &Camera) {
    let pixel = 50.0 / WELL / camera.scale;
    for (index, star, place) in camera.stars(WELL) {
        let well = Sprite::square("well", index as u32);
        to.sprite(well, square_about(place, (WELL * camera.scale).round()), &|to| {
            // The light is the slow part, and is the same for every star of a kind.
            let light = Sprite::square("light", star.kind as u32);
            to.sprite(light, well.canvas, &|to| well_light(to, star, pixel));
            super::grid::sag(to, star, 50.0 / WELL, pixel);
        });
    }
}

fn well_light(to: &mut dyn Painter, star: &Star, pixel: f64) {
    let color = light(star.kind);
    let strength = 0.7 + 0.12 * star.mass;
    let stops = [(0.0, 0.6), (0.12, 0.33), (0.3, 0.14), (0.6, 0.045), (1.0, 0.0)];
    to.haze(Point::ZERO, 50.0, &stops.map(|(at, alpha)| (at, color.alpha(alpha * strength))));
    let radius = 50.0 * RING / WELL;
    to.disc(Point::ZERO, radius, color.alpha(0.04));
    to.ring(Point::ZERO, radius, Pen::new(color.alpha(0.8), 1.2 * pixel).dashed(radius * 0.0873));
    to.ring(Point::ZERO, 50.0 - pixel, Pen::new(color.alpha(0.13), pixel));
}

pub fn bodies(to: &mut dyn Painter, camera: &Camera) {
    for (index, star, place) in camera.stars(2.7) {
        // Whole pixels, so that a star and its ring are snapped alike.
        let reach = (star.radius * CORONA * camera.scale).ceil();
        // Two more crowns of rays, each turned a little, come and go by turns on the near stars.
        let nearness = ((SHIMMER_RANGE - camera.offset(star.at).hypot()) / 2.0).min(1.0);
        if nearness > 0.0 && !camera.calm {
            let tide = 0.5 + 0.5 * turn(camera.time * 0.3 + index as f64 * 0.37).x;
            for (crown, strength) in [(1, tide), (2, 1.0 - tide)] {
                let sprite = Sprite::square("corona", star.kind as u32 * 4 + crown);
                let turning = turned(Point::ZERO, turn(0.31 * f64::from(crown)));
                let draw = |to: &mut dyn Painter| to.within(turning, |to| corona(to, star.kind));
                let fade = Layer::faded(nearness * strength);
                to.within(fade, |to| to.sprite(sprite, square_about(place, reach), &draw));
            }
        }
        to.sprite(Sprite::square("star", star.kind as u32), square_about(place, reach), &|to| {
            corona(to, star.kind);
            to.within(Layer::placed(Point::ZERO, 2.0 / CORONA), |to| surface(to, star));
        });
    }
}

fn corona(to: &mut dyn Painter, kind: Kind) {
    let color = light(kind);
    let mut random = Random::new(kind as u64);
    let mut rays = BezPath::new();
    for ray in 0..RAYS {
        let along = turn((f64::from(ray) + random.fraction() * 0.8) / f64::from(RAYS));
        let length = 22.0 + 28.0 * random.fraction() * random.fraction().sqrt();
        let root = along.turn_90() * 3.4;
        rays.move_to(root.to_point());
        rays.quad_to((along * length * 0.5).to_point(), (along * length).to_point());
        rays.quad_to((along * length * 0.5).to_point(), (-root).to_point());
    }
    let stops =
        [(0.2, color.mix(Color::WHITE, 0.4).alpha(0.9)), (0.5, color.alpha(0.5)), (1.0, color.alpha(0.1))];
    to.fill(&rays, Ink::Radial { center: Point::ZERO, radius: 50.0, stops: &stops });
}

/// The bright disc, of radius 25, is exactly what can be crashed into.
fn surface(to: &mut dyn Painter, star: &Star) {
    let color = light(star.kind);
    let pale = |share| color.mix(Color::WHITE, share);
    let glow = [(0.45, color.alpha(0.9)), (0.68, color.alpha(0.35)), (1.0, color.alpha(0.0))];
    let disc = [(0.0, Color::WHITE), (0.55, pale(0.62 + 0.11 * star.mass)), (1.0, pale(0.35))];
    to.haze(Point::ZERO, 50.0, &glow);
    to.haze(Point::ZERO, 25.0, &disc);
}

/// Each star's name and what it refills, and a cross over those not yet visited.
pub fn names(to: &mut dyn Painter, camera: &Camera, chronicle: &Chronicle, labels: &mut Labels) {
    let gap = RING * camera.scale + 5.0 * camera.unit;
    for (index, star, at) in camera.stars(RING) {
        let name = star.visited.then(|| chronicle.star_name(&camera.view.sky, index));
        let text = words::labels::star(name, star.kind);
        let color = light(star.kind).mix(MUTED, 0.35);
        labels.write(to, &Label { text, color, at, gap, side: Vec2::new(0.0, 1.0), vital: false });
        if !star.visited {
            let mut cross = BezPath::new();
            cross.cross(at - Vec2::new(0.0, RING * camera.scale - 9.0), Vec2::new(4.0, 0.0));
            to.stroke(&cross, Pen::new(GREEN, 1.0));
        }
    }
}
