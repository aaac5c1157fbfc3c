//! The pilot's plan, as a hint.

use std::fmt;

use crate::engine::Regret;
use crate::engine::panel::Note;
use crate::engine::words::{capitalized, paragraph};
use crate::games::garden::pilot::{Purpose, Reason, Shift};
use crate::games::garden::rules::{Input, Phase, View};

impl fmt::Display for Reason {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let shift = match self.shift {
            Shift::Skip => "skip the shift".into(),
            Shift::Ride => "shift your own row".into(),
            Shift::Row(row) => format!("shift row {}", row + 1),
        };
        let purpose = match self.purpose {
            Purpose::NoWinLeft => return to.write_str("Nothing wins from here. Undo, or try again."),
            Purpose::TooDeep => return to.write_str("There are too many moves to search from here."),
            Purpose::WinsIn(1) => "that solves the puzzle",
            Purpose::WinsIn(turns) => {
                &format!("the shortest win from here takes {turns} turns, with this one")
            }
            Purpose::EscapeRogue => "that gets you clear of the Rogue",
            Purpose::BarTheWay => "that bars your rival’s way",
            Purpose::SetTrap => "that brings the Rogue’s way nearer to your rival",
            Purpose::ClearTheWay => "that clears your own way",
            Purpose::Foresight => "that leaves you best placed a few turns from now",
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
    let is_at_risk = view.is_classic() && view.keeper_is_in_danger();
    let warning = if is_at_risk { "Beware: the Rogue may come this turn." } else { "" };
    Note::hint(paragraph([&reason, warning]))
}

/// Only a puzzle's review is a proof. Any other gives the pilot's opinion, and says so.
pub fn review(view: &View, played: Input, regret: &Regret<Input>) -> Note {
    let played = match played {
        Input::Step(direction) => format!("stepped {}", direction.name()),
        Input::Shift(row) if row == view.here().y => "rode your own row".into(),
        Input::Shift(row) => format!("shifted row {}", row + 1),
        Input::Skip => "skipped the shift".into(),
        Input::Stay | Input::Resign => "stayed".into(),
    };
    let better = &regret.better.reason;
    Note::hint(if regret.is_exact {
        format!("Here you {played}, and after that nothing could win. {better}")
    } else {
        format!("Here you {played}. A hint would have said: “{better}”")
    })
}
