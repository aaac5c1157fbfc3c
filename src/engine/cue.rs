//! Sounds as data, for the shell's one synthesiser.

use serde::Serialize;
use ts_rs::TS;

use super::music::{Key, Pitch};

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
    pub fn new(wave: Wave, pitch: Pitch, length: f64, gain: f64) -> Self {
        Self { wave, ..Self::noise(pitch.hz(), pitch.hz(), length, gain) }
    }

    /// A band of noise, which sweeps from around `hz` to around `end_hz`. It alone need not be in a key.
    pub const fn noise(hz: f64, end_hz: f64, length: f64, gain: f64) -> Self {
        Self { wave: Wave::Noise, hz, end_hz, delay: 0.0, attack: USUAL_ATTACK, length, gain }
    }

    /// From one degree of a key to another.
    pub fn glide(wave: Wave, key: &Key, [from, to]: [i32; 2], length: f64, gain: f64) -> Self {
        Self::new(wave, key.pitch(from), length, gain).gliding_to(key.pitch(to))
    }

    pub fn gliding_to(self, pitch: Pitch) -> Self {
        Self { end_hz: pitch.hz(), ..self }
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

    /// Plays each of `degrees` on `voice`, `gap` seconds apart.
    pub fn tune(caption: &str, degrees: &[i32], gap: f64, voice: &dyn Fn(i32) -> Vec<Tone>) -> Self {
        let mut tones = Vec::new();
        for (beat, &degree) in (0..).zip(degrees) {
            tones.extend(voice(degree).into_iter().map(|tone| tone.after(f64::from(beat) * gap)));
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
