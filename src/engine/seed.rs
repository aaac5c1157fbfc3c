use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Refusal;
use super::checksum::Checksum;

/// The largest integer that a JavaScript number holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// Travels as a string, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", from = "String")]
#[ts(type = "string")]
pub struct Seed(pub u64);

impl Seed {
    /// Reads a start option. A blank seed is `None`.
    pub fn from_option(given: &Value) -> Result<Option<Self>, Refusal> {
        match (given, given.as_u64()) {
            (Value::Null, _) => Ok(None),
            (Value::String(text), _) => Ok((!text.trim().is_empty()).then(|| text.clone().into())),
            (_, Some(number @ ..=MAX_SAFE_INTEGER)) => Ok(Some(Self(number))),
            _ => Err(Refusal::new("give it as a string, or as a whole number below 2^53").within("seed")),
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
