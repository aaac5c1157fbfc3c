//! The parts of a level that never move, drawn once: paper, sketches, terrain, paint and spikes.

use std::f64::consts::TAU;

use kurbo::{BezPath, Line, Point, Vec2};

use super::colors::INK;
use super::machines;
use super::paper::{self, FINEST, marks};
use super::sheet::{LETTER_WIDTH, Sheet};
use crate::engine::paint::{Font, Ink, Layer, Painter, Pen, polygon, polyline, rgb};
use crate::engine::ui::{clamp_across, text_width};
use crate::games::group::rules::geometry::distance;
use crate::games::group::rules::{Area, Colour, Decor, Form, Level, Prop, Terrain, View};

/// Of one tooth of spikes, in a unit's diameters.
const TOOTH_WIDTH: f64 = 0.3;
const MOST_TEETH: f64 = 400.0;

/// The doors are part of it, since they seldom change and their glow is slow to draw.
pub fn draw(to: &mut dyn Painter, sheet: &Sheet, view: &View) {
    let version = machines::doors_version(view) ^ u64::from(sheet.is_plain);
    to.sprite(sheet.still("drawing", version).opaque(), sheet.bounds, &|to| {
        backdrop(to, sheet, &view.level);
        contents(to, sheet, &view.level);
        machines::doors(to, sheet, view);
    });
}

/// The paper, and the line below which units are lost.
pub fn backdrop(to: &mut dyn Painter, sheet: &Sheet, level: &Level) {
    paper::draw(to, sheet);
    let edge = sheet.at((0.0, level.kill_y)).y;
    let pen = sheet.pen(sheet.colors.harm.alpha(0.7), 0.04).dashed(FINEST.max(sheet.scale * 0.3));
    to.line((sheet.bounds.x0, edge), (sheet.bounds.x1, edge), pen);
}

/// All that is drawn on the paper.
pub fn contents(to: &mut dyn Painter, sheet: &Sheet, level: &Level) {
    level.decor.iter().for_each(|decor| sketch(to, sheet, decor));
    for prop in &level.props {
        match *prop {
            Prop::Zone { rect, colour } => zone(to, sheet, rect, colour),
            Prop::Spikes { rect } => spikes(to, sheet, rect, hangs(level, rect)),
            _ => {}
        }
    }
    level.terrain.iter().for_each(|terrain| ground(to, sheet, terrain));
}

fn sketch(to: &mut dyn Painter, sheet: &Sheet, decor: &Decor) {
    let pen = sheet.pen(sheet.colors.line.alpha(0.45), 0.045);
    match *decor {
        Decor::Line { ref points } => to.stroke(&sheet.path(points), pen),
        Decor::Circle { at, radius } => to.ring(sheet.at(at.point()), radius * sheet.scale, pen),
        Decor::Gear { at, radius } => {
            let center = sheet.at(at.point());
            let teeth = (6.0 + radius * 6.0).min(60.0).round();
            let corner = |index: u32| {
                let reach =
                    (radius - if index % 4 < 2 { 0.0 } else { 0.24_f64.min(radius / 3.0) }) * sheet.scale;
                center + Vec2::from_angle(TAU * f64::from(index) / (4.0 * teeth)) * reach
            };
            to.stroke(&polygon((0..4 * teeth as u32).map(corner)), pen);
            for share in [0.16, 0.55] {
                to.ring(center, radius * share * sheet.scale, pen);
            }
        }
        Decor::Label { .. } if sheet.is_thumbnail() => {}
        Decor::Label { at, ref text } => {
            let font = Font { bold: false, ..sheet.lettering(sheet.colors.line.alpha(0.92)) };
            let width = text_width(text, font.size, LETTER_WIDTH).min(sheet.bounds.width());
            let mut middle = sheet.at(at.point());
            // A sign that is on the sheet is moved in from its edge, so that it can be read whole.
            if sheet.bounds.contains(middle) {
                middle = clamp_across(middle, width, sheet.bounds);
            }
            to.text(text, middle, font.fitting(width));
        }
    }
}

fn ground(to: &mut dyn Painter, sheet: &Sheet, terrain: &Terrain) {
    let mut outline = sheet.path(&terrain.points);
    if terrain.form == Form::Polyline {
        to.stroke(&outline, Pen::new(sheet.colors.halo.alpha(0.55), sheet.width(0.2) + 1.0));
        return to.stroke(&outline, sheet.pen(sheet.colors.line, 0.11));
    }
    outline.close_path();
    to.fill(&outline, sheet.colors.solid);
    let edges: Vec<Line> =
        terrain.edges().map(|edge| Line::new(sheet.at(edge.p0), sheet.at(edge.p1))).collect();
    paper::shade(to, sheet, &edges);
    to.stroke(&outline, sheet.pen(sheet.colors.line, 0.075));
}

/// Red is striped and blue is dotted, so that neither rests on colour alone.
fn zone(to: &mut dyn Painter, sheet: &Sheet, area: Area, colour: Colour) {
    let rect = sheet.rect(area);
    let color = sheet.colors.paint(colour);
    let seen = rect.intersect(sheet.bounds);
    let pitch = FINEST.max(sheet.scale * 0.3);
    let alpha = match (sheet.look, colour) {
        (None, Colour::Red) => 0.62,
        (None, Colour::Blue) => 0.36,
        // Thin paint would take on the colour of any other paper.
        (Some(_), _) => {
            to.fill(&rect, sheet.colors.halo.alpha(0.7));
            0.66
        }
    };
    to.fill(&rect, color.alpha(alpha));
    to.within(Layer::clipped(seen), |to| {
        let mut pattern = BezPath::new();
        for (_, y) in marks(rect.y0 + pitch / 2.0, pitch, seen.y0, seen.y1) {
            match colour {
                Colour::Red => pattern.extend(polyline([(seen.x0, y), (seen.x1, y)])),
                Colour::Blue => marks(rect.x0 + pitch / 2.0, pitch, seen.x0, seen.x1)
                    .for_each(|(_, x)| pattern.extend(polyline([(x, y), (x + 0.1, y)]))),
            }
        }
        let width = sheet.width(if colour == Colour::Red { 0.04 } else { 0.09 });
        to.stroke(&pattern, Pen::new(sheet.colors.line.alpha(0.5), width));
    });
    to.stroke(&rect, sheet.pen(color.mix(sheet.colors.line, 0.3), 0.05));
}

/// Spikes point away from the nearer terrain.
fn hangs(level: &Level, Area(left, bottom, width, height): Area) -> bool {
    let gap = |y| {
        let edges = level.terrain.iter().flat_map(Terrain::edges);
        edges.map(|edge| distance(edge, Point::new(left + width / 2.0, y))).fold(f64::INFINITY, f64::min)
    };
    gap(bottom + height) < gap(bottom)
}

fn spikes(to: &mut dyn Painter, sheet: &Sheet, area: Area, hanging: bool) {
    let rect = sheet.rect(area);
    let (base, tip) = if hanging { (rect.y0, rect.y1) } else { (rect.y1, rect.y0) };
    let teeth = (area.2 / TOOTH_WIDTH).round().clamp(1.0, MOST_TEETH);
    let corner = |half: u32| {
        (rect.x0 + rect.width() * f64::from(half) / (2.0 * teeth), if half % 2 == 1 { tip } else { base })
    };
    let saw = polygon((0..=2 * teeth as u32).map(corner));
    let stops = [(0.0, rgb(0xf0483e)), (1.0, rgb(0xffe0d0))];
    to.stroke(&saw, sheet.pen(INK.alpha(0.6), 0.06));
    to.fill(&saw, Ink::Linear { from: (rect.x0, base).into(), to: (rect.x0, tip).into(), stops: &stops });
}
