//! Tells whoever runs the server which flag is turning people away.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::Clock;

/// A flood of refusals must not become a flood in the log.
const LOG_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Limit {
    HttpPerAddress,
    ConnectionsPerAddress,
    RoomsPerMinute,
    CodesPerMinute,
    Messages,
    Rooms,
    Seats,
    Spectators,
    Origins,
}

impl Limit {
    fn explanation(self) -> &'static str {
        match self {
            Self::HttpPerAddress => "one address has too many connections open: see --http-per-address",
            Self::ConnectionsPerAddress => {
                "one address has too many WebSockets open: see --connections-per-address"
            }
            Self::RoomsPerMinute => "one address is creating rooms too fast: see --rooms-per-minute",
            Self::CodesPerMinute => "one address is trying codes too fast: see --codes-per-minute",
            Self::Messages => "a connection sent messages too fast: see --messages-per-second",
            Self::Rooms => "the server has no space for another room: see --rooms",
            Self::Seats => "a room has no free seat: see --seats",
            Self::Spectators => "a room has no place for another spectator: see --spectators",
            Self::Origins => "a page is from a site that is not admitted: see --allow-origin",
        }
    }
}

#[derive(Default)]
struct Counter {
    count: u64,
    quiet_until: Duration,
}

pub struct RefusalLog {
    clock: Clock,
    counters: Mutex<HashMap<Limit, Counter>>,
}

impl RefusalLog {
    pub fn new(clock: Clock) -> Self {
        Self { clock, counters: Mutex::default() }
    }

    pub fn note(&self, limit: Limit) {
        let now = self.clock.now();
        let mut counters = self.counters.lock().unwrap_or_else(PoisonError::into_inner);
        let counter = counters.entry(limit).or_default();
        counter.count += 1;
        if now >= counter.quiet_until {
            counter.quiet_until = now + LOG_EVERY;
            tracing::warn!("refused ({} so far) because {}", counter.count, limit.explanation());
        }
    }
}
