//! What a game writes down: its key, its motif, its instruments, and what they play in each mood.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::key::Key;

/// How the play stands. Where screens differ, the later in this list is heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    #[default]
    Calm,
    Danger,
    Loss,
    Triumph,
}

/// Each note's degree, and its length in steps.
pub type Tune = &'static [(i32, u32)];

pub struct Composition {
    pub key: Key,
    pub beats_a_bar: u32,
    pub steps_a_beat: u32,
    /// The share of a step by which every second one is late.
    pub swing: f64,
    /// Two bars, with no note across the bar line. It fits the start of the first calm progression.
    pub motif: Tune,
    pub reverb: Reverb,
    pub calm: Section,
    pub danger: Section,
    pub triumph: Finale,
    pub loss: Finale,
    /// The seconds of silence that are left for an ending's sound effect.
    pub hush: f64,
}

impl Composition {
    pub fn steps_a_bar(&self) -> u32 {
        self.beats_a_bar * self.steps_a_beat
    }

    pub fn finale(&self, mood: Mood) -> Option<&Finale> {
        match mood {
            Mood::Calm | Mood::Danger => None,
            Mood::Triumph => Some(&self.triumph),
            Mood::Loss => Some(&self.loss),
        }
    }

    pub fn section(&self, mood: Mood) -> &Section {
        match mood {
            Mood::Calm => &self.calm,
            Mood::Danger => &self.danger,
            Mood::Triumph => &self.triumph.section,
            Mood::Loss => &self.loss.section,
        }
    }
}

/// The music of one mood: phrases of four bars, with rests between them.
pub struct Section {
    /// Beats a minute.
    pub tempo: f64,
    /// Multiplies every layer's. It evens out the loudness of the games.
    pub gain: f64,
    /// The degree of each bar's chord.
    pub progressions: &'static [[i32; 4]],
    pub rest_bars: RangeInclusive<i32>,
    /// The first is the melody.
    pub layers: &'static [Layer],
}

/// An ending: a cadence, and then a section that thins out.
pub struct Finale {
    /// Three bars that begin as the motif does, upright or inverted.
    pub cadence: Tune,
    pub chords: [i32; 3],
    pub section: Section,
}

pub struct Layer {
    pub instrument: Instrument,
    pub role: Role,
    /// The degree that it keeps near.
    pub centre: i32,
    pub gain: f64,
    /// From -1 (left) to 1 (right).
    pub pan: f64,
    /// The percentage of phrases that it plays in.
    pub presence: u32,
}

impl Layer {
    pub const fn new(instrument: Instrument, role: Role, centre: i32, gain: f64) -> Self {
        Self { instrument, role, centre, gain, pan: 0.0, presence: 100 }
    }

    pub const fn panned(self, pan: f64) -> Self {
        Self { pan, ..self }
    }

    pub const fn present(self, presence: u32) -> Self {
        Self { presence, ..self }
    }
}

/// Bars to choose from, with a sign for each step: `x` is a note, `o` a softer one that is played half the
/// time, `-` holds the note before, and `.` is a rest.
pub type Rhythms = &'static [&'static str];

#[derive(Clone, Copy)]
pub enum Role {
    /// A call and an answer, each one of these variations on the motif.
    Melody(&'static [Variation]),
    /// Three close voices, each moving as little as it can.
    Chords(Rhythms),
    /// The same, spread over more than an octave.
    OpenChords(Rhythms),
    /// The root and the fifth by turns.
    Bass(Rhythms),
    /// Wanders up and down the chord.
    Arpeggio(Rhythms),
    /// The layer's centre, whatever the chord.
    Pedal(Rhythms),
}

impl Role {
    pub fn rhythms(self) -> Rhythms {
        match self {
            Self::Melody(_) => &[],
            Self::Chords(rhythms)
            | Self::OpenChords(rhythms)
            | Self::Bass(rhythms)
            | Self::Arpeggio(rhythms)
            | Self::Pedal(rhythms) => rhythms,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Plain,
    Inverted,
    /// Its pitches in reverse, to the same rhythm.
    Retrograde,
    /// With a passing note in each leap that has room for one.
    Ornamented,
    /// Its first bar, and the same again a step away.
    Sequence,
    /// Its first bar at half the speed.
    Augmented,
    /// Its first bar, or its second, with a rest for the other.
    Head,
    Tail,
    /// Only the notes that fall on a beat.
    Outline,
}

impl Variation {
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Inverted,
        Self::Retrograde,
        Self::Ornamented,
        Self::Sequence,
        Self::Augmented,
        Self::Head,
        Self::Tail,
        Self::Outline,
    ];
    pub const URGENT: &[Self] = &[Self::Head, Self::Tail, Self::Sequence, Self::Inverted];
    pub const SPARSE: &[Self] = &[Self::Head, Self::Tail, Self::Augmented, Self::Outline];
}

/// Voices that sound together for each note.
pub type Instrument = &'static [Voice];

/// One oscillator and its envelope. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Voice {
    /// Its pitch over the note's.
    pub ratio: f64,
    /// The amplitude of each, from the fundamental up.
    pub harmonics: &'static [f64],
    pub attack: f64,
    /// It fades from the end of the note, and not from the end of its attack.
    pub is_held: bool,
    /// The times in which it falls to 1/e: while it is held, and afterwards.
    pub sag: f64,
    pub fade: f64,
    /// Added to the layer's.
    pub pan: f64,
}

/// Quick enough to be a blow, and slow enough not to click.
const STRIKE: f64 = 0.006;
/// A note that is held quite level sounds like a test signal.
const USUAL_SAG: f64 = 14.0;

impl Voice {
    pub const fn struck(harmonics: &'static [f64], fade: f64) -> Self {
        Self { ratio: 1.0, harmonics, attack: STRIKE, is_held: false, sag: fade, fade, pan: 0.0 }
    }

    pub const fn held(harmonics: &'static [f64], attack: f64, fade: f64) -> Self {
        Self { attack, is_held: true, sag: USUAL_SAG, ..Self::struck(harmonics, fade) }
    }

    pub const fn sagging(self, sag: f64) -> Self {
        Self { sag, ..self }
    }

    pub const fn tuned(self, ratio: f64) -> Self {
        Self { ratio, ..self }
    }

    pub const fn panned(self, pan: f64) -> Self {
        Self { pan, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Reverb {
    /// The time in which it falls by 60 dB.
    pub seconds: f64,
    /// Beside the direct sound's 1.
    pub gain: f64,
}
