//! The shipped levels, and the start option that picks one.

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::Level;
use crate::engine::{Refusal, json};

macro_rules! levels {
    ($($file:literal)*) => { [$(include_str!(concat!("../../../../assets/group/", $file, ".json"))),*] };
}

pub const CAMPAIGN: [&str; 16] = levels![
    "01-pothole" "02-sole-heir" "03-snail" "04-anthill" "05-switchback" "06-wet-paint" "07-traffic-lights"
    "08-second-thoughts" "09-metronome" "10-parting" "11-doorman" "12-buddies" "13-springboard" "14-causeway"
    "15-scout" "16-exodus"
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub level: LevelChoice,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
pub enum LevelChoice {
    /// Counted from 1.
    Campaign(u32),
    Own(Box<Level>),
}

impl LevelChoice {
    /// Its place in the campaign.
    pub fn number(&self) -> Option<u32> {
        if let Self::Campaign(number) = *self { Some(number) } else { None }
    }

    pub fn level(&self) -> Result<Level, Refusal> {
        match self {
            Self::Own(level) => Ok((**level).clone()),
            Self::Campaign(number) => {
                let text = number.checked_sub(1).and_then(|index| CAMPAIGN.get(index as usize));
                json::read(text.ok_or_else(|| Refusal::new("the campaign's levels are 1 to 16"))?)
            }
        }
    }
}

/// By hand, since serde's untagged enums would lose the name of a faulty field.
impl<'de> Deserialize<'de> for LevelChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = LevelChoice;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a level's number, or a level")
            }

            fn visit_u64<E>(self, number: u64) -> Result<LevelChoice, E> {
                Ok(LevelChoice::Campaign(number.try_into().unwrap_or(u32::MAX)))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<LevelChoice, A::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(LevelChoice::Own)
            }
        }

        deserializer.deserialize_any(Either)
    }
}
