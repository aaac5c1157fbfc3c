//! What goes into a tick, and what a player perceives of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ChaseNews, Location, Way};
use crate::engine::Seat;
use crate::engine::player_text::{is_valid_chat, is_valid_name};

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
    /// Uses the pen in hand. The Stickster dives.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pen: bool,
    /// One of the view's `offer`, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pick: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Say(String),
    /// In a room's hunt, a seat gives this for itself when the room has let its player go.
    Kick(Seat),
    /// Takes a free seat under this name, or returns to one that was left.
    Join(String),
    Leave,
    /// As `Join`, for a room's bot.
    Bot(String),
}

/// Why an input is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The named field of the input is up or down.
    NotACompassPoint(&'static str),
    NotALadderWay,
    BadChat,
    BadName,
    SeatTaken,
    SeatEmpty,
    NotTheHost,
    NoSuchGuest,
    NotOnOffer,
}

/// No key is down.
static IDLE: Input = Input {
    walk: None,
    turn: None,
    aim: None,
    fire: false,
    climb: None,
    pen: false,
    pick: None,
    command: None,
};

impl Input {
    /// One seat's among those of a tick.
    pub fn of(seat: Seat, inputs: &[(Seat, Self)]) -> &Self {
        inputs.iter().find(|(given, _)| *given == seat).map_or(&IDLE, |(_, input)| input)
    }

    pub fn validate(&self) -> Result<(), Refused> {
        for (field, way) in [("move", self.walk), ("turn", self.turn), ("aim", self.aim)] {
            if way.is_some_and(Way::is_ladder) {
                return Err(Refused::NotACompassPoint(field));
            }
        }
        if self.climb.is_some_and(|way| !way.is_ladder()) {
            return Err(Refused::NotALadderWay);
        }
        match &self.command {
            Some(Command::Say(text)) if !is_valid_chat(text) => Err(Refused::BadChat),
            Some(Command::Join(name) | Command::Bot(name)) if !is_valid_name(name) => Err(Refused::BadName),
            _ => Ok(()),
        }
    }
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
    /// A blot is gathered.
    Splash,
    /// An inkwell is drained.
    Gulp,
    /// He goes beneath the page, or is about to come up through it.
    Tear,
    /// A scream that he has thrown. It is hollow, and the tracker believes it.
    Echo,
    /// He has gone silent.
    Hush,
    /// A pen is used, or a drawn wall fades.
    Scribble,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `bearing` is unset for the listener's own tile, and `at` for a place out of sight.
    Heard {
        sound: Sound,
        near: bool,
        bearing: Option<Way>,
        at: Option<Location>,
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
    Chase {
        news: ChaseNews,
    },
    RoundOver,
    /// Or a new page.
    RoundBegun,
}

/// An event before anyone has perceived it.
#[derive(Clone, Debug)]
pub enum Happening {
    Noise(Sound, Location),
    News(Event),
}
