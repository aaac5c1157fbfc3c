//! The five Foes. They share one search, and differ in what they care for and how far they look.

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

pub const FOES: [Style; 5] = [
    // The racer.
    Style { breadths: &[], spite: 0, greed: 10, envy: 0, menace: 0, ..MASTER },
    // The glutton.
    Style { breadths: &[8], haste: 80, spite: 0, envy: 0, menace: 0, ..MASTER },
    // The blocker.
    Style { breadths: &[4, 2], spite: 220, menace: 0, ..MASTER },
    // The one who steers the Rogue.
    Style { breadths: &[12, 10], menace: 45, ..MASTER },
    MASTER,
];

/// Counted from 1.
pub fn numbered(foe: u8) -> &'static Style {
    &FOES[usize::from(foe) - 1]
}

/// The median of the master's wins over each: see docs/garden-modes.md.
pub const PARS: [u32; 5] = [15, 16, 19, 18, 20];
