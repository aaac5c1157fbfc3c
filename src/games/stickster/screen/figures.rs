//! Stick figures and their dots. A figure is drawn from its `Figure` alone, so a mimic looks like what he copies.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Ellipse, Point, Rect, Vec2};

pub use super::monster::{looming, stickster};
use super::paper::Paper;
use super::sketch::{fill, line, points, ragged, shape, stroke};
use super::style::{GOLD, INK, LIT, PENCIL, seat_color};
use super::viewport::{Viewport, heading, point_of, position, progress};
use crate::engine::Seat;
use crate::engine::paint::{Color, Layer, Painter, Pen, rgb};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::stickster::rules::{Body, Dot, Fallen, Figure, REDRAW_TICKS, STRAY, Way};

/// In tiles. A figure is drawn from -50 at its crown to 50 at its feet.
const HEIGHT: f64 = 1.36;
const THIGH: f64 = 21.0;
const SPINE: f64 = 29.0;
const FOREARM: f64 = 15.0;
const HEAD: f64 = 14.0;
const LINE_WIDTH: f64 = 7.0;
/// For two steps.
const RUNNING_TICKS: f64 = 22.0;
const SKID_TICKS: f64 = 11.0;

/// Angles are in radians from straight down, toward the way that the figure is turned.
#[derive(Default)]
struct Pose {
    /// The hips' drop from their usual height.
    crouch: f64,
    lean: f64,
    /// Each leg's thigh and shin.
    legs: [[f64; 2]; 2],
    free_arm: [f64; 2],
    /// From 0 to 1.
    dust: f64,
}

impl Pose {
    fn of(figure: &Figure, time: f64) -> Self {
        let body = &figure.body;
        let has_run = body.from != body.at && body.from.level == body.at.level;
        let skid = 1.0 - (time - f64::from(body.arrives)) / SKID_TICKS;
        let phase = time * TAU / RUNNING_TICKS + f64::from(figure.seat.0);
        if figure.seized {
            Self { lean: -0.3, free_arm: [-1.5, -2.0 + (time * 1.3).sin()], ..Self::running(phase * 3.0) }
        } else if body.from != body.at && progress(body, time) < 1.0 {
            let is_sideways = body.from.x != body.at.x;
            Self { lean: if is_sideways { 0.42 } else { 0.1 }, ..Self::running(phase) }
        } else if has_run && skid > 0.0 {
            let legs = [[0.25 + 0.7 * skid; 2], [0.8 * skid - 0.25, -0.3 - 0.5 * skid]];
            Self {
                crouch: 9.0 * skid,
                lean: -0.45 * skid,
                legs,
                free_arm: [-0.7 - skid, -0.2 - 2.0 * skid],
                dust: skid,
            }
        } else {
            let breath = (phase / 4.0).sin();
            let waving = [-1.6, -2.4 + 0.5 * (phase / 1.5).sin()];
            let free_arm = if figure.seat == STRAY { waving } else { [-0.7, -0.1] };
            Self { crouch: 1.0 + breath, legs: [[0.4, 0.15], [-0.2, -0.35]], free_arm, ..Self::default() }
        }
    }

    /// A knee bends most as its leg swings forward, and the body is highest with the legs apart.
    fn running(phase: f64) -> Self {
        let leg = |phase: f64| {
            let thigh = 0.2 + 0.95 * phase.sin();
            [thigh, thigh - 0.3 - 1.5 * (phase + 0.6).cos().max(0.0)]
        };
        let arm = -0.4 - 0.9 * phase.sin();
        Self {
            crouch: 4.0 - 8.0 * phase.sin().abs(),
            legs: [leg(phase), leg(phase + TAU / 2.0)],
            free_arm: [arm, arm + 1.5],
            ..Self::default()
        }
    }
}

fn barrel(facing: Way) -> Vec2 {
    match facing {
        Way::Up => Vec2::new(0.25, -0.97),
        Way::Down => Vec2::new(0.25, 0.97),
        way => heading(way),
    }
}

fn hanging(angle: f64, length: f64) -> Vec2 {
    Vec2::new(angle.sin(), angle.cos()) * length
}

fn limb(root: Point, [upper, lower]: [f64; 2], length: f64) -> BezPath {
    let joint = root + hanging(upper, length);
    line(&[root, joint, joint + hanging(lower, length)])
}

pub fn pen_of(paper: &Paper, seat: Seat) -> Color {
    paper.pen(if seat == STRAY { PENCIL } else { seat_color(seat) })
}

pub fn figure(to: &mut dyn Painter, viewport: &Viewport, figure: &Figure, time: f64) {
    firing(to, viewport, figure, time, 0.0);
}

/// `recoil` is 1 as a shot is fired, and falls to 0.
pub fn firing(to: &mut dyn Painter, viewport: &Viewport, figure: &Figure, time: f64, recoil: f64) {
    let body = &figure.body;
    let color = pen_of(viewport.paper, figure.seat);
    let center = viewport.at(position(body, time));
    let mut aim = barrel(figure.facing);
    let is_moving = time < f64::from(body.arrives) + SKID_TICKS && body.at.x != body.from.x;
    let is_turned_left = if is_moving { body.at.x < body.from.x } else { aim.x < 0.0 };
    let turn = if is_turned_left { -1.0 } else { 1.0 };
    aim.x *= turn;

    let scale = viewport.tile * HEIGHT / 100.0;
    let place = Affine::translate(center.to_vec2()) * Affine::scale_non_uniform(turn * scale, scale);
    let alpha = if figure.shielded { 0.6 } else { 1.0 };
    if figure.shielded {
        let pen = Pen::new(color.alpha(0.8), viewport.tile * 0.05).dashed(viewport.tile * 0.15);
        to.ring(center, viewport.tile * 0.82, pen);
    }
    to.within(Layer::faded(alpha).transformed(place), |to| {
        to.fill(&Ellipse::new((0.0, 46.0), (25.0, 6.0), 0.0), Color::BLACK.alpha(0.2));
        draw(to, viewport.paper, figure, &Pose::of(figure, time), aim, recoil);
    });
}

fn draw(to: &mut dyn Painter, paper: &Paper, figure: &Figure, pose: &Pose, aim: Vec2, recoil: f64) {
    let color = pen_of(paper, figure.seat);
    let is_armed = figure.seat != STRAY;
    let lean = pose.lean - 0.35 * recoil * aim.x;
    let hips = Point::new(-10.0 * lean, 6.0 + pose.crouch) - aim * 5.0 * recoil;
    let neck = hips - hanging(-lean, SPINE);
    let shoulder = neck.lerp(hips, 0.2);
    let head = neck - hanging(-lean, HEAD - 2.0);
    // The gun is held out to one side when it points along the body.
    let hand = shoulder + aim * (25.0 - 10.0 * recoil) + Vec2::new(28.0 * (1.0 - aim.x.abs()), 3.0);

    let mut lines = line(&[neck, hips]);
    lines.extend(limb(hips, pose.legs[0], THIGH));
    lines.extend(limb(hips, pose.legs[1], THIGH));
    lines.extend(limb(shoulder, pose.free_arm, FOREARM));
    lines.extend(line(&[shoulder, shoulder.midpoint(hand) + Vec2::new(0.0, 5.0), hand]));
    stroke(to, &lines, paper.backing(), LINE_WIDTH + 6.0);
    stroke(to, &lines, color, LINE_WIDTH);
    to.disc(head, HEAD + 2.5, color);
    to.disc(head, HEAD - 3.5, LIT);
    face(to, figure, head + aim * 3.5);
    if is_armed {
        stroke(to, &line(&[hand, hand + aim * 15.0]), paper.pen(INK), 11.0);
    }
    if recoil > 0.5 {
        let flash = ragged(&mut Random::new(1), hand + aim * 36.0, 14, [26.0 * recoil, 9.0]);
        fill(to, &shape(&flash), GOLD);
        stroke(to, &shape(&flash), rgb(0xd96a00), 2.5);
    }
    if pose.dust > 0.0 {
        for puff in [0.0, 1.0, 2.0] {
            let at = (32.0 + (8.0 + 5.0 * puff) * (2.0 - pose.dust), 44.0 - 7.0 * puff * (1.5 - pose.dust));
            to.disc(at, (6.0 - puff) * pose.dust, paper.ink.alpha(0.4));
        }
    }
}

fn face(to: &mut dyn Painter, figure: &Figure, middle: Point) {
    let mut eyes = BezPath::new();
    for x in [-3.8, 3.8] {
        eyes.segment(middle + Vec2::new(x, -3.0), middle + Vec2::new(x, -0.5));
    }
    stroke(to, &eyes, INK, 3.6);
    if figure.seized {
        to.disc(middle + Vec2::new(0.0, 6.0), 3.6, INK);
    }
}

/// The pieces of someone who has fallen, under a dotted outline that a friend inks in from the feet up.
pub fn fallen(to: &mut dyn Painter, viewport: &Viewport, fallen: &Fallen) {
    const PIECES: [i8; 16] = [-34, 34, -8, 42, 2, 46, 30, 32, -14, 22, 14, 30, 24, 44, 40, 46];
    const OUTLINE: [i8; 18] = [-14, 47, 0, 6, 14, 47, 0, 6, 0, -16, -20, 6, 0, -16, 20, 6, 0, -16];
    let color = pen_of(viewport.paper, fallen.seat);
    let center = viewport.at(point_of(fallen.at));
    let done = f64::from(fallen.redrawing) / f64::from(REDRAW_TICKS);
    to.within(Layer::placed(center, viewport.tile * HEIGHT / 100.0), |to| {
        to.disc(Point::ZERO, 58.0, viewport.paper.floor.alpha(0.85));
        to.ring(Point::ZERO, 58.0, Pen::new(color, 4.0).dashed(9.0));
        to.stroke(&line(&points(&OUTLINE)), Pen::new(color.alpha(0.4), 4.0));
        to.ring((0.0, -34.0), HEAD, Pen::new(color.alpha(0.4), 4.0));
        for piece in points(&PIECES).chunks(2) {
            stroke(to, &line(piece), color.alpha(1.0 - done), LINE_WIDTH);
        }
        to.ring((-30.0, 14.0), HEAD - 3.0, Pen::new(color.alpha(1.0 - done), 5.0));
        if fallen.redrawing > 0 {
            let rim = |step: u8| (hanging(TAU * (0.5 - done * f64::from(step) / 24.0), 58.0)).to_point();
            stroke(to, &line(&(0..=24).map(rim).collect::<Vec<_>>()), color, 10.0);
        }
    });
    if fallen.redrawing > 0 {
        let reach = viewport.tile * HEIGHT / 2.0;
        let inked = Rect::new(-reach, reach * (1.0 - 2.0 * done), reach, reach) + center.to_vec2();
        let body = Body::standing(fallen.at, 0);
        let whole = Figure { seat: fallen.seat, body, facing: Way::S, shielded: false, seized: false };
        to.within(Layer::clipped(inked), |to| figure(to, viewport, &whole, 0.0));
    }
}

pub fn dot(to: &mut dyn Painter, viewport: &Viewport, dot: &Dot, time: f64) {
    let (east, north) = dot.way.delta();
    let travel = Vec2::new(east.into(), north.into());
    let head = point_of(dot.at) + travel * ((time - f64::from(dot.entered)) / f64::from(dot.pace()) - 0.6);
    let color = pen_of(viewport.paper, dot.owner);
    let center = viewport.at(head);
    let wing = heading(dot.way).turn_90() * viewport.tile * 0.14;
    fill(to, &shape(&[center + wing, viewport.at(head - travel * 1.1), center - wing]), color.alpha(0.45));
    to.disc(center, viewport.tile * 0.16, color);
    to.disc(center - Vec2::new(0.05, 0.05) * viewport.tile, viewport.tile * 0.045, Color::WHITE);
}
