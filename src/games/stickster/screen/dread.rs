//! The page darkens, trembles and tears as he nears. It follows the tracker and the player's eyes, and nothing
//! else, so whatever fools them fools it.

use kurbo::{Affine, Point, Vec2};

use super::paper::Paper;
use super::sketch::{fill, jitter, shape, stroke, tangle};
use super::style::RED;
use super::viewport::{Viewport, heading};
use crate::engine::paint::{Color, Painter, Sprite, ease_out, rgb};
use crate::engine::random::Random;
use crate::engine::ui::square;
use crate::games::stickster::rules::{Life, TrackerReading, View, Way};

/// The most that it changes in a tick.
const RISE: f64 = 0.03;
const EBB: f64 = 0.012;
/// Below this the page lies still.
const TREMBLING: f64 = 0.55;
/// In tiles.
const TREMOR: f64 = 0.045;
const RIP_LENGTH: f64 = 4.6;
const TURN_TICKS: f64 = 40.0;

#[derive(Default)]
pub struct Dread {
    /// From 0 to 1, for each point of the compass.
    sides: [f64; 8],
}

/// Which way he seems to be, and how pressing that is.
fn threat(view: &View) -> Option<(Way, f64)> {
    if view.me.life != Life::Alive || view.is_monster() || !view.is_in_play() {
        return None;
    }
    if let Some(him) = view.stickster.filter(|him| him.stance.has_seen_prey()) {
        return view.me.at.bearing(him.body.at).filter(|_| !him.asleep).map(|way| (way, 1.0));
    }
    match view.tracker {
        TrackerReading::Near(way, _) if view.tracker.is_very_close() => Some((way, 0.85)),
        TrackerReading::Near(way, _) if view.tracker.is_close() => Some((way, 0.5)),
        _ => None,
    }
}

impl Dread {
    pub fn follow(&mut self, view: &View) {
        let threat = threat(view);
        for (way, level) in Way::COMPASS.into_iter().zip(&mut self.sides) {
            let wanted = threat.filter(|&(from, _)| from == way).map_or(0.0, |(_, level)| level);
            *level += (wanted - *level).clamp(-EBB, RISE);
        }
    }

    /// From 0 to 1.
    pub fn level(&self) -> f64 {
        self.sides.iter().sum::<f64>().min(1.0)
    }

    /// In tiles.
    pub fn tremor(&self) -> f64 {
        TREMOR * (self.level() - TREMBLING).max(0.0) / (1.0 - TREMBLING)
    }

    /// Claw marks run in from the edge of the window, on his side.
    pub fn rips(&self, to: &mut dyn Painter, viewport: &Viewport) {
        let length = viewport.tile * RIP_LENGTH;
        for (way, &level) in Way::COMPASS.into_iter().zip(&self.sides).filter(|(_, level)| **level > 0.0) {
            let out = heading(way);
            let center = viewport.toward_edge(out, viewport.bounds) + out * length * (0.75 - 1.05 * level);
            let sprite = Sprite::square("rips", way as u32);
            to.sprite(sprite, square(center, length * 1.5), &|to| claw_marks(to, out));
        }
    }
}

fn claw_marks(to: &mut dyn Painter, out: Vec2) {
    const KINKS: u8 = 13;
    let random = &mut Random::new(7);
    let turn = Affine::rotate(out.atan2());
    for (aside, tip) in [(-21.0, -24.0), (-7.0, -44.0), (8.0, -37.0), (21.0, -15.0)] {
        let mut edges = [Vec::new(), Vec::new()];
        for kink in 0..=KINKS {
            let along = f64::from(kink) / f64::from(KINKS);
            let middle = aside * (0.75 + 0.25 * along) + 5.0 * (along * 3.0).sin() + jitter(random);
            let width = 5.0 * (along * along * 1.4 + along * 1.7).sin();
            for (edge, side) in edges.iter_mut().zip([-1.0, 1.0]) {
                let y = middle + side * width * (1.0 + 0.4 * jitter(random));
                edge.push(turn * Point::new(tip + (44.0 - tip) * along + jitter(random), y));
            }
        }
        let [near, far] = edges;
        let rip = shape(&near.iter().chain(far.iter().rev()).copied().collect::<Vec<_>>());
        stroke(to, &rip, rgb(0xf3ead2), 1.7);
        fill(to, &rip, rgb(0x120205));
        for kink in [6, 8, 10] {
            stroke(to, &tangle(random, near[kink].midpoint(far[kink]), 3.2, 8), RED, 0.35);
        }
    }
}

/// The last page lifts from the right and is swept away. `time` is in ticks since the new one began.
pub fn page_turn(to: &mut dyn Painter, viewport: &Viewport, last: &Paper, time: f64) {
    if time >= TURN_TICKS {
        return;
    }
    let Point { x: width, y: height } = Point::new(viewport.bounds.x1, viewport.bounds.y1);
    let turned = ease_out((time / TURN_TICKS).powi(2));
    let slant = height * 0.25;
    let fold = (width + slant) * (1.0 - turned);
    let flap = (width * 0.5 * turned).min(fold);
    let band = |from: f64, until: f64| {
        shape(&[(from, 0.0), (until, 0.0), (until - slant, height), (from - slant, height)].map(Point::from))
    };
    for reach in [0.1, 0.25, 0.45] {
        fill(to, &band(fold, fold + flap * reach), Color::BLACK.alpha(0.18));
    }
    fill(to, &band(-slant, fold), last.unknown);
    fill(to, &band(fold - flap * 1.08, fold), Color::BLACK.alpha(0.2));
    fill(to, &band(fold - flap, fold), last.floor);
    fill(to, &band(fold - flap * 0.14, fold), last.unknown.alpha(0.45));
}
