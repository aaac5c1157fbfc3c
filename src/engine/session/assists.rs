//! Decides what counts as help.

use super::Session;
use crate::engine::results::{Assist, PastGame};
use crate::engine::seed::Seed;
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

    /// Anyone may try a puzzle or a trial again, but a puzzle's hints are not forgotten.
    fn recall_games(&mut self, played: &[PastGame]) {
        let description = T::describe();
        let options = self.origin.options_by_name();
        let mode = description.mode_of(&options);
        // No option changes which level the bank gives.
        let key = |options| match description.mode_of(options) {
            mode if mode.draws_from_bank(options) => Some(mode.name.into()),
            mode => mode.uses_seed(options).then(|| description.options_key(options)),
        };
        let Some(own) = key(&options) else { return };
        // Other seeds give a bank's puzzle too. One that only comes up again by chance is no help.
        let shares_levels = mode.puzzle && mode.draws_from_bank(&options);
        let level_of = |Seed(seed)| if shares_levels { seed % u64::from(mode.bank_size) } else { seed };
        let level = level_of(self.origin.seed);
        let mut same = played
            .iter()
            .filter(|past| level_of(past.seed) == level && key(&past.options).as_ref() == Some(&own));
        if !mode.is_practised() && same.next().is_some() {
            self.mark(Assist::RepeatedSeed);
        } else if mode.puzzle && same.any(|past| past.hinted == Some(true)) {
            self.mark(Assist::Hint);
        }
    }

    fn recall_hints(&mut self) {
        if T::can_use_hints(&self.first().view, self.status()) {
            self.mark(Assist::Hint);
        }
    }
}
