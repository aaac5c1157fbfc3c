//! The pilot's choice, as a hint.

use std::fmt;

use crate::engine::Regret;
use crate::engine::panel::Note;
use crate::engine::words::capitalized;
use crate::games::swamp::modes::night::Relic;
use crate::games::swamp::orientation::Orientation;
use crate::games::swamp::pilot::Reason;
use crate::games::swamp::rules::{Deed, Input, Power};

/// As in "Spook left".
fn deed_in_words(deed: Deed, orientation: Orientation) -> String {
    format!("{} {}", deed.power.map_or("Step", Power::name), orientation.on_screen(deed.direction).name())
}

/// `deed` is `None` for advice that names no move.
pub fn note(deed: Option<Deed>, orientation: Orientation, reason: String) -> Note {
    Note::hint(match deed {
        Some(deed) => format!("{}: {reason}", deed_in_words(deed, orientation)),
        None => capitalized(&reason),
    })
}

pub fn relic(relic: Relic, reason: &str) -> Note {
    Note::hint(format!("{}: {reason}", relic.name()))
}

/// Only a puzzle's review is a proof. Any other gives the pilot's opinion, and says so.
pub fn review(played: Deed, better: Deed, orientation: Orientation, regret: &Regret<Input>) -> Note {
    let [played, better] = [played, better].map(|deed| deed_in_words(deed, orientation));
    let reason = &regret.better.reason;
    Note::hint(if regret.is_exact {
        format!("This move lost it: after “{played}”, nothing could win. Try “{better}”: {reason}")
    } else {
        format!(
            "You played “{played}”. Seeing what you saw, the game’s own pilot would have played “{better}”: {reason}"
        )
    })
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
            Self::FinishesTheNight => "it wins the night.",
            Self::ScaresTheQuarry => "that is the one you are after.",
            Self::SinksThePriest => "a Priest who is Swapped falls in the water.",
            Self::SavesALantern => "he would put your lanterns out.",
            Self::DeliversTheGhost => "it brings the lost ghost home.",
            Self::FindsTheGhost => "the lost ghost is waiting there.",
            Self::NearTheAim => "it is nearer to tonight’s aim.",
            Self::LeavesTheBeam => "it takes you out of the beam.",
            Self::WorthBeingSeen => "you will be seen, but the other ways look worse.",
            Self::KeepsAway => "it keeps you out of trouble while dawn comes.",
            Self::BetterPlaceToHide => "it gives 1 mana, and no beam enters a harbor.",
            Self::LightsALantern => "it lights a harbor.",
            Self::BestRelic => "the pilot would take it.",
            Self::WinsIn(1) => "it solves the puzzle.",
            Self::WinsIn(turns) => return write!(to, "it begins the shortest win, of {turns} turns."),
            Self::NoWinLeft => "nothing wins from here. Undo, or try again.",
        })
    }
}
