//! A few bars of notes, before anyone has played them.

use super::key::Chord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenNote {
    /// In steps, from the start of its phrase.
    pub start: u32,
    pub length: u32,
    pub degree: i32,
    pub is_soft: bool,
}

impl WrittenNote {
    pub fn end(&self) -> u32 {
        self.start + self.length
    }
}

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// One for each bar, apart from the bars of rest that follow.
    pub chords: Vec<Chord>,
    pub rest_bars: u32,
    /// The notes of each of the section's layers, in order of time.
    pub layers: Vec<Vec<WrittenNote>>,
}

impl Phrase {
    pub fn melody(&self) -> &[WrittenNote] {
        &self.layers[0]
    }

    pub fn bars(&self) -> u32 {
        self.chords.len() as u32 + self.rest_bars
    }
}
