//! What goes into a step, and what comes out.

use std::ops::Not;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::numbers::pair;
use super::odyssey::Breed;
use super::{Body, Kind, Victory};

/// An axis counts once it is this share of a direction's length, which gives eight even sectors.
const DIAGONAL_SHARE: f64 = 0.38;

/// The keys held for one step. Only those that are set are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    #[serde(skip_serializing_if = "Not::not")]
    pub left: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub right: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub up: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub down: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub alert: bool,
    /// Turns the orbit assist on or off.
    #[serde(skip_serializing_if = "Not::not")]
    pub assist: bool,
    /// Works an odyssey's sail, tether or drogue.
    #[serde(skip_serializing_if = "Not::not")]
    pub drive: bool,
    /// It is a step of its own, which takes no time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decision: Option<Decision>,
}

impl Input {
    /// The arrow keys nearest a direction: one, or two for a diagonal.
    pub fn toward(way: Vec2) -> Self {
        let edge = way.hypot() * DIAGONAL_SHARE;
        Self {
            left: way.x < -edge,
            right: way.x > edge,
            up: way.y < -edge,
            down: way.y > edge,
            ..Self::default()
        }
    }

    pub fn deciding(decision: Decision) -> Self {
        Self { decision: Some(decision), ..Self::default() }
    }

    pub fn steers(&self) -> bool {
        self.left || self.right || self.up || self.down
    }

    pub fn thrust(&self) -> Vec2 {
        let axis = |less: bool, more: bool| f64::from(i8::from(more) - i8::from(less));
        Vec2::new(axis(self.left, self.right), axis(self.up, self.down))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// These two answer a victory.
    Continue,
    End,
    /// Begins a trial again.
    Retry,
    /// Answers an odyssey's tale with the choice of this index.
    Choose(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    Crash,
    Biosphere,
    Energy,
    /// These three end a try at a trial.
    Beam,
    Caught,
    Late,
    /// The Shroud has closed an odyssey's way on.
    Shrouded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    /// First flight is complete.
    Graduated,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A star's index.
    Visited(usize),
    /// The assist has finished its work.
    Parked,
    SentryBuilt,
    /// The gauge that this kind of star fills has fallen under 10.
    Critical(Kind),
    Contact {
        hostile: bool,
    },
    Hunted {
        provoked: bool,
    },
    Attack,
    Launch,
    Kill {
        #[serde(with = "pair")]
        at: Vec2,
        points: i32,
    },
    Hit,
    Victory(Victory),
    /// The lesson has moved on.
    Learned,
    /// In the lesson, a defeat only goes back to the last safe orbit.
    Rewound(Defeat),
    Ended(Outcome),
    /// A trial's gate, by its index.
    Gate(usize),
    Retried,
    /// The rest are an odyssey's. The habitat has come to rest at a star that holds something.
    Settled(usize),
    /// An echo has the year of the choice that it came from.
    Chose {
        tale: u8,
        choice: u8,
        since: Option<u32>,
    },
    /// With what was to spare.
    Crossed {
        region: u8,
        years: i32,
        energy: i32,
    },
    /// Drones have died with no sentry's help.
    Burnt(Body),
    BurntOut(Breed),
    /// Watchers have lost the habitat.
    Hidden,
    Befriended(Breed),
    GaveUp,
    /// A step has been spent in a pulsar's beam.
    Scoured,
    /// The habitat has struck a star, and lived.
    Grazed,
    Decoy,
    Scooped,
    Sown(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotSeatZero,
    Over,
    NothingToDecide,
    DecisionNeeded,
    NoAssist,
    ChoiceNeeded,
    NoSuchChoice,
    TooCostly,
}
