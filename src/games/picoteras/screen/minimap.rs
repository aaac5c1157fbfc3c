//! The radar in the corner: stars, blips, and arrows to the stars that are off it.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::instruments::{MARGIN, plate};
use super::palette::{
    DUST, GREEN, GRID, MUTED, ORANGE, PURPLE, RED, TEXT, VIOLET, YELLOW, light, lure_color,
};
use super::shapes::{heading, square_about};
use crate::engine::paint::{Layer, Painter, Pen};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::odyssey::{Odyssey, SHROUD_CENTRE};
use crate::games::picoteras::rules::{Kind, RADAR, Stance, radar_distance};

/// Of the picture's shorter side. Any more would reach the habitat, on the smallest screens.
const LARGEST_SHARE: f64 = 0.36;
/// In CSS pixels.
const SMALLEST_SIDE: f64 = 50.0;

pub fn area(camera: &Camera) -> Rect {
    let short = camera.bounds.size().min_side();
    let largest = (short * LARGEST_SHARE).max(SMALLEST_SIDE) / 2.0;
    let half = (short * 0.155).clamp(50.0, 130.0).min(largest).round();
    let inset = half + MARGIN * camera.unit;
    let middle = Point::new(camera.bounds.x1 - inset, camera.bounds.y1 - inset);
    square_about(middle.floor() + Vec2::new(0.5, 0.5), half)
}

/// Other bodies, the stars that hold something, and the Shroud.
fn of_an_odyssey(to: &mut dyn Painter, camera: &Camera, odyssey: &Odyssey, area: Rect, scale: f64) {
    let view = camera.view;
    let place = |at: Vec2| area.center() + (at - camera.eye) * scale;
    for feature in view.sky.features.iter() {
        let color = [TEXT, YELLOW, VIOLET, DUST, ORANGE][feature.kind as usize];
        let reach = if feature.rail.radius > 0.0 { 1.0 } else { feature.reach };
        to.disc(place(feature.rail.body(camera.year()).at), reach * scale, color.alpha(0.2 + 0.6 / reach));
    }
    for (site, star) in odyssey.sites.iter().zip(view.sky.stars.iter()) {
        if let Some(lure) = site.lure.filter(|_| area.contains(place(star.at))) {
            to.ring(place(star.at), 6.5 * camera.unit, Pen::new(lure_color(lure), 1.0));
        }
    }
    to.disc(place(SHROUD_CENTRE), odyssey.shroud * scale, VIOLET.alpha(0.3));
}

pub fn draw(to: &mut dyn Painter, camera: &Camera) {
    let view = camera.view;
    let unit = camera.unit;
    let area = area(camera);
    let middle = area.center();
    let half = area.width() / 2.0;
    let scale = (half - 7.0) / RADAR;
    plate(to, camera, "radar", 0, area, &|to| {
        let mut axes = BezPath::new();
        axes.cross(middle, Vec2::new(half, 0.0));
        to.stroke(&axes, Pen::new(GRID.alpha(0.22), 1.0));
        for reach in [view.tuning.launch_range, RADAR * 0.8] {
            to.ring(middle, reach * scale, Pen::new(GRID.alpha(0.26), 1.0));
        }
    });

    if let Some(odyssey) = &view.odyssey {
        to.within(Layer::clipped(area), |to| of_an_odyssey(to, camera, odyssey, area, scale));
    }
    let mut crosses = BezPath::new();
    let mut on_map = [false; 3];
    for star in view.sky.stars.iter() {
        let offset = camera.offset(star.at);
        if radar_distance(offset) <= RADAR && (star.visited || !view.is_classic()) {
            on_map[star.kind as usize] = true;
            to.disc(middle + offset * scale, (1.8 + 0.7 * star.mass) * unit, light(star.kind));
        } else if radar_distance(offset) <= RADAR {
            crosses.cross(middle + offset * scale, Vec2::new(3.0 * unit, 0.0));
        }
    }
    to.stroke(&crosses, Pen::new(GREEN, 1.0));

    for kind in Kind::ALL.into_iter().filter(|_| view.is_classic()) {
        let nearest = view.sky.nearest(camera.eye, &|_, star| star.visited && star.kind == kind);
        if let Some(star) = nearest.filter(|_| !on_map[kind as usize]) {
            let way = heading(camera.offset(view.sky.stars[star].at));
            let mut arrow = BezPath::new();
            arrow.dart(middle + way * ((half - 4.0) / radar_distance(way)), way * (6.5 * unit));
            to.fill(&arrow, light(kind));
        }
    }

    for blip in view.swarms.iter().filter(|blip| radar_distance(camera.offset(blip.centre.at)) <= RADAR) {
        let color = match blip.stance {
            Stance::Unknown => YELLOW,
            Stance::Neutral | Stance::Friend => PURPLE,
            Stance::Baffled => MUTED,
            Stance::Hostile | Stance::Hunting => RED,
        };
        let at = middle + camera.offset(blip.centre.at) * scale;
        let pulse = (camera.time * 0.8 + 0.4).fract();
        to.fill(&square_about(at, 1.8 * unit), color);
        to.ring(at, (3.0 + 6.0 * pulse) * unit, Pen::new(color.alpha(1.0 - pulse), 1.0));
    }

    let ahead = middle + view.habitat.body.velocity * (3.0 * scale);
    to.line(middle, ahead, Pen::new(TEXT.alpha(0.7), 1.0));
    to.ring(middle, 2.6 * unit, Pen::new(TEXT, 1.4));
}
