//! Bursts and ripples. They run on real time, whatever the speed of the years.

use kurbo::{BezPath, Vec2};

use super::camera::Camera;
use super::palette::{GOLD, GREEN, ORANGE, PURPLE, RED, VIOLET, lettering, light};
use super::shapes::turn;
use crate::engine::Frame;
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::{Defeat, Event, Outcome, RING, STAR_POINTS, View, WELL};

const MAX_EFFECTS: usize = 24;
/// In milliseconds.
const JOLT: f64 = 450.0;
/// In steps.
const STALE: u32 = 600;

struct Effect {
    at: Vec2,
    color: Color,
    /// In squares.
    reach: f64,
    /// With none it is a ripple.
    sparks: u8,
    points: i32,
    age: f64,
    life: f64,
}

#[derive(Default)]
pub struct Effects {
    shown: Vec<Effect>,
    /// Milliseconds left of the shake that a blow gives.
    jolt: f64,
    /// The step of the last event.
    clock: u32,
}

impl Effects {
    fn add(&mut self, at: Vec2, color: Color, reach: f64, sparks: u8, points: i32) {
        if self.shown.len() == MAX_EFFECTS {
            self.shown.remove(0);
        }
        self.shown.push(Effect { at, color, reach, sparks, points, age: 0.0, life: 700.0 + 130.0 * reach });
    }

    pub fn show(&mut self, view: &View, event: &Event) {
        // A program may play centuries between two frames.
        if view.clock.saturating_sub(std::mem::replace(&mut self.clock, view.clock)) > STALE {
            self.shown.clear();
        }
        let here = view.habitat.body.at;
        let scored = |points| if view.lesson.is_some() { 0 } else { points };
        match *event {
            Event::Visited(star) => {
                let star = &view.sky.stars[star];
                self.add(star.at, light(star.kind), WELL, 0, scored(STAR_POINTS));
            }
            Event::Kill { at, points } => {
                let color = if points > 0 { ORANGE } else { PURPLE };
                let ends_swarm = points.abs() > 1;
                self.add(at, color, if ends_swarm { 2.2 } else { 0.9 }, 9, scored(points));
            }
            Event::Gate(index) => {
                let gate = view.trial.as_ref().map(|trial| trial.course.gates[index]);
                self.add(gate.map_or(here, |gate| gate.rail.at_step(view.clock).at), GOLD, 2.6, 12, 0);
            }
            Event::Retried | Event::Crossed { .. } => self.shown.clear(),
            Event::Burnt(swarm) => self.add(swarm.at, ORANGE, 1.1, 6, 0),
            Event::Hidden | Event::Befriended(_) | Event::Scooped | Event::Sown(_) => {
                self.add(here, GREEN, 3.0, 0, 0)
            }
            Event::Scoured if view.clock.is_multiple_of(6) => self.add(here, VIOLET, 1.4, 8, 0),
            Event::Ended(Outcome::Lost(Defeat::Beam | Defeat::Caught))
            | Event::Hit
            | Event::Rewound(_)
            | Event::Grazed => {
                self.jolt = JOLT;
                self.add(here, RED, 2.2, 14, 0);
            }
            Event::Ended(Outcome::Lost(Defeat::Crash)) => {
                self.jolt = JOLT;
                self.add(here, GOLD, 5.0, 40, 0);
                self.add(here, Color::WHITE, 2.6, 23, 0);
            }
            Event::Ended(Outcome::Won) if view.is_classic() => {}
            Event::Victory(_) | Event::Ended(Outcome::Graduated | Outcome::Won) => {
                self.add(here, GOLD, 9.0, 0, 0);
                self.add(here, GOLD, 4.5, 30, 0);
            }
            Event::Learned => self.add(here, GOLD, 2.0, 0, 0),
            _ => {}
        }
    }

    pub fn close_orbit(&mut self, view: &View) {
        if let Some(well) = view.well {
            self.add(view.sky.stars[well.star].at, GREEN, RING * 1.6, 0, 0);
        }
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.jolt = (self.jolt - elapsed).max(0.0);
        self.shown.retain_mut(|effect| {
            effect.age += elapsed;
            effect.age < effect.life
        });
    }

    pub fn is_busy(&self) -> bool {
        !self.shown.is_empty()
    }

    pub fn shake(&self, frame: &Frame) -> Vec2 {
        turn(self.jolt * 0.023) * if frame.reduced_motion { 0.0 } else { 6.0 * self.jolt / JOLT }
    }

    pub fn draw(&self, to: &mut dyn Painter, camera: &Camera) {
        for effect in &self.shown {
            let at = camera.place(effect.at);
            let left = 1.0 - effect.age / effect.life;
            let spread = if camera.calm { 0.6 } else { ease_out(1.0 - left) };
            let reach = effect.reach * camera.scale * spread;
            to.ring(at, reach, Pen::new(effect.color.alpha(left), 1.0));
            if effect.sparks > 0 {
                let mut sparks = BezPath::new();
                for spark in 0..effect.sparks {
                    let spark = f64::from(spark);
                    let flight = turn(spark * 0.382) * (reach * (0.5 + (spark * 0.73).fract() * 0.7));
                    sparks.segment(at + flight * (1.0 - 0.35 * left), at + flight);
                }
                let flash = Layer::faded(left * left * left);
                to.within(flash, |to| to.halo(at, effect.reach * camera.scale, effect.color));
                let color = effect.color.mix(Color::WHITE, left * 0.7).alpha(left * 1.5);
                to.stroke(&sparks, Pen::new(color, 1.0));
            }
            if effect.points != 0 {
                let font = lettering(14.0 * camera.unit, Color::WHITE.alpha(left * 2.0)).bold().centered();
                let sign = if effect.points > 0 { "+" } else { "" };
                // To the side, since labels stand above and below.
                to.text(&format!("{sign}{}", effect.points), at + Vec2::new(24.0 + 20.0 * spread, 0.0), font);
            }
        }
    }
}
