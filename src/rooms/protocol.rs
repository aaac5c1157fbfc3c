//! The messages, one to a binary frame, in postcard. Variants go by position, so add new ones at the end.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::access_lists::{AccessLists, Token};
use crate::engine::Seat;
use crate::engine::player_text::is_valid_name;

/// Raised by any change to these messages, to a hosted game's own, or to the rules that a client predicts.
pub const VERSION: u32 = 4;
pub const MAX_MESSAGE_BYTES: usize = 2048;
pub const MAX_BOTS: u8 = 7;
/// As many as a `Seat` can number.
const MAX_PEOPLE: usize = 256;
/// The first byte of every version's `Hello`.
const HELLO_TAG: u8 = 0;

/// A person or a bot. Unlike a seat, it never passes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    /// In the game's own encoding.
    Input(Vec<u8>),
    Say(String),
    Follow(Seat),
    Ping(u32),
    Leave,
    Kick(PersonId),
    Settings(RoomSettings),
    Start,
    /// Ends the match, and takes everyone back to the lobby.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hello {
    /// Always first, so that every server can read it from every client.
    pub version: u32,
    pub name: String,
    pub intent: Intent,
    pub token: Option<Token>,
    /// The id of the game that this client plays.
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Create,
    Join,
    Watch,
    /// Creates a room that the server has lost, so that it is as it was before anyone else can enter.
    Reopen {
        settings: RoomSettings,
        #[serde(default)]
        #[ts(as = "Option<AccessLists>", optional)]
        lists: Box<AccessLists>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RoomSettings {
    /// They play only while there are empty seats.
    pub bots: u8,
    pub listed: bool,
    pub locked: bool,
    /// An index in the game's modes.
    #[serde(default)]
    pub mode: u8,
    /// Whoever is to have that mode's role. It counts for nothing unless they hold a seat at the start.
    #[serde(default)]
    pub role: Option<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    Bye(Bye),
    Welcome {
        seat: Seat,
        token: Token,
        /// The room did not know the token that it was shown, so it is not the room that gave it.
        afresh: bool,
    },
    /// In the game's own encoding.
    View(Vec<u8>),
    Roster(Roster),
    /// With no seat, it is the room that speaks.
    Chat {
        seat: Option<Seat>,
        text: String,
    },
    /// The match has begun. This is what the game's client must know before its first view.
    Setup(Vec<u8>),
    Pong(u32),
    /// A request was turned down, and the connection stays open.
    Refused(Denial),
    /// The last lines that people said before this connection, oldest first.
    Earlier(Vec<(Seat, String)>),
    /// Each line of chat is answered by this or by its own `Chat`, in order.
    NotSaid(Denial),
    /// For the host, whenever they change.
    AccessLists(AccessLists),
    /// A part of a finished game's transcript, for someone who played in it.
    Transcript {
        part: Vec<u8>,
        is_last: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Roster {
    /// Best first, once the match has begun.
    pub players: Vec<RosterRow>,
    /// Also those who hold a seat, but for whom the match has no place.
    pub spectators: Vec<Person>,
    pub host: Option<Seat>,
    pub settings: RoomSettings,
    pub started: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Person {
    pub id: PersonId,
    /// A spectator has one too, as their number.
    pub seat: Seat,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RosterRow {
    pub person: Person,
    pub bot: bool,
    pub away: bool,
    pub score: i32,
    /// In the game's own encoding.
    pub detail: Vec<u8>,
}

/// Why a request is turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    OnlyHost,
    OnlyHostKicks,
    OnlySpectatorsFollow,
    AlreadyGone,
    CannotBeKicked,
    SpectatorChat,
    ChatLength,
    ChatTooFast,
    NoSuchMode,
    TooFewPlayers,
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Bye {
    /// Its bytes never change: 0, 0, then the two numbers.
    Version {
        server: u32,
        client: u32,
    },
    Unknown,
    Taken,
    Full,
    SpectatorsFull,
    Locked,
    Kicked,
    Barred,
    OpenedElsewhere,
    Left,
    BadName,
    NoSpace,
    Busy,
    Malformed,
    Oversize,
    Flood,
    Silent,
    Behind,
    Broken,
    Restart,
    OtherGame,
    HostLeft,
}

/// Bytes that are no message, or a message with values that its sender could not have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

/// Refuses bytes that are left over, and a message that `is_valid` does not pass.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], is_valid: impl FnOnce(&T) -> bool) -> Result<T, Malformed> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) if is_valid(&message) => Ok(message),
        _ => Err(Malformed),
    }
}

impl ToServer {
    pub fn decode(bytes: &[u8]) -> Result<Self, Bye> {
        if let Ok((HELLO_TAG, client)) = postcard::from_bytes::<(u8, u32)>(bytes)
            && client != VERSION
        {
            return Err(Bye::Version { server: VERSION, client });
        }
        match decode(bytes, Self::is_valid) {
            Ok(Self::Hello(hello)) if !is_valid_name(&hello.name) => Err(Bye::BadName),
            Ok(message) => Ok(message),
            Err(Malformed) => Err(Bye::Malformed),
        }
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Settings(settings) | Self::Hello(Hello { intent: Intent::Reopen { settings, .. }, .. }) => {
                settings.bots <= MAX_BOTS
            }
            _ => true,
        }
    }
}

impl ToClient {
    /// A link can name any server, so this refuses whatever the page could not show.
    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        decode(bytes, |message| match message {
            Self::Roster(roster) => {
                roster.people().count() <= MAX_PEOPLE
                    && roster.people().all(|person| is_valid_name(&person.name))
            }
            Self::Chat { text, .. } => text.len() <= MAX_MESSAGE_BYTES,
            _ => true,
        })
    }
}

impl Intent {
    pub fn creates(&self) -> bool {
        matches!(self, Self::Create | Self::Reopen { .. })
    }
}

impl Roster {
    /// The players, then the spectators.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().map(|row| &row.person).chain(&self.spectators)
    }
}

impl Bye {
    /// Whether the same `Hello` might be welcome in a moment.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Busy | Self::Flood | Self::Silent | Self::Behind | Self::Broken | Self::Restart)
    }
}
