//! What the person who runs a server can set.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use axum::http::Uri;
use clap::{Args, value_parser};

use crate::rooms::Capacity;
use crate::rooms::limits::MessageRate;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub site: Option<PathBuf>,
    pub origins: Vec<Origin>,
    /// Whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// Where other people reach the site.
    pub public_url: Option<String>,
    pub seed: Option<u64>,
    pub limits: Limits,
}

/// A class of this many shares one address, and the default limits have room for it.
const CLASS_SIZE: usize = 40;
/// A browser opens up to this many connections to fetch a site's files.
const BROWSER_CONNECTIONS: usize = 6;

const DEFAULT: Limits = Limits {
    seats: Capacity::DEFAULT.seats,
    spectators: Capacity::DEFAULT.spectators,
    kept_scores: Capacity::DEFAULT.kept_scores,
    rooms: 200,
    // After a fault in the network, each pupil's old connection looks alive beside the new one.
    connections_per_address: 2 * CLASS_SIZE,
    http_per_address: BROWSER_CONNECTIONS * CLASS_SIZE,
    rooms_per_minute: CLASS_SIZE,
    codes_per_minute: 3 * CLASS_SIZE,
    messages_per_second: MessageRate::DEFAULT.per_second,
    message_burst: MessageRate::DEFAULT.burst,
};

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Players in a room, bots included
    #[arg(long, value_name = "N", default_value_t = DEFAULT.seats, value_parser = value_parser!(u8).range(1..=32))]
    pub seats: u8,
    /// Spectators in a room
    #[arg(long, value_name = "N", default_value_t = DEFAULT.spectators, value_parser = value_parser!(u8).range(..=32))]
    pub spectators: u8,
    /// Absent people whose scores a room keeps
    #[arg(long, value_name = "N", default_value_t = DEFAULT.kept_scores, value_parser = value_parser!(u8).range(..=128))]
    pub kept_scores: u8,
    /// Rooms on this server
    #[arg(long, value_name = "N", default_value_t = DEFAULT.rooms)]
    pub rooms: usize,
    /// Open WebSockets from one address
    #[arg(long, value_name = "N", default_value_t = DEFAULT.connections_per_address)]
    pub connections_per_address: usize,
    /// Further connections from one address, for files and other requests
    #[arg(long, value_name = "N", default_value_t = DEFAULT.http_per_address)]
    pub http_per_address: usize,
    /// New rooms from one address
    #[arg(long, value_name = "N", default_value_t = DEFAULT.rooms_per_minute)]
    pub rooms_per_minute: usize,
    /// Different codes tried from one address
    #[arg(long, value_name = "N", default_value_t = DEFAULT.codes_per_minute)]
    pub codes_per_minute: usize,
    /// Messages on one connection; a page sends 31
    #[arg(long, value_name = "N", default_value_t = DEFAULT.messages_per_second)]
    pub messages_per_second: u32,
    /// Messages that may come at once, as after a stall
    #[arg(long, value_name = "N", default_value_t = DEFAULT.message_burst)]
    pub message_burst: u32,
}

impl Default for Limits {
    fn default() -> Self {
        DEFAULT
    }
}

impl Limits {
    /// Every WebSocket begins as a request, so the two kinds are counted together.
    pub fn sockets_per_address(&self) -> usize {
        self.connections_per_address.saturating_add(self.http_per_address)
    }

    pub fn message_rate(&self) -> MessageRate {
        MessageRate { per_second: self.messages_per_second, burst: self.message_burst }
    }

    pub fn capacity(&self) -> Capacity {
        Capacity { seats: self.seats, spectators: self.spectators, kept_scores: self.kept_scores }
    }
}

/// A site's scheme, host and port, spelt as a browser sends them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl std::str::FromStr for Origin {
    type Err = &'static str;

    /// The address of any page of the site will do.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fault = "expected a site's address, such as https://games.example.org";
        let uri: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| fault)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some(scheme @ "http") => (scheme, 80),
            Some(scheme @ "https") => (scheme, 443),
            _ => return Err(fault),
        };
        let host = uri.host().filter(|host| !host.is_empty() && !host.contains('*')).ok_or(fault)?;
        let port = uri.port_u16().filter(|&port| port != default_port).map(|port| format!(":{port}"));
        Ok(Self(format!("{scheme}://{host}{}", port.unwrap_or_default())))
    }
}

impl Origin {
    /// Never taken from a request's `Host`, which a hostile site can make match by pointing its name here.
    pub(super) fn of_listener(address: SocketAddr) -> Vec<Self> {
        let mut addresses = vec![address.ip()];
        if address.ip().is_unspecified() {
            addresses = if_addrs::get_if_addrs().unwrap_or_default().iter().map(|it| it.ip()).collect();
        }
        let local =
            addresses.iter().any(IpAddr::is_loopback).then(|| format!("localhost:{}", address.port()));
        let hosts = addresses.iter().map(|&ip| SocketAddr::new(ip, address.port()).to_string()).chain(local);
        hosts.filter_map(|host| format!("http://{host}").parse().ok()).collect()
    }
}

impl Config {
    pub fn admits(&self, origin: &str) -> bool {
        origin.parse().is_ok_and(|origin| self.origins.contains(&origin))
    }
}
