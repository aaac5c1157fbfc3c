//! A slow shanty in six-eight and D Dorian, on the accordion that the ghost is looking for.

use crate::engine::music::Role::{Arpeggio, Bass, Chords, Melody, Pedal};
use crate::engine::music::{
    Composition, Finale, Instrument, Key, Layer, Mood, Reverb, Scale, Section, Variation, Voice,
};
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::Outcome;

pub const KEY: Key = Key { tonic: 62, scale: Scale::DORIAN };

/// Two reeds, tuned apart so that they waver.
const REEDS: Instrument = &[
    Voice::held(&[1.0, 0.55, 0.6, 0.22, 0.24, 0.08, 0.06], 0.07, 0.08).sagging(3.0),
    Voice::held(&[0.35, 0.22, 0.18, 0.08, 0.05], 0.11, 0.09).sagging(2.0).tuned(1.005).panned(0.2),
];
const LEFT_HAND: Instrument = &[Voice::held(&[1.0, 0.5, 0.4, 0.15, 0.1, 0.04], 0.06, 0.07)];
const BELLOWS: Instrument = &[Voice::held(&[1.0, 0.5, 0.35, 0.12, 0.07], 0.8, 0.25)];
const BASS_REED: Instrument = &[Voice::held(&[0.8, 0.8, 0.6, 0.45, 0.3, 0.18, 0.1, 0.05], 0.06, 0.1)];
/// Water falling from the reeds.
const DRIP: Instrument = &[Voice::struck(&[1.0, 0.08], 0.13)];

pub static MUSIC: Composition = Composition {
    key: KEY,
    beats_a_bar: 2,
    steps_a_beat: 3,
    swing: 0.0,
    motif: &[(0, 2), (4, 1), (4, 2), (5, 1), (6, 2), (3, 1), (1, 3)],
    reverb: Reverb { seconds: 1.8, gain: 0.3 },
    hush: 2.0,
    calm: Section {
        tempo: 46.0,
        gain: 0.021,
        progressions: &[
            [0, 6, 4, 0],
            [0, 6, 3, 0],
            [0, 6, 2, 4],
            [0, 6, 0, 0],
            [2, 6, 0, 4],
            [0, 3, 6, 0],
            [2, 3, 0, 0],
            [0, 2, 6, 0],
            [3, 0, 6, 4],
        ],
        rest_bars: 2..=4,
        layers: &[
            Layer::new(REEDS, Melody(Variation::ALL), 4, 1.0).panned(0.1).present(75),
            Layer::new(BASS_REED, Bass(&["x-....", "x--...", "x-...o"]), -8, 0.55).panned(-0.2).present(85),
            Layer::new(LEFT_HAND, Chords(&["...x-.", "..ox..", "...x.o"]), -2, 0.28).panned(-0.3).present(60),
            Layer::new(DRIP, Arpeggio(&["....o.", ".o...o", "..o..."]), 12, 0.5).panned(0.55).present(50),
        ],
    },
    danger: Section {
        tempo: 64.0,
        gain: 0.024,
        progressions: &[[0, 0, 1, 0], [0, 4, 5, 4], [0, 1, 0, 4], [4, 5, 0, 0], [0, 5, 1, 4], [1, 0, 4, 4]],
        rest_bars: 0..=1,
        layers: &[
            Layer::new(REEDS, Melody(Variation::URGENT), 3, 0.9).panned(0.1).present(65),
            Layer::new(BASS_REED, Pedal(&["x.ox..", "x..x.o", "x.xo.."]), -7, 0.85).panned(-0.2),
            Layer::new(LEFT_HAND, Chords(&[".o..xo", ".xo..o", "..x.o."]), -1, 0.42).panned(-0.3).present(75),
            Layer::new(BELLOWS, Pedal(&["x-----"]), 7, 0.2).panned(0.4).present(35),
        ],
    },
    // It ends in F, the relative major.
    triumph: Finale {
        cadence: &[(2, 2), (6, 1), (6, 2), (7, 1), (8, 2), (6, 1), (10, 3), (9, 6)],
        chords: [2, 6, 2],
        section: Section {
            tempo: 62.0,
            gain: 0.022,
            progressions: &[[2, 6, 2, 2], [2, 3, 6, 2], [6, 3, 6, 2], [2, 0, 6, 2]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(REEDS, Melody(Variation::SPARSE), 6, 1.0).panned(0.1),
                Layer::new(BASS_REED, Bass(&["x-.x-."]), -7, 0.55).panned(-0.2),
                Layer::new(LEFT_HAND, Chords(&["..x..x", "..o..x"]), 0, 0.32).panned(-0.3).present(60),
            ],
        },
    },
    loss: Finale {
        cadence: &[(7, 2), (3, 1), (3, 2), (2, 1), (1, 3), (-1, 3), (0, 6)],
        chords: [0, 4, 0],
        section: Section {
            tempo: 38.0,
            gain: 0.02,
            progressions: &[[0, 4, 0, 0], [0, 6, 4, 0], [4, 1, 4, 0], [0, 2, 4, 4]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(REEDS, Melody(Variation::SPARSE), 2, 1.0).panned(0.1),
                Layer::new(BELLOWS, Chords(&["x-----"]), -2, 0.24).panned(-0.3),
            ],
        },
    },
};

/// A puzzle is never tense, since it waits for thought.
pub fn mood(view: &View) -> Mood {
    let is_tense = match &view.night {
        Some(night) => view.run.is_some() && (night.mana < 1 || night.is_dawn_near()),
        None => view.watcher().is_some() || view.is_exposed(),
    };
    match view.outcome {
        Some(Outcome::Won | Outcome::Learned | Outcome::Cleared) => Mood::Triumph,
        Some(_) => Mood::Loss,
        None if is_tense => Mood::Danger,
        None => Mood::Calm,
    }
}
