//! What the pilot means to do with its turn, and why.

use super::projection::Projection;
use crate::engine::grid::Direction;
use crate::games::garden::rules::{Phase, Side, View};

/// A smaller change in the Rogue's chances is not worth giving as a reason.
const NOTABLE_DANGER: f64 = 0.04;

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
}

impl Purpose {
    /// The most pressing thing that `planned` does better than sitting still.
    pub(super) fn of(view: &View, planned: &Projection) -> Self {
        let side = view.mover;
        let figure = view.figure(side);
        let idle = Projection::of(view, None, None);
        let danger_removed = idle.danger - planned.after.rogue_odds().chance();
        let is_nearer = planned.turns_to_go < idle.turns_to_go;
        match side {
            _ if planned.winning >= 1.0 => Self::Win,
            _ if planned.winning > 0.0 => Self::TryCandidate,
            _ if planned.after.figure(side).portals > figure.portals => Self::OpenCorner,
            Side::Keeper if danger_removed > NOTABLE_DANGER => Self::BlockRogue,
            Side::Foe if danger_removed < -NOTABLE_DANGER => Self::GuideRogue,
            Side::Keeper if idle.rogue_due && !planned.rogue_due => Self::DelayRogue,
            _ if figure.has_both_corners() && view.lead(side) <= 0 => Self::TakeLead,
            _ if is_nearer && figure.has_both_corners() => Self::NearCandidate,
            _ if is_nearer => Self::NearCorner,
            Side::Keeper if planned.after.foe.score < idle.after.foe.score => Self::BaitFoe,
            _ => Self::Balance,
        }
    }
}
