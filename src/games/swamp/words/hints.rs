//! The pilot's choice, as a hint.

use std::fmt;

use crate::engine::panel::Note;
use crate::games::swamp::orientation::Orientation;
use crate::games::swamp::pilot::Reason;
use crate::games::swamp::rules::{Deed, Power};

/// `deed` is `None` once a lesson's board is finished.
pub fn note(deed: Option<Deed>, orientation: Orientation, reason: String) -> Note {
    let Some(deed) = deed else { return Note::hint(reason) };
    let verb = deed.power.map_or("Step", Power::name);
    Note::hint(format!("{verb} {}: {reason}", orientation.on_screen(deed.direction).name()))
}

/// The end of the sentence that `note` begins.
impl fmt::Display for Reason {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(match self {
            Self::LessonOver => "This board is finished.",
            Self::LastVoyage => "you have the mana for the last voyage, and this is the way.",
            Self::SpookForTreasure => "he carries a treasure that you lack.",
            Self::FreeSpook => "it is free, and clears the road.",
            Self::ClearTheRoad => "clearing the road is worth the mana.",
            Self::BetterPlace => "it is free, and his place is better than yours.",
            Self::Light => "it gives you 1 mana, and makes mana charge faster.",
            Self::LandToWalk => "the rest of the way is on foot.",
            Self::LandToCharge => "mana only charges on land.",
            Self::FetchGhost => "the dinghy's ghost can light a harbor.",
            Self::FetchShip => "a ship waits at every harbor.",
            Self::HideInHarbor => "nobody notices you in a harbor.",
            Self::BetterLanding => "there is a better landing that way.",
            Self::Safe => "it is safe, and not every choice here is.",
            Self::GiveGround => "you are seen, and this is the best way to back off.",
            Self::HideToCharge => "with no mana you must stay out of sight while it charges.",
            Self::ChargeForVoyage => "the last voyage needs more mana.",
            Self::NearShip => "work your way toward the ship.",
            Self::NearDarkHarbor => "carry your ghost toward a dark harbor.",
            Self::NearTreasure => "close in on a human with treasure.",
            Self::AwaitDinghy => "keep walking by the water until a dinghy comes.",
            Self::BestChance => "it gives the best chance of a charge or a cheap Spook.",
        })
    }
}
