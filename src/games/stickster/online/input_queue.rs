//! One player's inputs on the server, waiting for their ticks.

use std::collections::VecDeque;

use super::wire_input::{InputBatch, Keys, MAX_QUEUED_TICKS};

/// With no input for this many ticks, the keys count as released, and then the player as away.
const RELEASE_TICKS: u32 = 15;
const AWAY_TICKS: u32 = 300;
/// A queue longer than this sheds its idle ticks, or one hiccup would delay the player for good.
const MAX_IDLE_BACKLOG: usize = 4;

#[derive(Default)]
pub struct InputQueue {
    queue: VecDeque<(u32, Keys)>,
    /// The number of the last one used.
    pub used: u32,
    last: Keys,
    silent_ticks: u32,
}

impl InputQueue {
    pub fn is_away(&self) -> bool {
        self.silent_ticks >= AWAY_TICKS
    }

    pub fn push(&mut self, InputBatch { first, ticks }: InputBatch) {
        let newest = self.queue.back().map_or(self.used, |&(number, _)| number);
        self.queue.extend((first..).zip(ticks).filter(|&(number, _)| number > newest));
        while self.queue.len() > MAX_QUEUED_TICKS {
            self.merge_oldest();
        }
    }

    /// This tick's keys. While none arrive, the last stay held for a little.
    pub fn take(&mut self) -> Keys {
        let idle = Keys::default();
        while self.queue.len() > MAX_IDLE_BACKLOG && self.last == idle && self.queue[0].1 == idle {
            self.queue.pop_front();
        }
        if let Some((number, keys)) = self.queue.pop_front() {
            self.used = number;
            self.last = keys;
            self.silent_ticks = 0;
        } else {
            self.silent_ticks = self.silent_ticks.saturating_add(1);
            let held = Keys { climb: None, pen: false, pick: None, ..self.last };
            self.last = if self.silent_ticks > RELEASE_TICKS { idle } else { held };
        }
        self.last
    }

    /// Drops the oldest tick, and moves its presses into the next.
    fn merge_oldest(&mut self) {
        let Some((_, lost)) = self.queue.pop_front() else { return };
        let Some((_, next)) = self.queue.front_mut() else { return };
        next.fire |= lost.fire;
        next.pen |= lost.pen;
        next.pick = lost.pick.or(next.pick);
        next.climb = next.climb.or(lost.climb);
        next.aim = next.aim.or(lost.aim.filter(|_| lost.fire));
        if next.walk.is_none() && next.turn.is_none() {
            next.walk = lost.walk.filter(|_| lost.walk != self.last.walk);
            next.turn = lost.turn;
        }
    }
}
