//! The data blocks, and the banner that warns.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::controls::LOW;
use super::palette::{GOLD, GRID, MUTED, Marks, RED, SPACE, TEXT, gauge, lettering, light, square, tenths};
use super::words;
use crate::engine::paint::{Painter, Pen};
use crate::games::picoteras::rules::flight::ASSIST_LIMIT;
use crate::games::picoteras::rules::{Forecast, Kind};

/// In the instruments' units.
pub const MARGIN: f64 = 12.0;
const ROW: f64 = 20.0;
const PADDING: f64 = 10.0;
const CELLS: u8 = 16;

/// Dark glass with bright corners.
pub fn plate(to: &mut dyn Painter, area: Rect) {
    to.fill(&area, SPACE.alpha(0.9));
    to.stroke(&area, Pen::new(GRID.alpha(0.3), 1.0));
    let mut corners = BezPath::new();
    for (x, across) in [(area.x0, 7.0), (area.x1, -7.0)] {
        for (y, down) in [(area.y0, 7.0), (area.y1, -7.0)] {
            corners.segment(Point::new(x + across, y), Point::new(x, y));
            corners.line_to((x, y + down));
        }
    }
    to.stroke(&corners, Pen::new(MUTED, 1.0));
}

/// A plate in a corner of the picture, which is (0 or 1, 0 or 1). Returns the middle of its first row's left end.
fn block(to: &mut dyn Painter, camera: &Camera, corner: (f64, f64), width: f64, rows: f64) -> Point {
    let size = Vec2::new(width + 2.0 * PADDING, rows * ROW + PADDING) * camera.unit;
    let margin = MARGIN * camera.unit;
    let room = camera.bounds.size().to_vec2() - size - Vec2::new(margin, margin) * 2.0;
    let origin =
        Point::new(margin + room.x * corner.0, margin + room.y * corner.1).floor() + Vec2::new(0.5, 0.5);
    plate(to, Rect::from_origin_size(origin, size.round().to_size()));
    origin + Vec2::new(PADDING, (PADDING + ROW) / 2.0) * camera.unit
}

fn readings(to: &mut dyn Painter, camera: &Camera, corner: (f64, f64), rows: &[(&str, String)]) {
    const WIDTH: f64 = 82.0;
    let (mut at, unit) = (block(to, camera, corner, WIDTH, rows.len() as f64), camera.unit);
    for (label, value) in rows {
        let color = if value.starts_with('×') && value != "×1" { GOLD } else { TEXT };
        to.text(label, at, lettering(13.0 * unit, MUTED));
        to.text(
            value,
            at + Vec2::new(WIDTH * unit, 0.0),
            lettering(13.0 * unit, color).right().fitting(54.0 * unit),
        );
        at.y += ROW * unit;
    }
}

fn gauges(to: &mut dyn Painter, camera: &Camera) {
    const WIDTH: f64 = 172.0;
    let (mut at, unit) = (block(to, camera, (0.0, 0.0), WIDTH, 3.0), camera.unit);
    for kind in Kind::ALL {
        let level = camera.view.habitat.level(kind);
        let flashing = level < LOW && camera.blink();
        if flashing {
            let row = Rect::new(at.x, at.y, at.x + WIDTH * unit, at.y).inflate(5.0 * unit, 9.0 * unit);
            to.fill(&row, RED.alpha(0.3));
            to.stroke(&row, Pen::new(RED, 1.0));
        }
        let (mut lit, mut unlit) = (BezPath::new(), BezPath::new());
        let pitch = (6.3 * unit).floor();
        for cell in 0..CELLS {
            let left = (at.x + 32.0 * unit).round() + f64::from(cell) * pitch;
            let cells =
                if level * f64::from(CELLS) > 100.0 * f64::from(cell) { &mut lit } else { &mut unlit };
            cells.block(Rect::new(left, at.y - 4.5 * unit, left + pitch - 2.0, at.y + 4.5 * unit).round());
        }
        to.fill(&lit, light(kind));
        to.fill(&unlit, light(kind).alpha(0.16));
        to.text(gauge(kind), at, lettering(13.0 * unit, if flashing { TEXT } else { light(kind) }));
        to.text(
            &format!("{}%", level as u32),
            at + Vec2::new(WIDTH * unit, 0.0),
            lettering(13.0 * unit, TEXT).right(),
        );
        at.y += ROW * unit;
    }
}

pub fn draw(to: &mut dyn Painter, camera: &Camera, speed: f64) {
    let view = camera.view;
    gauges(to, camera);
    let score = if view.lesson.is_some() { "–".into() } else { view.tally.score.to_string() };
    let explored = format!("{}%", words::explored(view));
    readings(to, camera, (0.0, 1.0), &[("YRS", view.year.to_string()), ("XPL", explored), ("SCR", score)]);
    let rate = if speed < 1.0 { "×¼".into() } else { format!("×{}", speed as u32) };
    let distance = view.well.map_or("–".into(), |well| tenths(well.distance));
    let flight = [("SPD", tenths(view.habitat.body.velocity.hypot())), ("DST", distance), ("TIME", rate)];
    readings(to, camera, (1.0, 0.0), &flight);
}

/// It shows even with the data hidden.
pub fn banner(to: &mut dyn Painter, camera: &Camera, forecast: &Forecast) {
    let habitat = &camera.view.habitat;
    let text = match words::impact(forecast) {
        Some(text) => text,
        None if habitat.assist && habitat.body.velocity.hypot() > ASSIST_LIMIT => "Too fast".into(),
        None => return,
    };
    let (unit, bounds) = (camera.unit, camera.bounds);
    let between_blocks = bounds.x1 > 620.0 * unit;
    let at = Point::new(bounds.x1 / 2.0, if between_blocks { 28.0 } else { 106.0 } * unit);
    let area = square(at, 0.0).inflate((text.len() as f64 * 4.5 + 14.0) * unit, 15.0 * unit);
    let urgent = words::impact_is_near(forecast) && camera.blink();
    to.fill(&area, SPACE.mix(RED, if urgent { 0.5 } else { 0.2 }));
    to.stroke(&area, Pen::new(RED, 1.2));
    to.text(&text, at, lettering(15.0 * unit, TEXT).bold().centered());
}
