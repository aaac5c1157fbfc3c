//! The panes of the board. Size and cut tell shades apart as well as colour does.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};

use super::palette::{self, HOLE, LEAD, ROGUE};
use crate::engine::paint::{Color, Face, Font, Ink, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::games::garden::rules::Shade;

const PANE: Rect = Rect::new(-46.0, -46.0, 46.0, 46.0);
/// Light falls from the top left.
const LIGHT: f64 = -0.72 * std::f64::consts::PI;

/// Marks black that the Rogue could cross.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hatch {
    Reachable,
    LeadsToKeeper,
}

pub fn pane(to: &mut dyn Painter, place: Rect, shade: Shade, numerals: bool) {
    let numbered = numerals && shade.is_gem();
    let sprite = Sprite::square("pane", u32::from(shade.0) + 16 * u32::from(numbered)).opaque();
    to.sprite(sprite, place, &|to| {
        to.fill(&sprite.canvas, LEAD);
        match shade {
            Shade::BLACK => hole(to),
            Shade::WHITE => pearl(to),
            _ => gem_in_glass(to, shade),
        }
        if numbered {
            numeral(to, shade);
        }
    });
}

pub fn hatched_hole(to: &mut dyn Painter, place: Rect, hatch: Hatch) {
    let sprite = Sprite::square("hatch", hatch as u32).opaque();
    to.sprite(sprite, place, &|to| {
        let stripes = |lean: f64, alpha: f64, to: &mut dyn Painter| {
            for offset in [-100.0, -50.0, 0.0, 50.0, 100.0] {
                let line = polyline([(offset - 60.0, 60.0 * lean), (offset + 60.0, -60.0 * lean)]);
                to.stroke(&line, Pen::new(ROGUE.alpha(alpha), 5.0));
            }
        };
        hole(to);
        if hatch == Hatch::Reachable {
            return stripes(1.0, 0.36, to);
        }
        to.fill(&sprite.canvas, ROGUE.alpha(0.2));
        stripes(-1.0, 0.85, to);
        stripes(1.0, 0.85, to);
    });
}

fn hole(to: &mut dyn Painter) {
    to.fill(&Rect::new(-50.0, -50.0, 50.0, 50.0), HOLE);
    to.stroke(&PANE.to_rounded_rect(9.0), Pen::new(rgb(0x1d1636), 3.0));
    let shards: [[(f64, f64); 3]; 4] = [
        [(-46.0, -46.0), (-20.0, -46.0), (-46.0, -33.0)],
        [(46.0, -46.0), (46.0, -24.0), (37.0, -46.0)],
        [(46.0, 46.0), (24.0, 46.0), (46.0, 35.0)],
        [(-46.0, 46.0), (-46.0, 27.0), (-36.0, 46.0)],
    ];
    for shard in shards {
        to.fill(&polygon(shard), rgb(0x1d1636));
    }
}

fn pearl(to: &mut dyn Painter) {
    let stops = [(0.0, Color::WHITE), (0.6, rgb(0xfbf6ea)), (1.0, rgb(0xd9d6e8))];
    let sheen = Ink::Radial { center: Point::new(-8.0, -10.0), radius: 72.0, stops: &stops };
    to.fill(&PANE.to_rounded_rect(9.0), sheen);
    to.fill(&sparkle(Point::ZERO, 27.0), rgb(0xd8d2e6).alpha(0.8));
}

/// A four-pointed star.
pub fn sparkle(center: Point, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(center + Vec2::new(radius, 0.0));
    for quarter in 1..=4 {
        let angle = f64::from(quarter) * FRAC_PI_2;
        let waist = center + Vec2::from_angle(angle - FRAC_PI_4) * radius * 0.16;
        path.quad_to(waist, center + Vec2::from_angle(angle) * radius);
    }
    path
}

fn gem_in_glass(to: &mut dyn Painter, shade: Shade) {
    let color = palette::shade(shade);
    let depth = 0.66 - 0.022 * f64::from(shade.0);
    let night = rgb(0x190c2e);
    let stops = [(0.0, color.mix(night, depth - 0.24)), (1.0, color.mix(night, depth + 0.14))];
    to.fill(&PANE.to_rounded_rect(9.0), Ink::Radial { center: Point::ZERO, radius: 62.0, stops: &stops });
    let bevel = Pen::new(color.mix(Color::WHITE, 0.3).alpha(0.16), 2.0);
    to.stroke(&PANE.inset(-1.5).to_rounded_rect(8.0), bevel);
    gem(to, shade);
}

fn gem(to: &mut dyn Painter, shade: Shade) {
    let color = palette::shade(shade);
    let sides: u8 = [3, 4, 5, 6, 8][usize::from(shade.0 - 1) / 2];
    let radius = 19.0 + 2.15 * f64::from(shade.0) + if sides == 3 { 2.0 } else { 0.0 };
    let center = Point::new(0.0, [4.0, 0.0, 2.0, 0.0, 0.0, 0.0][usize::from(sides - 3)]);
    let turn = if sides == 8 { 0.5 } else { 0.0 };
    let angle = |corner: f64| TAU * (corner + turn) / f64::from(sides) - FRAC_PI_2;
    let at = |corner: f64, reach: f64| center + Vec2::from_angle(angle(corner)) * radius * reach;
    let ring = |reach: f64| polygon((0..sides).map(|corner| at(corner.into(), reach)));
    let lit = |corner: f64, contrast: f64| match (angle(corner) - LIGHT).cos() * contrast {
        light if light > 0.0 => color.mix(Color::WHITE, light),
        dark => color.mix(rgb(0x2a0830), -dark * 0.85),
    };

    to.stroke(&ring(1.0), Pen::new(LEAD.alpha(0.55), 5.0));
    to.fill(&ring(1.0), color);
    for corner in (0..sides).map(f64::from) {
        let (near, far) = (at(corner - 0.5, 0.56), at(corner + 0.5, 0.56));
        to.fill(&polygon([at(corner, 1.0), at(corner + 1.0, 1.0), far]), lit(corner + 0.5, 0.55));
        to.fill(&polygon([at(corner, 1.0), near, far]), lit(corner, 0.26));
    }
    let table = polygon((0..sides).map(|corner| at(f64::from(corner) + 0.5, 0.56)));
    let stops = [(0.0, color.mix(Color::WHITE, 0.42)), (1.0, color)];
    let sheen = Vec2::from_angle(LIGHT) * radius * 0.5;
    to.fill(&table, Ink::Linear { from: center + sheen, to: center - sheen, stops: &stops });
    to.stroke(&table, Pen::new(Color::WHITE.alpha(0.3), 1.2));
    to.fill(&sparkle(center + sheen * 1.1, radius * 0.3), Color::WHITE.alpha(0.85));
}

fn numeral(to: &mut dyn Painter, shade: Shade) {
    to.fill(&Rect::new(-28.0, -24.0, 28.0, 24.0).to_rounded_rect(16.0), LEAD.alpha(0.82));
    let font = Font::new(Face::Sans, 46.0, Color::WHITE).bold().centered().fitting(50.0);
    to.text(&shade.0.to_string(), Point::ZERO, font);
}
