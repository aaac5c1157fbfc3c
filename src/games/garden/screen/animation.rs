//! Shows the events of a step one after another. The game itself has already moved on.

use std::collections::VecDeque;

use super::sounds;
use crate::engine::cue::Cue;
use crate::games::garden::rules::{Event, Outcome, Side, View};

pub struct Animation {
    /// The game as it stood before the event now showing.
    pub shown: View,
    waiting: VecDeque<Event>,
    /// Milliseconds into the first waiting event.
    clock: f64,
}

/// The Rogue takes no longer over a path of more squares than this.
const LONGEST_TIMED_PATH: usize = 16;

/// In milliseconds.
fn duration(event: &Event) -> f64 {
    match event {
        Event::Stayed { .. } | Event::Skipped { .. } => 70.0,
        Event::Stepped { .. } => 130.0,
        Event::Shifted { side: Side::Keeper, .. } => 150.0,
        // The player did not choose it, and needs time to see it.
        Event::Shifted { side: Side::Foe, .. } => 260.0,
        Event::GardenShifted { .. } | Event::GardenBrightened { .. } => 190.0,
        Event::ClueChanged { .. } | Event::RogueShutOut => 0.0,
        Event::PortalOpened { number: 3, .. } => 1500.0,
        Event::PortalOpened { .. } => 520.0,
        Event::Rogue(rampage) => {
            let pace = if rampage.found_prey() { 1.7 } else { 1.0 };
            pace * (480.0 + 55.0 * rampage.path.len().min(LONGEST_TIMED_PATH) as f64)
        }
        Event::Burst { .. } => 380.0,
        Event::Turmoil { .. } => 360.0,
    }
}

/// The progress at which a move, eased as all are, has gone this share of its way.
pub fn progress_at(share: f64) -> f64 {
    1.0 - (1.0 - share).cbrt()
}

impl Animation {
    pub fn new(view: &View) -> Self {
        Self { shown: view.clone(), waiting: VecDeque::new(), clock: 0.0 }
    }

    /// Starts on a step's events, cutting short whatever was showing.
    pub fn begin(&mut self, before: View, events: &[Event], cues: &mut Vec<Cue>) {
        *self = Self { shown: before, waiting: events.iter().cloned().collect(), clock: 0.0 };
        self.sound(cues);
    }

    /// Adds a step's events to those that are still showing.
    pub fn followed_by(mut self, events: &[Event]) -> Self {
        self.waiting.extend(events.iter().cloned());
        self
    }

    /// The first event has already been seen to go this share of its way.
    pub fn skip_to(&mut self, share: f64) {
        self.clock = self.waiting.front().map_or(0.0, duration) * progress_at(share);
    }

    /// The event now showing, and how far through it is, from 0 to 1.
    pub fn now(&self) -> Option<(&Event, f64)> {
        self.waiting.front().map(|event| (event, self.clock / duration(event).max(1.0)))
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn advance(&mut self, elapsed: f64, latest: &View, cues: &mut Vec<Cue>) {
        self.clock += elapsed;
        while let Some(event) = self.waiting.pop_front_if(|event| self.clock >= duration(event)) {
            self.clock -= duration(&event);
            self.shown.imagine(event);
            if elapsed.is_finite() {
                self.sound(cues);
            }
            if self.waiting.is_empty() {
                self.shown = latest.clone();
                if let Some(Outcome::Dusk(winner)) = latest.outcome {
                    cues.push(sounds::finale(winner, latest));
                }
            }
        }
    }

    fn sound(&self, cues: &mut Vec<Cue>) {
        cues.extend(self.waiting.front().and_then(|event| sounds::of(event, &self.shown)));
    }
}
