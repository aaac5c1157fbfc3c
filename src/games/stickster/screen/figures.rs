//! Stick figures, dots, and him.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Circle, Point, Vec2};

use super::style::{INK, LIT, RED, seat_color};
use super::viewport::{Viewport, heading, point_of, position, progress};
use crate::engine::paint::{Color, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::engine::random::Random;
use crate::engine::ui::square;
use crate::games::stickster::rules::{Body, Dot, Figure, HEALTH, Location, Monster, Mood, Stickster, Way};

/// He seethes, by being drawn in several ways in turn.
const SEETHE_FRAMES: u32 = 5;
const TICKS_PER_FRAME: f64 = 4.0;
/// From no wounds to three.
const WOUND_STATES: u32 = 4;
const LIMBS: u8 = 9;

fn barrel(facing: Way) -> Vec2 {
    match facing {
        Way::Up => Vec2::new(0.25, -0.97),
        Way::Down => Vec2::new(0.25, 0.97),
        way => heading(way),
    }
}

/// From the neck, in tiles. It is held out to one side when the gun points along the body.
fn gun_hand(aim: Vec2) -> Vec2 {
    aim * 0.24 + Vec2::new(0.2 * (1.0 - aim.x.abs()), 0.05)
}

pub fn figure(to: &mut dyn Painter, viewport: &Viewport, figure: &Figure, time: f64) {
    let size = viewport.tile;
    let color = seat_color(figure.seat);
    let body = &figure.body;
    let progress = progress(body, time);
    let shudder = if figure.seized { (time * 2.3).sin() * 0.07 } else { 0.0 };
    let center = viewport.at(position(body, time) + Vec2::new(shudder, 0.0));
    let swing = (progress * TAU).sin();
    let lean = (body.at.x - body.from.x).signum();
    let lean = if progress < 1.0 { f64::from(lean) * 0.07 } else { 0.0 };
    let at = |x: f64, y: f64| center + Vec2::new(x, y - 0.04 * swing.abs()) * size;
    let aim = barrel(figure.facing);
    let neck = at(lean, -0.14);
    let hip = at(0.0, 0.14);
    let hand = neck + gun_hand(aim) * size;
    let free_side = if aim.x < 0.0 { 1.0 } else { -1.0 };
    let stance = if progress < 1.0 { 0.24 * swing } else { 0.13 };

    if figure.shielded {
        to.ring(center, size * 0.6, Pen::new(color.alpha(0.7), size * 0.045).dashed(size * 0.14));
    }
    let mut lines = polyline([at(lean * 1.4, -0.2), neck, hip]);
    for side in [stance, -stance] {
        lines.extend(polyline([
            hip,
            at(side * 0.6 + lean, 0.28),
            at(side, 0.42 - 0.05 * swing * side.signum()),
        ]));
    }
    lines.extend(polyline([
        at(free_side * 0.2, 0.08 - 0.1 * swing),
        at(free_side * 0.15, -0.03),
        neck,
        hand,
    ]));
    to.stroke(&lines, Pen::new(color, size * 0.075));
    let head = Circle::new(at(lean * 1.6, -0.31), size * 0.13);
    to.fill(&head, LIT);
    to.stroke(&head, Pen::new(color, size * 0.07));
    to.line(hand, hand + aim * size * 0.22, Pen::new(INK, size * 0.12));
}

pub fn muzzle_flash(to: &mut dyn Painter, viewport: &Viewport, figure: &Figure, time: f64) {
    let aim = barrel(figure.facing);
    let neck = viewport.at(position(&figure.body, time) + Vec2::new(0.0, 0.14));
    let muzzle = neck + (gun_hand(aim) + aim * 0.26) * viewport.tile;
    let ray = |turn: f64| {
        let out = Vec2::from_angle(aim.atan2() + turn) * viewport.tile;
        polyline([muzzle + out * 0.1, muzzle + out * 0.34])
    };
    let rays: BezPath = [-0.9, -0.45, 0.0, 0.45, 0.9].into_iter().flat_map(ray).collect();
    to.stroke(&rays, Pen::new(rgb(0xe08a00), viewport.tile * 0.06));
}

pub fn dot(to: &mut dyn Painter, viewport: &Viewport, dot: &Dot, time: f64) {
    let (east, north) = dot.way.delta();
    let travel = Vec2::new(east.into(), north.into());
    let head = point_of(dot.at) + travel * ((time - f64::from(dot.entered)) / f64::from(dot.pace()) - 0.6);
    let color = seat_color(dot.owner);
    to.line(
        viewport.at(head - travel * 0.7),
        viewport.at(head),
        Pen::new(color.alpha(0.3), viewport.tile * 0.1),
    );
    to.disc(viewport.at(head), viewport.tile * 0.12, color);
}

/// Him at his largest, for a portrait.
pub fn looming(at: Location) -> Monster {
    Monster::of(&Stickster { body: Body::standing(at, 0), mood: Mood::Feeding, health: HEALTH, free_at: 0 })
}

pub fn stickster(to: &mut dyn Painter, viewport: &Viewport, him: &Monster, time: f64, is_still: bool) {
    let center = viewport.at(position(&him.body, time));
    let side = viewport.tile * if him.gorging { 2.7 } else { 2.3 };
    let frame = if is_still || him.asleep { 0 } else { (time / TICKS_PER_FRAME) as u32 % SEETHE_FRAMES };
    let wounds = u32::from(HEALTH - him.health).div_ceil(2);
    let sprite = Sprite::square("stickster", (frame * WOUND_STATES + wounds) * 2 + u32::from(him.asleep));
    to.sprite(sprite, square(center, side), &|to| scribble(to, frame, wounds, him.asleep));
}

fn scribble(to: &mut dyn Painter, frame: u32, wounds: u32, asleep: bool) {
    let mut random = Random::new(frame.into());
    limbs(to, &mut random);
    tangle(to, &mut random, wounds);
    face(to, frame, asleep);
}

fn limbs(to: &mut dyn Painter, random: &mut Random) {
    let mut limbs = BezPath::new();
    for limb in 0..LIMBS {
        let angle = TAU * (f64::from(limb) + random.fraction() * 0.8) / f64::from(LIMBS);
        let bend = (random.fraction() - 0.5) * 1.1;
        let at = |turn: f64, reach: f64| (Vec2::from_angle(angle + turn) * reach).to_point();
        let wrist = at(bend * 0.2, 36.0 + random.fraction() * 5.0);
        limbs.extend(polyline([at(0.0, 10.0), at(bend, 29.0), wrist]));
        for claw in [-0.13, 0.0, 0.13] {
            limbs.extend(polyline([wrist, at(bend * 0.2 + claw, 48.0)]));
        }
    }
    to.stroke(&limbs, Pen::new(INK, 1.5));
}

/// His body. Each wound leaves more of it in red ink.
fn tangle(to: &mut dyn Painter, random: &mut Random, wounds: u32) {
    to.disc(Point::ZERO, 16.0, INK);
    for (turns, color) in [(70 - 12 * wounds, INK), (9 * wounds, RED)] {
        let jab = |turn: u32| {
            let angle = f64::from(turn) * PI * 0.77 + random.fraction();
            (Vec2::from_angle(angle) * (17.0 + random.fraction() * 11.0)).to_point()
        };
        to.stroke(&polyline((0..turns).map(jab)), Pen::new(color, 1.1));
    }
}

fn face(to: &mut dyn Painter, frame: u32, asleep: bool) {
    for x in [-1.0, 1.0] {
        let eye = [(15.0 * x, -13.0), (2.5 * x, -5.0), (11.0 * x, -2.5)];
        if asleep {
            to.line(eye[1], (13.0 * x, -5.0), Pen::new(Color::WHITE, 1.5));
        } else {
            to.fill(&polygon(eye), Color::WHITE);
            to.disc((9.0 * x, -6.2), 2.3, rgb(0xff1a1a));
        }
    }
    let gape = if asleep { 0.0 } else { 7.0 + f64::from(frame % 3) * 2.5 };
    to.fill(&polygon([(-14.0, 2.0), (14.0, 2.0), (10.0, 6.0 + gape), (-10.0, 6.0 + gape)]), rgb(0x8f0b14));
    for (y, bite, half) in [(2.0, 6.0, 14.0), (6.0 + gape, -5.0, 10.0)] {
        let tooth = |corner: u8| (half * (f64::from(corner) / 5.0 - 1.0), y + bite * f64::from(corner % 2));
        to.fill(&polygon((0..=10).map(tooth)), Color::WHITE);
    }
}

/// A splash of ink where someone died.
pub fn blot(to: &mut dyn Painter, viewport: &Viewport, at: Point, color: Color) {
    let area = square(viewport.at(at), viewport.tile * 1.5);
    to.sprite(Sprite::square("blot", color.packed()), area, &|to| {
        let mut random = Random::new(color.packed().into());
        to.disc(Point::ZERO, 15.0, color);
        for _ in 0..16 {
            let out = Vec2::from_angle(TAU * random.fraction());
            let reach = 12.0 + 30.0 * random.fraction();
            to.line(Point::ZERO, (out * reach * 0.7).to_point(), Pen::new(color, 2.5));
            to.disc((out * reach).to_point(), 7.5 - reach * 0.13, color);
        }
    });
}
