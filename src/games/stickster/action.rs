//! What keys and buttons can ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rules::Way;
use crate::engine::control::NamedAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    N,
    W,
    S,
    E,
    Fire,
    Up,
    Down,
    Turn,
    Who,
    Command,
    AimN,
    AimW,
    AimS,
    AimE,
    PickFirst,
    PickSecond,
    PickThird,
    // The second player's keys.
    N2,
    W2,
    S2,
    E2,
    Nw2,
    Ne2,
    Sw2,
    Se2,
    Fire2,
    Up2,
    Down2,
    Turn2,
    Who2,
    // Only the panel's buttons give these.
    Scores,
    Next,
    Result,
}

impl NamedAction for Action {}

/// What an action means. Both players' keys mean the same to the screen that they reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Walk(Way),
    Aim(Way),
    /// In a chase, where no ladder needs a key, it uses the pen in hand.
    Climb(Way),
    /// One of the pens on offer, counted from 0.
    Pick(usize),
    Fire,
    Turn,
    Who,
    /// The page part opens the command line.
    Command,
    Scores,
    NextRound,
    ShowResult,
}

impl Action {
    pub const PICKS: [Self; 3] = [Self::PickFirst, Self::PickSecond, Self::PickThird];

    pub fn verb(self) -> Verb {
        match self {
            Self::N | Self::N2 => Verb::Walk(Way::N),
            Self::W | Self::W2 => Verb::Walk(Way::W),
            Self::S | Self::S2 => Verb::Walk(Way::S),
            Self::E | Self::E2 => Verb::Walk(Way::E),
            Self::Nw2 => Verb::Walk(Way::Nw),
            Self::Ne2 => Verb::Walk(Way::Ne),
            Self::Sw2 => Verb::Walk(Way::Sw),
            Self::Se2 => Verb::Walk(Way::Se),
            Self::AimN => Verb::Aim(Way::N),
            Self::AimW => Verb::Aim(Way::W),
            Self::AimS => Verb::Aim(Way::S),
            Self::AimE => Verb::Aim(Way::E),
            Self::Up | Self::Up2 => Verb::Climb(Way::Up),
            Self::Down | Self::Down2 => Verb::Climb(Way::Down),
            Self::Fire | Self::Fire2 => Verb::Fire,
            Self::Turn | Self::Turn2 => Verb::Turn,
            Self::Who | Self::Who2 => Verb::Who,
            Self::PickFirst => Verb::Pick(0),
            Self::PickSecond => Verb::Pick(1),
            Self::PickThird => Verb::Pick(2),
            Self::Command => Verb::Command,
            Self::Scores => Verb::Scores,
            Self::Next => Verb::NextRound,
            Self::Result => Verb::ShowResult,
        }
    }
}
