//! The tasks of First flight, and how far a player has come through them.

use serde::{Deserialize, Serialize};

use super::{Habitat, Kind, Sky};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Watch,
    Stretch,
    Escape,
    Aim,
    Brake,
    Refuel,
    Build,
    Repel,
}

impl Task {
    /// The star that this task is at, or is on the way to.
    pub fn star(self, sky: &Sky) -> usize {
        let kind = match self {
            Self::Watch => Kind::Yellow,
            Self::Build | Self::Repel => Kind::Red,
            _ => Kind::Blue,
        };
        sky.nearest(sky.stars[0].at, &|_, star| star.kind == kind).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    #[serde(rename = "stage")]
    pub task: Task,
    pub safe_orbit: Habitat,
}
