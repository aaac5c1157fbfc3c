//! The Rogue, the portal arches and the notebook's rings, each drawn in a square from -50 to 50.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::palette::{self, LEAD, ROGUE};
use crate::engine::paint::{Color, Ink, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::games::garden::rules::Side;

pub fn rogue(to: &mut dyn Painter, place: Rect) {
    to.sprite(Sprite::square("rogue", 0), place, &|to| {
        let spike = |index: u8| {
            let reach = [48.0, 29.0, 41.0, 27.0, 45.0, 30.0][usize::from(index % 6)];
            Point::ZERO + Vec2::from_angle(TAU * f64::from(index) / 24.0 + 0.1) * reach
        };
        let stops = [(0.0, rgb(0x1c0208)), (0.5, rgb(0x5d0713)), (0.8, ROGUE), (1.0, rgb(0xffb067))];
        let body = polygon((0..24).map(spike));
        to.fill(&body, Ink::Radial { center: Point::ZERO, radius: 48.0, stops: &stops });
        for x in [-1.0, 1.0] {
            to.fill(&polygon([(21.0 * x, -15.0), (4.0 * x, -4.0), (15.0 * x, 0.0)]), rgb(0xfff1b8));
        }
        let teeth = (0..7).map(|tooth| (f64::from(tooth) * 5.0 - 15.0, 10.0 + f64::from(tooth % 2) * 7.0));
        to.stroke(&polyline(teeth), Pen::new(rgb(0xfff1b8), 2.8));
    });
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arch {
    /// Another portal comes first.
    Later,
    Next,
    Open,
}

impl Arch {
    pub fn of(number: u8, opened: u8) -> Self {
        match number.cmp(&(opened + 1)) {
            std::cmp::Ordering::Less => Self::Open,
            std::cmp::Ordering::Equal => Self::Next,
            std::cmp::Ordering::Greater => Self::Later,
        }
    }
}

fn arch_outline() -> BezPath {
    let mut outline = polyline([(-33.0, 37.0), (-33.0, -4.0)]);
    outline.curve_to((-33.0, -24.0), (-14.0, -33.0), (0.0, -42.0));
    outline.curve_to((14.0, -33.0), (33.0, -24.0), (33.0, -4.0));
    outline.line_to((33.0, 37.0));
    outline
}

/// A portal on a score card, too small for detail: solid once it is open.
pub fn portal_pip(to: &mut dyn Painter, place: Rect, side: Side, open: bool) {
    to.sprite(Sprite::square("pip", side as u32 * 2 + u32::from(open)), place, &|to| {
        let mut outline = arch_outline();
        let color = palette::side(side);
        outline.close_path();
        to.fill(&outline, if open { color } else { LEAD });
        to.stroke(&outline, Pen::new(if open { color } else { color.alpha(0.55) }, 7.0));
    });
}

/// Round a square that fits every clue.
pub fn ring(to: &mut dyn Painter, place: Rect, side: Side) {
    to.sprite(Sprite::square("ring", side as u32), place, &|to| {
        let ring = Circle::new(Point::ZERO, 42.0);
        to.stroke(&ring, Pen::new(LEAD, 15.0));
        to.stroke(&ring, Pen::new(palette::side(side), 8.0));
        to.stroke(&ring, Pen::new(Color::WHITE, 3.0).dashed(14.0));
    });
}

/// Across the foot of a puzzle's portal, while it is shut for want of the lead.
fn bars(to: &mut dyn Painter, color: Color) {
    let mut bars = polyline([(-33.0, 14.0), (33.0, 14.0)]);
    for x in [-16.0, 0.0, 16.0] {
        bars.extend(polyline([(x, 4.0), (x, 37.0)]));
    }
    to.stroke(&bars, Pen::new(LEAD, 8.0));
    to.stroke(&bars, Pen::new(color.mix(Color::WHITE, 0.3), 3.5));
}

/// A pointed arch, hollow so that the pane shows through. Its plaque bears its number, or a tick once it is
/// open. The Foe's has horns. A puzzle's has the number 0, and no plaque.
pub fn arch(to: &mut dyn Painter, place: Rect, side: Side, number: u8, state: Arch) {
    let variant = (side as u32 * 4 + u32::from(number)) * 4 + state as u32;
    to.sprite(Sprite::square("arch", variant), place, &|to| {
        let color = palette::side(side);
        let color = if state == Arch::Later && number > 0 { color.mix(rgb(0x4a4468), 0.45) } else { color };
        let outline = arch_outline();
        if state == Arch::Open {
            let stops = [(0.0, color.mix(Color::WHITE, 0.6).alpha(0.85)), (0.7, color.alpha(0.12))];
            let light = Ink::Linear { from: (0.0, -42.0).into(), to: (0.0, 37.0).into(), stops: &stops };
            to.fill(&outline, light);
        }
        if side == Side::Foe {
            for x in [-1.0, 1.0] {
                to.fill(&polygon([(20.0 * x, -32.0), (44.0 * x, -46.0), (35.0 * x, -12.0)]), color);
            }
        }
        to.stroke(&outline, Pen::new(LEAD, 15.0));
        to.stroke(&outline, Pen::new(color, 8.0));
        let shine = if state == Arch::Later { 0.1 } else { 0.7 };
        to.stroke(&outline, Pen::new(Color::WHITE.alpha(shine), 2.2));
        if number == 0 {
            if state == Arch::Later {
                bars(to, color);
            }
            return;
        }

        let half = 10.0 + 6.0 * f64::from(number);
        let plaque = Rect::new(-half, 14.0, half, 48.0).to_rounded_rect(7.0);
        let (ground, ink) = if state == Arch::Later { (LEAD, color) } else { (color, LEAD) };
        to.fill(&plaque, ground);
        to.stroke(&plaque, Pen::new(ink, 2.5));
        if state == Arch::Open {
            return to.stroke(&polyline([(-8.0, 32.0), (-2.0, 39.0), (8.0, 23.0)]), Pen::new(ink, 6.5));
        }
        for stroke in 0..number {
            let x = 12.0 * f64::from(stroke) - 6.0 * f64::from(number - 1);
            to.line((x, 23.0), (x, 39.0), Pen::new(ink, 6.0));
        }
    });
}
