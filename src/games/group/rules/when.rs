use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A trigger's event. A unit handles them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Collision,
    Loop,
    FallingStarted,
    Landed,
    ZoneEntered,
    Signal,
    Timer,
}

impl When {
    pub const ALL: [Self; 7] = [
        Self::Collision,
        Self::Loop,
        Self::FallingStarted,
        Self::Landed,
        Self::ZoneEntered,
        Self::Signal,
        Self::Timer,
    ];
}
