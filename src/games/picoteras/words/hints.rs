//! The pilot's errand as a hint, and the guide's arrow in words.

use std::fmt;

use crate::engine::panel::Note;
use crate::engine::words::paragraph;
use crate::games::picoteras::pilot::Reason;
use crate::games::picoteras::rules::{Input, Kind};

pub const THRUST: &str = "Thrust along the gold arrow.";
pub const COAST: &str = "Coast for now.";

impl fmt::Display for Reason {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(match self {
            Self::KeepVictory => "End the voyage, and keep this victory.",
            Self::Fight => "Hold {alert} until the swarm is gone.",
            Self::UseAssist => "Press {assist}, and the assist will put you in orbit.",
            Self::StayInRing => "Stay in this star's ring until its gauge is full.",
            Self::Refill(Kind::Red) => "Fly to a red dwarf, to build sentries.",
            Self::Refill(Kind::Yellow) => "Fly to a yellow sun, to heal.",
            Self::Refill(Kind::Blue) => "Fly to a blue giant, to refuel.",
            Self::Explore => "Fly through the next star's ring.",
            Self::FollowTheLine => "Follow the gold line.",
            Self::Retry => "Start again, and follow the gold line.",
            Self::Choose(label) => return write!(to, "Choose “{label}”."),
            Self::Settle => "Settle at the marked star.",
            Self::Cross => "Make for the way on, before the Shroud does.",
            Self::Hide => "Stay in orbit, and the star will hide you.",
            Self::Lure => "Lead the hounds through the marked star's ring.",
            Self::KeepPace => "Match the singers' drift, and coast.",
        })
    }
}

/// `steering` is [`THRUST`], [`COAST`] or empty.
pub fn note(reason: Reason, steering: &str) -> Note {
    Note::hint(paragraph([&reason.to_string(), steering]))
}

pub fn burn_verb(is_long: bool) -> &'static str {
    if is_long { "hold" } else { "tap" }
}

/// For those who cannot see the arrow.
pub fn guide(keys: Input, is_long: bool) -> String {
    if !keys.steers() {
        return "Guide: coast.".into();
    }
    let ways = [(keys.up, "up"), (keys.down, "down"), (keys.left, "left"), (keys.right, "right")];
    let held: Vec<&str> = ways.into_iter().filter_map(|(is_held, way)| is_held.then_some(way)).collect();
    format!("Guide: {} {}.", burn_verb(is_long), held.join(" "))
}
