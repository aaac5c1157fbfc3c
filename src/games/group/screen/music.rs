//! A marimba in C major, with a light swing. It leaves room to think, and bustles while a run is on.

use crate::engine::music::Role::{Arpeggio, Bass, Chords, Melody, Pedal};
use crate::engine::music::{
    Composition, Finale, Instrument, Key, Layer, Mood, Reverb, Scale, Section, Variation, Voice,
};
use crate::games::group::rules::{GoalState, View};

pub const KEY: Key = Key { tonic: 72, scale: Scale::MAJOR };

/// Its bars are cut so that their first overtone is two octaves up.
const MARIMBA: Instrument = &[Voice::struck(&[1.0], 0.22), Voice::struck(&[0.2], 0.045).tuned(4.0)];
const LOW_MARIMBA: Instrument = &[
    Voice::struck(&[1.0, 0.25], 0.35),
    Voice::struck(&[0.5], 0.11).tuned(4.0),
    Voice::struck(&[0.08], 0.03).tuned(9.9),
];
const WOODBLOCK: Instrument = &[Voice::struck(&[1.0], 0.025), Voice::struck(&[0.3], 0.015).tuned(2.4)];

pub static MUSIC: Composition = Composition {
    key: KEY,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.16,
    motif: &[(-3, 1), (0, 1), (2, 2), (1, 1), (2, 3), (3, 1), (5, 2), (3, 1), (0, 4)],
    reverb: Reverb { seconds: 1.1, gain: 0.25 },
    hush: 1.0,
    calm: Section {
        tempo: 96.0,
        gain: 0.045,
        progressions: &[
            [0, 3, 4, 0],
            [0, 3, 1, 4],
            [0, 3, 5, 4],
            [0, 3, 0, 4],
            [5, 3, 0, 4],
            [0, 5, 1, 4],
            [3, 4, 2, 5],
            [1, 4, 0, 0],
            [3, 0, 4, 0],
        ],
        rest_bars: 2..=4,
        layers: &[
            Layer::new(MARIMBA, Melody(Variation::ALL), 1, 1.0).panned(0.2).present(75),
            Layer::new(LOW_MARIMBA, Bass(&["x...o...", "x..o....", "x.....o."]), -11, 0.6)
                .panned(-0.2)
                .present(85),
            Layer::new(MARIMBA, Chords(&["..o...x.", "...x..o.", "..x....o"]), -5, 0.28)
                .panned(-0.35)
                .present(55),
            Layer::new(MARIMBA, Arpeggio(&[".....oo.", ".o.....o"]), 5, 0.35).panned(0.5).present(30),
        ],
    },
    danger: Section {
        tempo: 120.0,
        gain: 0.044,
        progressions: &[[5, 3, 4, 4], [1, 5, 1, 4], [5, 2, 3, 4], [3, 4, 5, 4], [1, 2, 3, 4], [5, 1, 2, 2]],
        rest_bars: 0..=1,
        layers: &[
            Layer::new(MARIMBA, Melody(Variation::URGENT), 2, 0.85).panned(0.2).present(55),
            Layer::new(LOW_MARIMBA, Bass(&["x...x...", "x..x..o.", "x...x..o"]), -11, 0.6).panned(-0.2),
            Layer::new(MARIMBA, Arpeggio(&["xoxoxoxo", ".xxo.xxo", "x.xox.xo"]), -4, 0.5).panned(-0.35),
            Layer::new(WOODBLOCK, Pedal(&["..x...x.", "..x...xo"]), 4, 0.4).panned(0.5).present(60),
        ],
    },
    triumph: Finale {
        cadence: &[(-3, 1), (0, 1), (2, 2), (1, 1), (2, 3), (4, 1), (5, 1), (4, 2), (6, 4), (7, 8)],
        chords: [0, 4, 0],
        section: Section {
            tempo: 126.0,
            gain: 0.041,
            progressions: &[[0, 3, 4, 0], [3, 0, 4, 0], [0, 1, 4, 0], [3, 4, 0, 0]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(MARIMBA, Melody(Variation::SPARSE), 3, 1.0).panned(0.2),
                Layer::new(LOW_MARIMBA, Bass(&["x...x..."]), -11, 0.6).panned(-0.2),
                Layer::new(MARIMBA, Chords(&["..x...x.", "..xo..x."]), -4, 0.3).panned(-0.35).present(60),
            ],
        },
    },
    // Most runs fail, so this is a shrug and no lament.
    loss: Finale {
        cadence: &[(5, 1), (2, 1), (0, 2), (1, 1), (0, 3), (-1, 3), (-3, 5), (-2, 8)],
        chords: [5, 2, 5],
        section: Section {
            tempo: 88.0,
            gain: 0.046,
            progressions: &[[5, 1, 2, 5], [3, 1, 5, 5], [5, 3, 1, 4], [1, 5, 3, 4]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(MARIMBA, Melody(Variation::SPARSE), 0, 1.0).panned(0.2),
                Layer::new(LOW_MARIMBA, Bass(&["x.......", "x.....o."]), -11, 0.6).panned(-0.2),
            ],
        },
    },
};

/// The danger here is a run whose outcome is still open.
pub fn mood(view: &View) -> Mood {
    match view.goals[0] {
        GoalState::Met => Mood::Triumph,
        GoalState::Failed(_) => Mood::Loss,
        GoalState::Open if view.program.is_some() => Mood::Danger,
        GoalState::Open => Mood::Calm,
    }
}
