//! The limits on one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Limits;
use super::refusals::{Limit, RefusalLog};
use crate::rooms::Code;
use crate::rooms::protocol::Bye;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Usage {
    connections: usize,
    /// Within the last minute.
    rooms: Vec<Duration>,
    codes: Vec<(Code, Duration)>,
}

impl Usage {
    fn expire(&mut self, now: Duration) {
        self.rooms.retain(|&then| now < then + MINUTE);
        self.codes.retain(|&(_, then)| now < then + MINUTE);
    }
}

#[derive(Default)]
struct UsageTable {
    by_address: HashMap<IpAddr, Usage>,
    swept_at: Duration,
}

pub struct RateLimiter {
    limits: Limits,
    table: Mutex<UsageTable>,
    sockets: SocketCounts,
    refusals: Arc<RefusalLog>,
}

type SocketCounts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Counts as one of its address's TCP connections until it is dropped.
pub struct SocketPermit {
    counts: SocketCounts,
    pub address: IpAddr,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.address)),
        }
    }
}

/// Counts as one of its address's WebSockets until it is dropped.
pub struct WebSocketPermit<'a> {
    rate_limiter: &'a RateLimiter,
    address: IpAddr,
}

impl RateLimiter {
    pub fn new(limits: Limits, refusals: Arc<RefusalLog>) -> Self {
        Self { limits, table: Mutex::default(), sockets: SocketCounts::default(), refusals }
    }

    pub fn open_socket(&self, address: IpAddr) -> Option<SocketPermit> {
        let mut counts = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.get(&address).copied().unwrap_or(0) >= self.limits.sockets_per_address() {
            self.refusals.note(Limit::HttpPerAddress);
            return None;
        }
        *counts.entry(address).or_default() += 1;
        Some(SocketPermit { counts: self.sockets.clone(), address })
    }

    fn refuse(&self, limit: Limit) -> Bye {
        self.refusals.note(limit);
        Bye::Busy
    }

    fn table(&self) -> MutexGuard<'_, UsageTable> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open_web_socket(
        &self,
        address: IpAddr,
        code: Code,
        now: Duration,
    ) -> Result<WebSocketPermit<'_>, Bye> {
        let mut table = self.table();
        if now >= table.swept_at + MINUTE {
            table.swept_at = now;
            table.by_address.retain(|_, usage| {
                usage.expire(now);
                usage.connections + usage.rooms.len() + usage.codes.len() > 0
            });
        }
        let usage = table.by_address.entry(address).or_default();
        usage.expire(now);
        let is_new = usage.codes.iter().all(|&(tried, _)| tried != code);
        if usage.connections >= self.limits.connections_per_address {
            return Err(self.refuse(Limit::ConnectionsPerAddress));
        }
        if is_new && usage.codes.len() >= self.limits.codes_per_minute {
            return Err(self.refuse(Limit::CodesPerMinute));
        }
        if is_new {
            usage.codes.push((code, now));
        }
        usage.connections += 1;
        Ok(WebSocketPermit { rate_limiter: self, address })
    }
}

impl WebSocketPermit<'_> {
    pub fn count_new_room(&self, now: Duration) -> Result<(), Bye> {
        let mut table = self.rate_limiter.table();
        let usage = table.by_address.entry(self.address).or_default();
        usage.expire(now);
        if usage.rooms.len() >= self.rate_limiter.limits.rooms_per_minute {
            return Err(self.rate_limiter.refuse(Limit::RoomsPerMinute));
        }
        usage.rooms.push(now);
        Ok(())
    }
}

impl Drop for WebSocketPermit<'_> {
    fn drop(&mut self) {
        self.rate_limiter.table().by_address.entry(self.address).and_modify(|usage| usage.connections -= 1);
    }
}
