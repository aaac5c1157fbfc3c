//! The swarms, and whatever is in flight between them and the habitat.

use kurbo::{BezPath, Circle, Point, Shape, Vec2};

use super::camera::Camera;
use super::labels::Label;
use super::palette::{GREEN, MUTED, ORANGE, PURPLE, RED, SPACE, YELLOW};
use super::shapes::{GOLDEN, heading, square_about, turn};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::odyssey::Breed;
use crate::games::picoteras::rules::{Blip, Body, RADAR, SWARM_RADIUS, Stance, radar_distance};
use crate::games::picoteras::words;

/// On a chart, a swarm is drawn as if a square had this many pixels.
const LEAST_SCALE: f64 = 10.0;

/// Returns their labels.
pub fn draw(to: &mut dyn Painter, camera: &Camera) -> Vec<Label> {
    camera.view.swarms.iter().filter_map(|blip| swarm(to, camera, blip)).collect()
}

fn swarm(to: &mut dyn Painter, camera: &Camera, blip: &Blip) -> Option<Label> {
    missiles(to, camera, &blip.attackers, RED);
    let centre = camera.follow(&blip.centre);
    if blip.drones == 0 || !camera.shows(centre, 2.0) {
        return None;
    }
    let color = match blip.stance {
        Stance::Unknown | Stance::Hostile => YELLOW,
        Stance::Neutral => PURPLE,
        Stance::Hunting => ORANGE,
        Stance::Friend => GREEN,
        Stance::Baffled => MUTED,
    };
    // A wide window reaches past the radar, where a swarm fades rather than vanishes.
    let fading = (RADAR - radar_distance(camera.offset(blip.centre.at))).clamp(0.0, 1.0);
    let presence = if camera.view.is_classic() { fading } else { 1.0 };
    let scale = camera.scale.max(LEAST_SCALE).round();
    let mut drones = BezPath::new();
    let size = (scale * 0.17).max(if camera.is_far() { 2.2 } else { 4.0 });
    for drone in 0..blip.drones {
        let phase = f64::from(drone) * GOLDEN + f64::from(blip.id) * 0.13;
        let pace = if blip.stance == Stance::Hunting { 0.3 } else { 0.11 };
        let weave = turn(f64::from(drone) * 0.29 + camera.time * 0.35);
        let along = turn(phase + camera.time * pace + 0.03 * weave.y);
        let reach = SWARM_RADIUS * (1.05 + 0.36 * weave.x);
        let at = centre + along * (reach * scale);
        match blip.breed {
            // Watchers stand in a ring and stare outward, like the lashes of an eye.
            Some(Breed::Watchers) => {
                drones.dart(centre + turn(phase) * (scale * (0.8 + 0.08 * weave.x)), turn(phase) * size * 0.8)
            }
            Some(Breed::Singers) => {
                drones.extend(Circle::new(at, size * (0.45 + 0.2 * weave.y)).path_elements(0.5))
            }
            Some(Breed::Hounds) => drones.dart(at, heading(camera.centre - centre) * size * 1.25),
            None => drones.dart(at, along.turn_90() * size),
        }
    }
    let sprite = Sprite::square("swarm", blip.stance as u32);
    let place = square_about(centre, scale * 1.7);
    to.within(Layer::faded(presence), |to| to.sprite(sprite, place, &|to| dark_band(to, color)));
    to.fill(&drones, color.alpha(presence));
    if blip.breed == Some(Breed::Watchers) {
        to.disc(centre, scale * if blip.stance == Stance::Hunting { 0.28 } else { 0.12 }, color);
    }
    let text = words::labels::swarm(blip);
    let gap = scale * 1.15;
    let side = Vec2::new(0.0, -1.0);
    let vital = blip.stance == Stance::Hunting;
    Some(Label { text, color: color.alpha(presence), at: centre, gap, side, vital })
}

/// Keeps drones clear against the star that they rest on.
fn dark_band(to: &mut dyn Painter, color: Color) {
    let band = SPACE.mix(color, 0.14);
    let dark = [(0.12, 0.0), (0.3, 0.7), (0.55, 0.7)].map(|(at, alpha)| (at, band.alpha(alpha)));
    let rim = [(0.7, color.alpha(0.12)), (1.0, color.alpha(0.0))];
    to.haze(Point::ZERO, 50.0, &[&dark[..], &rim].concat());
}

pub fn missiles(to: &mut dyn Painter, camera: &Camera, bodies: &[Body], color: Color) {
    for body in bodies {
        let at = camera.follow(body);
        let size = (camera.scale * 0.21).max(5.0);
        let ahead = heading(body.velocity);
        let mut dart = BezPath::new();
        dart.dart(at, ahead * size);
        to.halo(at, size * 3.0, color.alpha(0.5));
        to.line(at, at - ahead * size * 3.2, Pen::new(color.alpha(0.7), 1.0));
        to.fill(&dart, color);
    }
}
