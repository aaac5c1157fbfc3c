//! Several servers, behind the configuration that the project ships.

use std::path::Path;
use std::process::Command;

use curio::games::stickster::online::wire::{Bye, Intent, Settings};
use tokio::net::TcpStream;

use crate::support::{CODE, Door, Hall, Running, code, scratch, until};

const ROOMS: u64 = 40;

fn free_door() -> Door {
    Door::at(std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port())
}

/// Its logs are on, as they are by default, and go to `log` in the folder.
async fn start_nginx(folder: &Path, site: &str, door: &Door) -> Running {
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
    let whole = format!(
        "daemon off; master_process off; pid pid; error_log log; events {{}} http {{ access_log log; {} {site} }}",
        temporary.concat()
    );
    std::fs::write(folder.join("nginx.conf"), whole).unwrap();
    let nginx = Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder).spawn();
    let nginx = Running(nginx.expect("nginx must be on PATH; scripts/test installs it"));
    until(async || TcpStream::connect(("127.0.0.1", door.port)).await.is_ok()).await;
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
    let hall = Hall::open().await;
    for site in [documented_configuration(), include_str!("../../deploy/nginx.conf").into()] {
        for server in [&hall.door, &free_door()] {
            let door = free_door();
            let folder = scratch("nginx-logs");
            let site = site
                .replace(":8787", &format!(":{}", server.port))
                .replace(":8788", &format!(":{}", server.port))
                .replace(":8080", &format!(":{}", door.port));
            let _nginx = start_nginx(&folder, &site, &door).await;
            assert_eq!(door.dial(CODE).await.is_ok(), server.port == hall.door.port);
            for path in ["/ws?room=", "/room/", "/%23/room/"] {
                door.get(&format!("{path}{CODE}")).await;
            }
            door.get("/last").await;
            let log = || std::fs::read_to_string(folder.join("log")).unwrap();
            until(async || log().contains("/last")).await;
            assert!(!log().contains(CODE), "{}", log());
        }
    }
}

#[tokio::test]
async fn two_servers_behind_nginx_make_one_room_of_one_code() {
    let open = || {
        Hall::with(|config| {
            let limits = &mut config.limits;
            [limits.connections_per_address, limits.rooms_per_minute, limits.codes_per_minute] = [1000; 3];
        })
    };
    let halls = [open().await, open().await];
    let door = free_door();
    let site = include_str!("../../deploy/nginx.conf")
        .replace(":8787", &format!(":{}", halls[0].door.port))
        .replace(":8788", &format!(":{}", halls[1].door.port))
        .replace(":8080", &format!(":{}", door.port));
    let _nginx = start_nginx(&scratch("nginx"), &site, &door).await;

    let mut people = Vec::new();
    for code in (1..=ROOMS).map(code) {
        let mut host = door.create(&code).await.unwrap();
        assert_eq!(door.create(&code).await.unwrap_err(), Bye::Taken);
        host.set(Settings { listed: true, ..Settings::default() }).await;
        let mut guest = door.enter(&code, "Bo", Intent::Join, None).await.unwrap();
        assert_eq!(guest.roster(|_| true).await.players.len(), 2);
        people.push([host, guest]);
    }
    let mut counts = Vec::new();
    for path in door.get("/rooms").await.json()["more"].as_array().unwrap() {
        let list = door.get(&format!("/{}", path.as_str().unwrap())).await.json();
        counts.push(list["rooms"].as_array().unwrap().len() as u64);
    }
    assert!(counts.len() == 2 && !counts.contains(&0), "{counts:?}");
    assert_eq!(counts.iter().sum::<u64>(), ROOMS);
    assert_eq!(door.get("/healthz").await.status, 200);
}
