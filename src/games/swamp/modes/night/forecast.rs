//! What a deed will do. A night has no dice, so this is exact.

use super::Night;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Deed, Event, Human, Outcome};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// The humans once you have moved, each with the step that he will then take.
    pub humans: Vec<Human>,
    /// Where humans who will be gone now stand.
    pub removed: Vec<Spot>,
    pub is_seen: bool,
    pub is_wading: bool,
    /// The mana that those two take, beside the deed's own cost.
    pub toll: i32,
    /// The Shroud is spent, in place of that toll.
    pub is_spared: bool,
    pub outcome: Option<Outcome>,
}

impl Night {
    pub fn forecast(&self, deed: Deed) -> Forecast {
        let mut events = Vec::new();
        let mut halfway = self.clone();
        halfway.play_your_part(deed, &mut events);
        let gone = |event: &Event| match event {
            Event::Spooked(human) | Event::Scared(human) | Event::Dunked(human) => Some(human.at),
            _ => None,
        };
        let removed = events.iter().filter_map(gone).collect();
        let mut after = self.clone();
        events.clear();
        after.play(deed, &mut events);
        let mut humans = halfway.world.humans;
        // Where the turn ends with your part of it, nobody steps.
        if !events.iter().any(|event| matches!(event, Event::Walked { .. })) {
            humans.iter_mut().for_each(|human| human.route = Default::default());
        }
        let is_seen = events.iter().any(|event| matches!(event, Event::Seen(_)));
        let is_wading = events.contains(&Event::Waded);
        let drained = if is_seen { self.tonight.drain.min(self.mana_after(deed)).max(1) } else { 0 };
        let toll = drained + i32::from(is_wading);
        let is_spared = events.contains(&Event::Spared);
        Forecast { humans, removed, is_seen, is_wading, toll, is_spared, outcome: after.outcome }
    }
}
