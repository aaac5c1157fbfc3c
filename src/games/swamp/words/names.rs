//! What things are called.

use crate::games::swamp::rules::{Harbor, Item, Kind, Power};

impl Power {
    pub fn name(self) -> &'static str {
        match self {
            Self::Spook => "Spook",
            Self::Swap => "Swap",
            Self::Light => "Light",
            Self::Teleport => "Teleport",
            Self::Land => "Land",
        }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tourist => "Tourist",
            Self::Scout => "Scout",
            Self::Performer => "Performer",
            Self::Engineer => "Engineer",
            Self::Hunter => "Hunter",
            Self::Priest => "Priest",
            Self::Photographer => "Photographer",
        }
    }
}

impl Harbor {
    pub(super) fn lantern(&self) -> &'static str {
        if self.lit { "lit" } else { "dark" }
    }
}

impl Item {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rum => "Rum",
            Self::Parrot => "Parrot",
            Self::Accordion => "Accordion",
        }
    }
}
