//! The messages, one to a binary WebSocket frame, in postcard. Variants go by position, so add at the end.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::WireView;
use super::door_lists::DoorLists;
use crate::engine::Seat;
use crate::games::stickster::rules::{BOTS, Input, MAX_NAME, Row, Tuning, Way, fits};

/// Raised by any change to these messages, or to the rules that a client predicts.
pub const VERSION: u32 = 2;
pub const MAX_MESSAGE_BYTES: usize = 2048;
/// `input` and `view` each cover this many ticks.
pub const TICKS_A_MESSAGE: usize = 2;
pub const MAX_QUEUED_INPUTS: usize = 8;

/// Proves whose seat it is. It has no `Debug` of its contents, so that no log can hold one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Token")
    }
}

/// A person or a bot. Unlike a seat, it never passes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Create,
    Join,
    Watch,
    /// Creates a room that the server has lost, so that it is as it was before anyone else can enter.
    Reopen {
        settings: Settings,
        #[serde(default)]
        lists: DoorLists,
    },
}

impl Intent {
    pub fn creates(&self) -> bool {
        matches!(self, Self::Create | Self::Reopen { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// First for good, so that every server can read it from every client.
    pub version: u32,
    pub name: String,
    pub intent: Intent,
    pub token: Option<Token>,
}

/// One tick of a player's hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    pub walk: Option<Way>,
    pub turn: Option<Way>,
    pub aim: Option<Way>,
    pub fire: bool,
    pub climb: Option<Way>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// As many of them as there are empty seats.
    pub bots: u8,
    pub listed: bool,
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    /// `first` numbers the first of the ticks, counting from 1 on each connection.
    Input {
        first: u32,
        ticks: Vec<Keys>,
    },
    Say(String),
    Follow(Seat),
    Ping(u32),
    Leave,
    Kick(PersonId),
    Settings(Settings),
    Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    Bye(Bye),
    Welcome {
        seat: Seat,
        token: Token,
        tick: u32,
        /// The room did not know the token that it was shown, so it is not the room that gave it.
        afresh: bool,
    },
    View(Box<WireView>),
    Roster(Roster),
    /// With no seat, it is the room that speaks.
    Chat {
        seat: Option<Seat>,
        text: String,
    },
    Round {
        number: u32,
        tuning: Tuning,
    },
    Pong(u32),
    /// A request was turned down, and the connection stays.
    Refused(String),
    /// The last lines that people said before this connection, oldest first.
    Earlier(Vec<(Seat, String)>),
    /// Why a line of chat was turned down. Each line is answered by this or by its own `Chat`, in order.
    NotSaid(String),
    /// For the host, whenever they change.
    DoorLists(DoorLists),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Best first, once the hunt has begun.
    pub players: Vec<Row>,
    pub spectators: Vec<(Seat, String)>,
    /// Who holds each of those seats.
    pub people: Vec<(Seat, PersonId)>,
    pub host: Option<Seat>,
    pub settings: Settings,
    pub started: bool,
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Bye {
    /// Its bytes never change: 0, 0, then the two numbers.
    #[error("This page speaks version {client}, and the server version {server}.")]
    Version { server: u32, client: u32 },
    #[error("There is no room with this code. It may have ended, or the link may be cut short.")]
    Unknown,
    #[error("That code is already in use.")]
    Taken,
    #[error("Every seat in this room is taken.")]
    Full,
    #[error("This room has all the spectators that it can take.")]
    GalleryFull,
    #[error("The host has locked this room.")]
    Locked,
    #[error("The host has kicked you out of this room.")]
    Kicked,
    #[error(
        "Someone at your address was kicked out of this room. It takes nobody new from there for ten minutes."
    )]
    Barred,
    #[error("Your seat was opened elsewhere.")]
    OpenedElsewhere,
    #[error("You have left the room.")]
    Left,
    #[error("A name is 1 to 16 characters.")]
    BadName,
    #[error("The server has no space for another room.")]
    NoSpace,
    #[error(
        "Your network has reached the server’s limit on connections or new rooms. Whoever runs it can raise that."
    )]
    Busy,
    #[error("The server could not read a message.")]
    Malformed,
    #[error("A message was larger than the limit of 2 KiB.")]
    Oversize,
    #[error("Messages came too fast.")]
    Flood,
    #[error("The server heard nothing for too long.")]
    Silent,
    #[error("The connection could not keep up.")]
    Behind,
    #[error("The room has broken down.")]
    Broken,
    #[error("The server is restarting.")]
    Restart,
}

impl Bye {
    /// Whether the same `hello` might be welcome in a moment.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Busy | Self::Flood | Self::Silent | Self::Behind | Self::Broken | Self::Restart)
    }
}

impl Keys {
    pub fn of(input: &Input) -> Self {
        let Input { walk, turn, aim, fire, climb, .. } = *input;
        Self { walk, turn, aim, fire, climb }
    }

    pub fn input(self) -> Input {
        let Self { walk, turn, aim, fire, climb } = self;
        Input { walk, turn, aim, fire, climb, command: None }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

fn whole<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().and_then(|(message, rest)| rest.is_empty().then_some(message))
}

impl ToServer {
    pub fn decode(bytes: &[u8]) -> Result<Self, Bye> {
        if let Ok((0, client)) = postcard::from_bytes::<(u8, u32)>(bytes)
            && client != VERSION
        {
            return Err(Bye::Version { server: VERSION, client });
        }
        let message = whole(bytes).ok_or(Bye::Malformed)?;
        let sound = match &message {
            Self::Hello(hello) if !fits(&hello.name, MAX_NAME) => return Err(Bye::BadName),
            Self::Input { first, ticks } => {
                ticks.len() <= MAX_QUEUED_INPUTS
                    && first.checked_add(MAX_QUEUED_INPUTS as u32).is_some()
                    && ticks.iter().all(|keys| keys.input().validate().is_ok())
            }
            Self::Settings(settings) | Self::Hello(Hello { intent: Intent::Reopen { settings, .. }, .. }) => {
                usize::from(settings.bots) <= BOTS.len()
            }
            _ => true,
        };
        if sound { Ok(message) } else { Err(Bye::Malformed) }
    }
}

impl ToClient {
    /// A link can name any server, so this refuses whatever the screen could not draw.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        whole(bytes).filter(|message| match message {
            Self::View(wire_view) => wire_view.is_sound(),
            Self::Roster(Roster { players, spectators, .. }) => {
                let counted = |row: &Row| row.tally.is_none_or(|tally| tally.hits <= u32::from(u16::MAX));
                let mut names = players.iter().map(|row| &row.name).chain(spectators.iter().map(|it| &it.1));
                players.len() + spectators.len() <= 256
                    && players.iter().all(counted)
                    && names.all(|name| fits(name, MAX_NAME))
            }
            Self::Chat { text, .. } | Self::Refused(text) | Self::NotSaid(text) => {
                text.len() <= MAX_MESSAGE_BYTES
            }
            _ => true,
        })
    }
}
