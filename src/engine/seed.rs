use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use super::{Refusal, json};

/// The largest integer that a JavaScript number holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// Travels as a string, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// Reads the JSON given as a start option. A blank seed is `None`.
    pub fn from_option(given: &str) -> Result<Option<Self>, Refusal> {
        match (json::read::<Option<String>>(given), given.parse()) {
            (Ok(text), _) => Ok(text.filter(|text| !text.trim().is_empty()).map(Self::from)),
            (_, Ok(number @ ..=MAX_SAFE_INTEGER)) => Ok(Some(Self(number))),
            _ => Err(Refusal::new("seed: give it as a string, or as a whole number below 2^53")),
        }
    }
}

impl From<String> for Seed {
    /// A 64-bit number is itself; any other text is hashed.
    fn from(text: String) -> Self {
        let text = text.trim();
        Self(text.parse().unwrap_or_else(|_| Checksum::default().bytes(text.bytes()).finish()))
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}
