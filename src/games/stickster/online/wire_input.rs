//! A player's inputs as they travel.

use serde::{Deserialize, Serialize};

use crate::games::stickster::rules::{Input, Way};
use crate::rooms::protocol::{self, Malformed, ToServer};

/// The most ticks that the server queues for one player, and so the most that a message may hold.
pub const MAX_QUEUED_TICKS: usize = 8;

/// One tick's `Input` without its command, since a room has chat and kicks of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    pub walk: Option<Way>,
    pub turn: Option<Way>,
    pub aim: Option<Way>,
    pub fire: bool,
    pub climb: Option<Way>,
    pub pen: bool,
    pub pick: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputBatch {
    /// The number of the first of the ticks, counting from 1 on each connection.
    pub first: u32,
    pub ticks: Vec<Keys>,
}

impl Keys {
    /// No key is down.
    pub const IDLE: Self =
        Self { walk: None, turn: None, aim: None, fire: false, climb: None, pen: false, pick: None };

    pub fn of(input: &Input) -> Self {
        let Input { walk, turn, aim, fire, climb, pen, pick, .. } = *input;
        Self { walk, turn, aim, fire, climb, pen, pick }
    }

    pub fn input(self) -> Input {
        let Self { walk, turn, aim, fire, climb, pen, pick } = self;
        Input { walk, turn, aim, fire, climb, pen, pick, command: None }
    }
}

impl InputBatch {
    pub fn message(&self) -> ToServer {
        ToServer::Input(protocol::encode(self))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        protocol::decode(bytes, |Self { first, ticks }| {
            ticks.len() <= MAX_QUEUED_TICKS
                && first.checked_add(MAX_QUEUED_TICKS as u32).is_some()
                && ticks.iter().all(|keys| keys.input().validate().is_ok())
        })
    }
}
