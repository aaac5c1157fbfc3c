//! The rooms of one server, by code.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::room_task::{Punctuality, Report, RoomHandle, RoomTask};
use super::{Clock, Config, Limits};
use crate::games::stickster::online::Code;
use crate::games::stickster::online::room::Room;
use crate::games::stickster::online::wire::Bye;

type Rooms = Arc<Mutex<HashMap<Code, RoomHandle>>>;

fn locked(rooms: &Rooms) -> MutexGuard<'_, HashMap<Code, RoomHandle>> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Directory {
    rooms: Rooms,
    limits: Limits,
    seed: Option<u64>,
    clock: Clock,
    pub(super) punctuality: Arc<Punctuality>,
}

impl Directory {
    pub(super) fn new(config: &Config, clock: Clock) -> Self {
        Self {
            rooms: Rooms::default(),
            limits: config.limits,
            seed: config.seed,
            clock,
            punctuality: Arc::default(),
        }
    }

    pub fn find(&self, code: Code) -> Result<RoomHandle, Bye> {
        locked(&self.rooms).get(&code).cloned().ok_or(Bye::Unknown)
    }

    /// On a full server, the room that has been empty longest gives up its place.
    pub(super) fn create(&self, code: Code) -> Result<RoomHandle, Bye> {
        let seed = self.seed.map_or_else(getrandom::u64, Ok).map_err(|_| Bye::Broken)?;
        let mut rooms = locked(&self.rooms);
        if rooms.contains_key(&code) {
            return Err(Bye::Taken);
        }
        if rooms.len() >= self.limits.rooms {
            let empty =
                rooms.iter().filter_map(|(&code, room)| Some((room.report().listing.empty_since?, code)));
            let (_, oldest) = empty.min_by_key(|&(since, _)| since).ok_or(Bye::NoSpace)?;
            rooms.remove(&oldest);
        }
        let room = Room::new(self.limits.capacity(), seed, self.clock.now());
        let (task, handle) = RoomTask::new(room, self.clock.clone(), self.punctuality.clone());
        rooms.insert(code, handle.clone());

        let (running, rooms) = (tokio::spawn(task.run()), self.rooms.clone());
        tokio::spawn(async move {
            // No code is logged: it is all that a stranger needs to get in.
            match running.await {
                Err(fault) if fault.is_panic() => tracing::error!("a room broke down, and the others go on"),
                _ => tracing::info!("a room ended"),
            }
            locked(&rooms).retain(|_, room| !room.has_ended());
        });
        tracing::info!("a room was created");
        Ok(handle)
    }

    pub(super) fn reports(&self) -> Vec<(Code, Report)> {
        locked(&self.rooms).iter().map(|(&code, room)| (code, room.report())).collect()
    }
}
