//! One WebSocket, from `Hello` to `Bye`.

use std::convert::Infallible;
use std::error::Error;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};

use super::refusals::Limit;
use super::room_task::{Inbox, RoomHandle};
use super::{Clock, Shared};
use crate::rooms::access_lists::Token;
use crate::rooms::limits::{HELLO_WITHIN, MessageBudget};
use crate::rooms::protocol::{Bye, ToClient, ToServer, encode};
use crate::rooms::{Code, ConnectionId, JoinRequest};

const PING_EVERY: Duration = Duration::from_secs(3);
/// Only a pong breaks the silence, since a client that talks but no longer reads is as good as gone.
const PONG_WITHIN: Duration = Duration::from_secs(10);
const WRITE_WITHIN: Duration = Duration::from_secs(5);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

static NEXT_CONNECTION_ID: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends. `None`: the other side has gone, and there is nobody to tell.
type End = Option<Bye>;

struct Reader<'a> {
    stream: SplitStream<WebSocket>,
    clock: &'a Clock,
    budget: MessageBudget,
    last_pong: Duration,
}

struct Writer<'a> {
    sink: SplitSink<WebSocket, Message>,
    clock: &'a Clock,
}

pub async fn serve(socket: WebSocket, shared: &Shared, address: IpAddr, code: Code) {
    let clock = &shared.clock;
    let (sink, stream) = socket.split();
    let budget = MessageBudget::new(shared.config.limits.message_rate(), clock.now());
    let mut reader = Reader { stream, clock, budget, last_pong: clock.now() };
    let mut writer = Writer { sink, clock };
    let mut stopping = shared.stopping.subscribe();
    let end = tokio::select! {
        biased;
        _ = stopping.wait_for(|&stopping| stopping) => Some(Bye::Restart),
        Err(end) = join_and_relay(&mut reader, &mut writer, shared, address, code) => end,
    };
    if let Some(limit) = end.and_then(limit_behind) {
        shared.refusals.note(limit);
    }
    let close = async {
        writer.close(end).await;
        // Hanging up on unread bytes resets the connection, which can lose the `Bye`.
        while let Some(Ok(_)) = reader.stream.next().await {}
    };
    let _ = tokio::time::timeout(CLOSE_WITHIN, close).await;
}

/// The rate limiter notes its own refusals, which all read as `Busy` here.
fn limit_behind(bye: Bye) -> Option<Limit> {
    match bye {
        Bye::Flood => Some(Limit::Messages),
        Bye::NoSpace => Some(Limit::Rooms),
        Bye::Full => Some(Limit::Seats),
        Bye::SpectatorsFull => Some(Limit::Spectators),
        _ => None,
    }
}

async fn join_and_relay(
    reader: &mut Reader<'_>,
    writer: &mut Writer<'_>,
    shared: &Shared,
    address: IpAddr,
    code: Code,
) -> Result<Infallible, End> {
    let Shared { clock, rate_limiter, directory, .. } = shared;
    let permit = rate_limiter.open_web_socket(address, code, clock.now())?;
    let first = clock.before(clock.now() + HELLO_WITHIN, reader.next()).await.ok_or(Bye::Silent)??;
    let ToServer::Hello(hello) = first else { return Err(Some(Bye::Malformed)) };

    let mut new_token = Token([0; 16]);
    getrandom::fill(&mut new_token.0).map_err(|_| Bye::Broken)?;
    let room = if hello.intent.creates() {
        permit.count_new_room(clock.now())?;
        directory.create(code, &hello.game, address)?
    } else {
        directory.find(code)?
    };
    let connection = ConnectionId(NEXT_CONNECTION_ID.fetch_add(1, Ordering::Relaxed));
    let inbox = room.admit(JoinRequest { connection, address: Some(address), hello, new_token }).await?;
    let ended = tokio::select! {
        ended = reader.relay(&room, connection) => ended,
        ended = writer.relay(&room, inbox) => ended,
    };
    room.disconnect(connection).await;
    ended
}

impl Reader<'_> {
    async fn next(&mut self) -> Result<ToServer, End> {
        loop {
            let frame = self.clock.before(self.last_pong + PONG_WITHIN, self.stream.next()).await;
            let frame = frame.ok_or(Bye::Silent)?.ok_or(None)?.map_err(reason_for)?;
            let now = self.clock.now();
            self.budget.spend(now)?;
            match frame {
                Message::Pong(_) => self.last_pong = now,
                _ if now > self.last_pong + PONG_WITHIN => return Err(Some(Bye::Silent)),
                Message::Binary(bytes) => return Ok(ToServer::decode(&bytes)?),
                Message::Text(_) => return Err(Some(Bye::Malformed)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) => {}
            }
        }
    }

    async fn relay(&mut self, room: &RoomHandle, connection: ConnectionId) -> Result<Infallible, End> {
        loop {
            room.receive(connection, self.next().await?).await;
        }
    }
}

fn reason_for(fault: axum::Error) -> End {
    match fault.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => Some(Bye::Oversize),
        Some(tungstenite::Error::Io(_)) => None,
        _ => Some(Bye::Malformed),
    }
}

impl Writer<'_> {
    async fn relay(&mut self, room: &RoomHandle, mut inbox: Inbox) -> Result<Infallible, End> {
        let mut next_ping = self.clock.now() + PING_EVERY;
        loop {
            let message = tokio::select! {
                biased;
                () = self.clock.sleep_until(next_ping) => {
                    next_ping = self.clock.now() + PING_EVERY;
                    Message::Ping(Bytes::new())
                }
                message = inbox.messages.recv() => {
                    let dropped = || if room.has_ended() { Bye::Broken } else { Bye::Behind };
                    Message::Binary(message.ok_or_else(dropped)??)
                }
                Ok(()) = inbox.view.changed() => Message::Binary(inbox.view.borrow_and_update().clone()),
            };
            let sent = self.clock.before(self.clock.now() + WRITE_WITHIN, self.sink.send(message)).await;
            sent.ok_or(Bye::Behind)?.map_err(|_| None)?;
        }
    }

    async fn close(&mut self, end: End) {
        let code = match end {
            None | Some(Bye::Left) => close_code::NORMAL,
            Some(Bye::Restart) => close_code::RESTART,
            Some(Bye::Oversize) => close_code::SIZE,
            Some(Bye::Broken) => close_code::ERROR,
            Some(_) => close_code::POLICY,
        };
        // The other side may have gone already, and then there is nobody to tell.
        if let Some(bye) = end {
            let _ = self.sink.send(Message::Binary(encode(&ToClient::Bye(bye)).into())).await;
        }
        let _ = self.sink.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    }
}
