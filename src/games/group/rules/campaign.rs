//! The shipped levels, and the start option that picks one.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::Level;
use crate::engine::{Refusal, json};

macro_rules! levels {
    ($($file:literal)*) => { [$(include_str!(concat!("../../../../assets/group/", $file, ".json"))),*] };
}

pub const CAMPAIGN: [&str; 48] = levels![
    "01-pothole" "02-sole-heir" "03-snail" "04-anthill" "05-switchback" "06-wet-paint" "07-traffic-lights"
    "08-second-thoughts" "09-metronome" "10-parting" "11-doorman" "12-buddies" "13-springboard" "14-causeway"
    "15-scout" "16-exodus" "17-leg-up" "18-moles" "19-red-carpet" "20-ballast" "21-cannon" "22-thin-ice"
    "23-doorstop" "24-landslide" "25-paperweight" "26-baggage-hall" "27-two-steps-back" "28-room-for-two"
    "29-counterweight" "30-timber" "31-tablecloth" "32-special-delivery" "33-steeplechase" "34-over-or-back"
    "35-the-brink" "36-keep-your-head-down" "37-spot-the-difference" "38-starting-gate" "39-humpback"
    "40-patience" "41-canary" "42-sorting-office" "43-after-you" "44-threes-company" "45-volunteers"
    "46-head-count" "47-conductor" "48-nobody-left-behind"
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub level: LevelChoice,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LevelChoice {
    /// The seed picks it from the bank.
    Generated,
    /// Counted from 1.
    #[serde(untagged)]
    Campaign(u32),
    #[serde(untagged)]
    Own(Box<Level>),
}

impl LevelChoice {
    /// Its place in the campaign.
    pub fn number(&self) -> Option<u32> {
        if let Self::Campaign(number) = *self { Some(number) } else { None }
    }

    pub fn level(&self) -> Result<Level, Refusal> {
        match self {
            Self::Generated => {
                Err(Refusal::new("a generated level is picked by a seed, and there is none here"))
            }
            Self::Own(level) => Ok((**level).clone()),
            Self::Campaign(number) => {
                let text = number.checked_sub(1).and_then(|index| CAMPAIGN.get(index as usize));
                let unknown = || Refusal::new(format!("the campaign's levels are 1 to {}", CAMPAIGN.len()));
                json::read(text.ok_or_else(unknown)?)
            }
        }
    }
}

impl Level {
    /// Whether it plays exactly as the campaign's or the bank's level whose id it has. A remix has the id too, but other rules.
    pub fn is_shipped(&self) -> bool {
        let original = match self.id.strip_prefix("generated-") {
            Some(index) => index.parse().ok().and_then(super::bank::level),
            None => {
                CAMPAIGN.iter().filter_map(|text| json::read::<Self>(text).ok()).find(|it| it.id == self.id)
            }
        };
        original.is_some_and(|original| original.rules_only() == self.rules_only())
    }
}

/// By hand, since serde's untagged enums would lose the name of a faulty field.
impl<'de> Deserialize<'de> for LevelChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = LevelChoice;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a level's number, \"generated\", or a level")
            }

            fn visit_u64<E>(self, number: u64) -> Result<LevelChoice, E> {
                Ok(LevelChoice::Campaign(number.try_into().unwrap_or(u32::MAX)))
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<LevelChoice, E> {
                let unknown = || E::invalid_value(Unexpected::Str(name), &self);
                (name == "generated").then_some(LevelChoice::Generated).ok_or_else(unknown)
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<LevelChoice, A::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(LevelChoice::Own)
            }
        }

        deserializer.deserialize_any(Either)
    }
}
