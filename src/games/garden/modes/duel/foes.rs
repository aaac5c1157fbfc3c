//! The five Foes. They share one search, and differ in what they care for and how far they look.

use crate::engine::{Refusal, ensure};

/// Worths are in points of the score.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// For each turn of either side that it looks ahead, how many of the likeliest moves it follows.
    /// The last turn is always tried in full.
    pub breadths: &'static [usize],
    /// The worth of a turn off its own way.
    pub haste: i32,
    /// The worth of a turn added to the other side's.
    pub spite: i32,
    /// What it makes of a hundred points of its own, and of the other side's.
    pub greed: i32,
    pub envy: i32,
    /// The worth of each way by which the Rogue could be brought to the other side.
    pub menace: i32,
    pub caution: i32,
}

pub const MASTER: Style = Style {
    breadths: &[14, 10, 6, 5, 5],
    haste: 170,
    spite: 120,
    greed: 100,
    envy: 100,
    menace: 15,
    caution: 15,
};

pub struct Foe {
    pub style: Style,
    /// In its garden, either side calls the Rogue with each so many points.
    pub rogue_every: u32,
    /// The median of the master's wins over it: see docs/garden-modes.md.
    pub par: u32,
}

const RACER: Style = Style { breadths: &[], spite: 0, greed: 10, envy: 0, menace: 0, ..MASTER };
const GLUTTON: Style = Style { breadths: &[6, 3], haste: 65, spite: 10, envy: 20, menace: 0, ..MASTER };
const BLOCKER: Style = Style { breadths: &[4, 2], spite: 220, menace: 0, ..MASTER };
const ROGUE_STEERER: Style = Style { breadths: &[12, 10], menace: 45, ..MASTER };

pub const FOES: [Foe; 5] = [
    Foe { style: RACER, rogue_every: 600, par: 16 },
    Foe { style: GLUTTON, rogue_every: 500, par: 16 },
    Foe { style: BLOCKER, rogue_every: 600, par: 19 },
    Foe { style: ROGUE_STEERER, rogue_every: 300, par: 20 },
    Foe { style: MASTER, rogue_every: 400, par: 19 },
];

pub fn check_number(foe: u8) -> Result<(), Refusal> {
    ensure((1..=FOES.len()).contains(&foe.into()), "foe", "must be from 1 to 5")
}

/// Counted from 1.
pub fn numbered(foe: u8) -> &'static Foe {
    &FOES[usize::from(foe) - 1]
}
