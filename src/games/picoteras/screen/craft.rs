//! The habitat and its sentries.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::fittings;
use super::labels::Label;
use super::palette::{DARK_GREEN, FLAME, GREEN, MUTED, ORANGE, RED, SPACE, TEXT, light};
use super::shapes::{GOLDEN, heading, square_about, turn, turned};
use super::swarms::missiles;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Defeat, LOW_LEVEL, Outcome, Task};
use crate::games::picoteras::words::labels;

/// In steps.
const INTRODUCTION: u32 = 240;
/// Each hit leaves a mark on the hull, up to this many.
const MOST_SCARS: u32 = 6;
/// The escort flies in two files of this many, which circle opposite ways.
const FILE_LENGTH: usize = 16;

/// What the habitat and its escort cover.
pub fn extent(camera: &Camera) -> Rect {
    let has_two_files = camera.view.habitat.sentries > FILE_LENGTH as f64;
    square_about(camera.centre, camera.habitat * if has_two_files { 2.0 } else { 1.6 })
}

/// Points the habitat out as a voyage begins, and its grave after a crash.
pub fn label(camera: &Camera) -> Option<Label> {
    let view = camera.view;
    let (text, color) = match view.outcome {
        Some(Outcome::Lost(Defeat::Crash)) => (labels::CRASH_SITE, RED.mix(TEXT, 0.4)),
        None if view.trial.is_some() && view.clock > 0 => return None,
        None if view.clock < INTRODUCTION || camera.is_far() || view.lesson == Some(Task::Watch) => {
            (labels::YOU, TEXT)
        }
        _ => return None,
    };
    let outward = view.well.map_or(Vec2::ZERO, |well| -camera.offset(view.sky.stars[well.star].at));
    let gap = extent(camera).width() * 0.72;
    let outward = if view.trial.is_some() { Vec2::new(0.0, 1.0) } else { outward };
    Some(Label { text: text.into(), color, at: camera.centre, gap, side: heading(outward), vital: true })
}

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let view = camera.view;
    if view.outcome == Some(Outcome::Lost(Defeat::Crash)) {
        return;
    }
    let radius = camera.habitat;
    if !view.is_halted() {
        harvest(to, camera);
        exhaust(to, camera, radius);
    }
    if let Some(odyssey) = &view.odyssey {
        fittings::draw_drive(to, camera, odyssey);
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
    let scars = view.tally.hits.min(MOST_SCARS);
    let is_lit = view.energy >= LOW_LEVEL || view.trial.is_some();
    let modules = view.odyssey.as_ref().map_or(&[][..], |odyssey| &odyssey.modules);
    let figures =
        [vigour, scars, is_lit.into()].into_iter().chain(modules.iter().map(|&module| module as u32));
    let sprite = Sprite { version: Sprite::version_of(figures), ..Sprite::square("habitat", 0) };
    // Drawn at up to twice its size, to stay crisp as it turns, and at few sizes, to be cheap as the view moves.
    let drawn = f64::from(((radius * 1.4) as u32).next_power_of_two());
    to.within(
        Layer { alpha: if dead { 0.55 } else { 1.0 }, ..turned(camera.centre, spin * (radius / drawn)) },
        |to| {
            to.sprite(sprite, square_about(Point::ZERO, drawn * 50.0 / 33.0), &|to| {
                to.within(Layer::placed(Point::ZERO, 0.9), |to| {
                    wheel(to, vigour, scars, is_lit);
                    modules.iter().for_each(|&module| fittings::draw_pod(to, module));
                });
            });
        },
    );
    if view.habitat.poison > 0 {
        to.halo(camera.centre, radius * 2.4, RED.alpha(0.45));
    }
}

fn wheel(to: &mut dyn Painter, vigour: u32, scars: u32, is_lit: bool) {
    let middle = Point::ZERO;
    let hull = rgb(0xeaf2ff);
    let land = rgb(0xa8683a).mix(rgb(0x45e08a), f64::from(vigour) / 4.0 * 1.3 - 0.3);
    to.haze(middle, 50.0, &[(0.0, SPACE.alpha(0.75)), (0.75, SPACE.alpha(0.7)), (1.0, SPACE.alpha(0.0))]);
    let mut spokes = BezPath::new();
    for spoke in 0..3 {
        spokes.segment(middle, middle + turn(f64::from(spoke) / 3.0) * 30.0);
    }
    to.stroke(&spokes, Pen::new(MUTED, 3.2));
    to.ring(middle, 26.5, Pen::new(land, 8.0));
    to.ring(middle, 33.0, Pen::new(hull, 6.0));
    for bay in 0..6 {
        let along = turn(f64::from(bay) / 6.0);
        match bay % 2 {
            0 => to.disc(middle + along * 33.0, 6.5, hull),
            _ => to.disc(middle + along * 26.0, 4.2, rgb(0x3aa0ff).mix(land, 1.0 - f64::from(vigour) / 4.0)),
        }
    }
    for scar in 0..scars {
        let along = turn(0.08 + f64::from(scar) * GOLDEN);
        to.disc(middle + along * 33.0, 4.6, rgb(0x2a1a1c));
        to.disc(middle + along * 32.0, 1.8, ORANGE);
    }
    to.disc(middle, 8.0, hull);
    to.disc(middle, 4.5, if is_lit { rgb(0x2f8cff) } else { SPACE });
}

fn exhaust(to: &mut dyn Painter, camera: &Camera, radius: f64) {
    let thrust = camera.view.habitat.thrust;
    for push in [Vec2::new(thrust.x, 0.0), Vec2::new(0.0, thrust.y)] {
        if push == Vec2::ZERO {
            continue;
        }
        let flicker = 0.92 + 0.1 * turn(camera.time * 11.0).x;
        to.within(turned(camera.centre - push * radius * 2.2, push * flicker), |to| {
            to.sprite(Sprite::square("flame", 0), square_about(Point::ZERO, (radius * 1.5).round()), &|to| {
                to.haze(Point::new(18.0, 0.0), 32.0, &[(0.0, FLAME.alpha(0.55)), (1.0, FLAME.alpha(0.0))]);
                let mut flame = BezPath::new();
                flame.move_to((44.0, 0.0));
                flame.quad_to((34.0, 26.0), (-50.0, 0.0));
                flame.quad_to((34.0, -26.0), (44.0, 0.0));
                let stops = [(0.0, Color::WHITE), (0.35, FLAME), (1.0, rgb(0x3f6dff).alpha(0.1))];
                let fire = Ink::Linear { from: (44.0, 0.0).into(), to: (-50.0, 0.0).into(), stops: &stops };
                to.fill(&flame, fire);
            });
        });
    }
}

/// Motes of a star's light, drawn into the habitat while a gauge is filling.
fn harvest(to: &mut dyn Painter, camera: &Camera) {
    let view = camera.view;
    let Some(well) = view.filling().and(view.well) else { return };
    let star = view.sky.stars[well.star];
    let source = camera.place(star.at);
    let across = (camera.centre - source).turn_90();
    let mut motes = BezPath::new();
    for mote in 0..14 {
        let phase = f64::from(mote) / 14.0;
        let lane = (f64::from(mote) * GOLDEN).fract() - 0.5;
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
        let (sense, reach, count) = if index < FILE_LENGTH {
            (1.0, 1.5, home.min(FILE_LENGTH))
        } else {
            (-1.0, 1.85, home - FILE_LENGTH)
        };
        let along = turn(index as f64 / count as f64 + camera.time * 0.06 * sense);
        let pointing = if habitat.alert { along * 0.25 } else { along.turn_90() * (0.21 * sense) };
        sentries.dart(camera.centre + along * (radius * reach), pointing * radius);
    }
    if habitat.alert {
        to.halo(camera.centre, radius * 3.4, GREEN.alpha(0.3));
        let reach = camera.view.tuning.launch_range * camera.scale;
        to.ring(camera.centre, reach, Pen::new(GREEN.alpha(0.3), 1.0));
    }
    to.fill(&sentries, if habitat.alert { GREEN } else { DARK_GREEN });
}
