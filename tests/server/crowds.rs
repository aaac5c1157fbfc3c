//! Many connections from one address: a class, which must fit, and a nuisance, who must not harm anyone else.

use std::process::Command;
use std::time::Duration;

use curio::rooms::protocol::{Bye, Intent};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::support::{
    CODE, Endpoint, Running, TestServer, all_printed, code, curio_serve, launch, scratch, soon, until,
};

const NUISANCE: [u8; 4] = [127, 0, 0, 2];
/// More than the usual limit of 1,024 open files.
const FLOOD: usize = 1100;
const CLASS: u64 = 35;
/// A browser opens this many connections to one site.
const BROWSER_CONNECTIONS: usize = 6;
/// More than the kernel will hold for a reader that has stopped.
const LARGE_FILE_BYTES: usize = 8 << 20;

fn site_with_a_large_file(name: &str) -> std::path::PathBuf {
    let site = scratch(name);
    std::fs::write(site.join("index.html"), "front").unwrap();
    std::fs::write(site.join("large"), vec![b'x'; LARGE_FILE_BYTES]).unwrap();
    site
}

/// The program, started by a shell after `ulimit` with these options.
fn launch_limited(
    name: &str,
    ulimit: &str,
    flags: &[&str],
) -> (Running, Endpoint, impl std::io::Read + use<>) {
    // This process holds the other end of every connection.
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("ulimit {ulimit}; exec \"$@\""),
        "sh",
        env!("CARGO_BIN_EXE_curio"),
        "serve",
    ]);
    command.arg("--site").arg(site_with_a_large_file(name)).args(flags);
    command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped());
    launch(command)
}

/// Sends `request` and reads nothing.
async fn stall(endpoint: &Endpoint, from: [u8; 4], request: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.bind((from, 0).into()).unwrap();
    let mut stream = soon(socket.connect(([127, 0, 0, 1], endpoint.port).into())).await.unwrap();
    // A connection that was turned away may have been closed already.
    let _ = stream.write_all(request.as_bytes()).await;
    stream
}

fn download(forwarded_for: &str) -> String {
    format!("GET /large HTTP/1.1\r\nhost: test\r\nx-forwarded-for: {forwarded_for}\r\n\r\n")
}

/// The status of the answer, without reading the rest. `None` if the connection was closed instead.
async fn status(stream: &mut TcpStream) -> Option<u16> {
    let mut start = [0; "HTTP/1.1 200".len()];
    soon(stream.read_exact(&mut start)).await.ok()?;
    String::from_utf8_lossy(&start[9..]).parse().ok()
}

async fn assert_serves(endpoint: &Endpoint) {
    assert_eq!(endpoint.get("/").await.body, "front");
    assert_eq!(endpoint.get("/healthz").await.status, 200);
    let _host = endpoint.create(CODE).await.unwrap();
    endpoint.join("Bo").await.unwrap();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn idle_connections_or_stalled_downloads_from_one_address_leave_the_others_served() {
    for request in [String::new(), download("192.0.2.1")] {
        let (running, endpoint, output) = launch_limited("flood", "-n 1024", &[]);
        let mut held = Vec::new();
        for _ in 0..FLOOD {
            held.push(stall(&endpoint, NUISANCE, &request).await);
        }
        assert_serves(&endpoint).await;
        let log = all_printed(running, output);
        assert!(!log.contains("cannot accept") && !log.contains("127.0.0.2"), "{log}");
        assert_eq!(log.matches("--http-per-address").count(), 1, "{log}");
    }
}

#[tokio::test]
async fn behind_a_proxy_stalled_downloads_count_against_the_caller_and_its_ipv6_neighbours() {
    let (_running, endpoint, _output) = launch_limited("proxied", "-n 1024", &["--proxy", "127.0.0.1"]);
    let mut held = Vec::new();
    let mut statuses = Vec::new();
    for number in 0..FLOOD {
        let mut stream = stall(&endpoint, [127, 0, 0, 1], &download(&format!("2001:db8::{number:x}"))).await;
        statuses.push(status(&mut stream).await);
        held.push(stream);
    }
    assert_eq!(statuses, [vec![Some(200); 320], vec![Some(429); FLOOD - 320]].concat());
    assert_serves(&endpoint.forwarded_for("2001:db8:0:1::1")).await;

    held.clear();
    until(async || endpoint.forwarded_for("2001:db8::1").get("/").await.status == 200).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_low_soft_limit_on_open_files_is_raised_and_a_low_hard_one_is_reported() {
    let (running, _, output) = launch_limited("soft", "-S -n 256", &[]);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", running.0.id())).unwrap();
    let files = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
    let files: Vec<&str> = files.split_whitespace().collect();
    assert_eq!(files[0], files[1]);
    assert!(!all_printed(running, output).contains("ulimit"));

    let (running, _, output) = launch_limited("hard", "-n 256", &[]);
    assert!(all_printed(running, output).contains("only 256 files"));
}

#[tokio::test]
async fn a_download_that_stalls_is_closed_and_a_slow_one_is_not() {
    let server = TestServer::with(|config| config.site = Some(site_with_a_large_file("stall"))).await;
    let request = "GET /large HTTP/1.0\r\nhost: test\r\n\r\n";
    let mut stalled = stall(&server.endpoint, [127, 0, 0, 1], request).await;
    let mut slow = stall(&server.endpoint, [127, 0, 0, 1], request).await;
    let mut part = vec![0; LARGE_FILE_BYTES / 16];
    for _ in 0..16 {
        soon(slow.read_exact(&mut part)).await.unwrap();
        server.shared.clock.skip(Duration::from_secs(10));
    }
    let mut received = Vec::new();
    let _ = soon(stalled.read_to_end(&mut received)).await;
    assert!(received.len() < LARGE_FILE_BYTES, "the whole file was still on offer");
}

#[tokio::test]
async fn a_class_behind_one_address_loads_the_page_opens_rooms_and_reconnects() {
    let server = TestServer::with(|config| {
        config.proxies.clear();
        config.site = Some(site_with_a_large_file("class"));
    })
    .await;
    let mut browsers = Vec::new();
    let mut pupils = Vec::new();
    for pupil in 0..CLASS {
        for _ in 0..BROWSER_CONNECTIONS {
            let mut stream =
                stall(&server.endpoint, [127, 0, 0, 1], "GET / HTTP/1.1\r\nhost: test\r\n\r\n").await;
            assert_eq!(status(&mut stream).await, Some(200));
            browsers.push(stream);
        }
        let mistyped = server.endpoint.enter(&code(100 + pupil), "Bo", Intent::Join, None).await;
        assert_eq!(mistyped.unwrap_err(), Bye::Unknown);
        pupils.push(server.endpoint.create(&code(pupil)).await.unwrap());
    }
    // Their first connections still look alive, as after a fault in the school's network.
    for pupil in 0..CLASS {
        pupils.push(server.endpoint.enter(&code(pupil % 4), "Bo", Intent::Join, None).await.unwrap());
    }
}

#[tokio::test]
async fn each_limit_that_turns_someone_away_is_logged_once_by_its_flag() {
    let limits =
        ["--seats", "--rooms", "--rooms-per-minute", "--codes-per-minute", "--connections-per-address"];
    let mut command = curio_serve(&["--no-site", "--proxy", "127.0.0.1"]);
    command.args(limits.map(|flag| format!("{flag}=1")));
    let (running, endpoint, output) = launch(command);
    let from = |number: u8| endpoint.forwarded_for(&format!("192.0.2.{number}"));
    let _host = from(1).create(CODE).await.unwrap();
    for round in 1..=3 {
        assert_eq!(from(1).join("Bo").await.unwrap_err(), Bye::Busy);
        assert_eq!(from(10 + round).join("Bo").await.unwrap_err(), Bye::Full);
        assert_eq!(from(20 + round).create(&code(1)).await.unwrap_err(), Bye::NoSpace);
        assert_eq!(from(20 + round).create(&code(1)).await.unwrap_err(), Bye::Busy);
        assert_eq!(from(20 + round).create(&code(2)).await.unwrap_err(), Bye::Busy);
        endpoint.with("origin", "https://other.example").connect(CODE).await.unwrap_err();
    }
    let log = all_printed(running, output);
    for flag in limits.into_iter().chain(["--allow-origin"]) {
        assert_eq!(log.matches(&format!("{flag}\n")).count(), 1, "{flag} in {log}");
    }
    assert!(!log.contains("192.0.2") && !log.contains(CODE), "{log}");
}

#[tokio::test]
async fn an_address_that_fills_the_server_with_rooms_pushes_out_only_its_own() {
    let server = TestServer::with(|config| config.limits.rooms = 4).await;
    let token = server.endpoint.forwarded_for("192.0.2.1").create(CODE).await.unwrap().token;
    for number in 1..=5 {
        until(async || server.endpoint.health().await["players"] == 0).await;
        server.endpoint.forwarded_for("192.0.2.2").create(&code(number)).await.unwrap();
    }
    assert_eq!(server.endpoint.come_back(token).await.unwrap().token, token);
}

#[tokio::test]
async fn a_proxy_may_forward_an_address_with_its_port() {
    let server = TestServer::with(|config| config.limits.rooms_per_minute = 1).await;
    for (number, address) in (1..).zip(["192.0.2.1:5000", "192.0.2.2:5000", "[2001:db8::1]:5000"]) {
        server.endpoint.forwarded_for(address).create(&code(number)).await.unwrap();
    }
    assert_eq!(server.endpoint.forwarded_for("192.0.2.1").create(CODE).await.unwrap_err(), Bye::Busy);
}

#[tokio::test]
async fn a_caller_cannot_hide_its_address_behind_bytes_that_are_not_ascii() {
    let server = TestServer::with(|config| {
        config.limits.connections_per_address = 1;
        config.limits.http_per_address = 0;
    })
    .await;
    let _held = server.endpoint.forwarded_for("192.0.2.1").create(CODE).await.unwrap();
    assert_eq!(server.endpoint.forwarded_for("é, 192.0.2.1").get("/healthz").await.status, 429);
}
