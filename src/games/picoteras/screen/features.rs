//! Planets, binaries, pulsars, dust and black holes.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::labels::Label;
use super::palette::{DUST, GOLD, MUTED, ORANGE, SPACE, TEXT, VIOLET};
use super::shapes::{heading, square_about, turn, turned};
use super::worlds::Character;
use super::{stars, worlds};
use crate::engine::paint::{Color, Painter, Pen, Sprite};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{DT, Feature, FeatureKind, Forecast, Kind, Rail, Star};
use crate::games::picoteras::words;

/// The path is compared with a moving body at every this many steps.
const GLANCE: usize = 4;

fn shown<'a>(camera: &'a Camera) -> impl Iterator<Item = (u32, &'a Feature)> {
    let is_shown = |feature: &Feature| {
        camera.shows(camera.place(feature.rail.centre), feature.rail.radius + feature.reach)
    };
    (0..).zip(camera.view.sky.features.iter()).filter(move |(_, feature)| is_shown(feature))
}

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    for (index, feature) in shown(camera) {
        let body = feature.rail.body(camera.year());
        let (at, hub) = (camera.place(body.at), camera.place(feature.rail.centre));
        let reach = (feature.reach * camera.scale).ceil();
        if feature.rail.radius > 0.0 {
            to.ring(hub, feature.rail.radius * camera.scale, Pen::new(MUTED.alpha(0.35), 1.0));
            to.ring(at, reach, Pen::new(MUTED.alpha(0.13), 1.0));
        }
        match feature.kind {
            FeatureKind::Planet => {
                let size = (feature.radius * 2.0 * camera.scale).max(9.0).ceil();
                to.halo(at, size * 2.5, TEXT.alpha(0.25));
                to.within(turned(at, heading(hub - at)), |to| {
                    let look = 1 + index * 2;
                    to.sprite(Sprite::square("world", look), square_about(Point::ZERO, size), &|to| {
                        worlds::globe(to, look)
                    });
                });
            }
            FeatureKind::Twin => {
                let kind = [Kind::Yellow, Kind::Blue][index as usize % 2];
                let star = Star { radius: feature.radius, ..Star::new(kind, body.at) };
                stars::sun(to, camera, &star, &Character::new(kind, index.into()), at, 64 + index);
            }
            FeatureKind::Pulsar => pulsar(to, camera, feature, at),
            FeatureKind::Dust => to.sprite(Sprite::square("dust", 0), square_about(at, reach), &dust),
            FeatureKind::Hole => {
                let edge = 50.0 * feature.radius / feature.reach;
                to.sprite(Sprite::square("hole", 0), square_about(at, reach), &|to| {
                    hole(to, edge, 50.0 / reach)
                });
            }
        }
    }
}

fn pulsar(to: &mut dyn Painter, camera: &Camera, feature: &Feature, at: Point) {
    let (reach, width) = (feature.reach * camera.scale, feature.radius * camera.scale);
    let sense = feature.rail.rate.signum();
    to.ring(at, reach, Pen::new(VIOLET.alpha(0.4), 1.0));
    for side in [1.0, -1.0] {
        to.within(turned(at, feature.rail.bearing(camera.year()) * side), |to| {
            // The afterglow shows which way it turns.
            let mut wake = BezPath::new();
            wake.segment(Point::ZERO, Point::new(reach, 0.0));
            wake.line_to((turn(-0.03 * sense) * reach).to_point());
            to.fill(&wake, VIOLET.alpha(0.16));
            to.fill(&Rect::new(0.0, -width, reach, width), VIOLET.alpha(0.7));
            to.line(Point::ZERO, (reach, 0.0), Pen::new(Color::WHITE, (width * 0.5).max(1.0)));
        });
    }
    to.halo(at, (width * 9.0).ceil(), VIOLET);
    to.disc(at, (width * 1.3).max(2.5), Color::WHITE);
}

fn dust(to: &mut dyn Painter) {
    let mut random = Random::new(3);
    to.haze(Point::ZERO, 50.0, &[(0.0, DUST.alpha(0.3)), (0.9, DUST.alpha(0.22)), (1.0, DUST.alpha(0.08))]);
    let mut grains = BezPath::new();
    for puff in 0..160 {
        let out = random.fraction().sqrt();
        let along = turn(random.fraction());
        grains.block(square_about((along * out * 49.0).to_point(), 0.12 + 0.14 * random.fraction()));
        if puff < 30 {
            let color = if puff % 3 == 0 { SPACE } else { DUST.mix(ORANGE, random.fraction() * 0.5) };
            to.haze(
                (along * out * 34.0).to_point(),
                15.0,
                &[(0.0, color.alpha(0.3)), (1.0, color.alpha(0.0))],
            );
        }
    }
    to.fill(&grains, DUST.mix(Color::WHITE, 0.5).alpha(0.7));
}

/// `edge` is the horizon's radius.
fn hole(to: &mut dyn Painter, edge: f64, pixel: f64) {
    to.haze(
        Point::ZERO,
        50.0,
        &[(0.0, Color::BLACK), (0.6, Color::BLACK.alpha(0.85)), (1.0, Color::BLACK.alpha(0.2))],
    );
    to.ring(Point::ZERO, 50.0 - pixel, Pen::new(ORANGE.alpha(0.3), pixel));
    let mut whirl = BezPath::new();
    for arm in 0..18 {
        let place = |along: f64| {
            (turn(f64::from(arm) / 18.0 + along * 0.55) * (49.0 * (1.0 - along * 0.66).powi(2))).to_point()
        };
        whirl.move_to(place(0.0));
        (1..=24).for_each(|step| whirl.line_to(place(f64::from(step) / 24.0)));
    }
    to.stroke(&whirl, Pen::new(ORANGE.alpha(0.22), pixel));
    let disc =
        [(0.3, Color::WHITE), (0.38, GOLD.alpha(0.9)), (0.58, ORANGE.alpha(0.35)), (1.0, ORANGE.alpha(0.0))];
    to.haze(Point::ZERO, edge * 3.2, &disc);
    to.disc(Point::ZERO, edge, Color::BLACK);
}

/// The step at which the path first comes nearest to something on a rail, and the gap then.
fn meeting(rail: &Rail, forecast: &Forecast, clock: u32, within: f64) -> Option<(usize, Vec2)> {
    let mut nearest: Option<(usize, Vec2)> = None;
    for (step, &at) in forecast.path.iter().enumerate().step_by(GLANCE) {
        let gap =
            rail.passes_within(within, at).then(|| rail.body((f64::from(clock) + step as f64) * DT).at - at);
        match (gap.filter(|gap| gap.hypot() < within), nearest) {
            (Some(gap), _) if nearest.is_none_or(|(_, least)| gap.hypot() < least.hypot()) => {
                nearest = Some((step, gap))
            }
            (_, Some(_)) => break,
            _ => {}
        }
    }
    nearest.filter(|&(step, _)| step > 0)
}

/// Outlines each moving body where it will be as the path passes it.
pub fn foresee(to: &mut dyn Painter, camera: &Camera, forecast: &Forecast) {
    for (_, feature) in shown(camera).filter(|(_, feature)| feature.rail.radius > 0.0) {
        let within = if feature.kind == FeatureKind::Planet { 8.0 } else { 3.0 };
        if let Some((step, gap)) = meeting(&feature.rail, forecast, camera.view.clock, within) {
            let (habitat, body) =
                (camera.place(forecast.path[step]), camera.place(forecast.path[step] + gap));
            to.line(habitat, body, Pen::new(TEXT.alpha(0.45), 1.0).dashed(3.0));
            to.ring(body, (feature.radius * camera.scale).max(5.0), Pen::new(TEXT.alpha(0.9), 1.3));
        }
    }
}

pub fn labels(camera: &Camera) -> Vec<Label> {
    let label = |(_, feature): (u32, &Feature)| {
        let text = words::labels::feature(feature.kind)?.into();
        let gap = (2.4 * camera.scale).max(10.0);
        Some(Label {
            text,
            color: MUTED,
            at: camera.place(feature.rail.centre),
            gap,
            side: Vec2::new(0.0, 1.0),
            vital: false,
        })
    };
    shown(camera).filter_map(label).collect()
}
