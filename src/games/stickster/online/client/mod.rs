//! One person's side of a room. Its caller brings the bytes and the time, and sends what it is given.

mod mirror;
mod playout;
mod prediction;
mod seen;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use self::mirror::Mirror;
use self::seen::Seen;
use super::WireView;
use super::door_lists::DoorLists;
use super::wire::{
    Bye, Hello, Intent, Keys, Roster, TICKS_A_MESSAGE, ToClient, ToServer, Token, VERSION, encode,
};
use crate::engine::cue::Cue;
use crate::engine::{Frame, Refusal, Seat};
use crate::games::stickster::rules::{Event, MAX_NAME, Row, Tuning, View, fits};
use crate::games::stickster::screen::{Guest, RoomInfo};

/// What the page must know of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    /// `afresh`: the room did not know the token that it was shown, so it is not the room that gave it.
    Welcome {
        seat: Seat,
        token: Token,
        afresh: bool,
    },
    Roster(Roster),
    /// There is now a maze to draw.
    Maze,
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
    DoorLists {
        lists: DoorLists,
    },
    Delay {
        ms: u32,
    },
    Bye {
        reason: Bye,
        text: String,
        retry: bool,
    },
}

#[derive(Default)]
pub struct Client {
    pub frame: Frame,
    pub cues: Vec<Cue>,
    hello: Option<Hello>,
    /// Set from `welcome` until the connection ends.
    seat: Option<Seat>,
    roster: Option<Roster>,
    scores: Arc<[Row]>,
    tuning: Option<Tuning>,
    seen: Option<Seen>,
    /// Inputs given on this connection, and those of them that wait to fill a message.
    inputs: u32,
    batch: Vec<Keys>,
    outgoing: Vec<Vec<u8>>,
    /// Lines of chat that the room has yet to answer, oldest first.
    unconfirmed: VecDeque<String>,
}

impl Client {
    /// Begins a connection.
    pub fn greet(&mut self, name: &str, intent: Intent, token: Option<Token>) -> Result<(), Refusal> {
        if !fits(name, MAX_NAME) {
            return Err(Refusal::new(Bye::BadName.to_string()));
        }
        let hello = Hello { version: VERSION, name: name.into(), intent, token };
        self.disconnect();
        self.outgoing.push(encode(&ToServer::Hello(hello.clone())));
        self.hello = Some(hello);
        Ok(())
    }

    pub fn disconnect(&mut self) {
        (self.seat, self.inputs) = (None, 0);
        self.batch.clear();
        self.outgoing.clear();
    }

    /// Says whether there is a connection to send it on.
    pub fn send(&mut self, message: &ToServer) -> bool {
        self.outgoing.extend(self.seat.map(|_| encode(message)));
        if let (Some(_), ToServer::Say(line)) = (self.seat, message) {
            self.unconfirmed.push_back(line.clone());
        }
        self.seat.is_some()
    }

    /// For when a connection has ended, and these lines may have been lost with it.
    pub fn take_unconfirmed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unconfirmed).into()
    }

    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn view(&self) -> Option<&View> {
        self.seen.as_ref().map(|seen| &seen.view)
    }

    /// In tiles: how far the figure is drawn from where it is now predicted to be.
    pub fn correction(&self) -> f64 {
        self.seen.as_ref().map_or(0.0, |seen| seen.mirror.correction().hypot())
    }

    fn is_watching(&self) -> bool {
        self.hello.as_ref().is_some_and(|hello| hello.intent == Intent::Watch)
    }

    fn has_nobody_to_watch(&self) -> bool {
        self.is_watching() && self.scores.iter().all(|row| row.away)
    }

    /// `now_ms` is on the clock that pings were stamped by.
    pub fn receive(&mut self, bytes: &[u8], now_ms: u32) -> Result<Option<News>, Refusal> {
        let message = ToClient::decode(bytes)
            .ok_or_else(|| Refusal::new("The server sent something that this page cannot read."))?;
        Ok(Some(match message {
            ToClient::Bye(reason) => {
                self.disconnect();
                News::Bye { reason, text: reason.to_string(), retry: reason.may_pass() }
            }
            ToClient::Welcome { seat, token, afresh, .. } => self.welcomed(seat, token, afresh),
            ToClient::View(wire_view) => return Ok(self.see(*wire_view).then_some(News::Maze)),
            ToClient::Roster(roster) => {
                (self.scores, self.roster) = (roster.players.clone().into(), Some(roster.clone()));
                if !roster.started || self.has_nobody_to_watch() {
                    self.seen = None;
                }
                self.introduce_company();
                News::Roster(roster)
            }
            ToClient::Chat { seat, text } => {
                if seat == self.seat {
                    self.unconfirmed.pop_front();
                }
                self.hear(&text, seat);
                News::Chat { seat, text }
            }
            ToClient::Earlier(lines) => News::Earlier { lines },
            ToClient::Round { tuning, .. } => {
                self.tuning = Some(tuning);
                return Ok(None);
            }
            ToClient::Pong(stamp) => News::Delay { ms: now_ms.wrapping_sub(stamp) },
            ToClient::Refused(text) => News::Refused { text },
            ToClient::NotSaid(reason) => {
                News::NotSaid { line: self.unconfirmed.pop_front().unwrap_or_default(), reason }
            }
            ToClient::DoorLists(lists) => News::DoorLists { lists },
        }))
    }

    fn welcomed(&mut self, seat: Seat, token: Token, afresh: bool) -> News {
        let plays = !self.is_watching();
        self.seat = Some(seat);
        self.seen.take_if(|_| afresh);
        self.seen.iter_mut().for_each(|seen| seen.mirror.reconnect(plays));
        News::Welcome { seat, token, afresh }
    }

    /// Says whether it is the first view.
    fn see(&mut self, wire_view: WireView) -> bool {
        let (plays, Some(tuning)) = (!self.is_watching(), self.tuning) else { return false };
        if self.has_nobody_to_watch() {
            return false;
        }
        match &mut self.seen {
            Some(seen) if seen.mirror.is_followed_by(&wire_view) => seen.mirror.push(wire_view),
            Some(seen) => {
                seen.mirror = Mirror::new(wire_view, tuning, plays);
                self.show(&[Event::RoundBegun]);
            }
            None => {
                self.seen = Some(Seen::new(Mirror::new(wire_view, tuning, plays), &self.scores));
                self.introduce_company();
                return true;
            }
        }
        false
    }

    fn introduce_company(&mut self) {
        let (Some(seen), Some(roster)) = (&mut self.seen, &self.roster) else { return };
        let players = roster.players.iter().map(|row| (row.seat, row.name.clone()));
        let everyone = players.chain(roster.spectators.iter().cloned());
        let guest = |(seat, name)| {
            let &(_, person) = roster.people.iter().find(|&&(held, _)| held == seat)?;
            Some(Guest { person: person.0, name })
        };
        let others = everyone.filter(|&(seat, _)| Some(seat) != self.seat).filter_map(guest).collect();
        seen.screen.company = Some(RoomInfo { is_host: roster.host == self.seat, others });
    }

    /// As `tick`, for a program that has no hands on the screen.
    pub fn play(&mut self, keys: Keys) {
        let plays = self.seat.is_some() && !self.is_watching();
        let Some(seen) = &mut self.seen else { return };
        self.inputs += u32::from(plays);
        let events = seen.mirror.advance(plays.then_some((self.inputs, keys)));
        self.batch.extend(plays.then_some(keys));
        if self.batch.len() == TICKS_A_MESSAGE {
            let ticks = std::mem::take(&mut self.batch);
            self.send(&ToServer::Input { first: self.inputs + 1 - TICKS_A_MESSAGE as u32, ticks });
        }
        self.show(&events);
    }
}
