//! A room's code: 40 bits, as eight symbols that survive being read aloud or copied by hand.

use std::fmt::Write;

use super::words;
use crate::engine::Refusal;

/// Crockford's base 32.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_SYMBOL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; 8]);

impl Code {
    pub fn from_random(bits: u64) -> Self {
        Self(std::array::from_fn(|index| {
            SYMBOLS[(bits >> (BITS_PER_SYMBOL * index)) as usize % SYMBOLS.len()]
        }))
    }

    /// Only as a code is written. A proxy picks the server by that text, so no other spelling may pass.
    pub fn exact(text: &str) -> Result<Self, Refusal> {
        let symbols = <[u8; 8]>::try_from(text.as_bytes()).ok();
        symbols
            .filter(|symbols| symbols.iter().all(|symbol| SYMBOLS.contains(symbol)))
            .map(Self)
            .ok_or_else(|| Refusal::new(words::BAD_CODE))
    }

    /// As a person might type one: in either case, in groups, with O for 0 and I or L for 1.
    pub fn typed(text: &str) -> Result<Self, Refusal> {
        let symbols = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-');
        let tidy = symbols.map(|letter| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            symbol => symbol,
        });
        Self::exact(&tidy.collect::<String>())
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().try_for_each(|&symbol| f.write_char(symbol.into()))
    }
}
