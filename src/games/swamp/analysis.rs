//! What is worked out once a turn, for the picture and the words to share.

use super::map::Spot;
use super::rules::{Danger, Deed, View, Voyage, lessons};

#[derive(Default)]
pub struct Analysis {
    /// Where you can sail, with the mana left there, or a dinghy's safe steps.
    pub reach: Vec<(Spot, i32)>,
    pub voyage: Option<Voyage>,
    /// In the dinghy's lesson: the way to the harbor, while there is one.
    pub crossing: Option<Vec<Deed>>,
    /// The legal deeds that are put forward with a pip or a tag. A lesson leaves out those that lead astray.
    pub offered: Vec<Deed>,
    pub dead_end: bool,
    dangers: Vec<(Deed, Danger)>,
}

impl Analysis {
    pub fn new(view: &View) -> Self {
        let sailing = !view.underfoot().is_land() && view.outcome.is_none();
        let is_crossing = view.lesson == lessons::DINGHY && view.outcome.is_none();
        let crossing = is_crossing.then(|| view.way_to_a_lantern()).flatten();
        Self {
            offered: crossing.as_ref().map_or(&view.legal[..], |deeds| &deeds[..1]).to_vec(),
            crossing,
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
