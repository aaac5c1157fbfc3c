//! What an odyssey's swarms can see and hear, and what the habitat's modules do about them.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::palette::{FLAME, GOLD, GREEN, ORANGE, PURPLE, YELLOW};
use super::shapes::{heading, square_about, turn};
use crate::engine::paint::{HighContrast, Ink, Painter, Pen, Sprite, polygon, polyline};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::odyssey::{
    Breed, EARSHOT, GLARE, IN_STEP, MIRROR_RANGE, Module, Odyssey, is_hidden,
};
use crate::games::picoteras::rules::{Blip, RING, Stance, WELL};

/// In squares.
const SHADOW_LENGTH: f64 = 6.0;
const LURE_RANGE: f64 = 12.0;

/// Where each near star hides the habitat from watchers.
fn shadows(to: &mut dyn Painter, camera: &Camera, watchers: &Blip) {
    let view = camera.view;
    let eye = camera.follow(&watchers.centre);
    let is_near = |at: Vec2| camera.offset(at).hypot() < LURE_RANGE;
    for (_, star, place) in camera.stars(WELL).into_iter().filter(|(_, star, _)| is_near(star.at)) {
        let distance = (star.at - watchers.centre.at).hypot().max(GLARE + 0.1);
        let away = heading(place - eye);
        let spread = away.turn_90() * (GLARE * camera.scale);
        let far = place + away * (SHADOW_LENGTH * camera.scale);
        let widening = 1.0 + SHADOW_LENGTH / distance;
        let shape =
            polygon([place + spread, far + spread * widening, far - spread * widening, place - spread]);
        let stops = [(0.0, GREEN.alpha(0.4)), (1.0, GREEN.alpha(0.0))];
        to.fill(&shape, Ink::Linear { from: place, to: far, stops: &stops });
    }
    if !is_hidden(&view.sky, watchers.centre.at, view.habitat.body.at, view.clock) {
        to.line(eye, camera.centre, Pen::new(ORANGE.alpha(0.7), 1.2).dashed(4.0));
    }
}

/// Hounds burn inside a star's ring. Every star has one, so it is copied rather than stroked.
fn refuge(to: &mut dyn Painter, camera: &Camera, place: Point) {
    let reach = (RING * camera.scale).round() + 2.0;
    let pixel = 50.0 / reach;
    to.sprite(Sprite::square("refuge", camera.high_contrast.into()), square_about(place, reach), &|to| {
        let to: &mut dyn Painter = if camera.high_contrast { &mut HighContrast(to) } else { to };
        to.ring(Point::ZERO, 50.0 - 2.0 * pixel, Pen::new(GREEN.alpha(0.55), 2.5 * pixel));
    });
}

/// Under the swarms.
pub fn draw(to: &mut dyn Painter, camera: &Camera, odyssey: &Odyssey) {
    let view = camera.view;
    for blip in &view.swarms {
        let at = camera.follow(&blip.centre);
        let Some(breed) = blip.breed.filter(|_| blip.drones > 0 && camera.shows(at, LURE_RANGE)) else {
            continue;
        };
        match (breed, blip.stance) {
            (_, Stance::Hostile) => {
                to.ring(at, odyssey.notice_range() * camera.scale, Pen::new(YELLOW.alpha(0.3), 1.0))
            }
            (Breed::Watchers, Stance::Hunting) => shadows(to, camera, blip),
            (Breed::Hounds, Stance::Hunting) => {
                for (_, _, place) in camera.stars(RING) {
                    refuge(to, camera, place);
                }
            }
            (Breed::Singers, Stance::Neutral | Stance::Hunting) => {
                to.ring(at, EARSHOT * camera.scale, Pen::new(PURPLE.alpha(0.45), 1.0));
                let wanted = blip.centre.velocity - view.habitat.body.velocity;
                if blip.range <= EARSHOT + 1.5 && wanted.hypot() > IN_STEP {
                    let mut arrow = BezPath::new();
                    arrow.dart(
                        camera.centre + heading(wanted) * (44.0 * camera.unit),
                        heading(wanted) * (9.0 * camera.unit),
                    );
                    to.fill(&arrow, PURPLE);
                }
            }
            _ => {}
        }
        if blip.heed > 0 {
            let share = f64::from(blip.heed) / f64::from(breed.patience());
            let arc =
                (0..=24).map(|step| at + turn(share * f64::from(step) / 24.0 - 0.25) * (1.25 * camera.scale));
            to.stroke(&polyline(arc), Pen::new(GREEN, 3.5));
        }
        let is_burning = blip.stance == Stance::Hunting
            && blip.range <= MIRROR_RANGE
            && view.well.is_some_and(|it| it.in_ring());
        if odyssey.has(Module::Mirror) && is_burning {
            to.line(camera.centre, at, Pen::new(GOLD.alpha(0.8), 2.5));
        }
    }
    if let Some(decoy) = odyssey.decoy() {
        let at: Point = camera.place(decoy);
        let pulse = (camera.time * 1.2).fract();
        to.ring(at, (0.3 + pulse) * camera.scale, Pen::new(FLAME.alpha(1.0 - pulse), 1.5));
        let mut beacon = BezPath::new();
        beacon.cross(at, Vec2::new(6.0, 0.0));
        to.stroke(&beacon, Pen::new(FLAME, 2.5));
    }
}
