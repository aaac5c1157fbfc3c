//! The units: numbered discs whose rims turn while their faces stay upright.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};

use super::sheet::{CHALK, ICE, INK, Sheet, WIRE};
use crate::engine::paint::{Color, Face, Font, Ink, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::games::group::rules::{Statue, UnitView};

const COATS: [u32; 6] = [0xffd24a, 0xff9a5c, 0xffb3cf, 0xb6ee6b, 0xfff1d0, 0xd9b8ff];
/// From a unit's centre, in diameters, on screen.
const EYES: [Vec2; 2] = [Vec2::new(-0.16, -0.13), Vec2::new(0.16, -0.13)];

pub fn coat(number: u32) -> Color {
    rgb(COATS[(number + 5) as usize % COATS.len()])
}

fn body(to: &mut dyn Painter, center: Point, scale: f64, number: u32, frozen: bool) {
    let place = Rect::from_center_size(center, (scale, scale));
    to.sprite(Sprite::square("unit", 2 * number + u32::from(frozen)), place, &|to| {
        let color = if frozen { ICE } else { coat(number) };
        let stops = [(0.0, color.mix(Color::WHITE, 0.45)), (0.55, color), (1.0, color.mix(INK, 0.22))];
        to.fill(&Circle::new(Point::ZERO, 50.0), INK);
        to.fill(
            &Circle::new(Point::ZERO, 45.5),
            Ink::Radial { center: (-14.0, -18.0).into(), radius: 74.0, stops: &stops },
        );
        for eye in EYES.map(|eye| (eye * 100.0).to_point()) {
            if frozen {
                to.stroke(
                    &polyline([
                        eye + Vec2::new(-9.0, 0.0),
                        eye + Vec2::new(0.0, 5.0),
                        eye + Vec2::new(9.0, 0.0),
                    ]),
                    Pen::new(INK, 4.0),
                );
            } else {
                to.fill(&Circle::new(eye, 15.5), INK);
                to.fill(&Circle::new(eye, 13.0), Color::WHITE);
            }
        }
        if frozen {
            to.stroke(&polyline([(-34.0, 14.0), (-22.0, 6.0), (-26.0, 26.0)]), Pen::new(Color::WHITE, 3.0));
            to.stroke(&polyline([(8.0, -42.0), (14.0, -30.0), (28.0, -32.0)]), Pen::new(Color::WHITE, 3.0));
        }
        to.text(
            &number.to_string(),
            (0.0, 20.0).into(),
            Font::new(Face::Sans, 35.0, INK).bold().centered().fitting(48.0),
        );
    });
}

pub fn statues(to: &mut dyn Painter, sheet: &Sheet, statues: &[Statue]) {
    for statue in statues {
        body(to, sheet.at((statue.x, statue.y)), sheet.scale, statue.number, true);
    }
}

/// Pupils, rim marks and flags each go in one path for the whole crowd.
pub fn units(to: &mut dyn Painter, sheet: &Sheet, units: impl Iterator<Item = UnitView>) {
    let scale = sheet.scale;
    let [mut pupils, mut marks, mut poles, mut flags] = [(); 4].map(|()| BezPath::new());
    for unit in units {
        let center = sheet.at(unit.at());
        body(to, center, scale, unit.number, false);
        let heading = Vec2::new(unit.vx, -unit.vy);
        let gaze = heading * (0.062 / heading.hypot().max(1.5));
        for eye in EYES.map(|eye| center + (eye + gaze) * scale) {
            // A stopped unit narrows its eyes.
            let half = Vec2::new(if unit.stopped { 0.07 * scale } else { 0.01 }, 0.0);
            pupils.extend(polyline([eye - half, eye + half]));
        }
        let spoke = Vec2::new(unit.turn.0, -unit.turn.1) * scale;
        for spoke in [spoke, -spoke] {
            marks.extend(polyline([center + spoke * 0.385, center + spoke * 0.45]));
        }
        if unit.flag {
            let at = |(x, y): (f64, f64)| center + Vec2::new(x, y) * scale;
            poles.extend(polyline([(0.0, -0.5), (0.0, -1.05)].map(at)));
            flags.extend(polygon([(0.0, -1.05), (0.45, -0.88), (0.0, -0.72)].map(at)).path_elements(0.1));
        }
    }
    to.stroke(&pupils, Pen::new(INK, scale * 0.135));
    to.stroke(&marks, Pen::new(INK, scale * 0.07));
    to.fill(&flags, WIRE);
    to.stroke(&poles, Pen::new(CHALK, sheet.width(0.05)));
}

/// A unit `blend` of the way from where it was to where it is.
pub fn between(before: &[UnitView], unit: &UnitView, blend: f64) -> UnitView {
    let Ok(index) = before.binary_search_by_key(&unit.number, |old| old.number) else { return *unit };
    let Point { x, y } = before[index].at().lerp(unit.at(), blend);
    UnitView { x, y, turn: Vec2::from(before[index].turn).lerp(unit.turn.into(), blend).into(), ..*unit }
}
