//! Connections that drop, stall, fall silent or misbehave.

use std::time::Duration;

use curio::games::stickster::online::{InputBatch, Keys};
use curio::games::stickster::rules::Way;
use curio::rooms::protocol::{Bye, Intent, ToServer, VERSION, encode};
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::{CODE, Guest, TestServer, code, hello, until};

#[tokio::test]
async fn a_cut_a_reload_and_a_half_open_connection_keep_the_seat_the_score_and_one_figure() {
    let server = TestServer::start().await;
    let _host = server.endpoint.start_hunt(CODE).await;
    let mut bo = server.endpoint.join("Bo").await.unwrap();
    let Guest { seat, token, .. } = bo;
    bo.view().await;
    server.arrange(CODE, |state| state.players[1].tally.score = 3).await;
    let come_back = async || {
        let mut bo = server.endpoint.come_back(token).await.unwrap();
        let roster = bo.roster(|_| true).await;
        let rows: Vec<_> = roster.players.iter().map(|row| (&*row.person.name, row.score)).collect();
        assert_eq!((bo.seat, bo.token, rows), (seat, token, vec![("Ada", 0), ("Bo", 3)]));
        assert_eq!(server.state(CODE).await.players.len(), 2);
        bo
    };

    drop(bo);
    until(async || server.endpoint.health().await["players"] == 1).await;
    let mut reloading = come_back().await;
    reloading.socket.close(None).await.unwrap();
    let mut half_open = come_back().await;
    let mut latest = come_back().await;
    assert_eq!(half_open.bye().await, Bye::OpenedElsewhere);
    drop(half_open);
    latest.sync().await;
    assert_eq!(server.endpoint.health().await["players"], 2);

    let impostor = server.endpoint.join("Bo").await.unwrap();
    assert_ne!((impostor.seat, impostor.token), (seat, token));
}

/// Reads the host's views for some ticks, or until the other guest is gone. Returns how many, and their ticks.
async fn read_beside(server: &TestServer, host: &mut Guest, deaf: &mut Guest, ticks: u32) -> (u32, u32) {
    let first = host.view().await.now;
    let mut views = 0;
    let mut passed = 0;
    while passed < ticks && (views % 30 != 0 || server.endpoint.health().await["players"] == 2) {
        passed = host.view().await.now - first;
        views += 1;
        host.hold(Keys::default(), 2).await;
        // It fakes its pongs, so that only the blocked write can give it away.
        let _ = deaf.socket.send(Message::Pong(Vec::new().into())).await;
    }
    (views, passed)
}

#[test]
fn a_client_that_stops_reading_is_closed_and_costs_neither_memory_nor_the_others_views() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (server, mut host, mut deaf) = runtime.block_on(async {
        let server = TestServer::start().await;
        let mut host = server.endpoint.start_hunt(CODE).await;
        let mut deaf = server.endpoint.join("Bo").await.unwrap();
        read_beside(&server, &mut host, &mut deaf, 60).await;
        (server, host, deaf)
    });
    let mut views = 0;
    let mut ticks = 0;
    let memory = allocation_counter::measure(|| {
        (views, ticks) = runtime.block_on(read_beside(&server, &mut host, &mut deaf, 7200));
    });
    assert_eq!(runtime.block_on(server.endpoint.health())["players"], 1);
    assert!(views * 2 >= ticks * 9 / 10, "{views} views in {ticks} ticks");
    // The peak is that of one request for the server's health.
    assert!(memory.bytes_max < 64 << 10 && memory.bytes_current < 4 << 10, "{memory:?}");
}

#[tokio::test]
async fn six_minutes_of_answered_pings_keep_a_connection_and_ten_seconds_without_end_it() {
    let server = TestServer::start().await;
    let mut hidden_tab = server.endpoint.create(CODE).await.unwrap();
    server.skip_seconds(360, &mut [&mut hidden_tab]).await;
    hidden_tab.sync().await;

    let mut deaf = server.endpoint.join("Bo").await.unwrap();
    server.skip_seconds(12, &mut [&mut hidden_tab]).await;
    assert_eq!(deaf.bye().await, Bye::Silent);
    hidden_tab.sync().await;
}

#[tokio::test]
async fn bad_messages_close_only_their_own_connection() {
    let server = TestServer::start().await;
    let mut host = server.endpoint.start_hunt(CODE).await;
    let fate_of = async |frames: Vec<Message>| {
        let mut guest = server.endpoint.join("Bo").await.unwrap();
        for frame in frames {
            let _ = guest.socket.send(frame).await;
        }
        guest.bye().await
    };
    let framed = |message: &ToServer| Message::binary(encode(message));
    let input = |first, ticks| framed(&InputBatch { first, ticks }.message());
    let flying = Keys { walk: Some(Way::Up), ..Keys::default() };

    assert_eq!(fate_of(vec![Message::binary(vec![2; 2049])]).await, Bye::Oversize);
    for garbage in [
        Message::binary(vec![0xff; 2048]),
        Message::binary(vec![]),
        Message::binary(vec![5, 0]),
        Message::text("hello"),
        input(1, vec![flying]),
        input(1, vec![Keys::default(); 9]),
        input(u32::MAX, vec![Keys::default(); 2]),
        framed(&hello("Again", Intent::Join, None)),
    ] {
        assert_eq!(fate_of(vec![garbage.clone()]).await, Bye::Malformed, "{garbage:?}");
    }
    assert_eq!(fate_of(vec![input(1, Vec::new()); 2000]).await, Bye::Flood);

    host.sync().await;
    let before = host.view().await.now;
    assert!(host.view().await.now > before);
}

#[tokio::test]
async fn no_hello_a_bad_one_or_another_version_is_refused() {
    let server = TestServer::start().await;
    let mut host = server.endpoint.start_hunt(CODE).await;

    let mut mute = server.endpoint.connect(CODE).await.unwrap();
    tokio::time::sleep(Duration::from_millis(20)).await;
    server.skip_seconds(6, &mut [&mut host]).await;
    assert_eq!(mute.bye().await, Bye::Silent);

    let mut rude = server.endpoint.connect(CODE).await.unwrap();
    rude.send(&ToServer::Start).await;
    assert_eq!(rude.bye().await, Bye::Malformed);
    for name in ["", " \u{7} ", "\u{200b}\u{200d}", "seventeen letters"] {
        assert_eq!(server.endpoint.join(name).await.unwrap_err(), Bye::BadName);
    }

    // Whatever follows its number, and in these bytes for good.
    let mut future = server.endpoint.connect(CODE).await.unwrap();
    future.send_bytes(vec![0, 99, 0xff, 0xff]).await;
    assert_eq!(future.bytes().await, [0, 0, VERSION as u8, 99]);
    host.sync().await;
}

#[tokio::test]
async fn only_listed_origins_and_exact_codes_get_a_socket() {
    let server = TestServer::with(|config| {
        config.origins = vec!["HTTPS://Games.example:443/arcade/".parse().unwrap()]
    })
    .await;
    let status =
        async |origin: &str, code: &str| match server.endpoint.with("origin", origin).connect(code).await {
            Ok(_) => 101,
            Err(Error::Http(response)) => response.status().as_u16(),
            Err(other) => panic!("{other}"),
        };
    let port = server.endpoint.port;
    for own in
        ["https://games.example", &format!("http://127.0.0.1:{port}"), &format!("http://localhost:{port}")]
    {
        assert_eq!(status(own, CODE).await, 101, "{own}");
    }
    for other in ["http://games.example", "https://games.example.test", "http://localhost:1", "null", ""] {
        assert_eq!(status(other, CODE).await, 403, "{other}");
    }
    for spelling in ["7kq2m9xd", "%37KQ2M9XD", "7KQ2M9X", ""] {
        assert_eq!(status("https://games.example", spelling).await, 400, "{spelling}");
    }
    for (origin, admits) in [("https://games.example", true), ("https://other.example", false)] {
        assert_eq!(server.endpoint.get(&format!("/healthz?origin={origin}")).await.json()["admits"], admits);
        let list = server.endpoint.with("origin", origin).get("/rooms").await;
        assert_eq!(list.header("access-control-allow-origin"), admits.then_some(origin));
    }
}

#[tokio::test]
async fn one_address_gets_its_share_of_connections_rooms_and_codes() {
    let server = TestServer::start().await;
    let maker = server.endpoint.forwarded_for("192.0.2.1");
    for number in 1..=40 {
        maker.create(&code(number)).await.unwrap();
    }
    assert_eq!(maker.create(CODE).await.unwrap_err(), Bye::Busy);

    // One household's IPv6 addresses count together, and an address that it claims for itself does not count.
    let guess = async |number: u64| {
        let endpoint = server.endpoint.forwarded_for(&format!("198.51.100.{number}, 2001:db8::{number}"));
        endpoint.enter(&code(100 + number), "Bo", Intent::Join, None).await.unwrap_err()
    };
    for number in 1..=120 {
        assert_eq!(guess(number).await, Bye::Unknown);
    }
    assert_eq!((guess(121).await, guess(120).await), (Bye::Busy, Bye::Unknown));
    server.skip_seconds(60, &mut []).await;
    assert_eq!(guess(121).await, Bye::Unknown);
    let _host = maker.create(CODE).await.unwrap();

    let crowd = server.endpoint.forwarded_for("192.0.2.2");
    let mut held = Vec::new();
    for _ in 0..80 {
        held.push(crowd.connect(CODE).await.unwrap());
    }
    assert_eq!(crowd.join("Cy").await.unwrap_err(), Bye::Busy);
    held.pop();
    until(async || crowd.join("Cy").await.is_ok()).await;
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_configured_proxy() {
    let server = TestServer::with(|config| {
        config.proxies.clear();
        config.limits.rooms_per_minute = 1;
    })
    .await;
    server.endpoint.forwarded_for("192.0.2.1").create(&code(1)).await.unwrap();
    assert_eq!(server.endpoint.forwarded_for("192.0.2.2").create(&code(2)).await.unwrap_err(), Bye::Busy);
}
