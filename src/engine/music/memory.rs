//! What a listener could still remember, so that the composer does not play it again.

use super::phrase::{Phrase, WrittenNote};

/// Each is over ten minutes' worth, at the quickest tempo.
const MELODIES_KEPT: usize = 80;
const BARS_KEPT: usize = 400;
/// So many bars, heard twice in the same order, would sound like a loop.
const LOOP_BARS: usize = 4;

/// Each note's layer, step and degree.
type Bar = Vec<(usize, u32, i32)>;

#[derive(Default)]
pub struct Memory {
    /// Each note's step and degree.
    melodies: Vec<Vec<(u32, i32)>>,
    /// Only those with notes.
    bars: Vec<Bar>,
}

impl Memory {
    pub fn recognises(&self, phrase: &Phrase, steps_a_bar: u32) -> bool {
        let lead_in = self.bars.len().saturating_sub(LOOP_BARS - 1);
        let new = [&self.bars[lead_in..], &bars_of(phrase, steps_a_bar)].concat();
        let older = |index: usize| self.bars.windows(LOOP_BARS).chain(new.windows(LOOP_BARS).take(index));
        let mut runs = new.windows(LOOP_BARS).enumerate();
        runs.any(|(index, run)| older(index).any(|heard| heard == run))
            || melody_of(phrase).is_some_and(|melody| self.melodies.contains(&melody))
    }

    pub fn add(&mut self, phrase: &Phrase, steps_a_bar: u32) {
        self.melodies.extend(melody_of(phrase));
        self.melodies.drain(..self.melodies.len().saturating_sub(MELODIES_KEPT));
        self.bars.extend(bars_of(phrase, steps_a_bar));
        self.bars.drain(..self.bars.len().saturating_sub(BARS_KEPT));
    }
}

fn melody_of(phrase: &Phrase) -> Option<Vec<(u32, i32)>> {
    let notes = phrase.melody();
    (!notes.is_empty()).then(|| notes.iter().map(|note| (note.start, note.degree)).collect())
}

fn bars_of(phrase: &Phrase, steps_a_bar: u32) -> Vec<Bar> {
    let mut bars = vec![Bar::new(); phrase.chords.len()];
    for (layer, notes) in phrase.layers.iter().enumerate() {
        for &WrittenNote { start, degree, .. } in notes {
            bars[(start / steps_a_bar) as usize].push((layer, start % steps_a_bar, degree));
        }
    }
    bars.retain(|bar| !bar.is_empty());
    bars
}
