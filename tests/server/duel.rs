//! A turn-based game beside a real-time one, on one server.

use curio::games::garden::online::{DuelInput, DuelView, HOSTED};
use curio::games::garden::rules::{Input, Phase};
use curio::rooms::protocol::{Bye, RoomSettings, ToClient, ToServer, encode};

use crate::support::{CODE, Guest, TestServer, code, until};

async fn view(guest: &mut Guest, step: u32) -> DuelView {
    let wanted = |message| match message {
        ToClient::View(bytes) => Some(DuelView::decode(&bytes).unwrap()).filter(|view| view.step == step),
        _ => None,
    };
    guest.first(wanted).await
}

#[tokio::test]
async fn a_duels_room_takes_no_ticks_and_still_lets_a_held_seat_go() {
    let server = TestServer::start().await;
    let garden = server.endpoint.playing(HOSTED.id);
    let mut ada = garden.create(CODE).await.unwrap();
    let mut bo = garden.join("Bo").await.unwrap();
    ada.send(&ToServer::Start).await;
    ada.send(&ToServer::Input(encode(&DuelInput::Move { round: 1, step: 0, input: Input::Stay }))).await;
    assert_eq!(view(&mut bo, 1).await.view.phase, Phase::Shift);

    drop(ada);
    until(async || garden.health().await["players"] == 1).await;
    server.skip_seconds(33, &mut [&mut bo]).await;
    bo.send(&ToServer::Stop).await;
    bo.roster(|roster| !roster.started).await;
    assert_eq!(garden.health().await["ticks"], 0);
}

#[tokio::test]
async fn a_room_admits_only_its_own_games_clients_and_is_listed_under_that_game() {
    let server = TestServer::start().await;
    let mut ada = server.endpoint.playing(HOSTED.id).create(CODE).await.unwrap();
    assert_eq!(server.endpoint.join("Bo").await.unwrap_err(), Bye::OtherGame);
    assert_eq!(server.endpoint.playing("chess").create(&code(1)).await.unwrap_err(), Bye::OtherGame);
    ada.set(RoomSettings { listed: true, ..RoomSettings::default() }).await;
    until(async || server.endpoint.get("/rooms").await.json()["rooms"][0]["game"] == "garden").await;
}
