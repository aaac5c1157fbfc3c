//! One player's inputs, waiting for their ticks.

use std::collections::VecDeque;

use crate::games::stickster::online::wire::{Keys, MAX_QUEUED_INPUTS};

/// Both in ticks without an input.
const KEYS_RELEASED: u32 = 15;
const AWAY: u32 = 300;
/// A queue longer than this sheds its idle ticks, or one hiccup would delay the player for good.
const CUSHION: usize = 4;

#[derive(Default)]
pub struct Inputs {
    queue: VecDeque<(u32, Keys)>,
    /// The number of the last one used.
    pub used: u32,
    last: Keys,
    starved: u32,
}

impl Inputs {
    /// For someone who has not been heard from.
    pub fn absent() -> Self {
        Self { starved: AWAY, ..Self::default() }
    }

    pub fn is_away(&self) -> bool {
        self.starved >= AWAY
    }

    pub fn push(&mut self, first: u32, ticks: &[Keys]) {
        let newest = self.queue.back().map_or(self.used, |&(number, _)| number);
        self.queue.extend((first..).zip(ticks.iter().copied()).filter(|&(number, _)| number > newest));
        while self.queue.len() > MAX_QUEUED_INPUTS {
            let Some((_, lost)) = self.queue.pop_front() else { break };
            let next = &mut self.queue[0].1;
            next.fire |= lost.fire;
            next.climb = next.climb.or(lost.climb);
            next.aim = next.aim.or(lost.aim.filter(|_| lost.fire));
            if next.walk.is_none() && next.turn.is_none() {
                (next.walk, next.turn) = (lost.walk.filter(|_| lost.walk != self.last.walk), lost.turn);
            }
        }
    }

    /// This tick's keys. While none arrive, the last stay held for a little.
    pub fn take(&mut self) -> Keys {
        let idle = Keys::default();
        while self.queue.len() > CUSHION && self.last == idle && self.queue[0].1 == idle {
            self.queue.pop_front();
        }
        if let Some(next) = self.queue.pop_front() {
            ((self.used, self.last), self.starved) = (next, 0);
        } else {
            self.starved = self.starved.saturating_add(1);
            self.last = if self.starved > KEYS_RELEASED { idle } else { Keys { climb: None, ..self.last } };
        }
        self.last
    }
}
