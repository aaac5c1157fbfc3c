//! The lesson's prompts: each stays until the player has done what it asks.

use serde::{Deserialize, Serialize};

use crate::games::stickster::rules::{CLIP, Event, View};

/// For keys, and for touch.
const PROMPTS: [[&str; 2]; 6] = [
    [
        "Move with {n} {w} {s} {e} or the arrows. He is asleep, so look around.",
        "Drag on the left to move. He is asleep, so look around.",
    ],
    [
        "Press {fire} to shoot the way you face. The noise will wake him.",
        "Drag on the right to aim, and let go to fire. The noise will wake him.",
    ],
    ["Six dots refill in three seconds. The red arrow is your tracker, and the number says how far he is.";
        2],
    ["He is coming. Wait at the end of a long lane, and hit him three times, straight on."; 2],
    [
        "He is back, one level down. Find a ladder in a hole, stand on it and press {down}.",
        "He is back, one level down. Find a ladder in a hole, stand on it and tap “climb”.",
    ],
    ["That is all there is to know. Most kills in ten minutes wins."; 2],
];
const STRIDES_TO_LEARN: u16 = 6;
/// Ticks for which a prompt that asks nothing is shown.
const READING_TIME: u16 = 360;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lesson {
    step: u8,
    /// Strides or ticks into this step.
    count: u16,
}

impl Lesson {
    pub fn follow(&mut self, view: &View, events: &[Event]) {
        let body = view.me.figure.body;
        let strode = body.set_out + 1 == view.now && body.from != body.at;
        self.count = self.count.saturating_add(u16::from(self.step > 0 || strode));
        let done = match self.step {
            0 => self.count >= STRIDES_TO_LEARN || view.me.dots < CLIP,
            1 => view.me.dots < CLIP,
            2 => self.count >= READING_TIME || view.levels > 1,
            3 => view.levels > 1,
            4 => body.from.level != body.at.level,
            5 => self.count >= 2 * READING_TIME || events.contains(&Event::RoundBegun),
            _ => false,
        };
        if done {
            *self = Self { step: self.step + 1, count: 0 };
        }
    }

    pub fn prompt(&self, touch: bool) -> Option<&'static str> {
        PROMPTS.get(usize::from(self.step)).map(|prompt| prompt[usize::from(touch)])
    }
}
