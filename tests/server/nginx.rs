//! Several servers, behind the configuration that the project ships.

use std::process::Command;

use curio::games::stickster::online::wire::{Bye, Intent, Settings};
use tokio::net::TcpStream;

use crate::support::{Door, Hall, Running, code, scratch, until};

const ROOMS: u64 = 40;

#[tokio::test]
async fn two_servers_behind_nginx_make_one_room_of_one_code() {
    let open = || {
        Hall::with(|config| {
            let limits = &mut config.limits;
            [limits.connections_per_address, limits.rooms_per_minute, limits.codes_per_minute] = [1000; 3];
        })
    };
    let halls = [open().await, open().await];
    let door = Door::at(std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
    let site = include_str!("../../deploy/nginx.conf")
        .replace(":8787", &format!(":{}", halls[0].door.port))
        .replace(":8788", &format!(":{}", halls[1].door.port))
        .replace(":8080", &format!(":{}", door.port));
    let folder = scratch("nginx");
    let temporary =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {site} }}",
        temporary.concat()
    );
    std::fs::write(folder.join("nginx.conf"), whole).unwrap();
    let nginx = Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(&folder).spawn();
    let _nginx = Running(nginx.expect("nginx must be on PATH; scripts/test installs it"));
    until(async || TcpStream::connect(("127.0.0.1", door.port)).await.is_ok()).await;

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
