//! Check values that are the same on every platform, which `std::hash` does not promise.

use serde::{Deserialize, Serialize};

/// 64-bit FNV-1a.
#[derive(Clone, Copy)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) -> &mut Self {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        self
    }

    /// `usize` has no `Into<i64>`, which keeps its two widths out.
    pub fn int(&mut self, value: impl Into<i64>) -> &mut Self {
        self.bytes(value.into().to_le_bytes())
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}

/// A check value as it travels: 16 hex digits, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Check(pub u64);

impl std::fmt::Display for Check {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Check> for String {
    fn from(check: Check) -> Self {
        check.to_string()
    }
}

impl TryFrom<String> for Check {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "a check value is 16 hex digits")
    }
}
