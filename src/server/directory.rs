//! The rooms of one server, by code.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::room_task::{Report, RoomHandle, RoomTask, TickStats};
use super::{Clock, Config, Limits};
use crate::rooms::protocol::Bye;
use crate::rooms::{Code, HostedGame, Room, Seeds};

struct Entry {
    room: RoomHandle,
    creator: IpAddr,
}

type Rooms = Arc<Mutex<HashMap<Code, Entry>>>;

fn lock(rooms: &Rooms) -> MutexGuard<'_, HashMap<Code, Entry>> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The longest-empty room of the address that has most rooms, so that one address cannot push out the rest.
fn room_to_evict(rooms: &HashMap<Code, Entry>) -> Option<Code> {
    let mut counts: HashMap<IpAddr, usize> = HashMap::new();
    for entry in rooms.values() {
        *counts.entry(entry.creator).or_default() += 1;
    }
    let empty = rooms.iter().filter_map(|(&code, entry)| {
        let since = entry.room.report().summary.empty_since?;
        Some((code, (Reverse(counts[&entry.creator]), since)))
    });
    empty.min_by_key(|&(_, order)| order).map(|(code, _)| code)
}

pub struct Directory {
    games: &'static [HostedGame],
    rooms: Rooms,
    limits: Limits,
    seed: Option<u64>,
    clock: Clock,
    pub(super) tick_stats: Arc<TickStats>,
}

impl Directory {
    pub(super) fn new(games: &'static [HostedGame], config: &Config, clock: Clock) -> Self {
        Self {
            games,
            rooms: Rooms::default(),
            limits: config.limits,
            seed: config.seed,
            clock,
            tick_stats: Arc::default(),
        }
    }

    pub fn find(&self, code: Code) -> Result<RoomHandle, Bye> {
        lock(&self.rooms).get(&code).map(|entry| entry.room.clone()).ok_or(Bye::Unknown)
    }

    /// On a full server, an empty room gives up its place.
    pub(super) fn create(&self, code: Code, game: &str, creator: IpAddr) -> Result<RoomHandle, Bye> {
        let game = *self.games.iter().find(|hosted| hosted.id == game).ok_or(Bye::OtherGame)?;
        let draw = || getrandom::u64().map_err(|_| Bye::Broken);
        let seeds = match self.seed {
            Some(seed) => Seeds::fixed(seed),
            None => Seeds { present: draw()?, secret: draw()? },
        };
        let mut rooms = lock(&self.rooms);
        if rooms.contains_key(&code) {
            return Err(Bye::Taken);
        }
        if rooms.len() >= self.limits.rooms {
            let empty = room_to_evict(&rooms).ok_or(Bye::NoSpace)?;
            rooms.remove(&empty);
        }
        let room = Room::new(game, self.limits.capacity(), seeds, self.clock.now());
        let (task, handle) = RoomTask::new(room, self.clock.clone(), self.tick_stats.clone());
        rooms.insert(code, Entry { room: handle.clone(), creator });

        let running = tokio::spawn(task.run());
        let rooms = self.rooms.clone();
        tokio::spawn(async move {
            // No code is logged: it is all that a stranger needs to get in.
            match running.await {
                Err(fault) if fault.is_panic() => tracing::error!("a room broke down, and the others go on"),
                _ => tracing::info!("a room ended"),
            }
            lock(&rooms).retain(|_, entry| !entry.room.has_ended());
        });
        tracing::info!("a room was created");
        Ok(handle)
    }

    pub(super) fn reports(&self) -> Vec<(Code, Report)> {
        lock(&self.rooms).iter().map(|(&code, entry)| (code, entry.room.report())).collect()
    }
}
