//! The one random generator. How rolls are made from its bits is part of every game's rules.

use std::ops::RangeInclusive;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use super::seed::Seed;

/// PCG's reference stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Position", from = "Position")]
pub struct Random {
    position: Position,
    generator: Pcg32,
}

/// PCG can jump ahead, so this is all that a save needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Position {
    seed: Seed,
    draws: u64,
}

impl From<Random> for Position {
    fn from(random: Random) -> Self {
        random.position
    }
}

impl From<Position> for Random {
    fn from(position: Position) -> Self {
        // Mixed first, or neighbouring seeds would begin with related draws.
        let mixed = Checksum::default().bytes(position.seed.0.to_le_bytes()).finish();
        let mut generator = Pcg32::new(mixed, STREAM);
        generator.advance(position.draws);
        Self { position, generator }
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Position { seed: Seed(seed), draws: 0 }.into()
    }

    fn bits(&mut self) -> u32 {
        self.position.draws = self.position.draws.wrapping_add(1);
        self.generator.next_u32()
    }

    /// Even over `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let bits = self.bits();
            if bits >= uneven {
                return bits % bound;
            }
        }
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end().abs_diff(*range.start()) + 1) as i32
    }

    /// Even over `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.bits()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }

    /// Picks an item and removes it.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.remove(self.below(items.len() as u32) as usize))
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.bytes(self.position.seed.0.to_le_bytes()).bytes(self.position.draws.to_le_bytes());
    }
}
