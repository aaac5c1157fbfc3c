//! The parts of a level that work: spawners, finishes, springs, plates and gates.

use kurbo::{BezPath, Point, Rect};

use super::colors::{CHALK, HOME, INK};
use super::effects::Effects;
use super::sheet::{LETTER_WIDTH, Sheet};
use crate::engine::paint::{Color, Font, Painter, Sprite, polygon, polyline};
use crate::engine::ui::clamp_across;
use crate::games::group::rules::{Area, Finish, Gate, GateState, Prop, Spawner, View};
use crate::games::group::words::signs;

pub fn behind_units(to: &mut dyn Painter, sheet: &Sheet, view: &View, effects: &Effects) {
    let level = &*view.level;
    for (gate, state) in level.gates().zip(&view.gates) {
        gate_and_plate(to, sheet, gate, state);
    }
    for (finish, &taken) in level.finishes.iter().zip(&view.finishes) {
        let color = if finish.takes(taken, view.pool_met) { sheet.colors.home } else { sheet.colors.line };
        tag(to, sheet, &signs::finish(view, finish, taken), above(sheet, sheet.rect(finish.rect)), color);
    }
    for prop in &level.props {
        if let Prop::Spring { rect, .. } = *prop {
            spring(to, sheet, rect, effects.recoil(rect));
        }
    }
}

/// A row of hoppers that stand closer together than this is drawn smaller.
const HOPPER_ROOM: f64 = 1.6;

pub fn over_units(to: &mut dyn Painter, sheet: &Sheet, view: &View) {
    let spawners = &view.level.spawners;
    let gaps = spawners.windows(2).map(|pair| pair[0].at.point().distance(pair[1].at.point()));
    let size = (gaps.fold(HOPPER_ROOM, f64::min) / HOPPER_ROOM).max(0.6);
    for (spawner, &stock) in spawners.iter().zip(&view.stock) {
        hopper(to, sheet, spawner, stock, size);
    }
}

/// Words on a plate, so that they can be read over anything.
pub fn tag(to: &mut dyn Painter, sheet: &Sheet, text: &str, at: Point, color: Color) {
    if sheet.is_thumbnail() || !sheet.bounds.inflate(1.0, 1.0).contains(at) {
        return;
    }
    let font = sheet.lettering(color);
    let width = font.size * (LETTER_WIDTH * text.chars().count() as f64 + 0.8);
    let height = font.size * 1.45;
    let below_the_top = Point::new(at.x, at.y.max(sheet.bounds.y0 + height / 2.0));
    let plate = Rect::from_center_size(clamp_across(below_the_top, width, sheet.bounds), (width, height));
    to.fill(&plate.to_rounded_rect(font.size * 0.3), sheet.colors.halo.alpha(0.8));
    to.text(text, plate.center(), font.fitting(plate.width()));
}

fn above(sheet: &Sheet, rect: Rect) -> Point {
    Point::new(rect.center().x, rect.y0 - sheet.lettering(sheet.colors.line).size)
}

/// `size` is 1 for a hopper that has all the room it needs.
fn hopper(to: &mut dyn Painter, sheet: &Sheet, spawner: &Spawner, stock: u32, size: f64) {
    let scale = sheet.scale * size;
    let numbered = !sheet.is_thumbnail();
    // In pixels from the spawner, with room for the outline.
    let canvas = Rect::new(-0.8 * scale, -1.55 * scale, 0.8 * scale, -0.1 * scale).inflate(1.0, 1.0);
    let raised = kurbo::Vec2::new(0.0, 0.5 * (scale - sheet.scale));
    let place = canvas + sheet.at(spawner.at.point()).to_vec2() + raised;
    if !place.overlaps(sheet.bounds) {
        return;
    }
    // A draft's stock can be any number, so none of its bits is spare.
    let name = if numbered { "hopper" } else { "blank hopper" };
    to.sprite(sheet.sprite(name, stock, canvas), place, &|to| {
        let at = |(x, y): (f64, f64)| Point::new(x * scale, -y * scale);
        let side = [(0.56, 0.2), (0.56, 0.5), (0.72, 0.75), (0.72, 1.45)];
        let body = polygon(side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y))).map(at));
        to.fill(&body, sheet.colors.solid);
        to.stroke(&body, sheet.pen(sheet.colors.line, 0.06));
        to.stroke(&polyline([(-0.62, 0.22), (0.62, 0.22)].map(at)), sheet.pen(sheet.colors.wire, 0.16));
        if numbered {
            let color = if stock > 0 { sheet.colors.line } else { sheet.colors.line.alpha(0.5) };
            let font = Font { size: (scale * 0.6).max(9.0), ..sheet.lettering(color) };
            to.text(&stock.to_string(), at((0.0, 0.98)), font.fitting(scale * 1.3));
        }
    });
}

/// Each finish, and whether it is open.
fn door_states(view: &View) -> impl Iterator<Item = (&Finish, bool)> {
    let finishes = view.level.finishes.iter().zip(&view.finishes);
    finishes.map(|(finish, &taken)| (finish, finish.takes(taken, view.pool_met)))
}

/// Changes when a door opens or shuts.
pub fn doors_version(view: &View) -> u64 {
    Sprite::version_of(door_states(view).map(|(_, open)| open))
}

pub fn doors(to: &mut dyn Painter, sheet: &Sheet, view: &View) {
    for (finish, open) in door_states(view) {
        let rect = sheet.rect(finish.rect);
        let round = rect.width().min(rect.height()) / 2.0;
        let arch = |rect: Rect| rect.to_rounded_rect((round, round, 0.0, 0.0));
        if open {
            to.glow(rect.center(), rect.height().max(rect.width()) * 1.05, HOME.alpha(0.55));
            to.fill(&arch(rect), HOME.mix(INK, 0.42));
            to.fill(&arch(rect.inset(-round * 0.35)), HOME.mix(CHALK, 0.35));
            to.stroke(&arch(rect), sheet.pen(sheet.colors.home, 0.09));
        } else {
            let pen = sheet.pen(sheet.colors.line.alpha(0.5), 0.04).dashed(sheet.width(0.14) + 1.0);
            to.stroke(&arch(rect), pen);
        }
    }
}

/// `recoil` runs from 1, as it fires, to 0.
fn spring(to: &mut dyn Painter, sheet: &Sheet, area: Area, recoil: f64) {
    let rect = sheet.rect(area);
    let top = rect.y0 - sheet.scale * 0.7 * recoil;
    let coil = (0..=5).map(|turn| {
        let x = if turn % 2 == 0 { 0.2 } else { 0.8 };
        (rect.x0 + rect.width() * x, rect.y1 + (top - rect.y1) * f64::from(turn) / 5.0)
    });
    to.stroke(&polyline(coil), sheet.pen(sheet.colors.line, 0.05));
    to.line((rect.x0, top), (rect.x1, top), sheet.pen(sheet.colors.wire, 0.14));
}

/// A plate, with its sign, and its wire to the point that it `works`.
pub fn plate(to: &mut dyn Painter, sheet: &Sheet, area: Area, works: Point, active: bool, sign: &str) {
    let plate = sheet.rect(area);
    let lit = if active { sheet.colors.home } else { sheet.colors.wire };
    let from = Point::new(plate.center().x, plate.y0);
    let end = sheet.at(works);
    let height = from.y.min(end.y) - sheet.scale * 2.6;
    let mut wire = BezPath::new();
    wire.move_to(from);
    wire.curve_to((from.x, height), (end.x, height), end.into());
    let pen = sheet.pen(lit.alpha(if active { 0.9 } else { 0.55 }), 0.04);
    to.stroke(&wire, pen.dashed(sheet.width(0.14) + 1.0));

    to.fill(&plate, lit.alpha(0.16));
    let thickness = sheet.width(if active { 0.08 } else { 0.17 });
    to.fill(&Rect { y0: plate.y1 - thickness, ..plate }, lit);
    tag(to, sheet, sign, above(sheet, plate), lit);
}

fn gate_and_plate(to: &mut dyn Painter, sheet: &Sheet, gate: &Gate, state: &GateState) {
    plate(to, sheet, gate.plate, gate.points[0].point(), state.active, &signs::plate(gate, state));
    let bar = sheet.path(&gate.points);
    let lit = if state.active { sheet.colors.home } else { sheet.colors.wire };
    if state.solid {
        to.stroke(&bar, sheet.pen(sheet.colors.halo, 0.24));
        to.stroke(&bar, sheet.pen(lit, 0.15));
        to.stroke(&bar, sheet.pen(sheet.colors.halo, 0.05).dashed(sheet.width(0.2) + 1.0));
    } else {
        to.stroke(&bar, sheet.pen(lit.alpha(0.7), 0.05).dashed(sheet.width(0.16) + 1.0));
    }
}
