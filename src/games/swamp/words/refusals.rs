//! Why a move was not played.

use std::fmt;

use crate::engine::Refusal;
use crate::engine::words::counted;
use crate::games::swamp::rules::{Illegal, Power};

pub const NO_POWER_HERE: &str = "You have no power to use here. When you do, it shows on the board.";
pub const NO_WALK: &str = "No boardwalk leads there just now. Cross by a raft or by a Swap.";

impl fmt::Display for Illegal {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(match *self {
            Self::Over => "The game is over.",
            Self::NoWaiting => "There is no waiting: make one move, or use one power.",
            Self::Edge => "That is the edge of the swamp.",
            Self::Overgrown => "Nothing gets through there.",
            Self::NoBoat => "You need a boat to cross the swamp.",
            Self::Occupied => "Someone is standing there.",
            Self::Watched => "He sees you, so you cannot step toward him.",
            Self::NoAccordion => "You cannot walk into a harbor without the Accordion.",
            Self::Closed(turns) => {
                return write!(to, "That harbor is closed, and opens in {}.", counted(turns, "turn"));
            }
            Self::OpenWater => "A dinghy must keep beside land or a harbor.",
            Self::Afloat => "A step cannot take you out of a boat.",
            Self::NoMana => "You must have at least 1 mana to Spook, even when it is free.",
            Self::NoParrot => "You need the Parrot to reach across the swamp.",
            Self::NoGhost => "Only a ghost can light a harbor. Board a dinghy to get one.",
            Self::NoLostGhost => "Only the lost ghost can light the flagged harbor, from right beside it.",
            Self::NoTarget => "There is no power to use that way.",
            Self::Water => "That is open water. You can Swap across it when someone stands on its far bank.",
            Self::JustSwapped => "You cannot Swap straight back with the same human.",
            Self::AlreadyLit => "That harbor is lit already.",
            Self::OutOfReach => "Light a harbor from the boardwalk beside it.",
            Self::Wading => "You have no powers while you are in the water.",
            Self::NoManaToLight => "The Parrot needs 1 mana to light a harbor.",
            Self::Unafraid => "No Spook frightens a Priest. Swap with him when only water lies between you.",
            Self::NoRoom => "You cannot Swap from inside a harbor.",
            Self::DarkHarbor => "You can only enter a harbor that is lit.",
            Self::MustPick => "Pick a relic first.",
            Self::NotOnOffer => "No such relic is on offer.",
        })
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::new(illegal.to_string())
    }
}

/// For a step that is refused where a power would go the same way.
pub fn with_alternative(illegal: Illegal, power: Power, touch: bool) -> Refusal {
    let power = power.name();
    Refusal::new(if touch {
        format!("{illegal} Tap “{power}” on the board.")
    } else {
        format!("{illegal} Press {{power}} first, to {power}.")
    })
}
