//! Rooms from outside: kicks, races, the list, and their ends.

use curio::rooms::Code;
use curio::rooms::protocol::{Bye, Denial, Intent, RoomSettings, ToServer};
use serde_json::json;

use crate::support::{CODE, TestServer, code, until};

#[tokio::test]
async fn only_the_host_kicks_and_the_kicked_stay_out_even_after_a_hand_over() {
    let server = TestServer::start().await;
    let home = server.endpoint.forwarded_for("192.0.2.1");
    let abroad = server.endpoint.forwarded_for("192.0.2.2");
    let mut host = server.endpoint.start_hunt(CODE).await;
    let mut sibling = home.join("Bo").await.unwrap();
    let mut pest = home.join("Cy").await.unwrap();
    pest.kick(sibling.seat).await;
    assert_eq!(pest.denial().await, Denial::OnlyHostKicks);
    sibling.roster(|roster| roster.players.len() == 3).await;

    host.kick(pest.seat).await;
    assert_eq!(pest.bye().await, Bye::Kicked);
    sibling.roster(|roster| roster.players.len() == 2).await;
    host.send(&ToServer::Leave).await;
    let seat = sibling.seat;
    sibling.roster(|roster| roster.host == Some(seat)).await;

    assert_eq!(abroad.come_back(pest.token).await.unwrap_err(), Bye::Kicked);
    assert_eq!(home.join("Not Cy").await.unwrap_err(), Bye::Barred);
    assert_eq!(home.enter(CODE, "Not Cy", Intent::Watch, None).await.unwrap_err(), Bye::Barred);
    let mut sibling = home.come_back(sibling.token).await.unwrap();

    server.skip_seconds(600, &mut [&mut sibling]).await;
    home.join("Di").await.unwrap();
    assert_eq!(home.come_back(pest.token).await.unwrap_err(), Bye::Kicked);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn of_two_who_race_for_one_code_or_the_last_seat_one_wins() {
    let server = TestServer::with(|config| {
        config.limits.seats = 2;
        config.limits.rooms_per_minute = 100;
    })
    .await;
    for code in (1..=8).map(code) {
        let race = async |intent: Intent| {
            let enter = |name| server.endpoint.enter(&code, name, intent.clone(), None);
            let (one, other) = tokio::join!(enter("Ada"), enter("Bo"));
            [one, other]
        };
        for (intent, loss) in [(Intent::Create, Bye::Taken), (Intent::Join, Bye::Full)] {
            let losses: Vec<Bye> = race(intent).await.into_iter().filter_map(Result::err).collect();
            assert_eq!(losses, [loss]);
        }
    }
}

#[tokio::test]
async fn a_panic_in_one_room_spares_the_rest_and_frees_its_code() {
    let server = TestServer::start().await;
    let mut doomed = server.endpoint.start_hunt(CODE).await;
    let mut spared = server.endpoint.start_hunt(&code(1)).await;
    let room = server.shared.directory.find(Code::exact(CODE).unwrap()).unwrap();
    assert_eq!(room.inspect::<()>(|_| panic!("on purpose")).await, None);
    assert_eq!(doomed.bye().await, Bye::Broken);

    spared.sync().await;
    let before = spared.view().await.now;
    assert!(spared.view().await.now > before);
    assert_eq!(server.endpoint.health().await["rooms"], 1);
    server.endpoint.start_hunt(CODE).await;
}

#[tokio::test]
async fn an_empty_room_stands_still_and_is_freed_after_half_an_hour() {
    let server = TestServer::start().await;
    let token = server.endpoint.start_hunt(CODE).await.token;
    until(async || server.endpoint.health().await["players"] == 0).await;
    let paused_at = server.state(CODE).await.now;
    server.skip_seconds(29 * 60, &mut []).await;
    assert_eq!(server.state(CODE).await.now, paused_at);

    assert_eq!(server.endpoint.come_back(token).await.unwrap().token, token);
    until(async || server.endpoint.health().await["players"] == 0).await;
    server.skip_seconds(30 * 60, &mut []).await;
    until(async || server.endpoint.health().await["rooms"] == 0).await;
    assert_eq!(server.endpoint.come_back(token).await.unwrap_err(), Bye::Unknown);
}

#[tokio::test]
async fn a_full_server_gives_up_only_its_longest_empty_room() {
    let server = TestServer::with(|config| {
        config.limits.rooms = 3;
        config.limits.rooms_per_minute = 100;
    })
    .await;
    let _busy = server.endpoint.create(&code(1)).await.unwrap();
    for number in [2, 3] {
        server.endpoint.create(&code(number)).await.unwrap();
        until(async || server.endpoint.health().await["players"] == 1).await;
    }
    let _newest = server.endpoint.create(&code(4)).await.unwrap();
    let join = async |number| server.endpoint.enter(&code(number), "Bo", Intent::Join, None).await;
    assert_eq!(join(2).await.unwrap_err(), Bye::Unknown);
    let _returned = join(3).await.unwrap();
    assert_eq!(server.endpoint.create(&code(5)).await.unwrap_err(), Bye::NoSpace);
}

#[tokio::test]
async fn a_room_is_listed_only_when_its_host_says_so() {
    let server = TestServer::start().await;
    let mut host = server.endpoint.create(CODE).await.unwrap();
    let _unlisted = server.endpoint.create(&code(1)).await.unwrap();
    let list = async || server.endpoint.get("/rooms").await.json()["rooms"].clone();
    assert_eq!(list().await, json!([]));

    host.set(RoomSettings { listed: true, bots: 2, ..RoomSettings::default() }).await;
    until(async || list().await != json!([])).await;
    let lobby = json!([
        { "code": CODE, "game": "stickster", "started": false, "host": "Ada", "players": 1, "seats": 12, "spectators": 0, "locked": false, "secondsLeft": null }
    ]);
    assert_eq!(list().await, lobby);
    host.send(&ToServer::Start).await;
    until(async || list().await[0]["secondsLeft"].as_u64().is_some_and(|left| (500..=600).contains(&left)))
        .await;
}
