//! The rules' refusals, and the pilot's hints and cries.

use std::fmt::{self, Display};

use crate::engine::Refusal;
use crate::games::stickster::pilot::{Cry, Goal};
use crate::games::stickster::rules::{Refused, Way};

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        let (field, reason) = match refused {
            Refused::NotACompassPoint(field) => (field, "must be a compass point; ladders are for climb"),
            Refused::NotALadderWay => ("climb", "must be up or down"),
            Refused::BadChat => ("say", "a message is 1 to 200 characters"),
            Refused::BadName => ("join", "a name is 1 to 16 characters"),
            Refused::SeatTaken => ("join", "that seat is not free"),
            Refused::SeatEmpty => ("seat", "nobody sits there"),
            Refused::NotTheHost => ("kick", "only the host may"),
            Refused::NoSuchGuest => ("kick", "there is no such guest"),
            Refused::NotOnOffer => ("pick", "that is not on offer"),
        };
        Self::new(reason).within(field)
    }
}

impl Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Fight => "He is in line: face him and fire.",
            Self::Flee => "Your gun is empty: run until it refills.",
            Self::Ambush => "He is close. Wait at the end of a long corridor, or in the middle of a room.",
            Self::Ladder(Way::Up) => "He is on a higher level: find a ladder with no hole.",
            Self::Ladder(_) => "He is on a lower level: find a ladder that goes down a hole.",
            Self::Pursue => "Follow the tracker. Straight shots hurt him most.",
            Self::Explore | Self::Detour => "Learn the maze while you can, and look for long corridors.",
            Self::Gather | Self::Stride => {
                "Make for the nearest blot, and keep moving: he is slower than you."
            }
            Self::Descend => "The ladder is open. Step on it.",
            Self::Refill => "Your gun is low. Make for an inkwell.",
            Self::Rescue => "Someone needs you. Go and stand by them.",
            Self::Escape => "You cannot kill him now. Run, and turn corners to lose him.",
            Self::Shoot => "He is in line, and worth the ink. Face him and fire.",
            Self::UsePen => "He is nearly on you. Use your pen.",
            Self::Pick => "Pick the pen that gets you ink, or gets you out of a dead end.",
            Self::Wait => "There is nothing to do for a moment.",
            Self::Hunt => "Follow the freshest footprints, and dive when the last noise is far off.",
        })
    }
}

impl Display for Cry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = self.stickster;
        match self.variant % 4 {
            0 => write!(f, "He's at {at}!"),
            1 => write!(f, "Seen him: {at}!"),
            2 => write!(f, "Help! He's at {at}!"),
            _ => write!(f, "Contact, {at}!"),
        }
    }
}
