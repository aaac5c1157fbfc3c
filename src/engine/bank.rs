//! A list of levels for seeds to pick from. Seeds run through it in order, so that no daily comes again until all
//! have been used.

/// A line for each level: the number that it is built from, a space, and what is known of it.
#[derive(Clone, Copy)]
pub struct Bank(pub &'static str);

impl Bank {
    pub fn size(self) -> u32 {
        self.0.lines().count() as u32
    }

    /// The number and the rest of a seed's line.
    pub fn pick(self, seed: u64) -> (u32, &'static str) {
        let line = self.0.lines().nth((seed % u64::from(self.size())) as usize);
        let parts = line.and_then(|line| line.split_once(' '));
        parts.and_then(|(number, rest)| Some((number.parse().ok()?, rest))).expect("the bank is sound")
    }
}
