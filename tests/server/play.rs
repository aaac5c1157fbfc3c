//! What a client is told, and what it can do with its inputs.

use std::collections::{BTreeMap, VecDeque};

use curio::engine::Seat;
use curio::engine::random::Random;
use curio::games::stickster::online::{HuntClient, Keys};
use curio::games::stickster::rules::{Body, Dot, Location, Mood, State, Way};
use curio::rooms::GameClient;
use curio::rooms::protocol::{Intent, ToClient, ToServer};

use crate::support::{CODE, TestServer, code, corridors, view_in};

const EAST: Keys = Keys { walk: Some(Way::E), ..Keys::IDLE };

/// The bytes of the host's views for a second of a world, by tick.
async fn views_of(server: &TestServer, code: &str, change: fn(&mut State)) -> BTreeMap<u32, Vec<u8>> {
    let mut host = server.endpoint.start_hunt(code).await;
    let mut other = server.endpoint.enter(code, "Bo", Intent::Join, None).await.unwrap();
    other.view().await;
    let arrange = move |state: &mut State| {
        corridors(state);
        state.round = 9;
        state.now = 1000;
        state.stickster.body = Body::standing(Location::new(30, 30, 1), 0);
        state.stickster.mood = Mood::Feeding;
        state.players[1].body = Body::standing(Location::new(20, 30, 2), 0);
        state.players[0].shielded_until = 0;
        let at = Location::new(9, 10, 1);
        state.dots = vec![Dot { owner: Seat(1), at, way: Way::W, entered: 1000, tiles: 8, rolled: false }];
        change(state);
    };
    server.arrange(code, arrange).await;
    let mut views = BTreeMap::new();
    while views.last_key_value().is_none_or(|(&now, _)| now < 1060) {
        let bytes = host.bytes().await;
        if let Some(view) = view_in(&ToClient::decode(&bytes).unwrap())
            && view.round == 9
        {
            views.insert(view.now, bytes);
        }
    }
    views
}

#[tokio::test]
async fn worlds_that_differ_only_out_of_sight_hearing_and_tracker_look_the_same() {
    let server = TestServer::start().await;
    let usual = views_of(&server, &code(1), |_| {}).await;
    let hidden = views_of(&server, &code(2), |state| {
        let mut levels: Vec<String> = state.maze.clone().into();
        levels[0].replace_range(41 * 20 + 1..41 * 20 + 40, &",".repeat(39));
        levels[1].replace_range(41 * 10 + 1..41 * 10 + 40, &"3".repeat(39));
        state.maze = levels.into();
        state.stickster.body.at.x = 31;
        state.stickster.health = 1;
        state.players[1].body = Body::standing(Location::new(5, 10, 2), 0);
        state.players[1].dots = 2;
        let at = Location::new(9, 2, 2);
        state.dots.push(Dot { at, way: Way::N, ..state.dots[0] });
    })
    .await;
    let seen = views_of(&server, &code(3), |state| state.players[1].body.at = Location::new(8, 10, 1)).await;

    let compared = |other: &BTreeMap<u32, Vec<u8>>| -> Vec<bool> {
        usual.iter().filter_map(|(now, bytes)| Some(other.get(now)? == bytes)).collect()
    };
    let [same, different] = [compared(&hidden), compared(&seen)];
    assert!(same.len() >= 10 && same.iter().all(|&same| same), "{same:?}");
    assert!(!different.is_empty() && different.iter().all(|&same| !same), "{different:?}");
}

/// Holds each message for 3 to 6 ticks, and keeps their order: a round trip of 150 ms, give or take 50.
struct Lag(VecDeque<(u32, Vec<u8>)>, Random);

impl Lag {
    fn put(&mut self, now: u32, bytes: Vec<u8>) {
        self.0.push_back((now + self.1.roll(3..=6) as u32, bytes));
    }

    fn take(&mut self, now: u32) -> Option<Vec<u8>> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, bytes)| bytes)
    }
}

#[tokio::test]
async fn a_walk_over_a_slow_line_needs_no_correction_over_a_tile() {
    let server = TestServer::start().await;
    let host = server.endpoint.start_hunt(CODE).await;
    server.arrange(CODE, corridors).await;
    let mut line = server.endpoint.connect(CODE).await.unwrap();
    let mut client = HuntClient::default();
    client.greet("Ada", Intent::Join, Some(host.token)).unwrap();
    line.send_bytes(client.room().take_outgoing().remove(0)).await;

    let [mut down, mut up] = [1, 2].map(|seed| Lag(VecDeque::new(), Random::new(seed)));
    let mut now = None;
    let mut walked = 0;
    let mut worst = 0.0_f64;
    // The client keeps time by the server's ticks, so that a busy machine slows both alike.
    while walked < 420 {
        let bytes = line.bytes().await;
        let Some(view) = view_in(&ToClient::decode(&bytes).unwrap()) else {
            client.receive(&bytes, 0).unwrap();
            continue;
        };
        down.put(view.now, bytes);
        for tick in now.replace(view.now).unwrap_or(view.now)..view.now {
            while let Some(bytes) = down.take(tick + 1) {
                client.receive(&bytes, 0).unwrap();
            }
            if client.view().is_some() {
                client.play(if walked < 360 { EAST } else { Keys::default() });
                assert!(client.view().unwrap().me.at.x > 2, "the first stride waits for nothing");
                walked += 1;
                worst = worst.max(client.correction());
            }
            client.room().take_outgoing().into_iter().for_each(|bytes| up.put(tick + 1, bytes));
            while let Some(bytes) = up.take(tick + 1) {
                line.send_bytes(bytes).await;
            }
        }
    }
    let arrived = server.state(CODE).await.players[0].body.at;
    assert!(worst <= 1.0, "a correction of {worst} tiles");
    assert!(arrived.x >= 24, "{arrived}");
    assert_eq!(client.view().unwrap().me.at, arrived);
}

#[tokio::test]
async fn ten_times_the_inputs_give_no_more_speed_or_shots() {
    let server = TestServer::start().await;
    let mut cheat = server.endpoint.start_hunt(CODE).await;
    server.arrange(CODE, corridors).await;
    let began = server.state(CODE).await.now;
    while cheat.view().await.now < began + 150 {
        for ticks in [8, 8, 4] {
            cheat.hold(Keys { fire: true, ..EAST }, ticks).await;
        }
    }
    let State { now, players, .. } = server.state(CODE).await;
    let strides = players[0].body.at.x as u32 - 2;
    let shots = players[0].tally.shots;
    assert!(
        (5..=(now - began).div_ceil(15)).contains(&strides),
        "{strides} strides in {} ticks",
        now - began
    );
    assert!((6..=6 * (now - began).div_ceil(180)).contains(&shots), "{shots} shots");
}

#[tokio::test]
async fn markup_in_names_and_chat_arrives_as_typed() {
    let server = TestServer::start().await;
    let mut host = server.endpoint.create(CODE).await.unwrap();
    let mut guest = server.endpoint.join("<b>\u{202e}Bo\u{7}</b>").await.unwrap();
    guest.send(&ToServer::Say("<img src=x onerror=alert(1)> &amp;\n".into())).await;
    let said = host.first(|message| match message {
        ToClient::Chat { seat: Some(_), text } => Some(text),
        _ => None,
    });
    assert_eq!(said.await, "<b>Bo</b>: <img src=x onerror=alert(1)> &amp;");
    assert_eq!(guest.roster(|_| true).await.players[1].person.name, "<b>Bo</b>");
}
