//! The limits on one connection, whether a server or a page hosts its room.

use std::time::Duration;

use super::protocol::Bye;

pub const HELLO_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct MessageRate {
    pub per_second: u32,
    /// As many may come at once, as after a stall.
    pub burst: u32,
}

impl MessageRate {
    /// A page sends 31 a second.
    pub const DEFAULT: Self = Self { per_second: 60, burst: 400 };
}

/// The messages that a connection may still send: a token bucket.
pub struct MessageBudget {
    rate: MessageRate,
    left: f64,
    counted_at: Duration,
}

impl MessageBudget {
    pub fn new(rate: MessageRate, now: Duration) -> Self {
        Self { rate, left: rate.burst.into(), counted_at: now }
    }

    pub fn spend(&mut self, now: Duration) -> Result<(), Bye> {
        let seconds = now.saturating_sub(self.counted_at).as_secs_f64();
        let earned = seconds * f64::from(self.rate.per_second);
        self.left = (self.left + earned).min(self.rate.burst.into()) - 1.0;
        self.counted_at = now;
        if self.left >= 0.0 { Ok(()) } else { Err(Bye::Flood) }
    }
}
