//! The data blocks: gauges, progress and the flight's figures.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::{GOLD, GREEN, GRID, MUTED, RED, SPACE, TEXT, lettering, light, metal};
use crate::engine::paint::{Color, HighContrast, Painter, Pen, Sprite};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::trial::{ENERGY_A_STEP, Effort, Medal, Trial};
use crate::games::picoteras::rules::{DT, Kind, LOW_LEVEL, View};
use crate::games::picoteras::words;
use crate::games::picoteras::words::labels::{self, gauge, tenths};
use crate::games::picoteras::words::trial::Ghost;

/// In the instruments' units.
pub const MARGIN: f64 = 12.0;
const ROW: f64 = 20.0;
const PADDING: f64 = 10.0;
const CELLS: u32 = 16;
const FIGURES_WIDTH: f64 = 82.0;
const BAR_AND_FIGURE_WIDTH: f64 = 148.0;
/// Of the words that spell the gauges out.
const WORD_WIDTH: f64 = 60.0;
/// Of a gauge's label, and of a trial's, which is a letter longer.
const LABEL_WIDTH: f64 = 30.0;
const TRIAL_LABEL_WIDTH: f64 = 38.0;
const WIDE_ENOUGH_FOR_WORDS: f64 = 420.0;

/// Dark glass with bright corners, and whatever on it never changes. It is drawn once.
pub fn plate(
    to: &mut dyn Painter,
    camera: &Camera,
    name: &'static str,
    version: u64,
    area: Rect,
    fixed_parts: &dyn Fn(&mut dyn Painter),
) {
    let place = area.inflate(0.5, 0.5);
    to.sprite(Sprite::still(name, version * 2 + u64::from(camera.high_contrast), place), place, &|to| {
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

fn label_width(camera: &Camera) -> f64 {
    if camera.view.trial.is_some() { TRIAL_LABEL_WIDTH } else { LABEL_WIDTH }
}

/// Where the gauges, the progress and the flight's figures are.
pub fn blocks(camera: &Camera) -> [Rect; 3] {
    let gauges = BAR_AND_FIGURE_WIDTH + label_width(camera) + word_width(camera);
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
    plate(to, camera, rows[1].0, 0, block, &|to| {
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

/// One row of the gauges' block.
struct Gauge {
    label: &'static str,
    word: &'static str,
    color: Color,
    /// In percent.
    level: f64,
    figure: String,
    is_low: bool,
}

fn supplies(view: &View) -> [Gauge; 3] {
    Kind::ALL.map(|kind| {
        let level = view.habitat.level(kind);
        let sign = if view.filling() == Some(kind) { "↑" } else { "" };
        // The lesson and an odyssey's tales count sentries one by one, and having few is usual there.
        let is_counted = kind == Kind::Red && (view.odyssey.is_some() || view.lesson.is_some());
        let figure = if is_counted {
            format!("{sign}{}", view.habitat.sentries as u32)
        } else {
            format!("{sign}{}%", level as u32)
        };
        Gauge {
            label: gauge(kind),
            word: labels::refill(kind),
            color: light(kind),
            level,
            figure,
            is_low: level < LOW_LEVEL && !is_counted,
        }
    })
}

/// Each of time and energy shows what is left of the best medal that it still allows.
fn allowances(trial: &Trial) -> [Gauge; 3] {
    let row = |label, measure: fn(Effort) -> u32, worth: f64| {
        let used = measure(trial.effort());
        let medal = Medal::ALL
            .into_iter()
            .rev()
            .find(|&it| used <= measure(trial.limit(it)))
            .unwrap_or(Medal::Bronze);
        let limit = measure(trial.limit(medal));
        let left = f64::from(limit.saturating_sub(used));
        let level = 100.0 * left / f64::from(limit.max(1));
        let is_low = medal == Medal::Bronze && level < 10.0;
        Gauge {
            label,
            word: words::trial::FOR_MEDAL[medal as usize],
            color: metal(medal),
            level,
            figure: tenths(left * worth),
            is_low,
        }
    };
    let (passed, gates) = (trial.run.passed, trial.course.gates.len());
    let level = 100.0 * passed as f64 / gates as f64;
    [
        row("SECS", |effort| effort.steps, DT),
        row("TANK", |effort| effort.burnt, ENERGY_A_STEP),
        Gauge {
            label: "GATE",
            word: "passed",
            color: GREEN,
            level,
            figure: format!("{passed}/{gates}"),
            is_low: false,
        },
    ]
}

fn gauges(to: &mut dyn Painter, camera: &Camera, block: Rect, gauges: &[Gauge; 3]) {
    let unit = camera.unit;
    let word_width = word_width(camera);
    plate(
        to,
        camera,
        "gauges",
        Sprite::version_of(gauges.iter().map(|it| it.color.packed())) / 2,
        block,
        &|to| {
            for (index, gauge) in gauges.iter().enumerate() {
                let [left, _] = row(block, index, unit);
                to.text(gauge.label, left, lettering(13.0 * unit, gauge.color));
                if word_width > 0.0 {
                    let font = lettering(11.0 * unit, MUTED).fitting((word_width - 4.0) * unit);
                    to.text(gauge.word, left + Vec2::new(label_width(camera) * unit, 0.0), font);
                }
            }
        },
    );
    for (index, gauge) in gauges.iter().enumerate() {
        let [left, right] = row(block, index, unit);
        if gauge.is_low && camera.blink() {
            let alarm = Rect::from_points(left, right).inflate(5.0 * unit, 9.0 * unit);
            to.fill(&alarm, RED.alpha(0.3));
            to.stroke(&alarm, Pen::new(RED, 1.0));
        }
        bar(to, left + Vec2::new((label_width(camera) + word_width + 2.0) * unit, 0.0), gauge, unit);
        let color = if gauge.figure.starts_with('↑') { GREEN } else { TEXT };
        to.text(&gauge.figure, right, lettering(13.0 * unit, color).right());
    }
}

fn bar(to: &mut dyn Painter, left: Point, gauge: &Gauge, unit: f64) {
    let lit = (gauge.level * f64::from(CELLS) / 100.0).ceil() as u32;
    let pitch = (6.3 * unit).floor();
    let size = (pitch * f64::from(CELLS), (9.0 * unit).round());
    let place = Rect::from_origin_size(left - Vec2::new(0.0, 4.5 * unit), size);
    to.sprite(
        Sprite::still(gauge.label, Sprite::version_of([lit, gauge.color.packed()]), place),
        place,
        &|to| {
            for cell in 0..CELLS {
                let x0 = place.x0 + f64::from(cell) * pitch;
                let color = gauge.color.alpha(if cell < lit { 1.0 } else { 0.16 });
                to.fill(&Rect { x0, x1: x0 + pitch - 2.0, ..place }, color);
            }
        },
    );
}

fn progress(view: &View, ghost: &Ghost) -> [(&'static str, String); 3] {
    let seconds = |steps: u32| tenths(f64::from(steps) * DT);
    if let Some(trial) = &view.trial {
        let best = ghost.flight.last().map_or("–".into(), |run| seconds(run.clock));
        return [("NOW", seconds(view.clock)), (ghost.gauge_label(), best), ("TRY", trial.tries.to_string())];
    }
    let score = if view.lesson.is_some() { "–".into() } else { view.tally.score.to_string() };
    let middle = match &view.odyssey {
        Some(odyssey) => ("STARS", format!("{}/{}", odyssey.bearings, odyssey.rules().bearings)),
        None => ("XPL", format!("{}%", view.explored())),
    };
    [("YRS", view.year.to_string()), middle, ("SCR", score)]
}

pub fn draw(to: &mut dyn Painter, camera: &Camera, speed: f64, ghost: &Ghost) {
    let view = camera.view;
    let [health, standing, flight] = blocks(camera);
    gauges(to, camera, health, &view.trial.as_ref().map_or_else(|| supplies(view), allowances));
    figures(to, camera, standing, progress(view, ghost));
    let rate = if speed < 1.0 { "×¼".into() } else { format!("×{}", speed as u32) };
    let distance = view.well.map_or("–".into(), |well| tenths(well.distance));
    let pace = tenths(view.habitat.body.velocity.hypot());
    figures(to, camera, flight, [("SPD", pace), ("DST", distance), ("TIME", rate)]);
}
