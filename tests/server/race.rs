//! The server hosts whichever game it is given.

use curio::rooms::GameClient;
use curio::rooms::protocol::{Bye, Intent, RoomSettings, ToClient, ToServer};

use crate::hosted_race::{RACE, RaceClient};
use crate::support::{CODE, Guest, TestServer};

/// Carries messages both ways until the client has run, or has watched someone run, past `distance`.
async fn run_past(distance: u32, guest: &mut Guest, client: &mut RaceClient) {
    while client.distance <= Some(distance) {
        for bytes in client.room().take_outgoing() {
            guest.send_bytes(bytes).await;
        }
        client.receive(&guest.bytes().await, 0).unwrap();
    }
}

async fn enter(server: &TestServer, name: &str, intent: Intent) -> (Guest, RaceClient) {
    let mut guest = server.endpoint.connect(CODE).await.unwrap();
    let mut client = RaceClient::default();
    client.greet(name, intent, None).unwrap();
    guest.send_bytes(client.room().take_outgoing().remove(0)).await;
    client.receive(&guest.bytes().await, 0).unwrap();
    (guest, client)
}

#[tokio::test]
async fn a_race_is_hosted_with_chat_a_spectator_a_lock_and_a_kick() {
    let server = TestServer::hosting(&[RACE], |_| {}).await;
    let mut host = server.endpoint.create(CODE).await.unwrap();
    let (mut runner, mut runner_client) = enter(&server, "Bo", Intent::Join).await;
    let (mut spectator, mut spectator_client) = enter(&server, "Cy", Intent::Watch).await;
    let runner_seat = runner_client.room().seat().unwrap();
    host.set(RoomSettings { locked: true, ..RoomSettings::default() }).await;
    assert_eq!(server.endpoint.join("Di").await.unwrap_err(), Bye::Locked);

    host.send(&ToServer::Start).await;
    host.roster(|roster| roster.started).await;
    runner_client.keep_to(2);
    run_past(10, &mut runner, &mut runner_client).await;
    spectator_client.room().send(&ToServer::Follow(runner_seat));
    run_past(10, &mut spectator, &mut spectator_client).await;

    runner.send(&ToServer::Say("Keep up".into())).await;
    let said = ToClient::Chat { seat: Some(runner_seat), text: "Bo: Keep up".into() };
    spectator.first(|message| (message == said).then_some(())).await;

    host.kick(runner_seat).await;
    assert_eq!(runner.bye().await, Bye::Kicked);
    spectator.roster(|roster| roster.players.len() == 1).await;
}
