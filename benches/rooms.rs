//! Loads a real `curio serve` on loopback with rooms of moving, firing clients, for a bounded time.
//! `scripts/bench rooms --help` lists its flags.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    load::run()
}

#[cfg(not(target_arch = "wasm32"))]
mod load {
    use std::error::Error;
    use std::io::{BufRead, BufReader, Read, Write};
    use std::process::{Child, Command, Stdio};
    use std::sync::Arc;
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;
    use std::time::Duration;

    use clap::{Parser, value_parser};
    use curio::engine::random::Random;
    use curio::games::stickster::online::{HOSTED, InputBatch, Keys};
    use curio::games::stickster::rules::Way;
    use curio::rooms::Code;
    use curio::rooms::protocol::{Hello, Intent, ToServer, VERSION, encode};
    use futures_util::{SinkExt, StreamExt};
    use tokio::net::TcpStream;
    use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
    use tokio_tungstenite::tungstenite::Message;
    use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
    use tokio_tungstenite::{WebSocketStream, client_async_with_config};

    type Outcome<T> = Result<T, Box<dyn Error>>;

    const TO_JOIN: Duration = Duration::from_secs(10);
    const TO_SETTLE: Duration = Duration::from_secs(2);
    const MESSAGES_PER_SECOND: u32 = 30;
    const MIN_PERCENT_ON_TIME: f64 = 99.0;
    const MAX_KILOBYTES_DOWN: f64 = 10.0;
    const MAX_MEGABYTES: f64 = 200.0;

    #[derive(Parser)]
    struct Load {
        /// Each count is tried in turn, until one misses a budget
        #[arg(long, default_value = "50", value_delimiter = ',', value_parser = value_parser!(u64).range(1..=2000))]
        rooms: Vec<u64>,
        #[arg(long, default_value_t = 8, value_parser = value_parser!(u64).range(1..=12))]
        clients: u64,
        #[arg(long, default_value_t = 60, value_parser = value_parser!(u64).range(1..=600))]
        seconds: u64,
        /// Cargo adds this
        #[arg(long, hide = true)]
        bench: bool,
    }

    #[derive(Default)]
    struct Traffic {
        bytes: AtomicU64,
        messages: AtomicU64,
    }

    struct Server {
        process: Child,
        address: String,
    }

    impl Server {
        fn start() -> Outcome<Self> {
            let raised = ["--rooms", "--connections-per-address", "--rooms-per-minute", "--codes-per-minute"];
            let mut command = Command::new(env!("CARGO_BIN_EXE_curio"));
            command.args(["serve", "--no-site", "--addr", "127.0.0.1:0"]);
            command.args(raised.iter().flat_map(|flag| [flag, "100000"]));
            let mut server = Self {
                process: command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?,
                address: String::new(),
            };
            let mut line = String::new();
            BufReader::new(server.process.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
            server.address = line.split('/').nth(2).ok_or("the server did not start")?.into();
            Ok(server)
        }

        /// Ticks, late ticks and players.
        fn health(&self) -> Outcome<[f64; 3]> {
            let mut stream = std::net::TcpStream::connect(&self.address)?;
            let mut answer = String::new();
            stream.set_read_timeout(Some(TO_JOIN))?;
            stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
            stream.read_to_string(&mut answer)?;
            let health: serde_json::Value = serde_json::from_str(answer.lines().last().ok_or("no answer")?)?;
            Ok(["ticks", "lateTicks", "players"].map(|name| health[name].as_f64().unwrap_or(f64::NAN)))
        }

        /// Only Linux tells it.
        fn peak_megabytes(&self) -> Option<f64> {
            let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
            Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
        }
    }

    impl Drop for Server {
        fn drop(&mut self) {
            let _ = self.process.kill();
            let _ = self.process.wait();
        }
    }

    async fn join(address: &str, code: Code, intent: Intent) -> Outcome<WebSocketStream<TcpStream>> {
        let creates = intent.creates();
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) =
            client_async_with_config(format!("ws://{address}/ws?room={code}"), stream, Some(config)).await?;
        let hello = ToServer::Hello(Hello {
            version: VERSION,
            name: "Load".into(),
            intent,
            token: None,
            game: HOSTED.id.into(),
        });
        socket.send(Message::binary(encode(&hello))).await?;
        socket.next().await.ok_or("no welcome")??;
        if creates {
            socket.send(Message::binary(encode(&ToServer::Start))).await?;
        }
        Ok(socket)
    }

    /// Of a WebSocket frame from the server.
    fn header_bytes(payload: u64) -> u64 {
        if payload < 126 { 2 } else { 4 }
    }

    /// Runs with the trigger held, and turns about every half second.
    async fn play(
        mut socket: WebSocketStream<TcpStream>,
        mut random: Random,
        client: Arc<Traffic>,
    ) -> Option<()> {
        let mut keys = Keys { fire: true, ..Keys::default() };
        let mut first = 1;
        let mut beat = interval(Duration::from_secs(1) / MESSAGES_PER_SECOND);
        beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            tokio::select! {
                _ = beat.tick() => {
                    if keys.walk.is_none() || random.below(MESSAGES_PER_SECOND / 2) == 0 {
                        keys.walk = random.pick(&Way::COMPASS).copied();
                    }
                    let batch = InputBatch { first, ticks: vec![keys; 2] };
                    socket.send(Message::binary(encode(&batch.message()))).await.ok()?;
                    first += 2;
                }
                frame = socket.next() => {
                    let length = frame?.ok()?.len() as u64;
                    client.bytes.fetch_add(length + header_bytes(length), Relaxed);
                    client.messages.fetch_add(1, Relaxed);
                }
            }
        }
    }

    /// Prints one load's figures, and says whether every budget held.
    async fn measure(rooms: u64, &Load { clients, seconds, .. }: &Load) -> Outcome<bool> {
        let server = Server::start()?;
        let traffic: Vec<Arc<Traffic>> = (0..rooms * clients).map(|_| Arc::default()).collect();
        for (number, client) in (0..).zip(&traffic) {
            let intent = if number % clients == 0 { Intent::Create } else { Intent::Join };
            let socket = timeout(TO_JOIN, join(&server.address, Code::from_random(number / clients), intent))
                .await??;
            tokio::spawn(play(socket, Random::new(number), client.clone()));
        }
        sleep(TO_SETTLE).await;
        traffic
            .iter()
            .flat_map(|client| [&client.bytes, &client.messages])
            .for_each(|count| count.store(0, Relaxed));
        let [ticks_before, late_before, _] = server.health()?;
        sleep(Duration::from_secs(seconds)).await;
        let [ticks, late, players] = server.health()?;

        let on_time = 100.0 * (1.0 - (late - late_before) / (ticks - ticks_before));
        let rates = |count: fn(&Traffic) -> &AtomicU64| {
            traffic.iter().map(move |client| count(client).load(Relaxed) as f64 / seconds as f64)
        };
        let most_down = rates(|client| &client.bytes).fold(0.0, f64::max) / 1000.0;
        let fewest_messages = rates(|client| &client.messages).fold(f64::INFINITY, f64::min);
        let memory = server.peak_megabytes();
        println!("\n{rooms} rooms of {clients}, for {seconds} s");
        println!("  ticks less than one tick late: {on_time:.2}% (budget {MIN_PERCENT_ON_TIME}%)");
        println!("  down to the busiest client: {most_down:.1} KB/s (budget {MAX_KILOBYTES_DOWN})");
        println!("  messages to the quietest: {fewest_messages:.1} a second");
        println!(
            "  server's peak memory: {} (budget {MAX_MEGABYTES})",
            memory.map_or("unknown".into(), |it| format!("{it:.0} MB"))
        );
        println!("  still connected: {players} of {}", traffic.len());
        Ok(on_time >= MIN_PERCENT_ON_TIME
            && most_down < MAX_KILOBYTES_DOWN
            && memory.is_none_or(|it| it < MAX_MEGABYTES)
            && players == traffic.len() as f64)
    }

    pub fn run() -> Outcome<()> {
        let load = Load::parse();
        for &rooms in &load.rooms {
            // One thread, to leave the server as much of the machine as it can.
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            if !runtime.block_on(measure(rooms, &load))? {
                println!("  A budget was missed.");
                break;
            }
        }
        Ok(())
    }
}
