//! Everything that a room says.

use std::fmt::{self, Display};

use super::protocol::{Bye, Denial};
use crate::engine::words::isolated;

pub const BAD_CODE: &str = "A room's code is 8 letters and digits, such as 7KQ2M9XD.";
pub const UNREADABLE: &str = "The room sent something that this page cannot read.";
pub const BAD_TRANSCRIPT: &str = "The room’s account of the game does not replay.";
pub const NOT_CONNECTED: &str = "That was not sent: there is no connection.";
pub const STOPPED: &str = "The host has taken everyone back to the lobby.";
pub const BOT_LABEL: &str = "(bot)";

/// Something that has happened to one person, which the room tells everyone.
#[derive(Clone, Copy)]
pub enum Announcement {
    Joined,
    Watching,
    Dropped,
    Back,
    Left,
    Kicked,
    Host,
}

impl Announcement {
    /// `who` is from [`person`] or [`bot`].
    pub fn about(self, who: &str) -> String {
        match self {
            Self::Joined => format!("{who} has joined."),
            Self::Watching => format!("{who} is watching."),
            Self::Dropped => format!("{who} has lost the connection."),
            Self::Back => format!("{who} is back."),
            Self::Left => format!("{who} has left."),
            Self::Kicked => format!("{who} was kicked out."),
            Self::Host => format!("{who} is now the host."),
        }
    }
}

/// A person's name, for use in a sentence.
pub fn person(name: &str) -> String {
    isolated(name)
}

/// A bot's name, for use in a sentence.
pub fn bot(name: &str) -> String {
    format!("{} {BOT_LABEL}", isolated(name))
}

pub fn renamed(old: &str, new: &str) -> String {
    format!("{} is now called {}.", person(old), person(new))
}

/// `who` is from [`person`] or [`bot`].
pub fn chat_line(who: &str, text: &str) -> String {
    format!("{who}: {}", isolated(text))
}

impl Display for Denial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyHost => "Only the host can do that.",
            Self::OnlyHostKicks => "Only the host can kick someone out.",
            Self::OnlySpectatorsFollow => "Only a spectator can follow a player.",
            Self::AlreadyGone => "They have already gone.",
            Self::CannotBeKicked => "Neither the host nor the room's creator can be kicked.",
            Self::SpectatorChat => "Spectators cannot chat.",
            Self::ChatLength => "A message is 1 to 200 characters.",
            Self::ChatTooFast => "That was not sent: you can send at most three messages in five seconds.",
            Self::NoSuchMode => "This game has no such mode.",
            Self::TooFewPlayers => "Nobody is here to play against yet. Send a friend the link.",
        })
    }
}

impl Display for Bye {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Version { server, client } => {
                return write!(f, "This page uses version {client}, but the room uses version {server}.");
            }
            Self::Unknown => {
                "There is no room with this code. It may have ended, or the link may be cut short."
            }
            Self::Taken => "That code is already in use.",
            Self::Full => "Every seat in this room is taken.",
            Self::SpectatorsFull => "This room cannot take any more spectators.",
            Self::Locked => "The host has locked this room.",
            Self::Kicked => "The host has kicked you out of this room.",
            Self::Barred => {
                "Someone at your address was kicked out of this room. \
                 Nobody new can join from that address for ten minutes."
            }
            Self::OpenedElsewhere => "You have joined this room from another tab or device.",
            Self::Left => "You have left the room.",
            Self::BadName => "A name is 1 to 16 characters.",
            Self::NoSpace => "The server has no space for another room.",
            Self::Busy => {
                "Your network has reached the server’s limit on connections or new rooms. \
                 Whoever runs it can raise that."
            }
            Self::Malformed => "The room could not read a message.",
            Self::Oversize => "A message was larger than the limit of 2 KiB.",
            Self::Flood => "Messages came too fast.",
            Self::Silent => "The room heard nothing from you for too long.",
            Self::Behind => "The connection could not keep up.",
            Self::Broken => "The room has broken down.",
            Self::Restart => "The server is restarting.",
            Self::OtherGame => "This room is playing another game.",
            Self::HostLeft => {
                "The room was in its host’s browser. If they open it again within a day, the game goes on where it was."
            }
        })
    }
}
