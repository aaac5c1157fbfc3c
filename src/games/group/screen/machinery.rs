//! Crates, see-saws, conveyors, lifts and flaps, each drawn so as to show what it will do.

use kurbo::{BezPath, Line, Point, Vec2};

use super::colors::{CHALK, INK, WIRE};
use super::machines::{plate, tag};
use super::sheet::Sheet;
use crate::engine::paint::{Color, Font, Painter, Pen, polygon, polyline, rays, rgb};
use crate::games::group::rules::geometry::{Slab, nearest};
use crate::games::group::rules::{
    Conveyor, Crate, Flap, Level, Lift, MachineState, Pose, Prop, SeeSaw, Terrain, View, seconds,
};
use crate::games::group::words::signs;

const WOOD: Color = rgb(0xe3ab62);
const GRAIN: Color = rgb(0x96602a);
const IRON: Color = rgb(0x22304a);
/// Sizes, in a unit's diameters.
const ROLLER: f64 = 0.27;
const ARROW_PITCH: f64 = 0.8;
const STRIPE_PITCH: f64 = 0.6;
const STRIPE_HEIGHT: f64 = 0.5;
const RAIL_GAUGE: f64 = 0.3;
const TALLEST_STAND: f64 = 4.0;
/// However long a machine is, it has no more arrows, stripes or rungs than this.
const MOST_MARKS: f64 = 100.0;

/// `blend` is how far they are drawn from the last tick toward this one.
pub fn draw(to: &mut dyn Painter, sheet: &Sheet, view: &View, blend: f64) {
    let level = &*view.level;
    let time = seconds(view.tally.tick) - seconds(1) * (1.0 - blend);
    for prop in &level.props {
        if let Prop::Conveyor(it) = prop {
            conveyor(to, sheet, it, time);
        }
    }
    let machines = view.machines.iter().map(|state| (&level.props[state.prop as usize], state));
    for (prop, state) in machines.clone() {
        match prop {
            Prop::SeeSaw(it) => see_saw(to, sheet, level, it, between(state, blend)),
            Prop::Lift(it) => lift(to, sheet, it, state, between(state, blend).at()),
            Prop::Flap(it) => flap(to, sheet, it, between(state, blend).turn.into()),
            _ => {}
        }
    }
    for (prop, state) in machines {
        if let Prop::Crate(it) = prop {
            loose_crate(to, sheet, it, between(state, blend));
        }
    }
}

fn between(MachineState { before, pose, .. }: &MachineState, blend: f64) -> Pose {
    let Point { x, y } = before.at().lerp(pose.at(), blend);
    Pose { x, y, turn: Vec2::from(before.turn).lerp(pose.turn.into(), blend).normalize().into() }
}

fn outline(sheet: &Sheet, slab: &Slab) -> BezPath {
    polygon(slab.corners().map(|corner| sheet.at(corner)))
}

fn path(sheet: &Sheet, points: impl IntoIterator<Item = Point>) -> BezPath {
    polyline(points.into_iter().map(|point| sheet.at(point)))
}

/// For where a machine can go, but is not.
fn ghost_pen(sheet: &Sheet) -> Pen {
    sheet.pen(sheet.colors.line.alpha(0.5), 0.04).dashed(sheet.width(0.14) + 1.0)
}

/// How many marks to set along `length`, about `pitch` apart.
fn count(length: f64, pitch: f64) -> u32 {
    (length / pitch).round().clamp(1.0, MOST_MARKS) as u32
}

/// A chevron that points along `heading`, whose length is its size.
fn arrow(sheet: &Sheet, at: Point, heading: Vec2) -> BezPath {
    let back = at - heading * 0.5;
    path(sheet, [back + heading.turn_90(), back + heading, back - heading.turn_90()])
}

fn pin(to: &mut dyn Painter, sheet: &Sheet, at: Point) {
    to.disc(sheet.at(at), sheet.width(0.15), INK);
    to.disc(sheet.at(at), sheet.width(0.1), WIRE);
}

/// An iron weight with its figure, `size` across.
fn weight(to: &mut dyn Painter, sheet: &Sheet, at: Point, size: f64, units: f64) {
    let corner = |x: f64, y: f64| sheet.at(at + Vec2::new(x, y) * size);
    let body = polygon([corner(-0.5, -0.42), corner(0.5, -0.42), corner(0.36, 0.34), corner(-0.36, 0.34)]);
    to.ring(corner(0.0, 0.42), sheet.scale * size * 0.13, sheet.pen(IRON, size * 0.1));
    to.fill(&body, IRON);
    to.stroke(&body, sheet.pen(sheet.colors.line.alpha(0.8), 0.035));
    if !sheet.is_thumbnail() {
        let font = Font { size: (sheet.scale * size * 0.66).max(9.0), ..sheet.lettering(Color::WHITE) };
        let room = (sheet.scale * size * 0.8).max(font.size);
        to.text(&signs::weight(units), corner(0.0, -0.05), font.fitting(room));
    }
}

fn loose_crate(to: &mut dyn Painter, sheet: &Sheet, it: &Crate, pose: Pose) {
    let slab = Slab { middle: pose.at(), turn: pose.turn.into(), ..Slab::upright(it.rect.rect()) };
    let least = slab.half.x.min(slab.half.y);
    let border = (least * 0.3).min(0.2);
    let panel = Slab { half: slab.half - Vec2::new(border, border), ..slab };
    let corners = panel.corners();
    to.fill(&outline(sheet, &slab), WOOD);
    to.fill(&outline(sheet, &panel), WOOD.mix(GRAIN, 0.45));
    for brace in [[corners[0], corners[2]], [corners[1], corners[3]]] {
        to.stroke(&path(sheet, brace), sheet.pen(WOOD, border * 0.8));
    }
    to.stroke(&outline(sheet, &panel), sheet.pen(GRAIN, 0.035));
    to.stroke(&outline(sheet, &slab), sheet.pen(INK, 0.06));
    weight(to, sheet, slab.middle, (least * 1.3).min(0.9), it.weight.into());
}

/// How far below `from` the ground is, if a stand could reach it.
fn drop_to_ground(level: &Level, from: Point) -> Option<f64> {
    let plumb = Line::new(from, from - Vec2::new(0.0, TALLEST_STAND));
    let crossings =
        level.terrain.iter().flat_map(Terrain::edges).filter_map(|edge| {
            plumb.crossing_point(edge).filter(|&at| nearest(edge, at).distance(at) < 1e-6)
        });
    crossings.map(|at| from.y - at.y).filter(|drop| (0.3..=TALLEST_STAND).contains(drop)).reduce(f64::min)
}

fn see_saw(to: &mut dyn Painter, sheet: &Sheet, level: &Level, it: &SeeSaw, pose: Pose) {
    let pivot = pose.at();
    let height = drop_to_ground(level, pivot).unwrap_or(1.0);
    let foot = |side: f64| pivot + Vec2::new(side * (0.3 + 0.16 * height), -height);
    let stand = polygon([foot(-1.0), pivot, foot(1.0)].map(|corner| sheet.at(corner)));
    to.fill(&stand, sheet.colors.solid);
    to.stroke(&stand, sheet.pen(sheet.colors.line, 0.06));
    for Line { p0, p1 } in [it.plank(it.tilt), it.plank(it.tips_to)] {
        to.stroke(&path(sheet, [p0, p1]), ghost_pen(sheet));
    }

    let turn = Vec2::from(pose.turn);
    let half = Vec2::new(it.length, SeeSaw::THICKNESS) / 2.0;
    let plank = Slab { middle: pivot - turn.turn_90() * half.y, turn, half };
    if it.weight > 0.0 {
        let hook = plank.point(it.weighted_side() * (half.x - 0.45), 0.0);
        let hanging = hook - Vec2::new(0.0, 0.75);
        to.stroke(&path(sheet, [hook, hanging]), sheet.pen(sheet.colors.line, 0.05));
        weight(to, sheet, hanging, 0.9, it.weight);
    }
    to.fill(&outline(sheet, &plank), WOOD);
    let grain = [-1.0, 1.0].map(|side| plank.point(side * (half.x - 0.2), 0.0));
    to.stroke(&path(sheet, grain), sheet.pen(GRAIN.alpha(0.6), 0.03).dashed(sheet.width(0.5)));
    to.stroke(&outline(sheet, &plank), sheet.pen(INK, 0.05));
    pin(to, sheet, plank.middle);
}

fn conveyor(to: &mut dyn Painter, sheet: &Sheet, it: &Conveyor, time: f64) {
    let Line { p0, p1 } = it.line();
    let (left, right) = if (p0.x, p0.y) < (p1.x, p1.y) { (p0, p1) } else { (p1, p0) };
    let length = left.distance(right);
    if length == 0.0 {
        return;
    }
    // The line is the belt's upper side, and the rollers hang below it.
    let along = (right - left) / length;
    let radius = ROLLER.min(length / 2.0);
    let axle = |distance: f64| left + along * distance - along.turn_90() * radius;
    let rollers = [axle(radius), axle(length - radius)];
    to.stroke(&path(sheet, rollers), sheet.pen(sheet.colors.wire, 2.0 * radius + 0.06));
    to.stroke(&path(sheet, rollers), sheet.pen(IRON, 2.0 * radius - 0.1));

    let run = it.speed * time;
    let span = length - 4.0 * radius;
    if span > 0.0 && it.speed != 0.0 {
        let arrows = count(span, ARROW_PITCH);
        let pitch = span / f64::from(arrows);
        let shift = (run + pitch / 2.0).rem_euclid(pitch);
        let at = |index: u32| axle(2.0 * radius + shift + pitch * f64::from(index));
        let heading = along * (0.13 * it.speed.signum());
        let marks: BezPath = (0..arrows).flat_map(|index| arrow(sheet, at(index), heading)).collect();
        to.stroke(&marks, sheet.pen(WIRE, 0.08));
    }
    for roller in rollers.map(|at| sheet.at(at)) {
        let rim = sheet.scale * radius * 0.72;
        to.disc(roller, rim, CHALK);
        to.stroke(&rays(roller, 3, run / radius, [0.0, rim]), sheet.pen(IRON, 0.05));
    }
}

fn lift(to: &mut dyn Painter, sheet: &Sheet, it: &Lift, state: &MachineState, middle: Point) {
    let rest = Slab::upright(it.rect.rect());
    let landing = Slab { middle: rest.middle + it.journey(), ..rest };
    let whole = Slab { middle, ..rest };
    // A tall one is a plain block, with its stripes and its sign at the top.
    let half = Vec2::new(whole.half.x, whole.half.y.min(STRIPE_HEIGHT / 2.0));
    let deck = Slab { middle: whole.point(0.0, whole.half.y - half.y), half, ..whole };
    let lit = if state.sent && it.need > 0 { sheet.colors.home } else { sheet.colors.wire };
    rail(to, sheet, Line::new(rest.middle, landing.middle));
    for end in [rest, landing] {
        to.stroke(&outline(sheet, &end), ghost_pen(sheet));
    }

    let Vec2 { x: reach, y: rise } = deck.half;
    let stripes = count(2.0 * reach, STRIPE_PITCH);
    let pitch = 2.0 * reach / f64::from(stripes);
    let band = |index: u32| {
        let corner =
            |share: f64, up: f64| sheet.at(deck.point(pitch * (f64::from(index) + share) - reach, up));
        polygon([corner(0.05, -rise), corner(0.5, -rise), corner(0.95, rise), corner(0.5, rise)])
    };
    to.fill(&outline(sheet, &whole), IRON);
    to.fill(&outline(sheet, &deck), lit);
    to.fill(&(0..stripes).flat_map(band).collect::<BezPath>(), IRON);
    to.stroke(&outline(sheet, &whole), sheet.pen(sheet.colors.line, 0.06));

    let sign = signs::lift(it, state);
    if let Some(area) = it.plate {
        plate(to, sheet, area, rest.middle, state.sent, &sign);
    } else if it.need > 0 {
        let under =
            sheet.at(deck.point(0.0, -rise)) + Vec2::new(0.0, sheet.lettering(sheet.colors.line).size);
        tag(to, sheet, &sign, under, lit);
    }
}

fn rail(to: &mut dyn Painter, sheet: &Sheet, Line { p0, p1 }: Line) {
    let length = p0.distance(p1);
    if length == 0.0 {
        return;
    }
    let aside = (p1 - p0).turn_90() * (RAIL_GAUGE / 2.0 / length);
    let rungs = count(length, 0.5);
    let mut ladder = path(sheet, [p0 + aside, p1 + aside]);
    ladder.extend(path(sheet, [p0 - aside, p1 - aside]));
    for rung in 1..rungs {
        let at = p0.lerp(p1, f64::from(rung) / f64::from(rungs));
        ladder.extend(path(sheet, [at - aside, at + aside]));
    }
    to.stroke(&ladder, sheet.pen(sheet.colors.line.alpha(0.55), 0.04));
    for end in [p0, p1] {
        pin(to, sheet, end);
    }
}

/// `swing` is the cosine and sine of how far it stands open.
fn flap(to: &mut dyn Painter, sheet: &Sheet, it: &Flap, swing: Vec2) {
    let Line { p0: hinge, p1: tip } = it.line();
    let length = hinge.distance(tip);
    let through = it.through().unwrap_or_default();
    to.stroke(&path(sheet, [hinge, tip]), ghost_pen(sheet));
    let rows = count(length, 2.0);
    let mut arrows = BezPath::new();
    for row in 0..rows {
        let middle = hinge.lerp(tip, (f64::from(row) + 0.5) / f64::from(rows));
        for step in [-0.42, 0.42, 0.72] {
            arrows.extend(arrow(sheet, middle + through * step, through * 0.2));
        }
    }
    to.stroke(&arrows, sheet.pen(sheet.colors.halo.alpha(0.5), 0.15));
    to.stroke(&arrows, sheet.pen(sheet.colors.home, 0.08));

    let leaf = path(sheet, [hinge, hinge + (tip - hinge) * swing.x + through * (length * swing.y)]);
    to.stroke(&leaf, sheet.pen(INK, 0.24));
    to.stroke(&leaf, sheet.pen(WOOD, 0.15));
    pin(to, sheet, hinge);
}
