//! The forecast: its line, a dot for each year, and the closest, farthest and impact marks.

use kurbo::{BezPath, PathEl, Point, Vec2};

use super::camera::Camera;
use super::palette::{GREEN, Marks, RED, SPACE, TEXT, disc, heading, lettering, ring, square, tenths};
use crate::engine::paint::{Color, Painter, Pen};
use crate::games::picoteras::rules::{Forecast, Mark, STEPS_A_YEAR};

/// An open path fades through this many strengths.
const FADES: usize = 5;
/// Pixels between the points that are drawn.
const GRAIN: f64 = 5.0;

/// The path in pixels. Each step is added to the last, so it runs straight over the seam.
fn unrolled(camera: &Camera, forecast: &Forecast) -> Vec<Point> {
    let (mut last, mut place) = (camera.eye, camera.centre);
    let next = |&at: &Vec2| {
        place += camera.view.sky.offset(std::mem::replace(&mut last, at), at) * camera.scale;
        place
    };
    forecast.path.iter().map(next).collect()
}

/// How many points make one lap of an orbit that repeats.
fn lap(points: &[Point], scale: f64) -> Option<usize> {
    let gap = |point: &Point| point.distance(points[0]) / scale;
    let away = points.iter().position(|point| gap(point) > 0.3)?;
    Some(away + points[away..].iter().position(|point| gap(point) < 0.03)? + 2)
}

fn line(camera: &Camera, points: &[Point]) -> BezPath {
    let mut line = BezPath::new();
    let mut last: Option<Point> = None;
    for (index, &point) in points.iter().enumerate() {
        match last {
            _ if !camera.shows(point, 1.0) => last = None,
            Some(last) if last.distance(point) < GRAIN && index + 1 < points.len() => {}
            _ => line.push(if last.replace(point).is_some() { PathEl::LineTo(point) } else { PathEl::MoveTo(point) }),
        }
    }
    line
}

pub fn draw(to: &mut dyn Painter, camera: &Camera, forecast: &Forecast) {
    let points = unrolled(camera, forecast);
    let color = match (forecast.crashes, forecast.harvests) {
        (true, _) => RED,
        (_, true) => GREEN,
        _ => TEXT,
    };
    let stays = forecast.pass.is_some_and(|pass| pass.farthest.is_some());
    let lap = lap(&points, camera.scale).filter(|_| stays && !camera.view.habitat.assist);
    let shown = &points[..lap.unwrap_or(usize::MAX).min(points.len())];
    let fades = if stays || forecast.crashes { 1 } else { FADES };
    for fade in 0..fades {
        let part = &shown[shown.len() * fade / fades..shown.len().min(shown.len() * (fade + 1) / fades + 1)];
        let (line, strength) = (line(camera, part), 1.0 - 0.17 * fade as f64);
        if forecast.harvests || forecast.crashes {
            to.stroke(&line, Pen::new(color.alpha(0.17), 6.5 * camera.unit));
        }
        to.stroke(&line, Pen::new(color.alpha(0.9 * strength), 1.6 * camera.unit));
    }
    if !forecast.harvests {
        year_dots(to, camera, shown, color);
    }
    if let (true, Some(&end)) = (forecast.crashes, points.last()) {
        let mut cross = BezPath::new();
        cross.cross(end, Vec2::new(6.0, 6.0) * camera.unit);
        to.stroke(&cross, Pen::new(SPACE, 6.0));
        to.stroke(&cross, Pen::new(RED, 3.0));
    } else if let Some(pass) = forecast.pass {
        let star = camera.view.sky.stars[pass.star].at;
        let mut mark = |mark: Mark, word: &str| {
            let outward = heading(camera.view.sky.offset(star, forecast.path[mark.step]));
            let label = format!("{word} {}", tenths(mark.distance));
            flag(to, camera, points[mark.step], outward, &label, color);
        };
        // The two ends of a circle are anywhere, and would only flicker.
        match pass.farthest {
            Some(farthest) if farthest.distance - pass.closest.distance < 0.15 && forecast.harvests => {}
            Some(_) if camera.view.habitat.assist => {}
            Some(farthest) => {
                mark(pass.closest, "closest");
                mark(farthest, "farthest");
            }
            None => mark(pass.closest, "closest"),
        }
    }
}

/// They are fixed in time, so they stay put as the habitat passes over them.
fn year_dots(to: &mut dyn Painter, camera: &Camera, points: &[Point], color: Color) {
    let mut dots = BezPath::new();
    let first = STEPS_A_YEAR - camera.view.clock % STEPS_A_YEAR;
    for &point in points.iter().skip(first as usize).step_by(STEPS_A_YEAR as usize) {
        dots.block(square(point, 1.7 * camera.unit));
    }
    to.fill(&dots, color.alpha(0.75));
}

fn flag(to: &mut dyn Painter, camera: &Camera, at: Point, outward: Vec2, label: &str, color: Color) {
    let unit = camera.unit;
    disc(to, at, 4.0 * unit, SPACE);
    ring(to, at, 4.0 * unit, Pen::new(color, 1.6));
    let font = lettering(12.0 * unit, color).centered();
    let half = Vec2::new(label.len() as f64 * font.size * 0.3 + 4.0, font.size * 0.7);
    let middle = at + Vec2::new(outward.x * (half.x + 16.0), outward.y * (half.y + 16.0));
    to.fill(&square(middle, 0.0).inflate(half.x, half.y), SPACE.alpha(0.7));
    to.text(label, middle, font);
}
