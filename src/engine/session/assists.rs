//! Decides what counts as help.

use super::Session;
use crate::engine::results::{Assist, PastGame};
use crate::engine::{Advice, Assists, GameDefinition, Inspect, Pilot, Screen};

impl<T: GameDefinition> Assists for Session<T> {
    fn mark(&mut self, assist: Assist) {
        if !self.assisted.contains(&assist) {
            self.assisted.push(assist);
        }
    }

    fn hint(&mut self) {
        let first = self.first();
        let Some(Advice { input, reason }) = first.pilot.choose(&first.view) else { return };
        let advice = Advice { input, reason: reason.to_string() };
        self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.advised(scene, advice));
        self.mark(Assist::Hint);
    }

    /// A puzzle asks for no reflexes, and has speeds of its own.
    fn set_speed(&mut self, percent: u32) {
        if !self.is_puzzle() {
            self.slowing = f64::from(percent.clamp(1, 100)) / 100.0;
        }
    }

    fn recall_games(&mut self, played: &[PastGame]) {
        let description = T::describe();
        let list = description.list_key(&self.origin.options_by_name());
        let is_this_game =
            |past: &PastGame| past.seed == self.origin.seed && description.list_key(&past.options) == list;
        if !self.is_puzzle() && played.iter().any(is_this_game) {
            self.mark(Assist::RepeatedSeed);
        }
    }

    fn recall_hints(&mut self) {
        if T::can_use_hints(&self.first().view, self.status()) {
            self.mark(Assist::Hint);
        }
    }
}
