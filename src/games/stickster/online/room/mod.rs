//! One room. Its caller brings the messages and the time, and carries away the mail.

mod bans;
mod door;
mod inputs;
mod member;
mod play;
mod reopening;

use std::sync::Arc;
use std::time::Duration;

use self::bans::Bans;
pub use self::door::Caller;
use self::member::{Member, Presence};
use super::door_lists::{DoorLists, KnownGuest};
use super::wire::{Bye, PersonId, Roster, Settings, ToClient, ToServer, encode};
use crate::engine::Seat;
use crate::engine::words::isolated;
use crate::games::stickster::Companion;
use crate::games::stickster::rules::{Hunt, MAX_CHAT, Row, fits, plain};

/// How long a room waits with nobody connected: people leave the page to send the link.
pub const PATIENCE: Duration = Duration::from_secs(30 * 60);

/// Lines of chat that are kept for those who come later.
const RECENT_LINES: usize = 20;

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Mail {
    /// A newer one replaces it, if it has not yet been sent.
    View(Vec<u8>),
    Message(Vec<u8>),
    Close(Bye),
}

/// With seven bots, these must come to fewer than the 256 that a `Seat` can number.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub seats: u8,
    pub spectators: u8,
    /// People with no seat, whose scores and tokens are remembered.
    pub kept_scores: u8,
}

impl Capacity {
    pub const USUAL: Self = Self { seats: 12, spectators: 4, kept_scores: 64 };
}

/// What is known of a room from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub settings: Settings,
    pub host: String,
    pub players: usize,
    pub spectators: usize,
    /// Unset in the lobby.
    pub seconds_left: Option<u32>,
    pub empty_since: Option<Duration>,
}

struct Bot {
    id: PersonId,
    seat: Seat,
    name: &'static str,
    mind: Companion,
}

pub struct Room {
    capacity: Capacity,
    seed: u64,
    settings: Settings,
    members: Vec<Member>,
    bots: Vec<Bot>,
    host: Option<Seat>,
    bans: Bans,
    /// Those whom the room knew before a restart, and who have yet to come back.
    expected: Vec<KnownGuest>,
    /// As last sent, and to whom.
    door_lists: Option<(Link, DoorLists)>,
    /// How many people and bots have ever come.
    arrivals: u32,
    /// Unset in the lobby.
    hunt: Option<Hunt>,
    /// As last sent, and the scores that it was made from.
    roster: Option<Roster>,
    scores: Option<Arc<[Row]>>,
    recent_chat: Vec<(Seat, String)>,
    last_departure: Duration,
    ticks: u64,
    mail: Vec<(Link, Mail)>,
}

impl Room {
    /// Every `now` is the time on one steady clock of the caller's.
    pub fn new(capacity: Capacity, seed: u64, now: Duration) -> Self {
        Self {
            capacity,
            seed,
            settings: Settings::default(),
            members: Vec::new(),
            bots: Vec::new(),
            host: None,
            bans: Bans::default(),
            expected: Vec::new(),
            door_lists: None,
            arrivals: 0,
            hunt: None,
            roster: None,
            scores: None,
            recent_chat: Vec::new(),
            last_departure: now,
            ticks: 0,
            mail: Vec::new(),
        }
    }

    pub fn hunt(&mut self) -> Option<&mut Hunt> {
        self.hunt.as_mut()
    }

    pub fn take_mail(&mut self) -> Vec<(Link, Mail)> {
        std::mem::take(&mut self.mail)
    }

    /// Unset while anyone is connected.
    pub fn empty_since(&self) -> Option<Duration> {
        self.members.iter().all(|member| member.link().is_none()).then_some(self.last_departure)
    }

    pub fn listing(&self) -> Listing {
        let here = || self.members.iter().filter(|member| member.link().is_some());
        let seconds_left =
            |hunt: &Hunt| u32::from(hunt.state().tuning.round).saturating_sub(hunt.state().now).div_ceil(60);
        Listing {
            settings: self.settings,
            host: self
                .host
                .and_then(|seat| self.member(seat))
                .map(|host| host.name.clone())
                .unwrap_or_default(),
            players: here().filter(|member| !member.watching).count(),
            spectators: here().filter(|member| member.watching).count(),
            seconds_left: self.hunt.as_ref().map(seconds_left),
            empty_since: self.empty_since(),
        }
    }

    /// A message from a connection that has lost its place is ignored.
    pub fn receive(&mut self, link: Link, message: ToServer, now: Duration) {
        let Some(index) = self.members.iter().position(|member| member.link() == Some(link)) else { return };
        let member = &mut self.members[index];
        let is_host = self.host == Some(member.seat);
        let done = match message {
            ToServer::Input { first, ticks } => return member.inputs.push(first, &ticks),
            ToServer::Ping(stamp) => return self.send(link, &ToClient::Pong(stamp)),
            ToServer::Hello(_) => return self.close(index, Presence::Dropped(now), Bye::Malformed),
            ToServer::Leave => return self.leave(index, now),
            ToServer::Say(text) => match self.say(index, &text, now) {
                Ok(()) => return,
                Err(reason) => return self.send(link, &ToClient::NotSaid(reason.into())),
            },
            ToServer::Follow(_) if !member.watching => Err("Only a spectator can follow a player."),
            ToServer::Follow(seat) => return member.eyes = seat,
            ToServer::Kick(_) if !is_host => Err("Only the host can kick."),
            ToServer::Settings(_) | ToServer::Start if !is_host => Err("Only the host can do that."),
            ToServer::Kick(person) => self.kick(person, now),
            ToServer::Settings(settings) => return self.settings = settings,
            ToServer::Start => return self.start(),
        };
        if let Err(reason) = done {
            self.send(link, &ToClient::Refused(reason.into()));
        }
    }

    fn say(&mut self, index: usize, text: &str, now: Duration) -> Result<(), &'static str> {
        let member = &mut self.members[index];
        if member.watching {
            return Err("Spectators cannot chat.");
        } else if !fits(text, MAX_CHAT) {
            return Err("A message is 1 to 200 characters.");
        } else if !member.speaks(now) {
            return Err("That was not sent: three messages in five seconds is the most.");
        }
        let seat = member.seat;
        let text = format!("{}: {}", member.called(), isolated(&plain(text)));
        self.recent_chat.drain(..(self.recent_chat.len() + 1).saturating_sub(RECENT_LINES));
        self.recent_chat.push((seat, text.clone()));
        self.broadcast(&ToClient::Chat { seat: Some(seat), text });
        Ok(())
    }

    fn next_id(&mut self) -> PersonId {
        self.arrivals += 1;
        PersonId(self.arrivals)
    }

    fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    fn send(&mut self, link: Link, message: &ToClient) {
        self.mail.push((link, Mail::Message(encode(message))));
    }

    fn broadcast(&mut self, message: &ToClient) {
        let bytes = encode(message);
        let links = self.members.iter().filter_map(Member::link);
        self.mail.extend(links.map(|link| (link, Mail::Message(bytes.clone()))));
    }

    fn announce(&mut self, text: String) {
        self.broadcast(&ToClient::Chat { seat: None, text });
    }
}
