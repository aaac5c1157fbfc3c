//! The data blocks: gauges, progress and the flight's figures.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::{GOLD, GREEN, GRID, MUTED, RED, SPACE, TEXT, lettering, light};
use crate::engine::paint::{HighContrast, Painter, Pen, Sprite};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Kind, LOW_LEVEL};
use crate::games::picoteras::words::labels::{self, gauge, tenths};

/// In the instruments' units.
pub const MARGIN: f64 = 12.0;
const ROW: f64 = 20.0;
const PADDING: f64 = 10.0;
const CELLS: u32 = 16;
const FIGURES_WIDTH: f64 = 82.0;
/// Of the gauges' block, without and with the words that spell the gauges out.
const GAUGES_WIDTH: f64 = 178.0;
const WORD_WIDTH: f64 = 60.0;
const WIDE_ENOUGH_FOR_WORDS: f64 = 420.0;

/// Dark glass with bright corners, and whatever on it never changes. It is drawn once.
pub fn plate(
    to: &mut dyn Painter,
    camera: &Camera,
    name: &'static str,
    area: Rect,
    fixed_parts: &dyn Fn(&mut dyn Painter),
) {
    let place = area.inflate(0.5, 0.5);
    to.sprite(Sprite::still(name, camera.high_contrast.into(), place), place, &|to| {
        let to: &mut dyn Painter = if camera.high_contrast { &mut HighContrast(to) } else { to };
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
        fixed_parts(to);
    });
}

fn word_width(camera: &Camera) -> f64 {
    if camera.bounds.x1 > WIDE_ENOUGH_FOR_WORDS * camera.unit { WORD_WIDTH } else { 0.0 }
}

/// Where the gauges, the progress and the flight's figures are.
pub fn blocks(camera: &Camera) -> [Rect; 3] {
    let gauges = GAUGES_WIDTH + word_width(camera);
    [(0.0, 0.0, gauges), (0.0, 1.0, FIGURES_WIDTH), (1.0, 0.0, FIGURES_WIDTH)].map(|(right, down, width)| {
        let size = Vec2::new(width + 2.0 * PADDING, 3.0 * ROW + PADDING) * camera.unit;
        let margin = MARGIN * camera.unit;
        let room = camera.bounds.size().to_vec2() - size - Vec2::new(margin, margin) * 2.0;
        let origin =
            Point::new(margin + room.x * right, margin + room.y * down).floor() + Vec2::new(0.5, 0.5);
        Rect::from_origin_size(origin, size.round().to_size())
    })
}

/// The middles of a row's two ends.
fn row(block: Rect, index: usize, unit: f64) -> [Point; 2] {
    let y = block.y0 + (PADDING / 2.0 + ROW * (index as f64 + 0.5)) * unit;
    [Point::new(block.x0 + PADDING * unit, y), Point::new(block.x1 - PADDING * unit, y)]
}

fn figures(to: &mut dyn Painter, camera: &Camera, block: Rect, rows: [(&'static str, String); 3]) {
    let unit = camera.unit;
    plate(to, camera, rows[0].0, block, &|to| {
        for (index, (label, _)) in rows.iter().enumerate() {
            to.text(label, row(block, index, unit)[0], lettering(13.0 * unit, MUTED));
        }
    });
    for (index, (_, value)) in rows.iter().enumerate() {
        let color = if value.starts_with('×') && value != "×1" { GOLD } else { TEXT };
        let font = lettering(13.0 * unit, color).right().fitting(54.0 * unit);
        to.text(value, row(block, index, unit)[1], font);
    }
}

fn gauges(to: &mut dyn Painter, camera: &Camera, block: Rect) {
    let view = camera.view;
    let unit = camera.unit;
    let word_width = word_width(camera);
    plate(to, camera, "gauges", block, &|to| {
        for kind in Kind::ALL {
            let [left, _] = row(block, kind as usize, unit);
            to.text(gauge(kind), left, lettering(13.0 * unit, light(kind)));
            if word_width > 0.0 {
                let font = lettering(11.0 * unit, MUTED).fitting((word_width - 4.0) * unit);
                to.text(labels::refill(kind), left + Vec2::new(30.0 * unit, 0.0), font);
            }
        }
    });
    for kind in Kind::ALL {
        let [left, right] = row(block, kind as usize, unit);
        let level = view.habitat.level(kind);
        if level < LOW_LEVEL && camera.blink() {
            let alarm = Rect::from_points(left, right).inflate(5.0 * unit, 9.0 * unit);
            to.fill(&alarm, RED.alpha(0.3));
            to.stroke(&alarm, Pen::new(RED, 1.0));
        }
        bar(to, left + Vec2::new((32.0 + word_width) * unit, 0.0), kind, level, unit);
        let (sign, color) = if view.filling() == Some(kind) { ("↑", GREEN) } else { ("", TEXT) };
        to.text(&format!("{sign}{}%", level as u32), right, lettering(13.0 * unit, color).right());
    }
}

fn bar(to: &mut dyn Painter, left: Point, kind: Kind, level: f64, unit: f64) {
    let lit = (level * f64::from(CELLS) / 100.0).ceil() as u32;
    let pitch = (6.3 * unit).floor();
    let size = (pitch * f64::from(CELLS), (9.0 * unit).round());
    let place = Rect::from_origin_size(left - Vec2::new(0.0, 4.5 * unit), size);
    to.sprite(Sprite::still(gauge(kind), lit.into(), place), place, &|to| {
        for cell in 0..CELLS {
            let x0 = place.x0 + f64::from(cell) * pitch;
            let color = light(kind).alpha(if cell < lit { 1.0 } else { 0.16 });
            to.fill(&Rect { x0, x1: x0 + pitch - 2.0, ..place }, color);
        }
    });
}

pub fn draw(to: &mut dyn Painter, camera: &Camera, speed: f64) {
    let view = camera.view;
    let [health, progress, flight] = blocks(camera);
    gauges(to, camera, health);
    let score = if view.lesson.is_some() { "–".into() } else { view.tally.score.to_string() };
    let explored = format!("{}%", view.explored());
    figures(to, camera, progress, [("YRS", view.year.to_string()), ("XPL", explored), ("SCR", score)]);
    let rate = if speed < 1.0 { "×¼".into() } else { format!("×{}", speed as u32) };
    let distance = view.well.map_or("–".into(), |well| tenths(well.distance));
    let pace = tenths(view.habitat.body.velocity.hypot());
    figures(to, camera, flight, [("SPD", pace), ("DST", distance), ("TIME", rate)]);
}
