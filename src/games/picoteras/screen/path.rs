//! The forecast: its line, a dot for each year, and the closest, farthest and impact marks.

use kurbo::{BezPath, PathEl, Point, Vec2};

use super::camera::Camera;
use super::labels::Label;
use super::palette::{GREEN, RED, SPACE, TEXT};
use super::shapes::{heading, square_about};
use crate::engine::paint::{Color, Painter, Pen};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Forecast, Mark, Pass, STEPS_A_YEAR, WELL};
use crate::games::picoteras::words::labels as words;

/// The path is red for this many steps before a beam would catch it.
const BEAM_WARNING: usize = 120;
/// An open path fades through this many strengths.
const FADES: usize = 5;
/// In pixels: how far the line and its glow may stray from the path. A stroke costs by its joins.
const LINE_SAG: f64 = 0.15;
const GLOW_SAG: f64 = 0.6;
/// In squares from its start: where a lap has begun, and where it has closed.
const LAP_BEGUN: f64 = 0.3;
const LAP_CLOSED: f64 = 0.03;
/// An orbit whose two ends differ by less than this is taken for a circle.
const ROUND_ENOUGH: f64 = 0.15;

/// The path in pixels. Each step is added to the last, so it runs straight over the seam.
fn unrolled(camera: &Camera, forecast: &Forecast) -> Vec<Point> {
    let mut last = camera.eye;
    let mut place = camera.centre;
    let next = |&at: &Vec2| {
        place += camera.view.sky.offset(std::mem::replace(&mut last, at), at) * camera.scale;
        place
    };
    forecast.path.iter().map(next).collect()
}

/// How many points make one lap of an orbit that repeats.
fn lap(points: &[Point], scale: f64) -> Option<usize> {
    let gap = |point: &Point| point.distance(points[0]) / scale;
    let away = points.iter().position(|point| gap(point) > LAP_BEGUN)?;
    Some(away + points[away..].iter().position(|point| gap(point) < LAP_CLOSED)? + 2)
}

fn line(camera: &Camera, points: &[Point], sag: f64) -> BezPath {
    let mut line = BezPath::new();
    let mut last: Option<Point> = None;
    let picture = camera.bounds.inflate(camera.scale, camera.scale);
    // An arc sags by a quarter of its start's distance from the line of its end.
    let is_straight = |from: Point, to: Point, next: &Point| {
        let onward = *next - to;
        (to - from).cross(onward).abs() < 4.0 * sag * onward.hypot()
            && (to - from).dot(onward) > 0.0
            && picture.contains(*next)
    };
    for (index, &point) in points.iter().enumerate() {
        match last {
            _ if !picture.contains(point) => last = None,
            Some(last) if last.distance_squared(point) < 1.0 => {}
            Some(last) if points.get(index + 1).is_some_and(|next| is_straight(last, point, next)) => {}
            _ => line.push(if last.replace(point).is_some() {
                PathEl::LineTo(point)
            } else {
                PathEl::MoveTo(point)
            }),
        }
    }
    line
}

fn stroke(to: &mut dyn Painter, camera: &Camera, points: &[Point], color: Color, glowing: bool) {
    let fine = line(camera, points, LINE_SAG);
    if fine.elements().is_empty() {
        return;
    }
    if glowing {
        to.stroke(&line(camera, points, GLOW_SAG), Pen::new(color.alpha(0.17), 6.5 * camera.unit));
    }
    to.stroke(&fine, Pen::new(color.alpha(0.9), 1.6 * camera.unit));
}

/// The step at which the path leaves a well that it passes safely. A crash beyond that is no reason to
/// paint the pass red.
fn safe_exit(camera: &Camera, forecast: &Forecast, pass: Pass) -> Option<usize> {
    let sky = &camera.view.sky;
    let from = pass.closest.step;
    let is_outside = |&at: &Vec2| sky.distance(at, sky.stars[pass.star].at) >= WELL;
    Some(from + forecast.path[from..].iter().position(is_outside)?)
}

fn impact(to: &mut dyn Painter, camera: &Camera, at: Point) {
    let mut cross = BezPath::new();
    cross.cross(at, Vec2::new(6.0, 6.0) * camera.unit);
    to.stroke(&cross, Pen::new(SPACE, 6.0));
    to.stroke(&cross, Pen::new(RED, 3.0));
}

/// Returns the labels of its marks.
pub fn draw(to: &mut dyn Painter, camera: &Camera, forecast: &Forecast) -> Vec<Label> {
    let points = unrolled(camera, forecast);
    let is_a_trial = camera.view.trial.is_some();
    let color = if forecast.harvests && !is_a_trial { GREEN } else { TEXT };
    let mut pass = forecast.pass;
    if let Some(beam) = forecast.beam {
        let warning = beam.saturating_sub(BEAM_WARNING);
        stroke(to, camera, &points[..=warning], color, false);
        year_dots(to, camera, &points[..=warning], color);
        stroke(to, camera, &points[warning..=beam], RED, true);
        stroke(to, camera, &points[beam..], color.alpha(0.25), false);
        impact(to, camera, points[beam]);
    } else if forecast.crashes {
        let exit = pass.and_then(|pass| safe_exit(camera, forecast, pass));
        pass = pass.filter(|_| exit.is_some());
        let safe = &points[..=exit.unwrap_or(0)];
        let doomed = &points[exit.unwrap_or(0)..];
        stroke(to, camera, safe, color, false);
        year_dots(to, camera, safe, color);
        stroke(to, camera, doomed, RED, exit.is_none());
        impact(to, camera, points[points.len() - 1]);
    } else if pass.is_some_and(|pass| pass.farthest.is_some()) {
        let lap = lap(&points, camera.scale).filter(|_| !camera.view.habitat.assist);
        stroke(to, camera, &points[..lap.unwrap_or(usize::MAX).min(points.len())], color, forecast.harvests);
    } else {
        let last = points.len() - 1;
        for fade in 0..FADES {
            let part = &points[last * fade / FADES..=last * (fade + 1) / FADES];
            stroke(to, camera, part, color.alpha(1.0 - 0.17 * fade as f64), false);
        }
        year_dots(to, camera, &points, color);
    }

    let mut labels = Vec::new();
    let Some(pass) = pass.filter(|_| !(camera.view.habitat.assist && forecast.harvests)) else {
        return labels;
    };
    // The two ends of a circle could be anywhere, and would only flicker.
    let is_circle =
        pass.farthest.is_some_and(|farthest| farthest.distance - pass.closest.distance < ROUND_ENOUGH);
    if is_circle {
        return labels;
    }
    let closest = (pass.closest, words::closest(pass.closest.distance));
    let farthest = pass.farthest.filter(|_| !is_a_trial).map(|mark| (mark, words::farthest(mark.distance)));
    for (Mark { step, .. }, text) in [closest].into_iter().chain(farthest) {
        let sky = &camera.view.sky;
        let outward = heading(sky.offset(sky.stars[pass.star].at, forecast.path[step]));
        let at = points[step];
        let radius = 4.0 * camera.unit;
        to.disc(at, radius, SPACE);
        to.ring(at, radius, Pen::new(color, 1.6));

        labels.push(Label { text, color, at, gap: 14.0, side: outward, vital: true });
    }
    labels
}

/// They are fixed in time, so they stay put as the habitat passes over them.
fn year_dots(to: &mut dyn Painter, camera: &Camera, points: &[Point], color: Color) {
    let mut dots = BezPath::new();
    let first = STEPS_A_YEAR - camera.view.clock % STEPS_A_YEAR;
    for &point in points.iter().skip(first as usize).step_by(STEPS_A_YEAR as usize) {
        if camera.shows(point, 0.0) {
            dots.block(square_about(point, 1.7 * camera.unit));
        }
    }
    to.fill(&dots, color.alpha(0.75));
}
