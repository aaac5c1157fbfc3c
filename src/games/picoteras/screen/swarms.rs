//! The swarms, and whatever is in flight between them and the habitat.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::labels::Label;
use super::palette::{ORANGE, PURPLE, RED, SPACE, YELLOW};
use super::shapes::{GOLDEN, heading, square_about, turn};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Blip, Body, RADAR, SWARM_RADIUS, Stance, radar_distance};
use crate::games::picoteras::words;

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
    };
    // A wide window reaches past the radar, where a swarm fades rather than vanishes.
    let presence = (RADAR - radar_distance(camera.offset(blip.centre.at))).clamp(0.0, 1.0);
    let mut drones = BezPath::new();
    let size = (camera.scale * 0.17).max(4.0);
    for drone in 0..blip.drones {
        let phase = f64::from(drone) * GOLDEN + f64::from(blip.id) * 0.13;
        let pace = if blip.stance == Stance::Hunting { 0.3 } else { 0.11 };
        let weave = turn(f64::from(drone) * 0.29 + camera.time * 0.35);
        let along = turn(phase + camera.time * pace + 0.03 * weave.y);
        let reach = SWARM_RADIUS * (1.05 + 0.36 * weave.x);
        drones.dart(centre + along * (reach * camera.scale), along.turn_90() * size);
    }
    let sprite = Sprite::square("swarm", blip.stance as u32);
    let place = square_about(centre, camera.scale * 1.7);
    to.within(Layer::faded(presence), |to| to.sprite(sprite, place, &|to| dark_band(to, color)));
    to.fill(&drones, color.alpha(presence));
    let text = words::labels::swarm(blip);
    let gap = camera.scale * 1.15;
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
