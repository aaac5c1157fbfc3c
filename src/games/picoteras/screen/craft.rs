//! The habitat, its sentries and the swarms.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::palette::{
    DARK_GREEN, FLAME, GREEN, MUTED, Marks, ORANGE, PURPLE, RED, SPACE, YELLOW, disc, haze, heading,
    lettering, light, ring, square, turn,
};
use super::stars::turned;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, rgb};
use crate::games::picoteras::rules::{Blip, Body, Defeat, Kind, Outcome, RADAR, Stance};

const SWARM_RADIUS: f64 = 0.7;
/// Successive multiples of this spread evenly round a circle, however many there are.
const GOLDEN: f64 = 0.381_966;

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let view = camera.view;
    for blip in &view.swarms {
        swarm(to, camera, blip);
    }
    if view.outcome == Some(Outcome::Lost(Defeat::Crash)) {
        return;
    }
    let radius = (camera.scale * 0.44).max(10.0);
    if view.outcome.is_none() {
        harvest(to, camera);
        exhaust(to, camera, radius);
    }
    habitat(to, camera, radius);
    escort(to, camera, radius);
    missiles(to, camera, &view.sentries, GREEN);
}

fn habitat(to: &mut dyn Painter, camera: &Camera, radius: f64) {
    let view = camera.view;
    // The land inside the ring withers with the biosphere.
    let vigour = (view.biosphere / 25.0).ceil() as u32;
    let dead = matches!(view.outcome, Some(Outcome::Lost(_)));
    let spin = turn(if dead { 0.1 } else { 0.1 + camera.time * 0.09 });
    // Drawn at twice its size, to stay crisp as it turns.
    to.within(Layer { alpha: if dead { 0.55 } else { 1.0 }, ..turned(camera.centre, spin * 0.5) }, |to| {
        let place = square(Point::ZERO, radius * 2.0 * 50.0 / 36.0);
        to.sprite(Sprite::square("habitat", vigour), place, &|to| wheel(to, vigour));
    });
    if view.habitat.poison > 0 {
        to.glow(camera.centre, radius * 2.4, RED.alpha(0.45));
    }
}

fn wheel(to: &mut dyn Painter, vigour: u32) {
    let (middle, hull) = (Point::ZERO, rgb(0xeaf2ff));
    let land = rgb(0xa8683a).mix(rgb(0x45e08a), f64::from(vigour) / 4.0 * 1.3 - 0.3);
    haze(to, middle, 50.0, &[(0.0, SPACE.alpha(0.75)), (0.75, SPACE.alpha(0.7)), (1.0, SPACE.alpha(0.0))]);
    let mut spokes = BezPath::new();
    for spoke in 0..3 {
        spokes.segment(middle, middle + turn(f64::from(spoke) / 3.0) * 30.0);
    }
    to.stroke(&spokes, Pen::new(MUTED, 3.2));
    ring(to, middle, 26.5, Pen::new(land, 8.0));
    ring(to, middle, 33.0, Pen::new(hull, 6.0));
    for bay in 0..6 {
        let along = turn(f64::from(bay) / 6.0);
        match bay % 2 {
            0 => disc(to, middle + along * 33.0, 6.5, hull),
            _ => disc(to, middle + along * 26.0, 4.2, rgb(0x3aa0ff).mix(land, 1.0 - f64::from(vigour) / 4.0)),
        }
    }
    disc(to, middle, 8.0, hull);
    disc(to, middle, 4.0, rgb(0x2f8cff));
}

fn exhaust(to: &mut dyn Painter, camera: &Camera, radius: f64) {
    let thrust = camera.view.habitat.thrust;
    for push in [Vec2::new(thrust.x, 0.0), Vec2::new(0.0, thrust.y)] {
        if push == Vec2::ZERO {
            continue;
        }
        let flicker = 0.92 + 0.1 * turn(camera.time * 11.0).x;
        to.within(turned(camera.centre - push * radius * 2.2, push * flicker), |to| {
            to.sprite(Sprite::square("flame", 0), square(Point::ZERO, radius * 1.5), &|to| {
                haze(to, Point::new(18.0, 0.0), 32.0, &[(0.0, FLAME.alpha(0.55)), (1.0, FLAME.alpha(0.0))]);
                let mut flame = BezPath::new();
                flame.move_to((44.0, 0.0));
                flame.quad_to((34.0, 26.0), (-50.0, 0.0));
                flame.quad_to((34.0, -26.0), (44.0, 0.0));
                let stops = [(0.0, Color::WHITE), (0.35, FLAME), (1.0, rgb(0x3f6dff).alpha(0.1))];
                to.fill(
                    &flame,
                    Ink::Linear { from: (44.0, 0.0).into(), to: (-50.0, 0.0).into(), stops: &stops },
                );
            });
        });
    }
}

/// Motes of a star's light, drawn into the habitat while a gauge is filling.
fn harvest(to: &mut dyn Painter, camera: &Camera) {
    let view = camera.view;
    let Some(star) = view.well.filter(|well| well.in_ring()).map(|well| view.sky.stars[well.star]) else {
        return;
    };
    if view.habitat.level(star.kind) >= 100.0 || (star.kind == Kind::Yellow && view.habitat.poison > 0) {
        return;
    }
    let source = camera.place(star.at);
    let across = (camera.centre - source).turn_90();
    let mut motes = BezPath::new();
    for mote in 0..14 {
        let (phase, lane) = (f64::from(mote) / 14.0, (f64::from(mote) * GOLDEN).fract() - 0.5);
        let on_arc =
            |share: f64| source.lerp(camera.centre, share) + across * (lane * share * (1.0 - share) * 1.6);
        let share = (camera.time * 0.9 + phase).fract() * 0.9;
        motes.segment(on_arc(share), on_arc(share + 0.07));
    }
    to.stroke(&motes, Pen::new(light(star.kind).mix(Color::WHITE, 0.7), 1.0));
}

fn escort(to: &mut dyn Painter, camera: &Camera, radius: f64) {
    let habitat = &camera.view.habitat;
    let home = (habitat.sentries as usize).saturating_sub(camera.view.sentries.len());
    let mut sentries = BezPath::new();
    for index in 0..home {
        // Two files of 16, which circle opposite ways.
        let (sense, reach, count) =
            if index < 16 { (1.0, 1.5, home.min(16)) } else { (-1.0, 1.85, home - 16) };
        let along = turn(index as f64 / count as f64 + camera.time * 0.06 * sense);
        let pointing = if habitat.alert { along * 0.25 } else { along.turn_90() * (0.21 * sense) };
        sentries.dart(camera.centre + along * (radius * reach), pointing * radius);
    }
    if habitat.alert {
        to.glow(camera.centre, radius * 3.4, GREEN.alpha(0.3));
        let reach = camera.view.tuning.launch_range * camera.scale;
        ring(to, camera.centre, reach, Pen::new(GREEN.alpha(0.3), 1.0));
    }
    to.fill(&sentries, if habitat.alert { GREEN } else { DARK_GREEN });
}

fn swarm(to: &mut dyn Painter, camera: &Camera, blip: &Blip) {
    missiles(to, camera, &blip.attackers, RED);
    let centre = camera.follow(&blip.centre);
    if blip.drones == 0 || !camera.shows(centre, 2.0) {
        return;
    }
    let (color, word) = match blip.stance {
        Stance::Unknown => (YELLOW, "unknown"),
        Stance::Hostile => (YELLOW, "hostile"),
        Stance::Neutral => (PURPLE, "neutral"),
        Stance::Hunting => (ORANGE, "hunting"),
    };
    // A wide window reaches past the radar, where a swarm fades rather than vanishes.
    let offset = camera.offset(blip.centre.at);
    let presence = (RADAR - offset.x.abs().max(offset.y.abs())).clamp(0.0, 1.0);
    let (mut drones, size) = (BezPath::new(), (camera.scale * 0.17).max(4.0));
    for drone in 0..blip.drones {
        let phase = f64::from(drone) * GOLDEN + f64::from(blip.id) * 0.13;
        let pace = if blip.stance == Stance::Hunting { 0.3 } else { 0.11 };
        let weave = turn(f64::from(drone) * 0.29 + camera.time * 0.35);
        let along = turn(phase + camera.time * pace + 0.03 * weave.y);
        let reach = SWARM_RADIUS * (1.05 + 0.36 * weave.x);
        drones.dart(centre + along * (reach * camera.scale), along.turn_90() * size);
    }
    // The dark band keeps drones clear against the star that they rest on.
    to.within(Layer::faded(presence), |to| {
        to.sprite(Sprite::square("swarm", blip.stance as u32), square(centre, camera.scale * 1.7), &|to| {
            let band = SPACE.mix(color, 0.14);
            let stops = [
                (0.12, band.alpha(0.0)),
                (0.3, band.alpha(0.7)),
                (0.55, band.alpha(0.7)),
                (0.7, color.alpha(0.12)),
                (1.0, color.alpha(0.0)),
            ];
            haze(to, Point::ZERO, 50.0, &stops);
        });
    });
    to.fill(&drones, color.alpha(presence));
    // Swarms that share a star stack their labels.
    let is_under = |other: &&Blip| other.id < blip.id && camera.follow(&other.centre).distance(centre) < 30.0;
    let row = camera.view.swarms.iter().filter(is_under).count() as f64;
    let above = centre - Vec2::new(0.0, camera.scale * 1.15 + 8.0 + 13.0 * camera.unit * row);
    let font = lettering(11.0 * camera.unit, color.alpha(presence)).centered();
    to.text(&format!("{} {word}", blip.drones), above, font);
}

fn missiles(to: &mut dyn Painter, camera: &Camera, bodies: &[Body], color: Color) {
    for body in bodies {
        let (at, size) = (camera.follow(body), (camera.scale * 0.21).max(5.0));
        let ahead = heading(body.velocity);
        let (mut dart, mut trail) = (BezPath::new(), BezPath::new());
        dart.dart(at, ahead * size);
        trail.segment(at, at - ahead * size * 3.2);
        to.glow(at, size * 3.0, color.alpha(0.5));
        to.stroke(&trail, Pen::new(color.alpha(0.7), 1.0));
        to.fill(&dart, color);
    }
}
