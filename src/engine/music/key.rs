//! Keys and chords. A degree counts notes of the scale from the tonic: 0 is the tonic, 4 the fifth and 7 the octave.

const OCTAVE: i32 = 7;
/// C0 to B0 in equal temperament, with A4 at 440 Hz.
const LOWEST_OCTAVE_HZ: [f64; 12] =
    [16.3516, 17.3239, 18.3540, 19.4454, 20.6017, 21.8268, 23.1247, 24.4997, 25.9565, 27.5, 29.1352, 30.8677];
const C0: i32 = 12;

/// The semitones from the tonic to each degree.
#[derive(Clone, Copy, Debug)]
pub struct Scale([i32; OCTAVE as usize]);

impl Scale {
    pub const MAJOR: Self = Self([0, 2, 4, 5, 7, 9, 11]);
    pub const DORIAN: Self = Self([0, 2, 3, 5, 7, 9, 10]);
    pub const PHRYGIAN: Self = Self([0, 1, 3, 5, 7, 8, 10]);
    pub const LYDIAN: Self = Self([0, 2, 4, 6, 7, 9, 11]);
    pub const MIXOLYDIAN: Self = Self([0, 2, 4, 5, 7, 9, 10]);
}

/// Only a key can make one, so whatever has a pitch is in a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(f64);

impl Pitch {
    pub fn hz(self) -> f64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// As a MIDI number: 60 is middle C.
    pub tonic: i32,
    pub scale: Scale,
}

impl Key {
    /// As a MIDI number.
    pub fn semitone(&self, degree: i32) -> i32 {
        self.tonic + 12 * degree.div_euclid(OCTAVE) + self.scale.0[degree.rem_euclid(OCTAVE) as usize]
    }

    pub fn pitch(&self, degree: i32) -> Pitch {
        let above_c0 = (self.semitone(degree) - C0).max(0);
        Pitch(LOWEST_OCTAVE_HZ[above_c0 as usize % 12] * f64::from(1 << (above_c0 / 12)))
    }

    /// In semitones.
    pub fn interval(&self, from: i32, to: i32) -> i32 {
        self.semitone(to) - self.semitone(from)
    }

    /// Whether a note lies a semitone above one of the chord's, where it grates if it is dwelt on.
    pub fn grates(&self, degree: i32, chord: Chord) -> bool {
        chord.has(degree - 1) && self.interval(degree - 1, degree) == 1
    }
}

/// The triad on a degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord(pub i32);

impl Chord {
    pub fn has(self, degree: i32) -> bool {
        matches!((degree - self.0).rem_euclid(OCTAVE), 0 | 2 | 4)
    }

    /// Its next note above `degree` if `way` is 1, or below if it is -1.
    pub fn next(self, degree: i32, way: i32) -> i32 {
        let mut next = degree + way;
        while !self.has(next) {
            next += way;
        }
        next
    }

    /// Between two that are as near, the lower, since a suspension falls.
    pub fn nearest(self, degree: i32) -> i32 {
        [degree, degree - 1].into_iter().find(|&near| self.has(near)).unwrap_or(degree + 1)
    }

    pub fn root_near(self, degree: i32) -> i32 {
        let lowest = degree - OCTAVE / 2;
        lowest + (self.0 - lowest).rem_euclid(OCTAVE)
    }
}
