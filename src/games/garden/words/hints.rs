//! The pilot's plan, as a hint.

use std::fmt;

use crate::engine::panel::Note;
use crate::engine::words::{capitalized, paragraph};
use crate::games::garden::pilot::{Purpose, Reason, Shift};
use crate::games::garden::rules::{Phase, View};

impl fmt::Display for Reason {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let shift = match self.shift {
            Shift::Skip => "skip the shift".into(),
            Shift::Ride => "shift your own row".into(),
            Shift::Row(row) => format!("shift row {}", row + 1),
        };
        let purpose = match self.purpose {
            Purpose::Win => "that opens the third portal",
            Purpose::TryCandidate => "that tries a square which fits the clue",
            Purpose::OpenCorner => "that opens your next portal",
            Purpose::BlockRogue => "that makes it harder for the Rogue to reach you",
            Purpose::GuideRogue => "that helps the Rogue reach the Keeper",
            Purpose::DelayRogue => "the Foe will score too little to bring the Rogue",
            Purpose::TakeLead => "you need the lead before the third portal will open",
            Purpose::NearCandidate => "that takes you nearer a square which fits the clue",
            Purpose::NearCorner => "that shortens the way to your next portal",
            Purpose::BaitFoe => "that lures the Foe onto a gem which scores it little",
            Purpose::Balance => "it is the best balance of points and safety",
        };
        match (self.phase, self.step) {
            (Phase::Shift, _) => write!(to, "{}: {purpose}.", capitalized(&shift)),
            (Phase::Step, None) => write!(to, "Stay, then {shift}: {purpose}."),
            (Phase::Step, Some(way)) => write!(to, "Step {}, then {shift}: {purpose}.", way.name()),
        }
    }
}

/// A hint takes a warning's place in the panel, so it repeats the warning.
pub fn note(view: &View, reason: String) -> Note {
    let warning = if view.keeper_is_in_danger() { "Beware: the Rogue may come this turn." } else { "" };
    Note::hint(paragraph([&reason, warning]))
}
