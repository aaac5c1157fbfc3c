//! The layers under the melody: each plays a rhythm on the notes of the bar's chord.

use super::composition::{Composition, Layer, Role};
use super::key::Chord;
use super::phrase::WrittenNote;
use crate::engine::random::Random;

/// How many degrees an arpeggio may stray from its centre.
const ARPEGGIO_REACH: i32 = 4;
const PERFECT_FIFTH: i32 = 7;

/// One layer's part in one phrase.
pub struct Accompaniment<'a> {
    pub music: &'a Composition,
    pub chords: &'a [Chord],
    pub layer: &'a Layer,
}

impl Accompaniment<'_> {
    /// A cadence ends on one long note.
    pub fn write(&self, is_cadence: bool, random: &mut Random) -> Vec<WrittenNote> {
        let steps = self.music.steps_a_bar();
        // One rhythm holds the phrase together, and another may turn its last bar.
        let [usual, turn] = [(); 2].map(|()| *random.pick(self.layer.role.rhythms()).unwrap_or(&""));
        let mut notes = Vec::new();
        let mut degrees = Vec::new();
        for (bar, &chord) in (0..).zip(self.chords) {
            let strokes = match bar as usize + 1 == self.chords.len() {
                true if is_cadence => {
                    vec![WrittenNote { start: 0, length: steps, degree: 0, is_soft: false }]
                }
                true => strokes(turn, random),
                false => strokes(usual, random),
            };
            for (count, stroke) in strokes.into_iter().enumerate() {
                degrees = self.degrees(chord, count, &degrees, random);
                for &degree in &degrees {
                    self.add(&mut notes, WrittenNote { start: bar * steps + stroke.start, degree, ..stroke });
                }
            }
        }
        notes
    }

    /// What a bar's stroke number `count` plays, after the stroke that played `before`.
    fn degrees(&self, chord: Chord, count: usize, before: &[i32], random: &mut Random) -> Vec<i32> {
        let centre = self.layer.centre;
        match self.layer.role {
            Role::Chords(_) => voicing(chord, centre, before, false, random),
            Role::OpenChords(_) => voicing(chord, centre, before, true, random),
            Role::Bass(_) => {
                let root = chord.root_near(centre);
                let has_fifth = self.music.key.interval(root, root + 4) == PERFECT_FIFTH;
                let fifth = Chord(root + 4).root_near(centre);
                vec![if count % 2 == 1 && has_fifth { fifth } else { root }]
            }
            Role::Arpeggio(_) => {
                let from = *before.first().unwrap_or(&centre);
                let way = if random.below(2) == 0 { 1 } else { -1 };
                let strays = (chord.next(from, way) - centre).abs() > ARPEGGIO_REACH;
                vec![chord.next(from, if strays { -way } else { way })]
            }
            Role::Pedal(_) | Role::Melody(_) => vec![centre],
        }
    }

    /// A held note that two whole bars share is tied, and not played again.
    fn add(&self, notes: &mut Vec<WrittenNote>, note: WrittenNote) {
        let can_tie = note.length == self.music.steps_a_bar() && self.layer.instrument[0].is_held;
        let leads_in = |before: &&mut WrittenNote| before.degree == note.degree && before.end() == note.start;
        match notes.iter_mut().find(leads_in).filter(|_| can_tie) {
            Some(before) => before.length += note.length,
            None => notes.push(note),
        }
    }
}

/// One bar's notes, as yet with no degrees.
fn strokes(rhythm: &str, random: &mut Random) -> Vec<WrittenNote> {
    let mut strokes: Vec<WrittenNote> = Vec::new();
    for (start, sign) in (0..).zip(rhythm.bytes()) {
        let stroke = WrittenNote { start, length: 1, degree: 0, is_soft: sign == b'o' };
        match (sign, strokes.last_mut()) {
            (b'x', _) => strokes.push(stroke),
            (b'o', _) if random.below(2) == 0 => strokes.push(stroke),
            (b'-', Some(held)) if held.end() == start => held.length += 1,
            _ => {}
        }
    }
    strokes
}

/// The inversion that the voices reach with the least movement. A phrase may open on any that is near the centre.
fn voicing(chord: Chord, centre: i32, before: &[i32], is_open: bool, random: &mut Random) -> Vec<i32> {
    let away = |degree, way| {
        let next = chord.next(degree, way);
        if is_open { chord.next(next, way) } else { next }
    };
    let middles = (centre - 2..=centre + 2).filter(|&middle| chord.has(middle));
    let inversions = middles.map(|middle| vec![away(middle, -1), middle, away(middle, 1)]);
    let movement = |voices: &Vec<i32>| match before {
        [] => random.below(100),
        _ => voices.iter().zip(before).map(|(to, from)| to.abs_diff(*from)).sum(),
    };
    inversions.min_by_key(movement).unwrap_or_default()
}
