//! What can be fitted to the habitat. Each module belongs to one of three slots, and replaces what was there.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Drive,
    Guard,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Module {
    Sail,
    Tether,
    Drogue,
    Torch,
    Decoy,
    Slings,
    Mirror,
    Cloak,
    Choir,
    Scoop,
    SeedShip,
    Vault,
    Foundry,
    Shell,
}

impl Module {
    pub const ALL: [Self; 14] = [
        Self::Sail,
        Self::Tether,
        Self::Drogue,
        Self::Torch,
        Self::Decoy,
        Self::Slings,
        Self::Mirror,
        Self::Cloak,
        Self::Choir,
        Self::Scoop,
        Self::SeedShip,
        Self::Vault,
        Self::Foundry,
        Self::Shell,
    ];

    pub const fn slot(self) -> Slot {
        match self {
            Self::Sail | Self::Tether | Self::Drogue | Self::Torch => Slot::Drive,
            Self::Decoy | Self::Slings | Self::Mirror | Self::Cloak | Self::Choir => Slot::Guard,
            _ => Slot::Hold,
        }
    }

    /// As the tales' file and a result's trophies name it.
    pub const fn id(self) -> &'static str {
        let ids = [
            "sail",
            "tether",
            "drogue",
            "torch",
            "decoy",
            "slings",
            "mirror",
            "cloak",
            "choir",
            "scoop",
            "seed_ship",
            "vault",
            "foundry",
            "shell",
        ];
        ids[self as usize]
    }

    /// It works while the drive key is held.
    pub const fn is_held(self) -> bool {
        matches!(self, Self::Sail | Self::Tether | Self::Drogue)
    }
}
