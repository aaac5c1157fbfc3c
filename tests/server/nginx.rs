//! Several servers, behind the configuration that the project ships.

use std::path::Path;
use std::process::Command;

use curio::rooms::protocol::{Bye, Intent, RoomSettings};
use tokio::net::TcpStream;

use crate::support::{CODE, Endpoint, Running, TestServer, code, scratch, until};

const ROOMS: u64 = 40;

fn free_endpoint() -> Endpoint {
    Endpoint::at(std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port())
}

/// Its logs are on, as they are by default, and go to `log` in the folder.
async fn start_nginx(folder: &Path, site: &str, endpoint: &Endpoint) -> Running {
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
    let whole = format!(
        "daemon off; master_process off; pid pid; error_log log; events {{}} http {{ access_log log; {} {site} }}",
        temporary.concat()
    );
    std::fs::write(folder.join("nginx.conf"), whole).unwrap();
    let nginx = Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder).spawn();
    let nginx = Running(nginx.expect("nginx must be on PATH; scripts/test installs it"));
    until(async || TcpStream::connect(("127.0.0.1", endpoint.port)).await.is_ok()).await;
    nginx
}

/// The one in docs/hosting.md, without its certificates.
fn documented_configuration() -> String {
    let (_, rest) = include_str!("../../docs/hosting.md").split_once("```nginx").unwrap();
    let lines = rest.lines().take_while(|line| *line != "```").filter(|line| !line.contains("ssl_"));
    lines.collect::<Vec<_>>().join("\n").replace("443 ssl", "127.0.0.1:8080")
}

#[tokio::test]
async fn nginx_logs_no_room_code_whether_or_not_the_server_is_up() {
    let server = TestServer::start().await;
    for site in [documented_configuration(), include_str!("../../deploy/nginx.conf").into()] {
        for upstream in [&server.endpoint, &free_endpoint()] {
            let endpoint = free_endpoint();
            let folder = scratch("nginx-logs");
            let site = site
                .replace(":8787", &format!(":{}", upstream.port))
                .replace(":8788", &format!(":{}", upstream.port))
                .replace(":8080", &format!(":{}", endpoint.port));
            let _nginx = start_nginx(&folder, &site, &endpoint).await;
            assert_eq!(endpoint.connect(CODE).await.is_ok(), upstream.port == server.endpoint.port);
            for path in ["/ws?room=", "/room/", "/%23/room/", "/stickster/room/", "/stickster/%23/room/"] {
                endpoint.get(&format!("{path}{CODE}")).await;
            }
            endpoint.get("/last").await;
            let log = || std::fs::read_to_string(folder.join("log")).unwrap();
            until(async || log().contains("/last")).await;
            assert!(!log().contains(CODE), "{}", log());
        }
    }
}

#[tokio::test]
async fn two_servers_behind_nginx_make_one_room_of_one_code() {
    let open = || {
        TestServer::with(|config| {
            let limits = &mut config.limits;
            [limits.connections_per_address, limits.rooms_per_minute, limits.codes_per_minute] = [1000; 3];
        })
    };
    let servers = [open().await, open().await];
    let endpoint = free_endpoint();
    let site = include_str!("../../deploy/nginx.conf")
        .replace(":8787", &format!(":{}", servers[0].endpoint.port))
        .replace(":8788", &format!(":{}", servers[1].endpoint.port))
        .replace(":8080", &format!(":{}", endpoint.port));
    let _nginx = start_nginx(&scratch("nginx"), &site, &endpoint).await;

    let mut people = Vec::new();
    for code in (1..=ROOMS).map(code) {
        let mut host = endpoint.create(&code).await.unwrap();
        assert_eq!(endpoint.create(&code).await.unwrap_err(), Bye::Taken);
        host.set(RoomSettings { listed: true, ..RoomSettings::default() }).await;
        let mut guest = endpoint.enter(&code, "Bo", Intent::Join, None).await.unwrap();
        assert_eq!(guest.roster(|_| true).await.players.len(), 2);
        people.push([host, guest]);
    }
    let mut counts = Vec::new();
    for path in endpoint.get("/rooms").await.json()["more"].as_array().unwrap() {
        let list = endpoint.get(&format!("/{}", path.as_str().unwrap())).await.json();
        counts.push(list["rooms"].as_array().unwrap().len() as u64);
    }
    assert!(counts.len() == 2 && !counts.contains(&0), "{counts:?}");
    assert_eq!(counts.iter().sum::<u64>(), ROOMS);
    assert_eq!(endpoint.get("/healthz").await.status, 200);
}
