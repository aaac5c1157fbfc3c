//! The units: numbered discs whose rims turn while their faces stay upright.

use std::f64::consts::PI;

use kurbo::{Ellipse, Point, Rect, Vec2};

use super::colors::{ICE, INK};
use super::sheet::Sheet;
use crate::engine::paint::{Color, Face, Font, Ink, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::engine::ui::square;
use crate::games::group::rules::{Kind, NEIGHBOURHOOD, Statue, UnitView, View};

const COATS: [u32; 6] = [0xffd24a, 0xff9a5c, 0xffb3cf, 0xb6ee6b, 0xfff1d0, 0xd9b8ff];
/// From a unit's centre, in diameters, on screen.
const EYES: [Vec2; 2] = [Vec2::new(-0.16, -0.13), Vec2::new(0.16, -0.13)];

/// Copying costs by the pixel, clear ones too, so these sprites are cut close. In hundredths of a diameter.
const PUPILS: Rect = Rect::new(-29.0, -22.0, 29.0, -4.0);
const NOTCH: Rect = Rect::new(-7.0, -7.0, 7.0, 7.0);
/// From a unit's centre to each of the two notches that show it turning, in diameters.
const NOTCH_REACH: f64 = 0.41;

/// In CSS pixels. A narrower unit is all eyes, since its number and notches would only be smudges.
const SMALLEST_NUMBERED: f64 = 15.0;
/// A larger group is drawn more simply, to keep within a frame's time.
const LARGEST_DETAILED_GROUP: u32 = 60;
/// The ways that a unit in one copy can look: left, ahead and right.
const GLANCES: u32 = 3;

/// Pictures of the rim in each half turn.
const RIM_POSES: u32 = 24;

pub fn coat(number: u32) -> Color {
    rgb(COATS[(number as usize + COATS.len() - 1) % COATS.len()])
}

/// In hundredths of a diameter, about its centre.
fn paint_body(to: &mut dyn Painter, number: u32, frozen: bool) {
    let color = if frozen { ICE } else { coat(number) };
    let stops = [(0.0, color.mix(Color::WHITE, 0.45)), (0.55, color), (1.0, color.mix(INK, 0.22))];
    to.disc(Point::ZERO, 50.0, INK);
    let shading = Ink::Radial { center: (-14.0, -18.0).into(), radius: 74.0, stops: &stops };
    to.disc(Point::ZERO, 45.5, shading);
    for eye in EYES.map(|eye| (eye * 100.0).to_point()) {
        if frozen {
            let lid = [(-9.0, 0.0), (0.0, 5.0), (9.0, 0.0)].map(|offset| eye + offset);
            to.stroke(&polyline(lid), Pen::new(INK, 4.0));
        } else {
            to.disc(eye, 15.5, INK);
            to.disc(eye, 13.0, Color::WHITE);
        }
    }
    if frozen {
        to.stroke(&polyline([(-34.0, 14.0), (-22.0, 6.0), (-26.0, 26.0)]), Pen::new(Color::WHITE, 3.0));
        to.stroke(&polyline([(8.0, -42.0), (14.0, -30.0), (28.0, -32.0)]), Pen::new(Color::WHITE, 3.0));
    }
    let font = Font::new(Face::Sans, 35.0, INK).bold().centered().fitting(48.0);
    to.text(&number.to_string(), Point::new(0.0, 20.0), font);
}

fn paint_pupils(to: &mut dyn Painter, gaze: Vec2, stopped: bool) {
    // A stopped unit narrows its eyes.
    let radii = if stopped { (11.0, 4.0) } else { (6.8, 6.8) };
    EYES.iter().for_each(|&eye| to.fill(&Ellipse::new((eye * 100.0 + gaze).to_point(), radii, 0.0), INK));
}

fn body(to: &mut dyn Painter, center: Point, scale: f64, number: u32, frozen: bool) {
    let sprite = Sprite::square("unit", 2 * number + u32::from(frozen));
    to.sprite(sprite, square(center, scale), &|to| paint_body(to, number, frozen));
}

/// Which way a unit that is drawn in one copy looks, from 0 for left.
fn glance(unit: &UnitView) -> u32 {
    (unit.vx.clamp(-1.0, 1.0).round() + 1.0) as u32
}

/// In one copy instead of four, with no notches.
fn unit_of_a_crowd(to: &mut dyn Painter, center: Point, scale: f64, unit: &UnitView) {
    let pose = (unit.number * GLANCES + glance(unit)) * 2 + u32::from(unit.stopped);
    to.sprite(Sprite::square("unit of a crowd", pose), square(center, scale), &|to| {
        body(to, Point::ZERO, 100.0, unit.number, false);
        paint_pupils(to, Vec2::new(6.0 * (f64::from(glance(unit)) - 1.0), 0.0), unit.stopped);
    });
}

/// A whole unit in one copy, which the units of one coat share.
fn small_unit(to: &mut dyn Painter, center: Point, scale: f64, unit: &UnitView) {
    let glance = glance(unit);
    let pose = (unit.number % COATS.len() as u32 * GLANCES + glance) * 2 + u32::from(unit.stopped);
    to.sprite(Sprite::square("small unit", pose), square(center, scale), &|to| {
        to.disc(Point::ZERO, 50.0, INK);
        to.disc(Point::ZERO, 42.0, coat(unit.number));
        let gaze = f64::from(glance) - 1.0;
        let radii = if unit.stopped { (12.0, 5.0) } else { (9.0, 11.0) };
        for side in [-18.0, 18.0] {
            let eye = Point::new(side + 5.0 * gaze, -6.0);
            to.disc(eye, 18.0, Color::WHITE);
            to.fill(&Ellipse::new(eye + Vec2::new(6.0 * gaze, 0.0), radii, 0.0), INK);
        }
    });
}

pub fn statues(to: &mut dyn Painter, sheet: &Sheet, statues: &[Statue]) {
    for statue in statues {
        body(to, sheet.at((statue.x, statue.y)), sheet.scale, statue.number, true);
    }
}

/// Where a sprite that is drawn in hundredths of a diameter goes.
fn place(canvas: Rect, at: Point, scale: f64) -> Rect {
    canvas.scale_from_origin(scale / 100.0) + at.to_vec2()
}

/// Copied sprites throughout, since strokes across a whole crowd are slow.
pub fn units(to: &mut dyn Painter, sheet: &Sheet, group: u32, units: impl Iterator<Item = UnitView>) {
    let scale = sheet.scale;
    for unit in units {
        let center = sheet.at(unit.at());
        if scale < SMALLEST_NUMBERED {
            small_unit(to, center, scale, &unit);
        } else if group > LARGEST_DETAILED_GROUP {
            unit_of_a_crowd(to, center, scale, &unit);
        } else {
            body(to, center, scale, unit.number, false);
            notches(to, center, scale, &unit);
            pupils(to, center, scale, &unit);
        }
        if unit.flag {
            let flag = Sprite::square("flag", 0);
            to.sprite(flag, place(flag.canvas, center - Vec2::new(0.0, scale), scale), &|to| {
                to.fill(&polygon([(0.0, -5.0), (45.0, 12.0), (0.0, 28.0)]), sheet.colors.wire);
                to.line((0.0, 50.0), (0.0, -5.0), Pen::new(sheet.colors.line, 5.0));
            });
        }
    }
}

fn notches(to: &mut dyn Painter, center: Point, scale: f64, unit: &UnitView) {
    let half_turns = Vec2::new(unit.turn.0, -unit.turn.1).atan2() / PI;
    let pose = ((half_turns + 2.0) * f64::from(RIM_POSES)).round() as u32 % RIM_POSES;
    let spoke = Vec2::from_angle(PI * f64::from(pose) / f64::from(RIM_POSES));
    for out in [spoke, -spoke] {
        let place = place(NOTCH, center + out * (NOTCH_REACH * scale), scale);
        to.sprite(Sprite { canvas: NOTCH, ..Sprite::square("notch", pose) }, place, &|to| {
            to.stroke(&polyline([-3.0, 3.0].map(|reach| (spoke * reach).to_point())), Pen::new(INK, 7.0));
        });
    }
}

fn pupils(to: &mut dyn Painter, center: Point, scale: f64, unit: &UnitView) {
    let heading = Vec2::new(unit.vx, -unit.vy);
    let gaze = heading * (0.062 * scale / heading.hypot().max(1.5));
    let pupils = Sprite { canvas: PUPILS, ..Sprite::square("pupils", unit.stopped.into()) };
    to.sprite(pupils, place(PUPILS, center + gaze, scale), &|to| paint_pupils(to, Vec2::ZERO, unit.stopped));
}

/// Marks the inspected unit, its neighbourhood and its contacts.
pub fn inspected(to: &mut dyn Painter, sheet: &Sheet, view: &View, unit: &UnitView) {
    let center = sheet.at(unit.at());
    to.ring(center, sheet.scale * 0.58, sheet.pen(sheet.colors.line, 0.07));
    to.ring(center, sheet.scale * NEIGHBOURHOOD, Pen::new(sheet.colors.line.alpha(0.8), 1.0).dashed(4.0));
    for contact in view.contacts.iter().filter(|contact| contact.number == unit.number) {
        let out = Vec2::new(contact.normal.0, -contact.normal.1) * sheet.scale;
        let mark = polyline([center + out * 0.38, center + out * 0.85]);
        to.stroke(&mark, sheet.pen(sheet.colors.halo, 0.2));
        to.stroke(
            &mark,
            sheet.pen(if contact.kind == Kind::Unit { sheet.colors.home } else { sheet.colors.wire }, 0.12),
        );
    }
}

/// A unit `blend` of the way from where it was to where it is.
pub fn between(before: &[UnitView], unit: &UnitView, blend: f64) -> UnitView {
    let Ok(index) = before.binary_search_by_key(&unit.number, |old| old.number) else { return *unit };
    let Point { x, y } = before[index].at().lerp(unit.at(), blend);
    UnitView { x, y, turn: Vec2::from(before[index].turn).lerp(unit.turn.into(), blend).into(), ..*unit }
}
