//! A person whom a room knows, whether or not they are connected.

use std::net::IpAddr;
use std::time::Duration;

use super::Link;
use super::inputs::Inputs;
use crate::engine::Seat;
use crate::games::stickster::online::Noticed;
use crate::games::stickster::online::wire::Token;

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

    /// Counts a line of chat, unless it is one too many.
    pub fn speaks(&mut self, now: Duration) -> bool {
        let allowed = self.spoke[0].is_none_or(|oldest| now >= oldest + CHAT_WINDOW);
        if allowed {
            self.spoke = [self.spoke[1], self.spoke[2], Some(now)];
        }
        allowed
    }
}
