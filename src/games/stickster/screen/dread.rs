//! The page darkens, trembles and tears as he nears. It follows the tracker and the player's eyes, and nothing
//! else, so whatever fools them fools it.

use kurbo::{Affine, Point, Rect, Vec2};

use super::sketch::{fill, jitter, line, shape, stroke};
use super::style::RED;
use super::viewport::{Viewport, heading, point_of};
use crate::engine::paint::{Layer, Painter, Sprite, rgb};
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
const RIP_SIZE: f64 = 4.0;
/// A rip opens this often, and takes this long to open, and to have healed.
const RIP_GAP_TICKS: u32 = 36;
const OPENING_TICKS: f64 = 10.0;
const RIP_TICKS: u32 = 130;
/// How much more a rip ages in each tick that he is in sight.
const HASTENING_TICKS: u32 = 5;

#[derive(Default)]
pub struct Dread {
    /// From 0 to 1.
    level: f64,
    rips: Vec<Rip>,
}

/// Claw marks, somewhere on the side that he seems to be on.
struct Rip {
    /// In tiles.
    at: Point,
    way: Way,
    scale: f64,
    made: u32,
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
        self.level += (threat.map_or(0.0, |(_, level)| level) - self.level).clamp(-EBB, RISE);
        let body = &view.me.figure.body;
        self.rips.retain(|rip| view.now < rip.made + RIP_TICKS && body.from.level == body.at.level);
        // Once he is in sight they heal quickly, so that nothing draws the eye from him.
        if view.stickster.is_some() {
            for rip in &mut self.rips {
                rip.made = rip.made.saturating_sub(HASTENING_TICKS);
            }
        } else if let Some((way, level)) = threat.filter(|_| view.now.is_multiple_of(RIP_GAP_TICKS)) {
            let random = &mut Random::new(view.now.into());
            let (east, north) = way.delta();
            let angle = Vec2::new(east.into(), north.into()).atan2() + 0.8 * jitter(random);
            let at = point_of(view.me.at) + Vec2::from_angle(angle) * (6.5 - 2.0 * level + jitter(random));
            let way = Way::COMPASS[random.below(8) as usize];
            self.rips.push(Rip {
                at,
                way,
                scale: if level > TREMBLING { 1.0 } else { 0.55 },
                made: view.now,
            });
        }
    }

    /// From 0 until he is very close, to 1 as he charges.
    pub fn gloom(&self) -> f64 {
        (self.level - TREMBLING).max(0.0) / (1.0 - TREMBLING)
    }

    /// In tiles.
    pub fn tremor(&self) -> f64 {
        TREMOR * self.gloom()
    }

    pub fn rips(&self, to: &mut dyn Painter, viewport: &Viewport, page: Rect, time: f64) {
        for rip in &self.rips {
            let age = time + 1.0 - f64::from(rip.made);
            let out = heading(rip.way);
            let area = square(viewport.at(rip.at), viewport.tile * RIP_SIZE * rip.scale);
            // It is uncovered from one end, as the claws are drawn across.
            let opened = area - out * area.width() * (1.0 - age / OPENING_TICKS).max(0.0);
            let alpha = ((f64::from(RIP_TICKS) - age) / (3.0 * OPENING_TICKS)).min(1.0);
            to.within(Layer { alpha, ..Layer::clipped(viewport.snapped(page.intersect(opened))) }, |to| {
                to.sprite(Sprite::square("rips", rip.way as u32), area, &|to| claw_marks(to, out));
            });
        }
    }
}

fn claw_marks(to: &mut dyn Painter, out: Vec2) {
    const KINKS: u8 = 13;
    let random = &mut Random::new(7);
    let turn = Affine::rotate(out.atan2());
    for (aside, reach) in [(-18.0, 27.0), (-5.0, 44.0), (8.0, 37.0)] {
        let mut edges = [Vec::new(), Vec::new()];
        for kink in 0..=KINKS {
            let along = f64::from(kink) / f64::from(KINKS);
            let middle = aside * (0.75 + 0.25 * along) + 5.0 * (along * 3.0).sin() + jitter(random);
            let width = 3.4 * (along * std::f64::consts::PI).sin();
            for (edge, side) in edges.iter_mut().zip([-1.0, 1.0]) {
                let y = middle + side * width * (1.0 + 0.4 * jitter(random));
                edge.push(turn * Point::new(reach * (2.0 * along - 1.0) + jitter(random), y));
            }
        }
        let [near, far] = edges;
        let rip = shape(&near.iter().chain(far.iter().rev()).copied().collect::<Vec<_>>());
        // The paper's torn edge catches the light from above.
        fill(to, &(Affine::translate((0.9, 1.3)) * &rip), rgb(0xf3ead2));
        fill(to, &rip, rgb(0x120205));
        let depths: Vec<Point> = (3..=10).map(|kink| near[kink].midpoint(far[kink])).collect();
        stroke(to, &line(&depths), RED.alpha(0.35), 2.2);
        stroke(to, &line(&depths), RED, 0.6);
    }
}
