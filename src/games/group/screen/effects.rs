//! Short-lived marks of what a unit has just done.

use kurbo::{Point, Rect};

use super::colors::ICE;
use super::crowd::coat;
use super::sheet::Sheet;
use crate::engine::paint::{Color, Font, Painter, Pen, ease_out, rays};
use crate::games::group::rules::{Area, Deed};
use crate::games::group::words::signs;

/// In milliseconds.
const LIFE: f64 = 650.0;
const MAX_EFFECTS: usize = 48;
/// Pictures in the life of a ripple.
const RIPPLE_POSES: f64 = 26.0;

struct Effect {
    deed: Deed,
    number: u32,
    at: Point,
    age: f64,
}

impl Effect {
    /// A ring that a whole crowd makes at once, so it is copied and not stroked.
    fn ripple(&self, to: &mut dyn Painter, sheet: &Sheet, reach: f64, color: Color) {
        let pose = (self.age / LIFE * RIPPLE_POSES).floor();
        let progress = pose / RIPPLE_POSES;
        let width = sheet.width(0.07);
        let radius = sheet.scale * (0.5 + reach * ease_out(progress));
        let canvas = Rect::ZERO.inflate(radius + width, radius + width);
        let sprite = sheet.sprite("ripple", (pose as u32) << 8 | self.deed as u32, canvas);
        to.sprite(sprite, canvas + sheet.at(self.at).to_vec2(), &|to| {
            to.ring(Point::ZERO, radius, Pen::new(color.alpha(1.0 - progress), width));
        });
    }
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn add(&mut self, deed: Deed, number: u32, at: Point) {
        let repeats = |old: &Effect| old.deed == deed && old.number == number && old.age < LIFE / 3.0;
        if !self.0.iter().any(repeats) {
            self.0.drain(..self.0.len().saturating_sub(MAX_EFFECTS));
            self.0.push(Effect { deed, number, at, age: 0.0 });
        }
    }

    /// Says whether any are left.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        self.0.retain_mut(|effect| {
            effect.age += elapsed;
            effect.age < LIFE
        });
        !self.0.is_empty()
    }

    /// How far the spring in `area` still stands out, from 1 to 0.
    pub fn recoil(&self, area: Area) -> f64 {
        let here = |effect: &&Effect| {
            effect.deed == Deed::Sprang && area.rect().inflate(0.6, 0.6).contains(effect.at)
        };
        self.0.iter().rfind(here).map_or(0.0, |effect| 1.0 - ease_out(effect.age / LIFE))
    }

    pub fn draw(&self, to: &mut dyn Painter, sheet: &Sheet) {
        for effect in &self.0 {
            let center = sheet.at(effect.at);
            let fade = 1.0 - effect.age / LIFE;
            let grown = ease_out(effect.age / LIFE);
            let ring = |to: &mut dyn Painter, reach: f64, color: Color| {
                let radius = sheet.scale * (0.5 + reach * grown);
                to.ring(center, radius, sheet.pen(color.alpha(fade), 0.07));
            };
            let burst = |to: &mut dyn Painter, count: u8, color: Color| {
                let radii = [0.2 + grown, 0.55 + 0.7 * grown].map(|radius| radius * sheet.scale);
                let spokes = rays(center, count, effect.number.into(), radii);
                to.stroke(&spokes, sheet.pen(color.alpha(fade), 0.12));
            };
            let word = |to: &mut dyn Painter, text: &str, color: Color| {
                let size = sheet.type_size((sheet.scale * 0.55).max(11.0));
                let font = Font { size, ..sheet.lettering(color.alpha(fade.sqrt())) };
                let y = (center.y - sheet.scale * (0.7 + grown))
                    .min(sheet.bounds.y1 - sheet.scale * (0.4 + grown));
                to.text(text, Point::new(center.x, y), font);
            };
            match effect.deed {
                Deed::Saved => {
                    burst(to, 10, sheet.colors.home);
                    word(to, signs::SAVED, sheet.colors.home);
                }
                Deed::Spiked => {
                    burst(to, 9, coat(effect.number));
                    ring(to, 0.5, sheet.colors.harm);
                }
                Deed::Fell => word(to, signs::FELL, sheet.colors.harm.mix(sheet.colors.line, 0.4)),
                Deed::Froze => burst(to, 6, ICE),
                Deed::Dashed => burst(to, 5, sheet.colors.line),
                Deed::Signalled => {
                    [5.0, 9.0, 14.0].into_iter().for_each(|reach| ring(to, reach, sheet.colors.wire))
                }
                Deed::Switched => effect.ripple(to, sheet, 0.3, sheet.colors.wire),
                Deed::Jumped => effect.ripple(to, sheet, -0.3, sheet.colors.line.alpha(0.5)),
                Deed::Born | Deed::Sprang => {}
            }
        }
    }
}
