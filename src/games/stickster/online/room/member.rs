//! A person whom a room knows, whether or not they are connected.

use std::net::IpAddr;
use std::time::Duration;

use super::Link;
use super::inputs::Inputs;
use crate::engine::Seat;
use crate::engine::words::isolated;
use crate::games::stickster::online::Noticed;
use crate::games::stickster::online::wire::{PersonId, Token};

const SEAT_HELD: Duration = Duration::from_secs(60);
const HOST_HELD: Duration = Duration::from_secs(30);
const CHAT_WINDOW: Duration = Duration::from_secs(5);

/// Each with the time at which it began.
#[derive(Clone, Copy)]
pub enum Presence {
    Here(Link, Duration),
    Dropped(Duration),
    Left(Duration),
}

pub struct Member {
    /// Spectators have one too, as their number.
    pub seat: Seat,
    pub token: Token,
    pub id: PersonId,
    /// As they gave it, and as the room calls them, which may be numbered.
    pub given_name: String,
    pub name: String,
    pub address: IpAddr,
    pub is_creator: bool,
    pub watching: bool,
    pub presence: Presence,
    pub inputs: Inputs,
    /// The seat whose view they get.
    pub eyes: Seat,
    pub noticed: Vec<Noticed>,
    /// When they said their last three lines, oldest first.
    pub spoke: [Option<Duration>; 3],
}

impl Member {
    /// Their name, for use in a sentence.
    pub fn called(&self) -> String {
        isolated(&self.name)
    }

    /// Whether a seat would be new to them.
    pub fn only_watches(&self) -> bool {
        self.watching && !self.is_creator
    }

    pub fn link(&self) -> Option<Link> {
        match self.presence {
            Presence::Here(link, _) => Some(link),
            _ => None,
        }
    }

    pub fn since(&self) -> Duration {
        let (Presence::Here(_, since) | Presence::Dropped(since) | Presence::Left(since)) = self.presence;
        since
    }

    fn was_here_within(&self, span: Duration, now: Duration) -> bool {
        match self.presence {
            Presence::Here(..) => true,
            Presence::Dropped(since) => now < since + span,
            Presence::Left(_) => false,
        }
    }

    pub fn holds_a_seat(&self, now: Duration) -> bool {
        !self.watching && self.was_here_within(SEAT_HELD, now)
    }

    pub fn is_spectating(&self) -> bool {
        self.watching && self.link().is_some()
    }

    pub fn may_stay_host(&self, now: Duration) -> bool {
        self.was_here_within(HOST_HELD, now)
    }

    /// What the room is told when they connect, to watch or to play.
    pub fn arrival_news(&self, watching: bool) -> Option<String> {
        let arrives = self.watching != watching || matches!(self.presence, Presence::Left(_));
        let news = match self.presence {
            _ if arrives && watching => "is watching",
            _ if arrives => "has joined",
            Presence::Dropped(_) if !watching => "is back",
            _ => return None,
        };
        Some(format!("{} {news}.", self.called()))
    }

    /// Counts a line of chat, unless it is one too many.
    pub fn speaks(&mut self, now: Duration) -> bool {
        let allowed = self.spoke[0].is_none_or(|oldest| now >= oldest + CHAT_WINDOW);
        if allowed {
            self.spoke = [self.spoke[1], self.spoke[2], Some(now)];
        }
        allowed
    }
}
