//! A room and its clients, fed a run of frames. Each frame is a byte of addressing, a length and a message.

use std::time::Duration;

use curio::engine::paint::Svg;
use curio::engine::{Game, Interactive, Seat};
use curio::games::stickster::online::WireView;
use curio::games::stickster::online::client::Client;
use curio::games::stickster::online::room::{Caller, Capacity, Link, Mail, Room};
use curio::games::stickster::online::wire::{
    Hello, Intent, Keys, PersonId, Roster, Settings, ToClient, ToServer, Token, VERSION, encode,
};
use curio::games::stickster::rules::{Hunt, Way};

/// The address's bits: the connection, a message for the lone client instead, a drop, and a long wait.
const LINK: u8 = 7;
const DOWN: u8 = 8;
const DROP: u8 = 16;
const WAIT: u8 = 32;
const MAX_FRAMES: usize = 64;

const RUNNING: Keys = Keys { walk: Some(Way::Ne), turn: None, aim: None, fire: true, climb: Some(Way::Up) };

pub fn samples() -> Vec<Vec<u8>> {
    let frame = |address: u8, message: Vec<u8>| [vec![address, message.len() as u8], message].concat();
    let hello =
        |intent, token| ToServer::Hello(Hello { version: VERSION, name: "Ada".into(), intent, token });
    let settings = Settings { bots: 2, listed: true, locked: false };
    let up = [
        (0, hello(Intent::Create, None)),
        (1, hello(Intent::Join, None)),
        (2, hello(Intent::Watch, None)),
        (0, ToServer::Settings(settings)),
        (0, ToServer::Start),
        (1 | DROP, ToServer::Input { first: 1, ticks: vec![RUNNING; 4] }),
        (2 | WAIT, ToServer::Follow(Seat(1))),
        (3, hello(Intent::Join, Some(Token([1; 16])))),
        (3, ToServer::Say("Hello".into())),
        (0, ToServer::Kick(PersonId(2))),
        (WAIT, ToServer::Leave),
        (2, ToServer::Ping(1)),
    ];

    let mut hunt = Hunt::hosted(3951);
    (0..3).for_each(|seat| hunt.admit(Seat(seat), "Bo", false));
    let players = hunt.scores().to_vec();
    let mut down = vec![
        ToClient::Welcome { seat: Seat(0), token: Token([0; 16]), tick: 0, afresh: false },
        ToClient::Round { number: 1, tuning: hunt.state().tuning },
        ToClient::Roster(Roster {
            players,
            spectators: Vec::new(),
            people: Vec::new(),
            host: Some(Seat(0)),
            settings,
            started: true,
        }),
    ];
    for used in 0..2 {
        hunt.step(&[(Seat(0), RUNNING.input())]).unwrap();
        down.push(ToClient::View(Box::new(WireView::of(&hunt, Seat(0), used, Vec::new()).unwrap())));
    }
    down.push(ToClient::Chat { seat: Some(Seat(1)), text: "Bo: Hello".into() });
    vec![
        up.iter().flat_map(|(address, message)| frame(*address, encode(message))).collect(),
        down.iter().flat_map(|message| frame(DOWN, encode(message))).collect(),
    ]
}

/// Says whether every message was accepted.
pub fn drive(mut input: &[u8]) -> bool {
    let mut now = Duration::ZERO;
    let mut all_accepted = true;
    let mut room = Room::new(Capacity { seats: 4, spectators: 1, kept_scores: 1 }, 3951, now);
    let mut clients: [Client; LINK as usize + 2] = Default::default();
    // A connection that has said hello once is never taken for a new one.
    let mut links = [0, 1, 2, 3, 4, 5, 6, 7].map(Link);
    for count in 1..=MAX_FRAMES as u64 {
        let [address, length, ref rest @ ..] = *input else { break };
        let message;
        (message, input) = rest.split_at(rest.len().min(length.into()));
        let link = &mut links[usize::from(address & LINK)];
        match ToServer::decode(message) {
            _ if address & DOWN > 0 => all_accepted &= clients[8].receive(message, 0).is_ok(),
            Ok(ToServer::Hello(hello)) => {
                room.disconnect(*link, now);
                *link = Link(count * 8 + link.0 % 8);
                let new_token = Token([address & LINK; 16]);
                let address = [192, 0, 2, address & 3].into();
                let _ = room.admit(&Caller { link: *link, address, hello, new_token }, now);
            }
            Ok(message) => room.receive(*link, message, now),
            Err(_) => all_accepted = false,
        }
        if address & DROP > 0 {
            room.disconnect(*link, now);
        }
        now += Duration::from_secs(if address & WAIT > 0 { 31 } else { 0 });
        for _ in 0..3 {
            room.tick(now);
            for (Link(link), mail) in room.take_mail() {
                if let Mail::View(bytes) | Mail::Message(bytes) = mail {
                    clients[link as usize % 8].receive(&bytes, 0).expect("what a room says must be read");
                }
            }
            clients.iter_mut().for_each(|client| client.play(RUNNING));
        }
    }
    for client in &mut clients {
        client.render(&mut Svg::default());
        client.panel();
    }
    room.listing();
    all_accepted
}
