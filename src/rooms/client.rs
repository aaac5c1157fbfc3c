//! One person's side of a room. Its caller brings the bytes and the time, and sends what it is given.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::access_lists::{AccessLists, Token};
use super::protocol::{Bye, Hello, Intent, Malformed, Roster, ToClient, ToServer, VERSION, encode};
use super::{transcript, words};
use crate::engine::player_text::is_valid_name;
use crate::engine::{Refusal, Seat};

/// What the page must know of a message.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum News {
    Welcome {
        seat: Seat,
        token: Token,
        /// The room did not know the token that it was shown, so it is not the room that gave it.
        afresh: bool,
    },
    Roster {
        roster: Roster,
        /// The match has not begun, or a spectator has nobody to watch.
        in_lobby: bool,
    },
    /// There is now a game to draw.
    FirstView,
    Chat {
        seat: Option<Seat>,
        text: String,
    },
    Earlier {
        lines: Vec<(Seat, String)>,
    },
    Refused {
        text: String,
    },
    NotSaid {
        line: String,
        reason: String,
    },
    AccessLists {
        lists: AccessLists,
    },
    /// A game has ended, and its whole transcript waits to be taken.
    Transcript,
    Delay {
        ms: u32,
    },
    Bye {
        reason: Bye,
        text: String,
        retry: bool,
    },
}

/// A game's side of a room. It sends its inputs through its [`RoomClient`].
pub trait GameClient {
    /// As its [`HostedGame`](super::HostedGame) has it.
    const ID: &str;

    fn room(&mut self) -> &mut RoomClient;

    /// Begins a connection.
    fn greet(&mut self, name: &str, intent: Intent, token: Option<Token>) -> Result<(), Refusal> {
        self.room().greet(Hello { version: VERSION, name: name.into(), intent, token, game: Self::ID.into() })
    }

    /// Takes what [`Match::setup`](super::Match::setup) gave.
    fn set_up(&mut self, _setup: &[u8]) -> Result<(), Malformed> {
        Ok(())
    }

    /// Takes what [`Match::view`](super::Match::view) gave. Says whether it had nothing to draw until now.
    fn see(&mut self, view: &[u8]) -> Result<bool, Malformed>;

    /// Hears everything that the page is told. In the lobby, and in a room opened afresh, it forgets its views.
    fn follow(&mut self, news: &News) -> Result<(), Malformed>;

    /// Takes a message from the room. `now_ms` is on the clock that pings were stamped by.
    fn receive(&mut self, bytes: &[u8], now_ms: u32) -> Result<Option<News>, Refusal> {
        dispatch(self, bytes, now_ms).map_err(|Malformed| Refusal::new(words::UNREADABLE))
    }
}

fn dispatch<G: GameClient + ?Sized>(
    game: &mut G,
    bytes: &[u8],
    now_ms: u32,
) -> Result<Option<News>, Malformed> {
    let room = game.room();
    let news = match ToClient::decode(bytes)? {
        ToClient::Setup(setup) => return game.set_up(&setup).map(|()| None),
        ToClient::View(_) if room.has_nobody_to_watch() => return Ok(None),
        ToClient::View(view) => return Ok(game.see(&view)?.then_some(News::FirstView)),
        ToClient::Bye(reason) => {
            room.disconnect();
            News::Bye { reason, text: reason.to_string(), retry: reason.is_temporary() }
        }
        ToClient::Welcome { seat, token, afresh } => {
            room.seat = Some(seat);
            News::Welcome { seat, token, afresh }
        }
        ToClient::Roster(roster) => {
            room.is_anyone_playing = roster.players.iter().any(|row| !row.away);
            News::Roster { in_lobby: !roster.started || room.has_nobody_to_watch(), roster }
        }
        ToClient::Chat { seat, text } => {
            if seat == room.seat {
                room.unconfirmed.pop_front();
            }
            News::Chat { seat, text }
        }
        ToClient::NotSaid(denial) => {
            let line = room.unconfirmed.pop_front().unwrap_or_default();
            News::NotSaid { line, reason: denial.to_string() }
        }
        ToClient::Earlier(lines) => News::Earlier { lines },
        ToClient::Pong(stamp) => News::Delay { ms: now_ms.wrapping_sub(stamp) },
        ToClient::Refused(denial) => News::Refused { text: denial.to_string() },
        ToClient::AccessLists(lists) => News::AccessLists { lists },
        ToClient::Transcript { part, is_last } => {
            room.transcript.extend(part);
            match is_last {
                _ if room.transcript.len() > transcript::MAX_BYTES => return Err(Malformed),
                true => News::Transcript,
                false => return Ok(None),
            }
        }
    };
    game.follow(&news)?;
    Ok(Some(news))
}

/// The part of a client that is the same for every game.
#[derive(Default)]
pub struct RoomClient {
    seat: Option<Seat>,
    is_watching: bool,
    is_anyone_playing: bool,
    outgoing: Vec<Vec<u8>>,
    /// Lines of chat that the room has yet to answer, oldest first.
    unconfirmed: VecDeque<String>,
    /// As much of one as has come.
    transcript: Vec<u8>,
}

impl RoomClient {
    fn greet(&mut self, hello: Hello) -> Result<(), Refusal> {
        if !is_valid_name(&hello.name) {
            return Err(Refusal::new(Bye::BadName.to_string()));
        }
        self.disconnect();
        self.is_watching = hello.intent == Intent::Watch;
        self.outgoing.push(encode(&ToServer::Hello(hello)));
        Ok(())
    }

    pub fn disconnect(&mut self) {
        self.seat = None;
        self.outgoing.clear();
        self.transcript.clear();
    }

    /// Set from the room's welcome until the connection ends.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// Says whether there is a connection to send it on.
    pub fn send(&mut self, message: &ToServer) -> bool {
        if self.seat.is_none() {
            return false;
        }
        if let ToServer::Say(line) = message {
            self.unconfirmed.push_back(line.clone());
        }
        self.outgoing.push(encode(message));
        true
    }

    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn take_transcript(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.transcript)
    }

    /// For when a connection has ended, and these lines of chat may have been lost with it.
    pub fn take_unconfirmed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unconfirmed).into()
    }

    fn has_nobody_to_watch(&self) -> bool {
        self.is_watching && !self.is_anyone_playing
    }
}
