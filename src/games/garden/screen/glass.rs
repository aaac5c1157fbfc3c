//! The panes of the board. Size and cut tell shades apart as well as colour does.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};

use super::palette::{self, HOLE, LEAD, ROGUE};
use crate::engine::paint::{
    Color, Face, Font, Ink, Layer, Painter, Pen, Sprite, polygon, polyline, rays, rgb,
};
use crate::games::garden::rules::Shade;

/// What the lead leaves of a square.
const PANE: Rect = Rect::new(-46.5, -46.5, 46.5, 46.5);
/// Light falls from the top left.
const LIGHT: f64 = -0.72 * std::f64::consts::PI;
const NIGHT_GLASS: Color = rgb(0x1a0a38);

/// Marks the squares that the Rogue could cross.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hatch {
    Reachable,
    LeadsToPrey,
}

/// Where a gem's shade is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numeral {
    None,
    Middle,
    /// On a square that is large enough for it to be read there, which leaves the middle to other marks.
    Corner,
}

pub fn pane(to: &mut dyn Painter, place: Rect, shade: Shade, numeral: Numeral) {
    let numeral = if shade.is_gem() { numeral } else { Numeral::None };
    let sprite = Sprite::square("pane", u32::from(shade.0) + 16 * numeral as u32).opaque();
    to.sprite(sprite, place, &|to| {
        glaze(to, shade);
        match numeral {
            Numeral::None => {}
            Numeral::Middle => write_shade(to, shade),
            Numeral::Corner => {
                to.within(Layer::placed(Point::new(-28.0, -31.0), 0.66), |to| write_shade(to, shade))
            }
        }
    });
}

/// `shade` is black, or in a duel white. In a puzzle it may be glass that will be black by the time that it matters.
pub fn hatched(to: &mut dyn Painter, place: Rect, shade: Shade, hatch: Hatch) {
    let sprite = Sprite::square("hatch", u32::from(shade.0) * 2 + hatch as u32).opaque();
    to.sprite(sprite, place, &|to| {
        // White is the Keeper's weapon, and must not look like the danger that black is.
        let color = if shade == Shade::WHITE { rgb(0x1678d8) } else { ROGUE };
        let stripes = |lean: f64, alpha: f64, to: &mut dyn Painter| {
            for offset in [-100.0, -50.0, 0.0, 50.0, 100.0] {
                let line = polyline([(offset - 60.0, 60.0 * lean), (offset + 60.0, -60.0 * lean)]);
                to.stroke(&line, Pen::new(color.alpha(alpha), 5.0));
            }
        };
        glaze(to, shade);
        if hatch == Hatch::Reachable {
            return stripes(1.0, if shade == Shade::BLACK { 0.4 } else { 0.5 }, to);
        }
        to.fill(&sprite.canvas, color.alpha(0.2));
        stripes(-1.0, 0.85, to);
        stripes(1.0, 0.85, to);
    });
}

fn glaze(to: &mut dyn Painter, shade: Shade) {
    let whole = Rect::new(-50.0, -50.0, 50.0, 50.0);
    to.fill(&whole, LEAD);
    match shade {
        Shade::BLACK => hole(to),
        Shade::WHITE => clear_glass(to),
        _ => leaded_gem(to, shade),
    }
    // The ridge of the lead, which runs on into the next pane's.
    to.stroke(&whole, Pen::new(rgb(0x4b4566), 2.0));
}

/// A few shards are left in its corners.
fn hole(to: &mut dyn Painter) {
    to.fill(&PANE, HOLE);
    let shards: [[(f64, f64); 3]; 4] = [
        [(-46.0, -46.0), (-20.0, -46.0), (-46.0, -33.0)],
        [(46.0, -46.0), (46.0, -24.0), (37.0, -46.0)],
        [(46.0, 46.0), (24.0, 46.0), (46.0, 35.0)],
        [(-46.0, 46.0), (-46.0, 27.0), (-36.0, 46.0)],
    ];
    for shard in shards {
        to.fill(&polygon(shard), rgb(0x241a48));
    }
}

fn clear_glass(to: &mut dyn Painter) {
    let stops = [(0.0, Color::WHITE), (0.55, rgb(0xf4f9ff)), (1.0, rgb(0xc4dcf4))];
    to.fill(&PANE, Ink::Radial { center: Point::new(-6.0, -8.0), radius: 72.0, stops: &stops });
    let diamond = polygon([(0.0, -46.0), (46.0, 0.0), (0.0, 46.0), (-46.0, 0.0)]);
    to.stroke(&diamond, Pen::new(rgb(0x7f94b8).alpha(0.55), 2.0));
    ripples(to, rgb(0x9fc0e4).alpha(0.22));
}

/// Blown glass is never quite even.
fn ripples(to: &mut dyn Painter, color: Color) {
    for (top, width) in [(-22.0, 7.0), (8.0, 3.0), (30.0, 5.0)] {
        let mut ripple = BezPath::new();
        ripple.move_to((-43.0, top + 10.0));
        ripple.curve_to((-14.0, top - 14.0), (10.0, top + 12.0), (43.0, top - 16.0));
        to.stroke(&ripple, Pen::new(color, width));
    }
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

/// A gem of flat facets, with a lead from each of its corners to the edge of the pane. The light is behind it.
fn leaded_gem(to: &mut dyn Painter, shade: Shade) {
    let color = palette::shade(shade);
    let sides: u8 = [3, 4, 5, 6, 8][usize::from(shade.0 - 1) / 2];
    let radius = 17.0 + 2.1 * f64::from(shade.0) + if sides == 3 { 3.0 } else { 0.0 };
    let turn = if sides == 8 { 0.5 } else { 0.0 };
    let angle = |corner: f64| TAU * (corner + turn) / f64::from(sides) - FRAC_PI_2;
    let at = |corner: f64, reach: f64| Point::ZERO + Vec2::from_angle(angle(corner)) * reach;
    // Thick glass is deeper in hue. To mix in grey would make the golds muddy.
    let depth = NIGHT_GLASS.mix(rgb(0xc23a00), f64::from(shade.0 - 1) / 9.0);
    let tinted = |amount: f64| match amount {
        0.0.. => color.mix(rgb(0xfff4e0), amount),
        _ => color.mix(depth, -amount),
    };

    to.within(Layer::clipped(PANE), |to| {
        for corner in (0..sides).map(f64::from) {
            // No two pieces come from the same sheet.
            let sheet = [0.0, -0.13, 0.05, -0.07, -0.17, 0.03, -0.1, -0.02][corner as usize];
            let stops =
                [(0.25, tinted(sheet + 0.2)), (0.62, tinted(sheet + 0.03)), (1.0, tinted(sheet - 0.26))];
            let piece = polygon([Point::ZERO, at(corner, 160.0), at(corner + 1.0, 160.0)]);
            to.fill(&piece, Ink::Radial { center: Point::ZERO, radius: 68.0, stops: &stops });
        }
        ripples(to, Color::WHITE.alpha(0.06));
        to.stroke(&rays(Point::ZERO, sides, angle(0.0), [radius, 70.0]), Pen::new(LEAD.alpha(0.7), 2.4));
    });
    for corner in (0..sides).map(f64::from) {
        let facing = (angle(corner + 0.5) - LIGHT).cos();
        let stops = [(0.0, tinted(0.5 + 0.045 * f64::from(shade.0))), (1.0, tinted(0.18 + 0.16 * facing))];
        let facet = polygon([Point::ZERO, at(corner, radius), at(corner + 1.0, radius)]);
        to.fill(&facet, Ink::Radial { center: Point::ZERO, radius, stops: &stops });
    }
    to.stroke(&rays(Point::ZERO, sides, angle(0.0), [0.0, radius]), Pen::new(LEAD.alpha(0.22), 1.4));
    to.stroke(&polygon((0..sides).map(|corner| at(corner.into(), radius))), Pen::new(LEAD.alpha(0.85), 3.0));
}

fn write_shade(to: &mut dyn Painter, shade: Shade) {
    to.fill(&Rect::new(-28.0, -24.0, 28.0, 24.0).to_rounded_rect(16.0), LEAD.alpha(0.82));
    let font = Font::new(Face::Sans, 46.0, Color::WHITE).bold().centered().fitting(50.0);
    to.text(&shade.0.to_string(), Point::ZERO, font);
}
