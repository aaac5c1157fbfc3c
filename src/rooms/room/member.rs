//! A person whom a room knows, whether or not they are connected.

use std::net::IpAddr;
use std::time::Duration;

use crate::engine::Seat;
use crate::rooms::access_lists::Token;
use crate::rooms::protocol::{Person, PersonId};
use crate::rooms::words::{self, Announcement};

/// How long someone who has dropped keeps their seat, and stays host.
const SEAT_HELD: Duration = Duration::from_secs(60);
const HOST_HELD: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

/// Each with the time at which it began.
#[derive(Clone, Copy)]
pub enum Presence {
    Connected(ConnectionId, Duration),
    Dropped(Duration),
    Left(Duration),
}

pub struct Member {
    pub id: PersonId,
    /// A spectator has one too, as their number.
    pub seat: Seat,
    pub token: Token,
    pub given_name: String,
    /// What the room calls them, which may be numbered.
    pub name: String,
    pub address: Option<IpAddr>,
    pub is_creator: bool,
    pub is_watching: bool,
    pub presence: Presence,
    /// The seat whose view they are sent. A player follows their own.
    pub follows: Seat,
    /// When they said their latest lines of chat.
    pub spoke_at: Vec<Duration>,
    /// In a turn-based game, the last that this connection was sent.
    pub sent_view: Vec<u8>,
}

impl Member {
    pub fn person(&self) -> Person {
        Person { id: self.id, seat: self.seat, name: self.name.clone() }
    }

    /// Their name, for use in a sentence.
    pub fn label(&self) -> String {
        words::person(&self.name)
    }

    /// Whether a seat would be new to them.
    pub fn only_watches(&self) -> bool {
        self.is_watching && !self.is_creator
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        match self.presence {
            Presence::Connected(connection, _) => Some(connection),
            Presence::Dropped(_) | Presence::Left(_) => None,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection().is_some()
    }

    /// When they last connected, dropped or left.
    pub fn since(&self) -> Duration {
        match self.presence {
            Presence::Connected(_, since) | Presence::Dropped(since) | Presence::Left(since) => since,
        }
    }

    pub fn holds_a_seat(&self, now: Duration) -> bool {
        !self.is_watching && self.was_here_within(SEAT_HELD, now)
    }

    pub fn is_spectating(&self) -> bool {
        self.is_watching && self.is_connected()
    }

    pub fn may_stay_host(&self, now: Duration) -> bool {
        self.was_here_within(HOST_HELD, now)
    }

    /// When they will stop being host and lose their seat, if they have dropped.
    pub fn lapses(&self) -> impl Iterator<Item = Duration> {
        let dropped_at = if let Presence::Dropped(since) = self.presence { Some(since) } else { None };
        dropped_at.into_iter().flat_map(|since| [since + HOST_HELD, since + SEAT_HELD])
    }

    /// What the room is told when they connect, to watch or to play.
    pub fn arrival(&self, to_watch: bool) -> Option<Announcement> {
        let is_new = self.is_watching != to_watch || matches!(self.presence, Presence::Left(_));
        match self.presence {
            _ if is_new && to_watch => Some(Announcement::Watching),
            _ if is_new => Some(Announcement::Joined),
            Presence::Dropped(_) if !to_watch => Some(Announcement::Back),
            _ => None,
        }
    }

    fn was_here_within(&self, span: Duration, now: Duration) -> bool {
        match self.presence {
            Presence::Connected(..) => true,
            Presence::Dropped(since) => now < since + span,
            Presence::Left(_) => false,
        }
    }
}
