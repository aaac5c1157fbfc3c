//! One room. Its caller brings the messages and the time, and sends what it is given.

mod admission;
mod bans;
mod bots;
mod chat;
mod departure;
mod matches;
mod member;
mod play;
mod reopening;
mod roster;
mod saving;
mod transcripts;

use std::any::Any;
use std::collections::VecDeque;
use std::time::Duration;

pub use self::admission::JoinRequest;
use self::bans::Bans;
use self::bots::Bot;
pub use self::member::ConnectionId;
use self::member::{Member, Presence};
use self::transcripts::Transcript;
use super::access_lists::{AccessLists, KnownGuest};
use super::hosted::{HostedGame, Match, MatchPlan, PlayerScore, Seeds};
use super::protocol::{Bye, Denial, PersonId, RoomSettings, Roster, ToClient, ToServer, encode};
use crate::engine::{Pace, Seat};

/// How long a room waits with nobody connected: people leave the page to send the link.
pub const EMPTY_ROOM_LIFETIME: Duration = Duration::from_secs(30 * 60);

/// What a room wants done on one connection.
#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// A newer one replaces it, if it has not yet been sent.
    View(Vec<u8>),
    Message(Vec<u8>),
    Close(Bye),
}

/// With the bots, these must come to fewer than the 256 that a `Seat` can number.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub seats: u8,
    pub spectators: u8,
    /// People with no seat, whose scores and tokens are remembered.
    pub kept_scores: u8,
}

impl Capacity {
    pub const DEFAULT: Self = Self { seats: 12, spectators: 4, kept_scores: 64 };
}

/// What is known of a room from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomSummary {
    pub game: &'static str,
    pub settings: RoomSettings,
    pub host: String,
    pub players: usize,
    pub seats: u8,
    pub spectators: usize,
    pub started: bool,
    pub seconds_left: Option<u32>,
    pub empty_since: Option<Duration>,
}

pub struct Room {
    game: HostedGame,
    capacity: Capacity,
    settings: RoomSettings,

    members: Vec<Member>,
    bots: Vec<Bot>,
    host: Option<Seat>,
    last_id: PersonId,
    last_departure: Duration,
    bans: Bans,
    /// Those whom the room knew before a restart, and who have yet to come back.
    expected: Vec<KnownGuest>,
    recent_chat: VecDeque<(Seat, String)>,

    /// Of the match. In the lobby it holds the seed of the next.
    plan: MatchPlan,
    /// Unset in the lobby.
    running: Option<Box<dyn Match>>,
    /// As of the last tick.
    standings: Vec<PlayerScore>,
    ticks: u64,
    ticked_at: Duration,
    /// After the room has been resumed, its match stands still until this time or until its players are back.
    held_until: Duration,
    /// Of the last game that ended.
    transcript: Option<Transcript>,

    /// It goes up with each thing that everyone is told.
    pub broadcasts: u32,
    sent_roster: Option<Roster>,
    sent_access_lists: Option<(ConnectionId, AccessLists)>,
    outgoing: Vec<(ConnectionId, Outgoing)>,
}

impl Room {
    /// Every `now` is the time on one steady clock of the caller's.
    pub fn new(game: HostedGame, capacity: Capacity, seeds: Seeds, now: Duration) -> Self {
        Self {
            game,
            capacity: Capacity { seats: capacity.seats.min(game.max_players), ..capacity },
            settings: RoomSettings::default(),
            members: Vec::new(),
            bots: Vec::new(),
            host: None,
            last_id: PersonId(0),
            last_departure: now,
            bans: Bans::default(),
            expected: Vec::new(),
            recent_chat: VecDeque::new(),
            plan: MatchPlan { seeds, ..MatchPlan::default() },
            running: None,
            standings: Vec::new(),
            ticks: 0,
            ticked_at: now,
            held_until: now,
            transcript: None,
            broadcasts: 0,
            sent_roster: None,
            sent_access_lists: None,
            outgoing: Vec::new(),
        }
    }

    /// The match, if it has begun and is of this type.
    pub fn running<M: Match>(&mut self) -> Option<&mut M> {
        let running: &mut dyn Any = self.running.as_deref_mut()?;
        running.downcast_mut()
    }

    pub fn take_outgoing(&mut self) -> Vec<(ConnectionId, Outgoing)> {
        std::mem::take(&mut self.outgoing)
    }

    /// If not, it needs a tick only at [`Self::next_lapse`].
    pub fn is_real_time(&self) -> bool {
        self.game.pace == Pace::Ticks
    }

    pub fn is_created(&self) -> bool {
        !self.members.is_empty()
    }

    /// Unset while anyone is connected.
    pub fn empty_since(&self) -> Option<Duration> {
        self.connected().next().is_none().then_some(self.last_departure)
    }

    pub fn summary(&self) -> RoomSummary {
        RoomSummary {
            game: self.game.id,
            started: self.running.is_some(),
            settings: self.settings,
            host: self.host().map(|host| host.name.clone()).unwrap_or_default(),
            players: self.connected().filter(|member| !member.is_watching).count(),
            seats: self.capacity.seats,
            spectators: self.connected().filter(|member| member.is_watching).count(),
            seconds_left: self.running.as_ref().and_then(|running| running.seconds_left()),
            empty_since: self.empty_since(),
        }
    }

    /// A message from a connection that has been closed or replaced is ignored.
    pub fn receive(&mut self, from: ConnectionId, message: ToServer, now: Duration) {
        let Some(index) = self.index_of(from) else { return };
        let is_ping = matches!(message, ToServer::Ping(_));
        if let Err(denial) = self.obey(index, message, now) {
            self.send_to(index, &ToClient::Refused(denial));
        }
        if !is_ping {
            self.wake(now);
        }
    }

    fn obey(&mut self, index: usize, message: ToServer, now: Duration) -> Result<(), Denial> {
        let is_onlooker = self.is_onlooker(&self.members[index]);
        let member = &mut self.members[index];
        let is_host = self.host == Some(member.seat);
        match message {
            ToServer::Follow(_) if !is_onlooker => return Err(Denial::OnlySpectatorsFollow),
            ToServer::Kick(_) if !is_host => return Err(Denial::OnlyHostKicks),
            ToServer::Settings(_) | ToServer::Start | ToServer::Stop if !is_host => {
                return Err(Denial::OnlyHost);
            }

            ToServer::Hello(_) => self.close(index, Presence::Dropped(now), Bye::Malformed),
            ToServer::Input(input) => self.pass_input(index, &input, now),
            ToServer::Say(text) => self.say(index, &text, now),
            ToServer::Follow(seat) => member.follows = seat,
            ToServer::Ping(stamp) => self.send_to(index, &ToClient::Pong(stamp)),
            ToServer::Leave => self.leave(index, now),
            ToServer::Kick(person) => self.kick(person, now)?,
            ToServer::Settings(settings) => self.change_settings(settings)?,
            ToServer::Start => self.start(now)?,
            ToServer::Stop => self.stop(now),
        }
        Ok(())
    }

    fn index_of(&self, connection: ConnectionId) -> Option<usize> {
        self.members.iter().position(|member| member.connection() == Some(connection))
    }

    fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    /// A spectator, or someone who holds a seat while the match has no place for them.
    fn is_onlooker(&self, member: &Member) -> bool {
        let has_no_place = !self.standings.is_empty() && self.standing(member.seat).is_none();
        member.is_connected() && (member.is_watching || has_no_place)
    }

    fn host(&self) -> Option<&Member> {
        self.member(self.host?)
    }

    fn seated(&self, now: Duration) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.holds_a_seat(now))
    }

    fn connected(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_connected())
    }

    fn send_to(&mut self, index: usize, message: &ToClient) {
        if let Some(connection) = self.members[index].connection() {
            self.outgoing.push((connection, Outgoing::Message(encode(message))));
        }
    }

    fn broadcast(&mut self, message: &ToClient) {
        self.broadcasts = self.broadcasts.wrapping_add(1);
        let bytes = encode(message);
        for connection in self.members.iter().filter_map(Member::connection) {
            self.outgoing.push((connection, Outgoing::Message(bytes.clone())));
        }
    }
}
