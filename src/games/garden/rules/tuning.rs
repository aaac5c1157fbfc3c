use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Gentle,
    Classic,
    Fierce,
}

/// The least and the most of an even draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub u8, pub u8);

impl Span {
    pub fn range(self) -> RangeInclusive<i32> {
        self.0.into()..=self.1.into()
    }

    fn lies_within(self, least: u8, most: u8) -> bool {
        least <= self.0 && self.0 <= self.1 && self.1 <= most
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub size: i32,
    pub starting_gems: Span,
    pub garden_lines: Span,
    /// The Rogue comes each time the Foe's score reaches a multiple of this.
    pub rogue_every: u32,
    pub turmoil_gems: Span,
    pub foe_shifts: bool,
}

impl Tuning {
    const CLASSIC: Self = Self {
        size: 16,
        starting_gems: Span(1, 10),
        garden_lines: Span(2, 3),
        rogue_every: 250,
        turmoil_gems: Span(1, 3),
        foe_shifts: false,
    };

    /// For a duel or a puzzle, where the Garden and the Rogue throw no dice.
    pub fn without_dice(size: i32, rogue_every: u32) -> Self {
        Self { size, garden_lines: Span(0, 0), rogue_every, turmoil_gems: Span(0, 0), ..Self::CLASSIC }
    }

    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Gentle => Self {
                size: 12,
                starting_gems: Span(3, 10),
                garden_lines: Span(1, 2),
                rogue_every: 500,
                turmoil_gems: Span(1, 2),
                foe_shifts: false,
            },
            Difficulty::Classic => Self::CLASSIC,
            Difficulty::Fierce => Self { foe_shifts: true, ..Self::CLASSIC },
        }
    }

    /// Whether a rise in a score calls the Rogue.
    pub fn calls_rogue(&self, before: u32, after: u32) -> bool {
        after / self.rogue_every > before / self.rogue_every
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure((4..=32).contains(&self.size), "size", "must be from 4 to 32")?;
        ensure(self.starting_gems.lies_within(1, 10), "starting_gems", "must be a span within 1 to 10")?;
        ensure(self.garden_lines.lies_within(0, 16), "garden_lines", "must be a span within 0 to 16")?;
        ensure(self.turmoil_gems.lies_within(0, 16), "turmoil_gems", "must be a span within 0 to 16")?;
        ensure((1..=1_000_000).contains(&self.rogue_every), "rogue_every", "must be from 1 to 1,000,000")
    }
}
