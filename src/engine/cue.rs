//! Sounds as data, for the shell's one synthesiser.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Sawtooth,
    /// Filtered to a band around the tone's pitch.
    Noise,
}

/// One enveloped voice. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Tone {
    wave: Wave,
    hz: f64,
    end_hz: f64,
    delay: f64,
    attack: f64,
    length: f64,
    gain: f64,
}

/// Just long enough that a tone starts without a click.
const USUAL_ATTACK: f64 = 0.006;

impl Tone {
    pub const fn new(wave: Wave, hz: f64, length: f64, gain: f64) -> Self {
        Self { wave, hz, end_hz: hz, delay: 0.0, attack: USUAL_ATTACK, length, gain }
    }

    pub const fn gliding_to(self, end_hz: f64) -> Self {
        Self { end_hz, ..self }
    }

    pub const fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }

    pub const fn swelling_for(self, attack: f64) -> Self {
        Self { attack, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Cue {
    /// What was heard, in a few words.
    pub caption: String,
    tones: Vec<Tone>,
    /// From -1 (left) to 1 (right).
    pan: f64,
    /// How much goes to the echo, 0 to 1.
    echo: f64,
}

impl Cue {
    pub fn new(caption: impl Into<String>, tones: impl IntoIterator<Item = Tone>) -> Self {
        Self { caption: caption.into(), tones: tones.into_iter().collect(), pan: 0.0, echo: 0.0 }
    }

    /// Plays each of `notes` on `voice`, `gap` seconds apart.
    pub fn tune(caption: &str, notes: &[f64], gap: f64, voice: &dyn Fn(f64) -> Vec<Tone>) -> Self {
        let mut tones = Vec::new();
        for (beat, &hz) in (0..).zip(notes) {
            tones.extend(voice(hz).into_iter().map(|tone| tone.after(f64::from(beat) * gap)));
        }
        Self::new(caption, tones)
    }

    pub fn panned(self, pan: f64) -> Self {
        Self { pan, ..self }
    }

    pub fn echoing(self, echo: f64) -> Self {
        Self { echo, ..self }
    }
}

const MAX_PENDING_CUES: usize = 32;

/// Drops all but the newest, since a caller that never takes its cues must not pile them up.
pub fn trim(cues: &mut Vec<Cue>) {
    cues.drain(..cues.len().saturating_sub(MAX_PENDING_CUES));
}

/// A game's quiet background.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Ambience {
    /// Held for as long as the game runs; their lengths are the periods at which they swell.
    pub drones: Vec<Tone>,
    /// One of these, at random, every few seconds.
    pub accents: Vec<Cue>,
}
