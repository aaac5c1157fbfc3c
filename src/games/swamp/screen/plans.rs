//! What is worked out once a turn, for the picture and the words to share.

use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::danger::Danger;
use crate::games::swamp::rules::voyage::Voyage;
use crate::games::swamp::rules::{Deed, View};

#[derive(Default)]
pub struct Plans {
    /// Where you can sail, with the mana left there, or a dinghy's safe steps.
    pub reach: Vec<(Spot, i32)>,
    pub voyage: Option<Voyage>,
    pub dead_end: bool,
    dangers: Vec<(Deed, Danger)>,
}

impl Plans {
    pub fn new(view: &View) -> Self {
        let sailing = !view.underfoot().is_land() && view.outcome.is_none();
        Self {
            reach: if sailing { view.reach() } else { Vec::new() },
            voyage: view.best_voyage(),
            dead_end: view.is_dead_end(),
            dangers: view.legal.iter().map(|&deed| (deed, view.danger(deed))).collect(),
        }
    }

    pub fn danger(&self, deed: Deed) -> Danger {
        self.dangers.iter().find(|(known, _)| *known == deed).map_or(Danger::Safe, |(_, danger)| *danger)
    }
}
