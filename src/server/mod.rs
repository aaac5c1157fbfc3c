//! `curio serve`: the built site, and rooms over WebSocket. docs/hosting.md is its manual.

mod clock;
mod config;
mod connection;
mod directory;
mod doorman;
mod files;
mod room_task;
mod routes;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub use self::clock::Clock;
pub use self::config::{Config, Limits, Origin};
pub use self::directory::Directory;
use self::doorman::Doorman;
pub use self::files::NO_SITE;

/// For a request's headers, and so for a connection that sends none.
const HEADERS_WITHIN: Duration = Duration::from_secs(20);
/// On stopping: how long `/healthz` says so, and the most that is then given to open connections.
const NOTICE: Duration = Duration::from_millis(400);
const GRACE: Duration = Duration::from_millis(1100);

/// What every connection can reach.
pub struct Shared {
    config: Config,
    pub clock: Clock,
    pub directory: Directory,
    doorman: Doorman,
    stopping: watch::Sender<bool>,
}

pub struct Server {
    listener: TcpListener,
    pub shared: Arc<Shared>,
}

impl Server {
    /// Pages from the listener's own address are admitted, besides the origins in `config`.
    pub fn new(listener: TcpListener, mut config: Config) -> io::Result<Self> {
        config.origins.extend(Origin::of_listener(listener.local_addr()?));
        let clock = Clock::default();
        let shared = Shared {
            directory: Directory::new(&config, clock.clone()),
            doorman: Doorman::new(config.limits),
            stopping: watch::Sender::new(false),
            clock,
            config,
        };
        Ok(Self { listener, shared: Arc::new(shared) })
    }

    /// Serves until `stop`, then closes every connection as restarting.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, shared } = self;
        let router = routes::router(shared.clone());
        let accept = async {
            loop {
                match listener.accept().await {
                    Ok((stream, peer)) => drop(tokio::spawn(speak_http(stream, peer, router.clone()))),
                    Err(fault) => {
                        // Out of file handles, most likely, until some connection ends.
                        tracing::warn!("cannot accept a connection: {fault}");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                }
            }
        };
        let wind_down = async {
            stop.await;
            shared.stopping.send_replace(true);
            tokio::time::sleep(NOTICE).await;
            let _ = tokio::time::timeout(GRACE, shared.stopping.closed()).await;
        };
        tokio::select! { () = accept => {}, () = wind_down => {} }
    }
}

async fn speak_http(stream: TcpStream, peer: SocketAddr, router: Router) {
    // Without it, a small frame can wait 40 ms for the last one's acknowledgement.
    let _ = stream.set_nodelay(true);
    // Old views would otherwise pile up in the kernel, where a newer one cannot replace them.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(16 << 10);
    let service = TowerToHyperService::new(tower::Layer::layer(&axum::Extension(ConnectInfo(peer)), router));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    // A client that goes away in mid-request is nobody's fault.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
