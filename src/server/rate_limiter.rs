//! The limits on one address, and on one connection.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Limits;
use super::refusals::{Limit, RefusalLog};
use crate::games::stickster::online::Code;
use crate::games::stickster::online::wire::Bye;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Visitor {
    connections: usize,
    /// Within the last minute.
    rooms: Vec<Duration>,
    codes: Vec<(Code, Duration)>,
}

impl Visitor {
    fn forget_before(&mut self, now: Duration) {
        self.rooms.retain(|&then| now < then + MINUTE);
        self.codes.retain(|&(_, then)| now < then + MINUTE);
    }
}

#[derive(Default)]
struct Book {
    visitors: HashMap<IpAddr, Visitor>,
    swept: Duration,
}

pub struct RateLimiter {
    limits: Limits,
    book: Mutex<Book>,
    sockets: SocketCounts,
    refusals: Arc<RefusalLog>,
}

type SocketCounts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Counts as one of its address's TCP connections until it is dropped.
pub struct SocketPass {
    counts: SocketCounts,
    pub address: IpAddr,
}

impl Drop for SocketPass {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.address)),
        }
    }
}

/// Counts as one of its address's WebSockets until it is dropped.
pub struct Pass<'a> {
    rate_limiter: &'a RateLimiter,
    address: IpAddr,
}

impl RateLimiter {
    pub fn new(limits: Limits, refusals: Arc<RefusalLog>) -> Self {
        Self { limits, book: Mutex::default(), sockets: SocketCounts::default(), refusals }
    }

    pub fn open_socket(&self, address: IpAddr) -> Option<SocketPass> {
        let mut counts = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.get(&address).copied().unwrap_or(0) >= self.limits.sockets_per_address() {
            self.refusals.note(Limit::HttpPerAddress);
            return None;
        }
        *counts.entry(address).or_default() += 1;
        Some(SocketPass { counts: self.sockets.clone(), address })
    }

    fn refuse(&self, limit: Limit) -> Bye {
        self.refusals.note(limit);
        Bye::Busy
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.book.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn let_in(&self, address: IpAddr, code: Code, now: Duration) -> Result<Pass<'_>, Bye> {
        let mut book = self.book();
        if now >= book.swept + MINUTE {
            book.swept = now;
            book.visitors.retain(|_, visitor| {
                visitor.forget_before(now);
                visitor.connections + visitor.rooms.len() + visitor.codes.len() > 0
            });
        }
        let visitor = book.visitors.entry(address).or_default();
        visitor.forget_before(now);
        let is_new = visitor.codes.iter().all(|&(tried, _)| tried != code);
        if visitor.connections >= self.limits.connections_per_address {
            return Err(self.refuse(Limit::ConnectionsPerAddress));
        }
        if is_new && visitor.codes.len() >= self.limits.codes_per_minute {
            return Err(self.refuse(Limit::CodesPerMinute));
        }
        visitor.codes.extend(is_new.then_some((code, now)));
        visitor.connections += 1;
        Ok(Pass { rate_limiter: self, address })
    }
}

impl Pass<'_> {
    pub fn count_a_new_room(&self, now: Duration) -> Result<(), Bye> {
        let mut book = self.rate_limiter.book();
        let visitor = book.visitors.entry(self.address).or_default();
        visitor.forget_before(now);
        if visitor.rooms.len() >= self.rate_limiter.limits.rooms_per_minute {
            return Err(self.rate_limiter.refuse(Limit::RoomsPerMinute));
        }
        visitor.rooms.push(now);
        Ok(())
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.rate_limiter.book().visitors.entry(self.address).and_modify(|visitor| visitor.connections -= 1);
    }
}

/// The messages that a connection may still send: a token bucket.
pub struct Allowance {
    limits: Limits,
    left: f64,
    counted: Duration,
}

impl Allowance {
    pub fn new(limits: Limits, now: Duration) -> Self {
        Self { limits, left: limits.message_burst.into(), counted: now }
    }

    pub fn spend(&mut self, now: Duration) -> Result<(), Bye> {
        let earned =
            now.saturating_sub(self.counted).as_secs_f64() * f64::from(self.limits.messages_per_second);
        (self.left, self.counted) = ((self.left + earned).min(self.limits.message_burst.into()) - 1.0, now);
        if self.left >= 0.0 { Ok(()) } else { Err(Bye::Flood) }
    }
}
