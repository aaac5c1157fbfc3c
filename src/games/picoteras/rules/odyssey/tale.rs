//! Discoveries and dilemmas.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Breed, Module};
use crate::games::picoteras::rules::Kind;

pub const HEADING: &str = "tale";
/// Saves name a tale by its place here, so new ones go at the end.
pub static TALES: LazyLock<Vec<Tale<'static>>> = LazyLock::new(|| {
    Tale::read_all(include_str!("../../../../../assets/picoteras/tales.txt"))
        .expect("the shipped tales are sound")
});

/// What the chart says that a star holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lure {
    Wreck,
    Ruin,
    World,
    Signal,
    /// The way on, or in the last region the origin.
    Strait,
}

impl Lure {
    pub const ALL: [Self; 5] = [Self::Wreck, Self::Ruin, Self::World, Self::Signal, Self::Strait];

    pub const fn id(self) -> &'static str {
        ["wreck", "ruin", "world", "signal", "strait"][self as usize]
    }
}

/// What a choice can cost, give or ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Sentries,
    Life,
    Energy,
    Lore,
    Colonies,
    Kinship,
}

impl Store {
    pub const ALL: [Self; 6] =
        [Self::Sentries, Self::Life, Self::Energy, Self::Lore, Self::Colonies, Self::Kinship];

    pub const fn filled_by(kind: Kind) -> Self {
        match kind {
            Kind::Red => Self::Sentries,
            Kind::Yellow => Self::Life,
            Kind::Blue => Self::Energy,
        }
    }

    pub const fn id(self) -> &'static str {
        ["sentries", "life", "energy", "lore", "colonies", "kinship"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Concord,
    Communion,
    Scattering,
    Silence,
    Rekindling,
    Passing,
}

impl Fate {
    pub const ALL: [Self; 6] =
        [Self::Concord, Self::Communion, Self::Scattering, Self::Silence, Self::Rekindling, Self::Passing];

    pub const fn id(self) -> &'static str {
        ["concord", "communion", "scattering", "silence", "rekindling", "passing"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<'a> {
    Change(Store, i32),
    /// It is asked for, and not spent.
    Needs(Store, i32),
    /// They pass, and the Shroud comes on. Fewer than none hold the Shroud back.
    Years(i32),
    Fit(Module),
    /// The tale of this title returns after so many years.
    Echo(u32, &'a str),
    Ambush(Breed),
    End(Fate),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<'a> {
    pub label: &'a str,
    pub effects: Vec<Effect<'a>>,
    /// The chronicle's line.
    pub outcome: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tale<'a> {
    pub title: &'a str,
    /// Its region, from 0, and its kind of star. An echo has neither.
    pub place: Option<(u8, Lure)>,
    pub text: &'a str,
    pub choices: Vec<Choice<'a>>,
}
