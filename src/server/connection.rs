//! One WebSocket, from `hello` to `bye`.

use std::convert::Infallible;
use std::error::Error;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};

use super::rate_limiter::Allowance;
use super::refusals::Limit;
use super::room_task::{Inbox, RoomHandle};
use super::{Clock, Shared};
use crate::games::stickster::online::Code;
use crate::games::stickster::online::room::{Caller, Link};
use crate::games::stickster::online::wire::{Bye, ToClient, ToServer, Token, encode};

const HELLO_WITHIN: Duration = Duration::from_secs(5);
const PING_EVERY: Duration = Duration::from_secs(3);
/// Only a pong breaks the silence, since a client that talks but no longer reads is as good as gone.
const PONG_WITHIN: Duration = Duration::from_secs(10);
const WRITE_WITHIN: Duration = Duration::from_secs(5);
const FAREWELL_WITHIN: Duration = Duration::from_secs(1);

static LINKS: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends. `None`: the other side has gone, and there is nobody to tell.
type End = Option<Bye>;

struct Reader<'a> {
    stream: SplitStream<WebSocket>,
    clock: &'a Clock,
    allowance: Allowance,
    last_pong: Duration,
}

struct Writer<'a> {
    sink: SplitSink<WebSocket, Message>,
    clock: &'a Clock,
}

pub async fn serve(socket: WebSocket, shared: &Shared, address: IpAddr, code: Code) {
    let (clock, (sink, stream)) = (&shared.clock, socket.split());
    let allowance = Allowance::new(shared.config.limits, clock.now());
    let mut reader = Reader { stream, clock, allowance, last_pong: clock.now() };
    let mut writer = Writer { sink, clock };
    let mut stopping = shared.stopping.subscribe();
    let end = tokio::select! {
        biased;
        _ = stopping.wait_for(|&stopping| stopping) => Some(Bye::Restart),
        Err(end) = visit(&mut reader, &mut writer, shared, address, code) => end,
    };
    if let Some(limit) = end.and_then(limit_behind) {
        shared.refusals.note(limit);
    }
    let farewell = async {
        writer.close(end).await;
        // Hanging up on unread bytes resets the connection, which can lose the farewell.
        while let Some(Ok(_)) = reader.stream.next().await {}
    };
    let _ = tokio::time::timeout(FAREWELL_WITHIN, farewell).await;
}

/// The rate_limiter notes its own refusals, which all read as `Busy` here.
fn limit_behind(bye: Bye) -> Option<Limit> {
    match bye {
        Bye::Flood => Some(Limit::Messages),
        Bye::NoSpace => Some(Limit::Rooms),
        Bye::Full => Some(Limit::Seats),
        Bye::GalleryFull => Some(Limit::Spectators),
        _ => None,
    }
}

async fn visit(
    reader: &mut Reader<'_>,
    writer: &mut Writer<'_>,
    shared: &Shared,
    address: IpAddr,
    code: Code,
) -> Result<Infallible, End> {
    let Shared { clock, rate_limiter, directory, .. } = shared;
    let pass = rate_limiter.let_in(address, code, clock.now())?;
    let first = clock.before(clock.now() + HELLO_WITHIN, reader.next()).await.ok_or(Bye::Silent)??;
    let ToServer::Hello(hello) = first else { return Err(Some(Bye::Malformed)) };

    let mut new_token = Token([0; 16]);
    getrandom::fill(&mut new_token.0).map_err(|_| Bye::Broken)?;
    let room = if hello.intent.creates() {
        pass.count_a_new_room(clock.now())?;
        directory.create(code, address)?
    } else {
        directory.find(code)?
    };
    let link = Link(LINKS.fetch_add(1, Ordering::Relaxed));
    let inbox = room.admit(Caller { link, address, hello, new_token }).await?;
    let ended = tokio::select! {
        ended = reader.relay(&room, link) => ended,
        ended = writer.relay(&room, inbox) => ended,
    };
    room.disconnect(link).await;
    ended
}

impl Reader<'_> {
    async fn next(&mut self) -> Result<ToServer, End> {
        loop {
            let frame = self.clock.before(self.last_pong + PONG_WITHIN, self.stream.next()).await;
            let frame = frame.ok_or(Bye::Silent)?.ok_or(None)?.map_err(reason_for)?;
            let now = self.clock.now();
            self.allowance.spend(now)?;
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

    async fn relay(&mut self, room: &RoomHandle, link: Link) -> Result<Infallible, End> {
        loop {
            room.receive(link, self.next().await?).await;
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
                () = self.clock.reach(next_ping) => {
                    next_ping = self.clock.now() + PING_EVERY;
                    Message::Ping(Bytes::new())
                }
                mail = inbox.mail.recv() => {
                    let dropped = || if room.has_ended() { Bye::Broken } else { Bye::Behind };
                    Message::Binary(mail.ok_or_else(dropped)??)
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
        let bye = end.map(|bye| Message::Binary(encode(&ToClient::Bye(bye)).into()));
        for message in bye.into_iter().chain([Message::Close(Some(CloseFrame { code, reason: "".into() }))]) {
            let _ = self.sink.send(message).await;
        }
    }
}
