//! The relics, each of which changes one rule. docs/swamp-modes.md says how.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Relic {
    Rum,
    Parrot,
    Accordion,
    Mirror,
    Chain,
    Bellows,
    Scarecrow,
    Lilies,
    Shroud,
    Icicle,
    Anchor,
    Leech,
    Mask,
    Watch,
    Bell,
    Moth,
    Cloak,
    Kite,
    Skull,
    Doubloon,
}

impl Relic {
    /// Each with the name that is stored, in saves and as the trophy of a win.
    const IDS: [(Self, &str); 20] = [
        (Self::Rum, "rum"),
        (Self::Parrot, "parrot"),
        (Self::Accordion, "accordion"),
        (Self::Mirror, "mirror"),
        (Self::Chain, "chain"),
        (Self::Bellows, "bellows"),
        (Self::Scarecrow, "scarecrow"),
        (Self::Lilies, "lilies"),
        (Self::Shroud, "shroud"),
        (Self::Icicle, "icicle"),
        (Self::Anchor, "anchor"),
        (Self::Leech, "leech"),
        (Self::Mask, "mask"),
        (Self::Watch, "watch"),
        (Self::Bell, "bell"),
        (Self::Moth, "moth"),
        (Self::Cloak, "cloak"),
        (Self::Kite, "kite"),
        (Self::Skull, "skull"),
        (Self::Doubloon, "doubloon"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.iter().map(|(relic, _)| *relic)
    }

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|relic| relic.id() == id)
    }
}

impl From<Relic> for &str {
    fn from(relic: Relic) -> Self {
        relic.id()
    }
}

impl TryFrom<String> for Relic {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::named(&id).ok_or("is no relic")
    }
}
