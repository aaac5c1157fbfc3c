//! What goes into a tick, and what a player perceives of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Place, Way};
use crate::engine::{Refusal, Seat, ensure};

pub const MAX_NAME: usize = 16;
pub const MAX_CHAT: usize = 200;

/// All that one player does in one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub walk: Option<Way>,
    /// Turns on the spot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Way>,
    /// Aims apart from walking, which slows each stride.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Way>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fire: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub climb: Option<Way>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Say(String),
    Kick(Seat),
    /// Takes a free seat under this name, or returns to one that was left.
    Join(String),
    Leave,
}

impl Input {
    pub fn validate(&self) -> Result<(), Refusal> {
        for (field, way) in [("move", self.walk), ("turn", self.turn), ("aim", self.aim)] {
            ensure(
                !way.is_some_and(Way::is_ladder),
                field,
                "must be a compass point; ladders are for climb",
            )?;
        }
        ensure(self.climb.is_none_or(Way::is_ladder), "climb", "must be up or down")?;
        match &self.command {
            Some(Command::Say(text)) => {
                ensure(fits(text, MAX_CHAT), "say", "a message is 1 to 200 characters")
            }
            Some(Command::Join(name)) => ensure(fits(name, MAX_NAME), "join", "a name is 1 to 16 characters"),
            _ => Ok(()),
        }
    }
}

pub fn fits(text: &str, most: usize) -> bool {
    text.len() <= 4 * most && (1..=most).contains(&plain(text).chars().count())
}

/// Drops control characters, and those that would turn the text around.
pub fn plain(text: &str) -> String {
    let turns = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = text.chars().filter(|&letter| !letter.is_control() && !turns(letter)).collect();
    kept.trim().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Shot,
    WallHit,
    WallBreak,
    Hit,
    Scream,
    Death,
    Climb,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `bearing` is unset for the listener's own tile, and `at` for a place out of sight.
    Heard {
        sound: Sound,
        near: bool,
        bearing: Option<Way>,
        at: Option<Place>,
    },
    Said {
        seat: Seat,
        text: Arc<str>,
    },
    /// `by` is unset for the Stickster.
    Killed {
        seat: Seat,
        by: Option<Seat>,
    },
    /// The Stickster is dead. `opened` is the level that this opens, if any.
    Slain {
        by: Seat,
        opened: Option<u8>,
    },
    RoundOver,
    RoundBegun,
}

/// An event before anyone has perceived it.
#[derive(Clone, Debug)]
pub enum Happening {
    Noise(Sound, Place),
    News(Event),
}
