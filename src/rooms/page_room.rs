//! A room that a player's page hosts. It does for its connections what the server does for its sockets.

use std::time::Duration;

use super::access_lists::Token;
use super::limits::{HELLO_WITHIN, MessageBudget, MessageRate};
use super::protocol::{Bye, Hello, MAX_MESSAGE_BYTES, ToServer};
use super::{ConnectionId, JoinRequest, Outgoing, Room, TickCount, Ticker};

/// As many as a server allows one address.
const MAX_CONNECTIONS: usize = 80;

struct Connection {
    id: ConnectionId,
    /// It is the hosting page's, which alone may create the room.
    is_own: bool,
    budget: MessageBudget,
    /// Unset once it has been let in.
    hello_due: Option<Duration>,
}

pub struct PageRoom {
    pub room: Room,
    /// Since it was opened.
    pub tick_count: TickCount,
    connections: Vec<Connection>,
    ticker: Ticker,
    outgoing: Vec<(ConnectionId, Outgoing)>,
}

impl PageRoom {
    pub fn new(room: Room, now: Duration) -> Self {
        Self {
            room,
            tick_count: TickCount::default(),
            connections: Vec::new(),
            ticker: Ticker { due: now },
            outgoing: Vec::new(),
        }
    }

    pub fn open(&mut self, id: ConnectionId, is_own: bool, now: Duration) {
        if self.connections.len() >= MAX_CONNECTIONS && !is_own {
            return self.close(id, Bye::Full, now);
        }
        let budget = MessageBudget::new(MessageRate::DEFAULT, now);
        self.connections.push(Connection { id, is_own, budget, hello_due: Some(now + HELLO_WITHIN) });
    }

    /// `new_token` is fresh from the system's random source.
    pub fn receive(
        &mut self,
        id: ConnectionId,
        bytes: &[u8],
        new_token: impl FnOnce() -> Token,
        now: Duration,
    ) {
        let Some(index) = self.connections.iter().position(|it| it.id == id) else { return };
        if let Err(bye) = self.obey(index, bytes, new_token, now) {
            self.close(id, bye, now);
        }
        self.collect();
    }

    fn obey(
        &mut self,
        index: usize,
        bytes: &[u8],
        new_token: impl FnOnce() -> Token,
        now: Duration,
    ) -> Result<(), Bye> {
        let connection = &mut self.connections[index];
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(Bye::Oversize);
        }
        connection.budget.spend(now)?;
        match (ToServer::decode(bytes)?, connection.hello_due) {
            (message, None) => self.room.receive(connection.id, message, now),
            (ToServer::Hello(hello), Some(_)) => self.admit(index, hello, new_token(), now)?,
            _ => return Err(Bye::Malformed),
        }
        Ok(())
    }

    fn admit(&mut self, index: usize, hello: Hello, new_token: Token, now: Duration) -> Result<(), Bye> {
        let connection = &mut self.connections[index];
        if hello.intent.creates() && (self.room.is_created() || !connection.is_own) {
            return Err(Bye::Taken);
        }
        if self.room.empty_since().is_some() {
            self.ticker.due = now;
        }
        // A browser is not told a peer's address for certain, so nobody is barred by one.
        self.room.admit(&JoinRequest { connection: connection.id, address: None, hello, new_token }, now)?;
        connection.hello_due = None;
        Ok(())
    }

    /// The connection has ended by itself.
    pub fn disconnect(&mut self, id: ConnectionId, now: Duration) {
        self.connections.retain(|connection| connection.id != id);
        self.room.disconnect(id, now);
        self.collect();
    }

    pub fn close(&mut self, id: ConnectionId, bye: Bye, now: Duration) {
        self.outgoing.push((id, Outgoing::Close(bye)));
        self.disconnect(id, now);
    }

    /// The hosting page is leaving. The room stays as it is, to be saved.
    pub fn close_all(&mut self) {
        let closings = self.connections.drain(..).map(|it| (it.id, Outgoing::Close(Bye::HostLeft)));
        self.outgoing.extend(closings);
    }

    /// Does whatever is due, and says when more will be. Call it after anything else, too.
    pub fn advance(&mut self, clock: impl Fn() -> Duration) -> Option<Duration> {
        let now = clock();
        while let Some(mute) = self.connections.iter().find(|it| it.hello_due.is_some_and(|due| due <= now)) {
            self.close(mute.id, Bye::Silent, now);
        }
        let is_empty = self.room.empty_since().is_some();
        let next_tick = if self.room.is_real_time() && !is_empty {
            let count = self.ticker.catch_up(&clock, || self.room.tick(now));
            self.tick_count.ticks += count.ticks;
            self.tick_count.late += count.late;
            Some(self.ticker.due)
        } else {
            if self.room.next_lapse().is_some_and(|lapse| lapse <= now) {
                self.room.tick(now);
            }
            self.room.next_lapse()
        };
        self.collect();
        self.connections.iter().filter_map(|it| it.hello_due).chain(next_tick).min()
    }

    fn collect(&mut self) {
        for (id, outgoing) in self.room.take_outgoing() {
            if matches!(outgoing, Outgoing::Close(_)) {
                self.connections.retain(|connection| connection.id != id);
            }
            self.outgoing.push((id, outgoing));
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<(ConnectionId, Outgoing)> {
        std::mem::take(&mut self.outgoing)
    }
}
