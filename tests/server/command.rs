//! `curio serve` as a program.

use curio::rooms::protocol::Bye;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{CODE, all_printed, curio_serve, launch, scratch};

#[tokio::test]
async fn a_restart_in_mid_round_says_so_and_the_code_can_be_created_again() {
    let (running, endpoint, output) = launch(curio_serve(&["--no-site"]));
    let mut host = endpoint.start_hunt(CODE).await;
    let health = endpoint.health().await;
    assert_eq!((&health["rooms"], &health["players"]), (&1.into(), &1.into()));
    assert!(health["version"].is_string() && health["tickLagMs"].is_u64());

    running.terminate();
    assert_eq!(host.bye().await, Bye::Restart);
    let Some(Message::Close(Some(frame))) = host.frame().await else { panic!("no close frame") };
    assert_eq!(u16::from(frame.code), 1012);
    assert_eq!(endpoint.get("/healthz").await.status, 503);
    let log = all_printed(running, output);
    assert!(log.contains("a room was created") && !log.contains(CODE), "{log}");

    let (_running, endpoint, _output) = launch(curio_serve(&["--no-site"]));
    assert_eq!(endpoint.come_back(host.token).await.unwrap_err(), Bye::Unknown);
    endpoint.start_hunt(CODE).await;
    assert_ne!(endpoint.come_back(host.token).await.unwrap().token, host.token);
}

#[tokio::test]
async fn with_no_site_it_says_how_to_get_one_and_still_hosts_rooms() {
    let mut command = curio_serve(&[]);
    command.current_dir(scratch("no-site"));
    let (running, endpoint, output) = launch(command);
    assert!(endpoint.get("/").await.body.contains("scripts/package"));
    endpoint.start_hunt(CODE).await;
    assert!(all_printed(running, output).contains("scripts/package"));
}

#[tokio::test]
async fn a_public_address_is_printed_as_a_qr_code_admitted_and_given_to_its_pages() {
    let (running, endpoint, output) =
        launch(curio_serve(&["--no-site", "--public-url", "http://arcade.test:8080"]));
    endpoint.with("origin", "http://arcade.test:8080").connect(CODE).await.unwrap();
    let told = async |origin: &str| {
        endpoint.get(&format!("/healthz?origin={origin}")).await.json()["publicUrl"].clone()
    };
    assert_eq!(told(&format!("http://localhost:{}", endpoint.port)).await, "http://arcade.test:8080/");
    assert!(told("https://other.example").await.is_null());
    let printed = all_printed(running, output);
    assert!(printed.contains("Friends can play at http://arcade.test:8080/"), "{printed}");
    assert!(printed.lines().filter(|line| line.starts_with('█')).count() >= 15, "{printed}");
}

#[tokio::test]
async fn the_systemd_units_command_serves_its_site_and_stops_cleanly() {
    let site = scratch("unit");
    std::fs::write(site.join("index.html"), "the arcade").unwrap();
    let unit = include_str!("../../deploy/curio.service");
    let command =
        unit.lines().find_map(|line| line.strip_prefix("ExecStart=/opt/curio/curio serve ")).unwrap();
    let in_scratch = |flag| if flag == "/opt/curio/dist" { site.to_str().unwrap() } else { flag };
    let flags: Vec<&str> = command.split(' ').map(in_scratch).collect();
    let (running, endpoint, output) = launch(curio_serve(&flags));
    assert_eq!(endpoint.get("/").await.body, "the arcade");
    endpoint.with("origin", "https://games.example").start_hunt(CODE).await;
    assert!(all_printed(running, output).contains("https://games.example/"));
}

#[test]
fn bad_flags_name_their_fault() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    for (arguments, fault) in [
        (["--site", "no/such/folder"], "no/such/folder holds no index.html"),
        (["--allow-origin", "games.example"], "such as https://"),
        (["--allow-origin", "https://*.example"], "such as https://"),
        (["--seats", "0"], "1..=32"),
        (["--addr", &taken.local_addr().unwrap().to_string()], "Try another --addr"),
    ] {
        let output = curio_serve(&arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(fault), "{said}");
    }
}
