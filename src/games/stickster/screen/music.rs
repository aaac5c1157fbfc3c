//! Dry plucks on tiptoe over a pulse, in E Phrygian. The motif ends a semitone above home.

use super::splash::winner;
use crate::engine::music::Role::{Arpeggio, Bass, Chords, Melody, Pedal};
use crate::engine::music::{
    Composition, Finale, Instrument, Key, Layer, Mood, Reverb, Scale, Section, Variation, Voice,
};
use crate::games::stickster::rules::{Life, View};

pub const KEY: Key = Key { tonic: 64, scale: Scale::PHRYGIAN };

/// A string loses its upper harmonics first.
const PLUCK: Instrument =
    &[Voice::struck(&[1.0, 0.35], 0.2), Voice::struck(&[0.0, 0.35, 0.45, 0.22, 0.14, 0.06], 0.07)];
const RUBBER_BAND: Instrument =
    &[Voice::struck(&[1.0, 0.6, 0.25], 0.22), Voice::struck(&[0.0, 0.3, 0.5, 0.5, 0.3, 0.2, 0.1], 0.08)];
/// A pen tapped on the desk.
const TAP: Instrument = &[Voice::struck(&[1.0, 0.5, 0.25, 0.1], 0.035)];

pub static MUSIC: Composition = Composition {
    key: KEY,
    beats_a_bar: 4,
    steps_a_beat: 2,
    swing: 0.0,
    motif: &[(0, 2), (0, 1), (2, 2), (4, 3), (5, 1), (3, 2), (1, 5)],
    reverb: Reverb { seconds: 0.6, gain: 0.18 },
    hush: 1.2,
    calm: Section {
        tempo: 92.0,
        gain: 0.046,
        progressions: &[
            [0, 1, 0, 0],
            [0, 1, 6, 0],
            [0, 1, 3, 0],
            [0, 1, 2, 1],
            [3, 0, 1, 0],
            [0, 6, 5, 1],
            [0, 3, 6, 0],
            [5, 6, 0, 0],
            [3, 5, 1, 0],
        ],
        rest_bars: 1..=3,
        layers: &[
            Layer::new(PLUCK, Melody(Variation::ALL), 3, 1.0).panned(0.1).present(70),
            Layer::new(RUBBER_BAND, Bass(&["x...o...", "x.....o.", "x..o...."]), -7, 0.65).present(85),
            Layer::new(TAP, Pedal(&["..x...x.", "..x..ox.", "o.x.o.x."]), 0, 0.45).panned(-0.2).present(70),
            Layer::new(PLUCK, Arpeggio(&[".......o", "...o...o", ".....oo."]), 8, 0.35)
                .panned(0.2)
                .present(35),
        ],
    },
    // It keeps to the middle, since the side that a sound comes from tells the player where he is.
    danger: Section {
        tempo: 126.0,
        gain: 0.049,
        progressions: &[[0, 1, 0, 1], [0, 0, 1, 4], [0, 4, 1, 0], [1, 0, 6, 0], [0, 6, 1, 1], [3, 1, 4, 0]],
        rest_bars: 0..=1,
        layers: &[
            Layer::new(PLUCK, Melody(Variation::URGENT), 5, 0.9).present(70),
            Layer::new(RUBBER_BAND, Bass(&["x..x..x.", "x..x..o.", "x.o..x.o"]), -7, 0.7),
            Layer::new(TAP, Pedal(&["xoxoxoxo", "x.xox.xo", "xox.xoox"]), 0, 0.55),
            Layer::new(PLUCK, Chords(&["......o.", "...o...."]), 2, 0.35).present(40),
        ],
    },
    // It ends in C, the relative major.
    triumph: Finale {
        cadence: &[(-2, 2), (-2, 1), (0, 2), (2, 3), (2, 1), (3, 2), (4, 5), (5, 8)],
        chords: [5, 2, 5],
        section: Section {
            tempo: 120.0,
            gain: 0.048,
            progressions: &[[5, 1, 2, 5], [5, 3, 2, 5], [1, 5, 2, 5], [5, 6, 2, 5]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(PLUCK, Melody(Variation::SPARSE), 5, 1.0).panned(0.1),
                Layer::new(RUBBER_BAND, Bass(&["x...x..."]), -7, 0.65),
                Layer::new(PLUCK, Chords(&["..x...x.", "..x..o.o"]), 4, 0.3).panned(-0.2).present(60),
            ],
        },
    },
    loss: Finale {
        cadence: &[(4, 2), (4, 1), (2, 2), (0, 3), (3, 1), (2, 2), (1, 5), (0, 8)],
        chords: [0, 1, 0],
        section: Section {
            tempo: 76.0,
            gain: 0.043,
            progressions: &[[0, 1, 0, 0], [3, 6, 1, 0], [0, 3, 1, 0], [6, 0, 6, 0]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(PLUCK, Melody(Variation::SPARSE), 2, 1.0).panned(0.1),
                Layer::new(RUBBER_BAND, Bass(&["x.......", "x.....o."]), -8, 0.65),
            ],
        },
    },
};

/// It knows no more of where he is than the player's eyes and tracker do.
pub fn mood(view: &View) -> Mood {
    if view.is_round_over() {
        return if winner(view) == Some(view.seat()) { Mood::Triumph } else { Mood::Loss };
    }
    let is_in_danger = match &view.chase {
        None => view.tracker.is_close() || view.stickster.is_some_and(|him| !him.asleep),
        Some(chase) if chase.picking.is_some() || chase.is_won => return Mood::Triumph,
        Some(chase) if chase.is_fight() => return Mood::Danger,
        // For him it is the thrill of having someone in sight.
        Some(_) if view.is_monster() => view.stickster.is_some_and(|him| him.stance.has_seen_prey()),
        // On so small a page he is nearly always close.
        Some(_) => view.tracker.is_very_close() || view.stickster.is_some(),
    };
    if is_in_danger && view.me.life == Life::Alive { Mood::Danger } else { Mood::Calm }
}
