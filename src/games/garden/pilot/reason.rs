//! What the pilot means to do with its turn, and why.

use crate::engine::Advice;
use crate::engine::grid::Direction;
use crate::games::garden::rules::{Input, Move, Phase, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    /// In the shift phase, the step has already been taken.
    pub phase: Phase,
    /// `None` stays put.
    pub step: Option<Direction>,
    pub shift: Shift,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shift {
    Skip,
    Ride,
    Row(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Win,
    TryCandidate,
    OpenCorner,
    BlockRogue,
    GuideRogue,
    DelayRogue,
    TakeLead,
    NearCandidate,
    NearCorner,
    BaitFoe,
    Balance,
    EscapeRogue,
    BarTheWay,
    SetTrap,
    ClearTheWay,
    /// It does nothing that can be seen yet.
    Foresight,
    /// In this many turns, the one under way included.
    WinsIn(usize),
    NoWinLeft,
    TooDeep,
}

impl Reason {
    pub fn advice(view: &View, chosen: Move, purpose: Purpose) -> Advice<Input, Self> {
        let shift = match chosen.row {
            None => Shift::Skip,
            Some(row) if row == chosen.destination(view.here()).y => Shift::Ride,
            Some(row) => Shift::Row(row),
        };
        let reason = Self { phase: view.phase, step: chosen.step, shift, purpose };
        Advice { input: chosen.input(view.phase), reason }
    }
}
