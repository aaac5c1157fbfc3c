//! Plays the composer's phrases a beat at a time, and decides when the music follows a change of mood.

use serde::Serialize;
use ts_rs::TS;

use super::composer::Composer;
use super::composition::{Composition, Instrument, Layer, Mood, Reverb};
use super::phrase::{Phrase, WrittenNote};
use crate::engine::random::Random;

/// Danger must have been over for this long before the music believes it.
const WARY_SECONDS: f64 = 5.0;
/// A player is never quite on time, and never plays two notes alike.
const MOST_LATE_SECONDS: f64 = 0.012;
const UNEVENNESS: f64 = 0.2;
/// The share of its written length that a held note sounds for, so that a repeated one is heard again.
const ARTICULATION: f64 = 0.85;

/// Times are in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayedNote {
    pub instrument: Instrument,
    pub hz: f64,
    /// From the start of its beat.
    pub delay: f64,
    pub length: f64,
    pub gain: f64,
    pub pan: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Beat {
    pub mood: Mood,
    pub seconds: f64,
    /// The mood has just changed, so the notes that still ring should fade.
    pub damps: bool,
    pub notes: Vec<PlayedNote>,
}

pub struct Performer {
    music: &'static Composition,
    composer: Composer,
    /// For the touch of each note.
    random: Random,
    mood: Mood,
    /// How many have been begun in this mood.
    phrases: u32,
    phrase: Phrase,
    /// The next to play, counted from the start of the phrase.
    beat: u32,
    /// Seconds for which the play has not been in the music's mood.
    out_of_step: f64,
    /// Seconds of silence still to be left for an ending's sound effect.
    hush: f64,
}

impl Performer {
    pub fn new(music: &'static Composition, seed: u64) -> Self {
        Self {
            music,
            composer: Composer::new(music, seed),
            random: Random::new(!seed),
            mood: Mood::Calm,
            phrases: 0,
            phrase: Phrase::default(),
            beat: 0,
            out_of_step: 0.0,
            hush: 0.0,
        }
    }

    pub fn reverb(&self) -> Reverb {
        self.music.reverb
    }

    /// `wanted` is how the play stands now.
    pub fn next_beat(&mut self, wanted: Mood) -> Beat {
        let damps = self.should_follow(wanted);
        if damps {
            self.begin(wanted);
        }
        let seconds = 60.0 / self.music.section(self.mood).tempo;
        self.out_of_step = if wanted == self.mood { 0.0 } else { self.out_of_step + seconds };
        let notes = if self.hush > 0.0 { Vec::new() } else { self.play(seconds) };
        self.hush -= seconds;
        Beat { mood: self.mood, seconds, damps, notes }
    }

    /// Any change comes on the next beat, except that danger ebbs late and at a bar line.
    fn should_follow(&self, wanted: Mood) -> bool {
        match (self.mood, wanted) {
            (Mood::Danger, Mood::Calm) => {
                self.out_of_step >= WARY_SECONDS && self.beat.is_multiple_of(self.music.beats_a_bar)
            }
            (playing, _) => playing != wanted,
        }
    }

    fn begin(&mut self, mood: Mood) {
        self.mood = mood;
        self.phrases = 0;
        self.phrase = Phrase::default();
        self.beat = 0;
        self.hush = if self.music.finale(mood).is_some() { self.music.hush } else { 0.0 };
    }

    fn play(&mut self, seconds: f64) -> Vec<PlayedNote> {
        if self.beat == self.phrase.bars() * self.music.beats_a_bar {
            self.phrase = self.composer.phrase(self.mood, self.phrases);
            self.phrases += 1;
            self.beat = 0;
        }
        let mut played = Vec::new();
        for (layer, notes) in self.music.section(self.mood).layers.iter().zip(&self.phrase.layers) {
            for note in notes.iter().filter(|note| note.start / self.music.steps_a_beat == self.beat) {
                let mut note = self.exactly(layer, note, seconds);
                note.delay += self.random.fraction() * MOST_LATE_SECONDS;
                note.gain *= 1.0 - self.random.fraction() * UNEVENNESS;
                played.push(note);
            }
        }
        self.beat += 1;
        played
    }

    fn exactly(&self, layer: &Layer, note: &WrittenNote, beat_seconds: f64) -> PlayedNote {
        let music = self.music;
        let step_seconds = beat_seconds / f64::from(music.steps_a_beat);
        let step = note.start % music.steps_a_beat;
        let swing = if step % 2 == 1 { music.swing } else { 0.0 };
        let breath = (1.0 - ARTICULATION) * f64::from(note.length.min(music.steps_a_beat));
        PlayedNote {
            instrument: layer.instrument,
            hz: music.key.pitch(note.degree).hz(),
            delay: (f64::from(step) + swing) * step_seconds,
            length: (f64::from(note.length) - breath) * step_seconds,
            gain: music.section(self.mood).gain * layer.gain * self.stress(note),
            pan: layer.pan,
        }
    }

    fn stress(&self, note: &WrittenNote) -> f64 {
        match note.start {
            _ if note.is_soft => 0.55,
            start if start.is_multiple_of(self.music.steps_a_bar()) => 1.0,
            start if start.is_multiple_of(self.music.steps_a_beat) => 0.88,
            _ => 0.76,
        }
    }
}
