//! What a finish earns. Each medal asks for both a time and an amount of energy, as shares of the stored flight's.

use super::FlightPlan;
use crate::engine::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// Time and energy, both in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub steps: u32,
    /// Steps of one thruster.
    pub burnt: u32,
}

impl Effort {
    pub fn of(plan: &FlightPlan) -> Self {
        Self { steps: plan.steps(), burnt: plan.burnt() }
    }

    pub fn is_within(self, limit: Self) -> bool {
        self.steps <= limit.steps && self.burnt <= limit.burnt
    }

    /// In hundredths of a second, as a result counts it.
    pub fn hundredths(self) -> i32 {
        ((self.steps * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND) as i32
    }
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Bronze's are also the time allowed and the size of the tank.
    pub fn limit(self, par: Effort) -> Effort {
        // Time and energy are in percent. The spare burn is in steps, for corrections, of which a thrifty
        // flight needs as many as any other.
        let (time, energy, spare) = match self {
            Self::Bronze => (300, 250, 720),
            Self::Silver => (150, 150, 240),
            Self::Gold => (115, 115, 0),
        };
        Effort { steps: par.steps * time / 100, burnt: par.burnt * energy / 100 + spare }
    }

    /// The best that an effort is within.
    pub fn within_reach(effort: Effort, par: Effort) -> Option<Self> {
        Self::ALL.into_iter().rev().find(|medal| effort.is_within(medal.limit(par)))
    }
}
