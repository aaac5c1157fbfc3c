//! A room and its clients, fed a run of frames. Each frame is a byte of addressing, a length and a message.

use std::time::Duration;

use curio::engine::paint::Svg;
use curio::engine::{Interactive, Seat};
use curio::games::stickster::online::{HOSTED, HuntClient, InputBatch, Keys};
use curio::games::stickster::rules::Way;
use curio::rooms::access_lists::Token;
use curio::rooms::protocol::{Hello, Intent, PersonId, RoomSettings, ToServer, VERSION, encode};
use curio::rooms::{Capacity, ConnectionId, GameClient, JoinRequest, Outgoing, Room, Seeds};

/// The address's bits: the connection, a message for the lone client instead, a drop, and a long wait.
const CONNECTION: u8 = 7;
const DOWN: u8 = 8;
const DROP: u8 = 16;
const WAIT: u8 = 32;
const MAX_FRAMES: usize = 64;

const RUNNING: Keys =
    Keys { walk: Some(Way::Ne), fire: true, climb: Some(Way::Up), pen: true, pick: Some(1), ..Keys::IDLE };

const SEED: u64 = 3951;
const CONNECTIONS: usize = CONNECTION as usize + 1;
/// Longer than a dropped host stays host, and half as long as a seat is held.
const LONG_WAIT: Duration = Duration::from_secs(31);

fn frame(address: u8, message: Vec<u8>) -> Vec<u8> {
    [vec![address, message.len().try_into().unwrap()], message].concat()
}

fn hello(intent: Intent, token: Option<Token>) -> Hello {
    Hello { version: VERSION, name: "Ada".into(), intent, token, game: HOSTED.id.into() }
}

fn join_request(connection: ConnectionId, address: u8, hello: Hello) -> JoinRequest {
    let new_token = Token([address & CONNECTION; 16]);
    JoinRequest { connection, address: Some([192, 0, 2, address % 4].into()), hello, new_token }
}

pub fn samples() -> Vec<Vec<u8>> {
    let classic = RoomSettings { bots: 2, listed: true, ..RoomSettings::default() };
    let descent = RoomSettings { bots: 0, mode: 1, ..classic };
    let skirmish = RoomSettings { bots: 1, mode: 2, role: Some(PersonId(1)), ..classic };
    [classic, descent, skirmish].into_iter().flat_map(samples_of).collect()
}

/// What a room is sent, and what it sends.
fn samples_of(settings: RoomSettings) -> [Vec<u8>; 2] {
    let input = InputBatch { first: 1, ticks: vec![RUNNING; 4] }.message();
    let up = [
        (0, ToServer::Hello(hello(Intent::Create, None))),
        (1, ToServer::Hello(hello(Intent::Join, None))),
        (2, ToServer::Hello(hello(Intent::Watch, None))),
        (0, ToServer::Settings(settings)),
        (0, ToServer::Start),
        (1 | DROP, input.clone()),
        (2 | WAIT, ToServer::Follow(Seat(1))),
        (3, ToServer::Hello(hello(Intent::Join, Some(Token([1; 16]))))),
        (3, ToServer::Say("Hello".into())),
        (0, ToServer::Kick(PersonId(2))),
        (0, ToServer::Stop),
        (0, ToServer::Start),
        (WAIT, ToServer::Leave),
        (2, ToServer::Ping(1)),
    ];

    // All that a host is sent in a room's first moments.
    let host = ConnectionId(0);
    let now = Duration::ZERO;
    let mut room = Room::new(HOSTED, Capacity::DEFAULT, Seeds::fixed(SEED), now);
    room.admit(&join_request(host, 0, hello(Intent::Create, None)), now).unwrap();
    for message in [ToServer::Settings(settings), ToServer::Start, input, ToServer::Say("Hello".into())] {
        room.receive(host, message, now);
        room.tick(now);
        room.tick(now);
    }
    let down = room.take_outgoing().into_iter().filter_map(|(_, outgoing)| bytes_of(outgoing));
    [
        up.iter().flat_map(|(address, message)| frame(*address, encode(message))).collect(),
        down.flat_map(|bytes| frame(DOWN, bytes)).collect(),
    ]
}

fn bytes_of(outgoing: Outgoing) -> Option<Vec<u8>> {
    match outgoing {
        Outgoing::View(bytes) | Outgoing::Message(bytes) => Some(bytes),
        Outgoing::Close(_) => None,
    }
}

/// Says whether every message was accepted.
pub fn drive(mut input: &[u8]) -> bool {
    let mut now = Duration::ZERO;
    let mut all_accepted = true;
    let mut room =
        Room::new(HOSTED, Capacity { seats: 4, spectators: 1, kept_scores: 1 }, Seeds::fixed(SEED), now);
    // The last is the lone client.
    let mut clients: [HuntClient; CONNECTIONS + 1] = Default::default();
    let mut connections: [_; CONNECTIONS] = std::array::from_fn(|index| ConnectionId(index as u64));
    for _ in 0..MAX_FRAMES {
        let [address, length, ref rest @ ..] = *input else { break };
        let message;
        (message, input) = rest.split_at(rest.len().min(length.into()));
        let connection = &mut connections[usize::from(address & CONNECTION)];
        match ToServer::decode(message) {
            _ if address & DOWN > 0 => all_accepted &= clients[CONNECTIONS].receive(message, 0).is_ok(),
            Ok(ToServer::Hello(hello)) => {
                // A connection that has said hello once is never taken for a new one.
                room.disconnect(*connection, now);
                connection.0 += CONNECTIONS as u64;
                let _ = room.admit(&join_request(*connection, address, hello), now);
            }
            Ok(message) => room.receive(*connection, message, now),
            Err(_) => all_accepted = false,
        }
        if address & DROP > 0 {
            room.disconnect(*connection, now);
        }
        if address & WAIT > 0 {
            now += LONG_WAIT;
        }
        for _ in 0..3 {
            tick(&mut room, &mut clients, now);
        }
    }
    for client in &mut clients {
        client.render(&mut Svg::default());
        client.panel();
    }
    room.summary();
    all_accepted
}

fn tick(room: &mut Room, clients: &mut [HuntClient], now: Duration) {
    room.tick(now);
    for (ConnectionId(connection), outgoing) in room.take_outgoing() {
        if let Some(bytes) = bytes_of(outgoing) {
            clients[connection as usize % CONNECTIONS]
                .receive(&bytes, 0)
                .expect("what a room says must be read");
        }
    }
    for client in clients {
        client.play(RUNNING);
    }
}
