//! The lesson's steps: each stays until the player has done what it asks.

use serde::{Deserialize, Serialize};

use super::rules::{CLIP, Event, Life, View};

const STRIDES_TO_LEARN: u16 = 6;
/// Ticks for which a step that asks nothing is shown.
const READING_TICKS: u16 = 360;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Move,
    Fire,
    Tracker,
    Kill,
    Climb,
    Farewell,
}

pub const STEPS: [Step; 6] = [Step::Move, Step::Fire, Step::Tracker, Step::Kill, Step::Climb, Step::Farewell];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// An index in `STEPS`.
    step: u8,
    /// Strides into the first step, or ticks into any other.
    count: u16,
    /// He has caught the player during this step. It is not set for two, who may have shot each other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_caught: bool,
}

impl Lesson {
    /// `None` once the lesson is over.
    pub fn step(&self) -> Option<Step> {
        STEPS.get(usize::from(self.step)).copied()
    }

    pub fn follow(&mut self, view: &View, events: &[Event]) {
        let body = view.me.figure.body;
        let has_strode = body.set_out + 1 == view.now && body.from != body.at;
        if has_strode || self.step() != Some(Step::Move) {
            self.count = self.count.saturating_add(1);
        }
        self.was_caught |= view.screens == 1 && view.me.life != Life::Alive;
        let has_fired = view.me.dots < CLIP;
        let has_killed_him = view.levels > 1;
        let is_done = self.step().is_some_and(|step| match step {
            Step::Move => self.count >= STRIDES_TO_LEARN || has_fired,
            Step::Fire => has_fired,
            Step::Tracker => self.count >= READING_TICKS || has_killed_him,
            Step::Kill => has_killed_him,
            Step::Climb => body.from.level != body.at.level,
            Step::Farewell => self.count >= 2 * READING_TICKS || events.contains(&Event::RoundBegun),
        });
        if is_done {
            *self = Self { step: self.step + 1, ..Self::default() };
        }
    }
}
