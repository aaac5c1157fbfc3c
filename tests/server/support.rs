use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use curio::engine::{Game, Seat};
use curio::games::stickster::online::{HOSTED, HostedHunt, InputBatch, Keys, WireView};
use curio::games::stickster::rules::{Body, Hunt, Location, State, Way};
use curio::rooms::access_lists::Token;
use curio::rooms::protocol::{
    Bye, Denial, Hello, Intent, RoomSettings, Roster, ToClient, ToServer, VERSION, encode,
};
use curio::rooms::{Code, HostedGame};
use curio::server::{Config, Server, Shared};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

pub const CODE: &str = "7KQ2M9XD";
/// Only so that a test which would hang fails instead.
const GIVE_UP: Duration = Duration::from_secs(90);

pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(GIVE_UP, work).await.expect("it never happened")
}

pub async fn until(mut holds: impl AsyncFnMut() -> bool) {
    soon(async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    })
    .await;
}

pub fn code(number: u64) -> String {
    Code::from_random(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)).to_string()
}

pub fn hello(name: &str, intent: Intent, token: Option<Token>) -> ToServer {
    ToServer::Hello(Hello { version: VERSION, name: name.into(), intent, token, game: HOSTED.id.into() })
}

/// An empty folder of the test's own.
pub fn scratch(name: &str) -> PathBuf {
    let folder = std::env::temp_dir().join(format!("curio-{name}-{}", std::process::id()));
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// A way to a server. Callers can seem to come from elsewhere, if it takes loopback for its proxy.
#[derive(Clone)]
pub struct Endpoint {
    pub port: u16,
    headers: Vec<(&'static str, String)>,
    game: &'static str,
}

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

impl Endpoint {
    pub fn at(port: u16) -> Self {
        Self { port, headers: Vec::new(), game: HOSTED.id }
    }

    pub fn playing(&self, game: &'static str) -> Self {
        Self { game, ..self.clone() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        Self { headers: [&self.headers[..], &[(header, value.into())]].concat(), ..*self }
    }

    pub fn forwarded_for(&self, address: &str) -> Self {
        self.with("x-forwarded-for", address)
    }

    fn address(&self) -> SocketAddr {
        ([127, 0, 0, 1], self.port).into()
    }

    /// The path goes exactly as it is written.
    pub async fn get(&self, path: &str) -> Answer {
        let headers: String =
            self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(self.address()).await.unwrap();
        stream
            .write_all(format!("GET {path} HTTP/1.0\r\nhost: test\r\n{headers}\r\n").as_bytes())
            .await
            .unwrap();
        let mut text = String::new();
        soon(stream.read_to_string(&mut text)).await.unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub async fn health(&self) -> serde_json::Value {
        self.get("/healthz").await.json()
    }

    pub async fn connect(&self, code: &str) -> Result<Guest, Error> {
        let mut request = format!("ws://{}/ws?room={code}", self.address()).into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().append(*name, value.parse().unwrap());
        }
        // A small buffer, so that a guest who stops reading soon blocks the server's writes.
        let socket = TcpSocket::new_v4()?;
        socket.set_recv_buffer_size(4096)?;
        let stream = socket.connect(self.address()).await?;
        stream.set_nodelay(true)?;
        let (socket, _) = client_async(request, stream).await?;
        Ok(Guest { socket, seat: Seat(0), token: Token([0; 16]), inputs: 0 })
    }

    pub async fn enter(
        &self,
        code: &str,
        name: &str,
        intent: Intent,
        token: Option<Token>,
    ) -> Result<Guest, Bye> {
        let mut guest = self.connect(code).await.unwrap();
        let hello = Hello { version: VERSION, name: name.into(), intent, token, game: self.game.into() };
        guest.send(&ToServer::Hello(hello)).await;
        match guest.next().await {
            ToClient::Welcome { seat, token, .. } => Ok(Guest { seat, token, ..guest }),
            ToClient::Bye(bye) => Err(bye),
            other => panic!("expected welcome or bye, not {other:?}"),
        }
    }

    pub async fn create(&self, code: &str) -> Result<Guest, Bye> {
        self.enter(code, "Ada", Intent::Create, None).await
    }

    pub async fn join(&self, name: &str) -> Result<Guest, Bye> {
        self.enter(CODE, name, Intent::Join, None).await
    }

    pub async fn come_back(&self, token: Token) -> Result<Guest, Bye> {
        self.enter(CODE, "Bo", Intent::Join, Some(token)).await
    }

    /// The host of a room whose hunt has begun.
    pub async fn start_hunt(&self, code: &str) -> Guest {
        let mut host = self.create(code).await.unwrap();
        host.send(&ToServer::Start).await;
        host.view().await;
        host
    }
}

/// A server on the test's own thread.
pub struct TestServer {
    pub endpoint: Endpoint,
    pub shared: Arc<Shared>,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(change: impl FnOnce(&mut Config)) -> Self {
        Self::hosting(curio::games::HOSTED, change).await
    }

    pub async fn hosting(games: &'static [HostedGame], change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config { proxies: vec![[127, 0, 0, 1].into()], ..Config::default() };
        change(&mut config);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let endpoint = Endpoint::at(listener.local_addr().unwrap().port()).playing(games[0].id);
        let server = Server::new(listener, config, games).unwrap();
        let shared = server.shared.clone();
        tokio::spawn(server.run(std::future::pending()));
        Self { endpoint, shared }
    }

    /// Lets time pass for the server, while these guests answer its pings.
    pub async fn skip_seconds(&self, seconds: u64, guests: &mut [&mut Guest]) {
        for _ in 0..seconds.div_ceil(3) {
            self.shared.clock.skip(Duration::from_secs(3));
            for guest in guests.iter_mut() {
                while !matches!(guest.frame().await, Some(Message::Ping(_))) {}
                guest.socket.flush().await.unwrap();
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }

    pub async fn state(&self, code: &str) -> State {
        let room = self.shared.directory.find(Code::exact(code).unwrap()).unwrap();
        room.inspect(|room| room.running::<HostedHunt>().unwrap().hunt.save()).await.unwrap()
    }

    pub async fn arrange(&self, code: &str, change: impl FnOnce(&mut State) + Send + 'static) {
        let room = self.shared.directory.find(Code::exact(code).unwrap()).unwrap();
        let arranged = room.inspect(|room| {
            let hunt = &mut room.running::<HostedHunt>().unwrap().hunt;
            let mut state = State { viewer: Some(Seat(0)), ..hunt.save() };
            change(&mut state);
            *hunt = Hunt::load(state, Hunt::RULES).unwrap();
        });
        arranged.await.expect("the arrangement was refused");
    }
}

/// Rows 10 and 30 are corridors on two levels, with the players at the west end of the first, and no Stickster.
pub fn corridors(state: &mut State) {
    let tile = |location: Location| {
        if location.is_inside_the_rim() && [2, 10, 30].contains(&location.y) { '.' } else { '0' }
    };
    state.maze = vec![Location::all(1).map(tile).collect::<String>(); 2].into();
    state.stickster.free_at = u32::MAX;
    for (player, x) in state.players.iter_mut().zip(2..) {
        player.body = Body::standing(Location::new(x, 10, 1), 0);
        player.facing = Way::E;
    }
}

pub fn view_in(message: &ToClient) -> Option<WireView> {
    if let ToClient::View(bytes) = message { Some(WireView::decode(bytes).unwrap()) } else { None }
}

pub struct Guest {
    pub socket: WebSocketStream<TcpStream>,
    pub seat: Seat,
    pub token: Token,
    inputs: u32,
}

impl std::fmt::Debug for Guest {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.seat.fmt(f)
    }
}

impl Guest {
    /// A server that has closed the connection says why in what is read next.
    pub async fn send_bytes(&mut self, bytes: Vec<u8>) {
        let _ = self.socket.send(Message::binary(bytes)).await;
    }

    pub async fn send(&mut self, message: &ToServer) {
        self.send_bytes(encode(message)).await;
    }

    pub async fn hold(&mut self, keys: Keys, ticks: usize) {
        let first = self.inputs + 1;
        self.inputs += ticks as u32;
        self.send(&InputBatch { first, ticks: vec![keys; ticks] }.message()).await;
    }

    pub async fn set(&mut self, settings: RoomSettings) {
        self.send(&ToServer::Settings(settings)).await;
        self.roster(|roster| roster.settings == settings).await;
    }

    pub async fn frame(&mut self) -> Option<Message> {
        soon(self.socket.next()).await?.ok()
    }

    pub async fn bytes(&mut self) -> Vec<u8> {
        loop {
            if let Message::Binary(bytes) = self.frame().await.expect("the connection has ended") {
                return bytes.into();
            }
        }
    }

    pub async fn next(&mut self) -> ToClient {
        ToClient::decode(&self.bytes().await).unwrap()
    }

    pub async fn first<T>(&mut self, mut wanted: impl FnMut(ToClient) -> Option<T>) -> T {
        soon(async {
            loop {
                let message = self.next().await;
                let bye = if let ToClient::Bye(bye) = message { Some(bye) } else { None };
                match wanted(message) {
                    Some(found) => return found,
                    None => assert_eq!(bye, None),
                }
            }
        })
        .await
    }

    pub async fn view(&mut self) -> WireView {
        self.first(|message| view_in(&message)).await
    }

    pub async fn roster(&mut self, holds: impl Fn(&Roster) -> bool) -> Roster {
        self.first(|message| if let ToClient::Roster(it) = message { Some(it).filter(&holds) } else { None })
            .await
    }

    pub async fn kick(&mut self, seat: Seat) {
        let in_the_seat = |roster: &Roster| roster.people().find(|it| it.seat == seat).map(|it| it.id);
        let roster = self.roster(|roster| in_the_seat(roster).is_some()).await;
        self.send(&ToServer::Kick(in_the_seat(&roster).unwrap())).await;
    }

    pub async fn bye(&mut self) -> Bye {
        self.first(|message| if let ToClient::Bye(bye) = message { Some(bye) } else { None }).await
    }

    pub async fn denial(&mut self) -> Denial {
        self.first(|message| if let ToClient::Refused(denial) = message { Some(denial) } else { None }).await
    }

    /// Proves that the room has dealt with all that was sent before, and that the connection lives.
    pub async fn sync(&mut self) {
        self.send(&ToServer::Ping(7)).await;
        self.first(|message| (message == ToClient::Pong(7)).then_some(())).await;
    }
}

/// A program that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn terminate(&self) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -TERM {}", self.0.id())])
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn curio_serve(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curio"));
    command.arg("serve").args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Starts the program on a free port. The rest of what it prints is left to be read.
pub fn launch(mut command: Command) -> (Running, Endpoint, impl BufRead) {
    let mut running = Running(command.args(["--addr", "127.0.0.1:0"]).spawn().unwrap());
    let mut output = BufReader::new(running.0.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    let port = line.trim().strip_prefix("Listening on http://127.0.0.1:").unwrap().trim_end_matches('/');
    (running, Endpoint::at(port.parse().unwrap()), output)
}

/// Stops the program, and returns the rest of its output and its log.
pub fn all_printed(mut running: Running, mut output: impl Read) -> String {
    running.terminate();
    let mut text = String::new();
    output.read_to_string(&mut text).unwrap();
    running.0.stderr.take().unwrap().read_to_string(&mut text).unwrap();
    assert!(running.0.wait().unwrap().success());
    text
}
