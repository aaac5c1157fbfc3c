//! Stick figures, dots, and him.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::page::{self, INK, LIT, Page, RED};
use crate::engine::paint::{Color, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::engine::random::Random;
use crate::games::stickster::rules::{Dot, Figure, HEALTH, Monster, Way};

/// He is redrawn this often, in ticks, so that he seethes.
const SEETHE: f64 = 4.0;

fn barrel(facing: Way) -> Vec2 {
    match facing {
        Way::Up => Vec2::new(0.25, -0.97),
        Way::Down => Vec2::new(0.25, 0.97),
        way => page::heading(way),
    }
}

/// From the neck, in tiles. It is held out to one side when the gun points along the body.
fn gun_hand(aim: Vec2) -> Vec2 {
    aim * 0.24 + Vec2::new(0.2 * (1.0 - aim.x.abs()), 0.05)
}

pub fn figure(to: &mut dyn Painter, page: &Page, figure: &Figure, time: f64) {
    let (size, color, body) = (page.tile, page::pen(figure.seat), &figure.body);
    let progress = page::progress(body, time);
    let shudder = if figure.seized { (time * 2.3).sin() * 0.07 } else { 0.0 };
    let center = page.at(page::position(body, time) + Vec2::new(shudder, 0.0));
    let swing = (progress * TAU).sin();
    let lean = (body.at.x - body.from.x).signum();
    let lean = if progress < 1.0 { f64::from(lean) * 0.07 } else { 0.0 };
    let at = |x: f64, y: f64| center + Vec2::new(x, y - 0.04 * swing.abs()) * size;
    let aim = barrel(figure.facing);
    let (neck, hip) = (at(lean, -0.14), at(0.0, 0.14));
    let hand = neck + gun_hand(aim) * size;
    let off = if aim.x < 0.0 { 1.0 } else { -1.0 };
    let stance = if progress < 1.0 { 0.24 * swing } else { 0.13 };

    if figure.shielded {
        to.stroke(
            &Circle::new(center, size * 0.6),
            Pen::new(color.alpha(0.7), size * 0.045).dashed(size * 0.14),
        );
    }
    let mut lines = polyline([at(lean * 1.4, -0.2), neck, hip]);
    for side in [stance, -stance] {
        lines.extend(polyline([
            hip,
            at(side * 0.6 + lean, 0.28),
            at(side, 0.42 - 0.05 * swing * side.signum()),
        ]));
    }
    lines.extend(polyline([at(off * 0.2, 0.08 - 0.1 * swing), at(off * 0.15, -0.03), neck, hand]));
    to.stroke(&lines, Pen::new(color, size * 0.075));
    let head = Circle::new(at(lean * 1.6, -0.31), size * 0.13);
    to.fill(&head, LIT);
    to.stroke(&head, Pen::new(color, size * 0.07));
    to.stroke(&polyline([hand, hand + aim * size * 0.22]), Pen::new(INK, size * 0.12));
}

pub fn muzzle_flash(to: &mut dyn Painter, page: &Page, figure: &Figure, time: f64) {
    let aim = barrel(figure.facing);
    let neck = page.at(page::position(&figure.body, time) + Vec2::new(0.0, 0.14));
    let muzzle = neck + (gun_hand(aim) + aim * 0.26) * page.tile;
    let ray = |turn: f64| {
        let out = Vec2::from_angle(aim.atan2() + turn) * page.tile;
        polyline([muzzle + out * 0.1, muzzle + out * 0.34])
    };
    let rays: BezPath = [-0.9, -0.45, 0.0, 0.45, 0.9].into_iter().flat_map(ray).collect();
    to.stroke(&rays, Pen::new(rgb(0xe08a00), page.tile * 0.06));
}

pub fn dot(to: &mut dyn Painter, page: &Page, dot: &Dot, time: f64) {
    let (east, north) = dot.way.delta();
    let travel = Vec2::new(east.into(), north.into());
    let head = page::spot(dot.at) + travel * ((time - f64::from(dot.entered)) / f64::from(dot.pace()) - 0.6);
    let color = page::pen(dot.owner);
    to.stroke(
        &polyline([page.at(head - travel * 0.7), page.at(head)]),
        Pen::new(color.alpha(0.3), page.tile * 0.1),
    );
    to.fill(&Circle::new(page.at(head), page.tile * 0.12), color);
}

pub fn stickster(to: &mut dyn Painter, page: &Page, him: &Monster, time: f64, calm: bool) {
    let center = page.at(page::position(&him.body, time));
    let side = page.tile * if him.gorging { 2.7 } else { 2.3 };
    let frame = if calm || him.asleep { 0 } else { (time / SEETHE) as u32 % 5 };
    let wounds = u32::from(HEALTH - him.health).div_ceil(2);
    let sprite = Sprite::square("stickster", (frame * 4 + wounds) * 2 + u32::from(him.asleep));
    to.sprite(sprite, Rect::from_center_size(center, (side, side)), &|to| {
        scribble(to, frame, wounds, him.asleep)
    });
}

fn scribble(to: &mut dyn Painter, frame: u32, wounds: u32, asleep: bool) {
    let mut random = Random::new(frame.into());
    let mut limbs = BezPath::new();
    for limb in 0..9 {
        let angle = TAU * (f64::from(limb) + random.fraction() * 0.8) / 9.0;
        let bend = (random.fraction() - 0.5) * 1.1;
        let at = |turn: f64, reach: f64| (Vec2::from_angle(angle + turn) * reach).to_point();
        let wrist = at(bend * 0.2, 36.0 + random.fraction() * 5.0);
        limbs.extend(polyline([at(0.0, 10.0), at(bend, 29.0), wrist]));
        for claw in [-0.13, 0.0, 0.13] {
            limbs.extend(polyline([wrist, at(bend * 0.2 + claw, 48.0)]));
        }
    }
    to.stroke(&limbs, Pen::new(INK, 1.5));
    to.fill(&Circle::new(Point::ZERO, 16.0), INK);
    // Each wound leaves more of him in red ink.
    for (turns, color) in [(70 - 12 * wounds, INK), (9 * wounds, RED)] {
        let jab = |turn: u32| {
            let angle = f64::from(turn) * PI * 0.77 + random.fraction();
            (Vec2::from_angle(angle) * (17.0 + random.fraction() * 11.0)).to_point()
        };
        to.stroke(&polyline((0..turns).map(jab)), Pen::new(color, 1.1));
    }
    for x in [-1.0, 1.0] {
        let eye = [(15.0 * x, -13.0), (2.5 * x, -5.0), (11.0 * x, -2.5)];
        if asleep {
            to.stroke(&polyline([eye[1], (13.0 * x, -5.0)]), Pen::new(Color::WHITE, 1.5));
        } else {
            to.fill(&polygon(eye), Color::WHITE);
            to.fill(&Circle::new((9.0 * x, -6.2), 2.3), rgb(0xff1a1a));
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
pub fn blot(to: &mut dyn Painter, page: &Page, at: Point, color: Color) {
    let place = Rect::from_center_size(page.at(at), (page.tile * 1.5, page.tile * 1.5));
    to.sprite(Sprite::square("blot", color.packed()), place, &|to| {
        let mut random = Random::new(color.packed().into());
        to.fill(&Circle::new(Point::ZERO, 15.0), color);
        for _ in 0..16 {
            let (out, reach) = (Vec2::from_angle(TAU * random.fraction()), 12.0 + 30.0 * random.fraction());
            to.stroke(&polyline([Point::ZERO, (out * reach * 0.7).to_point()]), Pen::new(color, 2.5));
            to.fill(&Circle::new((out * reach).to_point(), 7.5 - reach * 0.13), color);
        }
    });
}
