//! Wide, slow chords in A Mixolydian, and one far voice that rises by a fifth.

use crate::engine::music::Role::{Arpeggio, Bass, Melody, OpenChords, Pedal};
use crate::engine::music::{
    Composition, Finale, Instrument, Key, Layer, Mood, Reverb, Scale, Section, Variation, Voice,
};
use crate::games::picoteras::rules::{Forecast, LOW_LEVEL, Outcome, View};

pub const KEY: Key = Key { tonic: 69, scale: Scale::MIXOLYDIAN };

/// One voice on each side, drifting against the other. The brighter arrives later, as if a filter opened.
const PAD: Instrument = &[
    Voice::held(&[1.0, 0.35, 0.12], 1.6, 0.6).tuned(0.9985).panned(-0.6),
    Voice::held(&[0.55, 0.45, 0.28, 0.14, 0.07], 2.6, 0.5).tuned(1.0015).panned(0.6),
];
const FAR_VOICE: Instrument = &[
    Voice::held(&[1.0, 0.2, 0.1], 0.3, 0.35).sagging(2.5),
    Voice::held(&[0.25], 0.6, 0.35).sagging(3.5).tuned(1.003).panned(0.4),
];
const HULL: Instrument = &[Voice::held(&[1.0, 0.6, 0.3, 0.12], 1.2, 0.5)];
const BEACON: Instrument = &[Voice::struck(&[1.0], 0.45), Voice::struck(&[0.0, 0.15], 0.15)];
const RADAR: Instrument = &[Voice::struck(&[1.0, 0.55, 0.3, 0.1], 0.11)];

pub static MUSIC: Composition = Composition {
    key: KEY,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.0,
    motif: &[(0, 3), (4, 3), (5, 2), (3, 3), (1, 5)],
    reverb: Reverb { seconds: 3.0, gain: 0.45 },
    hush: 2.6,
    calm: Section {
        tempo: 54.0,
        gain: 0.024,
        progressions: &[
            [0, 6, 3, 0],
            [0, 6, 4, 3],
            [0, 6, 5, 3],
            [0, 6, 1, 0],
            [3, 0, 4, 6],
            [5, 3, 6, 0],
            [0, 4, 3, 3],
            [1, 3, 0, 6],
            [6, 3, 0, 0],
        ],
        rest_bars: 1..=2,
        layers: &[
            Layer::new(FAR_VOICE, Melody(Variation::ALL), 3, 1.1).present(60),
            Layer::new(PAD, OpenChords(&["x-------"]), -2, 0.36).present(90),
            Layer::new(HULL, Bass(&["x-------"]), -13, 0.3).present(55),
            Layer::new(BEACON, Arpeggio(&["...o..o.", ".o...o..", "..o....o"]), 8, 0.4)
                .panned(0.4)
                .present(60),
        ],
    },
    danger: Section {
        tempo: 80.0,
        gain: 0.03,
        progressions: &[[4, 4, 5, 4], [1, 2, 1, 4], [4, 1, 5, 4], [5, 6, 5, 5], [4, 2, 1, 1], [1, 5, 4, 4]],
        rest_bars: 0..=1,
        layers: &[
            Layer::new(FAR_VOICE, Melody(Variation::URGENT), 3, 0.95).present(55),
            Layer::new(PAD, OpenChords(&["x-------"]), -3, 0.24),
            Layer::new(RADAR, Bass(&["x..x..x.", "x.ox.ox.", "x..xo.xo"]), -6, 1.25).panned(-0.2),
            Layer::new(BEACON, Pedal(&["....x..o", "..o...x."]), 8, 0.4).panned(0.4).present(60),
        ],
    },
    triumph: Finale {
        cadence: &[(0, 2), (4, 2), (5, 4), (6, 4), (8, 4), (7, 8)],
        chords: [0, 6, 0],
        section: Section {
            tempo: 68.0,
            gain: 0.025,
            progressions: &[[0, 3, 6, 0], [3, 6, 0, 0], [0, 6, 3, 0], [6, 3, 3, 0]],
            rest_bars: 0..=1,
            layers: &[
                Layer::new(FAR_VOICE, Melody(Variation::SPARSE), 4, 1.1),
                Layer::new(PAD, OpenChords(&["x-------"]), -2, 0.38),
                Layer::new(HULL, Bass(&["x-------"]), -13, 0.3).present(50),
                Layer::new(BEACON, Arpeggio(&[".xo.xo.x", ".o.xo.xo"]), 8, 0.4).panned(0.4).present(60),
            ],
        },
    },
    loss: Finale {
        cadence: &[(4, 3), (0, 3), (-1, 2), (1, 4), (-2, 4), (-3, 8)],
        chords: [4, 1, 4],
        section: Section {
            tempo: 52.0,
            gain: 0.022,
            progressions: &[[4, 1, 4, 4], [1, 5, 1, 4], [4, 6, 1, 1], [5, 1, 4, 4]],
            rest_bars: 0..=1,
            layers: &[
                Layer::new(FAR_VOICE, Melody(Variation::SPARSE), 1, 1.1),
                Layer::new(PAD, OpenChords(&["x-------"]), -4, 0.32),
            ],
        },
    },
};

pub fn mood(view: &View, forecast: &Forecast) -> Mood {
    let is_running_low = view.energy.min(view.biosphere) < LOW_LEVEL;
    let is_shrouded = view.odyssey.as_ref().is_some_and(|odyssey| odyssey.is_dark(view.habitat.body.at));
    match view.outcome {
        // A trial is a race from its first gate on, and a failed try is too short a rest for a lament.
        None | Some(Outcome::Lost(_)) if let Some(trial) = &view.trial => {
            if trial.run.passed > 0 || trial.tries > 1 { Mood::Danger } else { Mood::Calm }
        }
        Some(Outcome::Lost(_)) => Mood::Loss,
        Some(_) => Mood::Triumph,
        None if !view.fresh_victories.is_empty() => Mood::Triumph,
        None if view.is_in_a_fight() || forecast.impact_is_near() || is_running_low || is_shrouded => {
            Mood::Danger
        }
        None => Mood::Calm,
    }
}
