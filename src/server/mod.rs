//! `curio serve`: the built site, and rooms over WebSocket. docs/hosting.md is its manual.

mod address;
mod clock;
mod config;
mod connection;
mod directory;
mod files;
mod http;
mod previews;
mod rate_limiter;
mod refusals;
mod room_task;
mod routes;
mod socket;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

pub use self::clock::Clock;
pub use self::config::{Config, Limits, Origin};
pub use self::directory::Directory;
pub use self::files::NO_SITE;
use self::rate_limiter::RateLimiter;
use self::refusals::RefusalLog;
use crate::rooms::HostedGame;

/// How long `/healthz` says that the server is stopping.
const STOP_NOTICE: Duration = Duration::from_millis(400);
/// The most that open connections are given after that.
const STOP_GRACE: Duration = Duration::from_millis(1100);
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// What every connection can reach.
pub struct Shared {
    config: Config,
    pub clock: Clock,
    pub directory: Directory,
    rate_limiter: RateLimiter,
    refusals: Arc<RefusalLog>,
    stopping: watch::Sender<bool>,
}

pub struct Server {
    listener: TcpListener,
    pub shared: Arc<Shared>,
}

impl Server {
    /// Pages from the listener's own address are admitted, besides the origins in `config`.
    pub fn new(listener: TcpListener, mut config: Config, games: &'static [HostedGame]) -> io::Result<Self> {
        config.origins.extend(Origin::of_listener(listener.local_addr()?));
        let clock = Clock::default();
        let refusals = Arc::new(RefusalLog::new(clock.clone()));
        let shared = Shared {
            directory: Directory::new(games, &config, clock.clone()),
            rate_limiter: RateLimiter::new(config.limits, refusals.clone()),
            refusals,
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
                    Ok((stream, peer)) => http::accept(stream, peer.ip(), &shared, &router),
                    Err(fault) => {
                        // Out of file handles, most likely, until some connection ends.
                        tracing::warn!("cannot accept a connection: {fault}");
                        tokio::time::sleep(ACCEPT_RETRY).await;
                    }
                }
            }
        };
        let wind_down = async {
            stop.await;
            shared.stopping.send_replace(true);
            tokio::time::sleep(STOP_NOTICE).await;
            let _ = tokio::time::timeout(STOP_GRACE, shared.stopping.closed()).await;
        };
        tokio::select! { () = accept => {}, () = wind_down => {} }
    }
}
