use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    Warrior,
    Exterminator,
    Explorer,
    Conqueror,
    Diplomat,
    Pacifist,
    Survivor,
    Philosopher,
}

impl Victory {
    pub const ALL: [Self; 8] = [
        Self::Warrior,
        Self::Exterminator,
        Self::Explorer,
        Self::Conqueror,
        Self::Diplomat,
        Self::Pacifist,
        Self::Survivor,
        Self::Philosopher,
    ];

    /// The one that is worth most. Of equals, it is the last earned.
    pub fn best_of(victories: &[Self]) -> Option<Self> {
        victories.iter().copied().max_by_key(|victory| victory.multiplier())
    }

    /// Results store this as the victory's trophy, so it never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Warrior => "Warrior",
            Self::Exterminator => "Exterminator",
            Self::Explorer => "Explorer",
            Self::Conqueror => "Conqueror",
            Self::Diplomat => "Diplomat",
            Self::Pacifist => "Pacifist",
            Self::Survivor => "Survivor",
            Self::Philosopher => "Philosopher",
        }
    }

    pub const fn multiplier(self) -> i32 {
        match self {
            Self::Warrior | Self::Exterminator | Self::Explorer | Self::Conqueror => 2,
            Self::Diplomat | Self::Pacifist | Self::Survivor => 4,
            Self::Philosopher => 8,
        }
    }
}
