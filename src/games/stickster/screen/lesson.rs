//! The lesson's prompts: each stays until the player has done what it asks.

use serde::{Deserialize, Serialize};

use super::words;
use crate::games::stickster::rules::{CLIP, Event, Reading, View, Way};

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

    pub fn prompt(&self, view: &View, touch: bool) -> Option<String> {
        let is_shared = view.screens > 1;
        let text = match (self.step, is_shared, touch) {
            (0, false, false) => "Move with {n} {w} {s} {e}. He is asleep, so look around.",
            (0, false, true) => "Drag on the left to move. He is asleep, so look around.",
            (0, true, false) => {
                "Blue moves with {n} {w} {s} {e}, and Green with {n2} {w2} {s2} {e2}. A shot wakes him."
            }
            (0, true, true) => "A half each. Drag on the left of your half to move. A shot wakes him.",
            (1, false, false) => "Press {fire} to shoot the way you face. The noise will wake him.",
            (1, false, true) => "Drag on the right to aim, and let go to fire. The noise will wake him.",
            (1, true, false) => {
                "Blue fires with {fire}, and Green with {fire2}. Your dots can hit each other."
            }
            (1, true, true) => "Drag on the right of your half to aim, and let go to fire.",
            (2, false, _) => {
                "Six dots refill in three seconds. The red arrow is your tracker, and the number says how far he is."
            }
            (2, true, _) => {
                "Six dots refill in three seconds. Each of you has a red arrow that points to him."
            }
            (3, ..) => "He is coming. Wait at the end of a long lane, and hit him three times, straight on.",
            (4, false, _) => return Some(way_to_him(view, touch)),
            (4, true, false) => {
                "Ladders join the levels. On one, Blue climbs with {up} {down}, and Green with {up2} {down2}."
            }
            (4, true, true) => "Ladders join the levels. Stand on one, and tap your left stick to climb.",
            (5, ..) => "That is all there is to know. The top score after ten minutes wins.",
            _ => return None,
        };
        Some(text.into())
    }
}

/// He and the player may each be on any level by now, so the ladder to look for follows the tracker.
fn way_to_him(view: &View, touch: bool) -> String {
    let (news, way) = match view.tracker {
        Reading::Near(..) => return "He is on your level. Follow the red arrow, or try a ladder.".into(),
        Reading::NoSignal if view.me.at.level == view.levels => {
            return "He comes back on the lowest level, which is this one. Find a long lane.".into();
        }
        Reading::NoSignal => ("He will be back below you.", Way::Down),
        Reading::Level(level) if words::way_to(view, level) == Way::Up => ("He is above you.", Way::Up),
        Reading::Level(_) => ("He is below you.", Way::Down),
    };
    let ladder = if way == Way::Up { "a free-standing ladder" } else { "a ladder in a hole" };
    let climb = match way {
        _ if touch => "tap “climb”",
        Way::Up => "press {up}",
        _ => "press {down}",
    };
    format!("{news} Find {ladder}, stand on it and {climb}.")
}
