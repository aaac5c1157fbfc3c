//! Glass bells in a slow three, in F Lydian. The motif comes to rest on the raised fourth.

use crate::engine::music::Role::{Arpeggio, Bass, Chords, Melody, Pedal};
use crate::engine::music::{
    Composition, Finale, Instrument, Key, Layer, Mood, Reverb, Scale, Section, Variation, Voice,
};
use crate::games::garden::rules::View;

pub const KEY: Key = Key { tonic: 65, scale: Scale::LYDIAN };

/// A twin a shade sharp makes it shimmer, and the partial at 2.76 is a struck bar's.
const BELL: Instrument = &[
    Voice::struck(&[1.0], 0.8),
    Voice::struck(&[0.25], 1.0).tuned(1.003).panned(0.3),
    Voice::struck(&[0.0, 0.2], 0.4),
    Voice::struck(&[0.12], 0.14).tuned(2.76),
];
const CHIME: Instrument = &[Voice::struck(&[1.0, 0.1], 0.3), Voice::struck(&[0.1], 0.07).tuned(2.76)];
const BOWL: Instrument = &[Voice::struck(&[1.0], 1.1), Voice::struck(&[0.0, 0.6, 0.25], 0.7)];
/// A wet finger on the rim of a glass.
const RIM: Instrument = &[Voice::held(&[1.0, 0.12, 0.04], 0.9, 0.35)];

pub static MUSIC: Composition = Composition {
    key: KEY,
    beats_a_bar: 3,
    steps_a_beat: 2,
    swing: 0.0,
    motif: &[(4, 2), (7, 1), (6, 1), (4, 2), (5, 2), (3, 4)],
    reverb: Reverb { seconds: 2.6, gain: 0.4 },
    hush: 2.4,
    calm: Section {
        tempo: 63.0,
        gain: 0.031,
        progressions: &[
            [0, 1, 2, 0],
            [0, 1, 5, 4],
            [0, 1, 6, 2],
            [0, 1, 4, 0],
            [5, 2, 1, 0],
            [2, 1, 0, 0],
            [0, 4, 1, 0],
            [5, 6, 0, 1],
            [0, 2, 5, 1],
        ],
        rest_bars: 1..=3,
        layers: &[
            Layer::new(BELL, Melody(Variation::ALL), 5, 1.0).panned(-0.15).present(75),
            Layer::new(BOWL, Bass(&["x-----"]), -5, 0.45).present(75),
            Layer::new(RIM, Chords(&["x-----"]), 0, 0.14).present(40),
            Layer::new(CHIME, Arpeggio(&["...o.o", ".o..x.", "..x..o"]), 9, 0.3).panned(0.45).present(50),
        ],
    },
    danger: Section {
        tempo: 88.0,
        gain: 0.036,
        progressions: &[[6, 0, 6, 6], [6, 0, 5, 6], [2, 0, 3, 6], [5, 3, 6, 6], [6, 5, 0, 6], [2, 3, 2, 6]],
        rest_bars: 0..=1,
        layers: &[
            Layer::new(BELL, Melody(Variation::URGENT), 4, 0.9).panned(-0.15).present(70),
            Layer::new(BOWL, Bass(&["x-----", "x---o-"]), -7, 0.55),
            Layer::new(CHIME, Pedal(&["x.xo.o", "xo.xo.", "x.ox.o"]), 6, 0.5).panned(0.4),
            Layer::new(RIM, Chords(&["x-----"]), 2, 0.13).present(50),
        ],
    },
    triumph: Finale {
        cadence: &[(4, 2), (7, 1), (6, 1), (4, 2), (5, 2), (8, 2), (10, 2), (11, 6)],
        chords: [0, 1, 0],
        section: Section {
            tempo: 76.0,
            gain: 0.032,
            progressions: &[[0, 1, 0, 0], [0, 4, 1, 0], [4, 1, 4, 0], [1, 0, 4, 0]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(BELL, Melody(Variation::SPARSE), 7, 1.0).panned(-0.15),
                Layer::new(BOWL, Bass(&["x-----"]), -5, 0.5),
                Layer::new(RIM, Chords(&["x-----"]), 2, 0.16).present(50),
                Layer::new(CHIME, Arpeggio(&[".xoxox", ".oxo.x"]), 9, 0.32).panned(0.45).present(50),
            ],
        },
    },
    loss: Finale {
        cadence: &[(2, 2), (5, 1), (4, 1), (2, 2), (1, 2), (-1, 4), (-2, 6)],
        chords: [5, 2, 5],
        section: Section {
            tempo: 54.0,
            gain: 0.034,
            progressions: &[[5, 2, 5, 5], [2, 6, 2, 5], [5, 0, 2, 2], [5, 6, 2, 5]],
            rest_bars: 1..=2,
            layers: &[
                Layer::new(BELL, Melody(Variation::SPARSE), 3, 1.0).panned(-0.15),
                Layer::new(BOWL, Bass(&["x-----"]), -7, 0.5),
            ],
        },
    },
};

/// Where two people share the screen, one of them has always won.
pub fn mood(view: &View) -> Mood {
    match view.outcome {
        Some(outcome) if view.is_you(outcome.winner().other()) => Mood::Loss,
        Some(_) => Mood::Triumph,
        None if is_tense(view) => Mood::Danger,
        None => Mood::Calm,
    }
}

/// A puzzle is calm until its last turn, since it is for thinking.
fn is_tense(view: &View) -> bool {
    match (view.puzzle, view.duel) {
        (Some(terms), _) => view.turn == terms.last_turn(),
        (_, Some(_)) => view.is_hunted(view.ally()) || view.figure(view.ally().other()).has_both_corners(),
        _ => view.keeper_is_in_danger() || view.foe.has_both_corners(),
    }
}
