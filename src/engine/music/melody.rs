//! Varies the motif, and fits it to the chords.

use super::composition::{Composition, Tune, Variation};
use super::key::Chord;
use super::phrase::WrittenNote;
use crate::engine::random::Random;

/// How many degrees the middle of a variation may lie from its layer's centre.
const REACH: i32 = 2;
/// The share of calls, in percent, that are left unanswered.
const UNANSWERED: u32 = 15;
const TRITONE: i32 = 6;

pub fn write_out(tune: Tune) -> Vec<WrittenNote> {
    let mut start = 0;
    let place = |&(degree, length): &(i32, u32)| {
        start += length;
        WrittenNote { start: start - length, length, degree, is_soft: false }
    };
    tune.iter().map(place).collect()
}

/// One phrase's melody.
pub struct Melody<'a> {
    pub music: &'a Composition,
    pub chords: &'a [Chord],
    pub centre: i32,
    pub variations: &'a [Variation],
}

impl Melody<'_> {
    /// Two bars of call and two of answer. A theme calls with the motif just as it is written.
    pub fn write(&self, is_theme: bool, random: &mut Random) -> Vec<WrittenNote> {
        let mut notes =
            if is_theme { write_out(self.music.motif) } else { self.two_bars(0, self.centre, random) };
        if is_theme || random.below(100) >= UNANSWERED {
            let last = notes.last().map_or(self.centre, |note| note.degree);
            notes.extend(self.two_bars(2, last, random));
        }
        if let Some(last) = notes.last_mut() {
            last.degree = self.chord_under(last).nearest(last.degree);
        }
        notes
    }

    fn two_bars(&self, first_bar: u32, previous: i32, random: &mut Random) -> Vec<WrittenNote> {
        let variation = *random.pick(self.variations).unwrap_or(&Variation::Plain);
        let mut notes = vary(self.music, variation, random);
        for note in &mut notes {
            note.start += first_bar * self.music.steps_a_bar();
        }
        let middle = notes.iter().map(|note| note.degree).sum::<i32>() / notes.len() as i32;
        let shifts = (-REACH..=REACH).map(|offset| self.centre + offset - middle);
        // A little chance lets the second best have its turn.
        let best = shifts.min_by_key(|&shift| self.awkwardness(&notes, shift, previous) + random.below(4));
        for note in &mut notes {
            note.degree += best.unwrap_or(0);
            if self.must_resolve(note) {
                note.degree = self.chord_under(note).nearest(note.degree);
            }
        }
        notes
    }

    /// Counts the time spent off the chords, the leap from the note before, and any leap of a tritone.
    fn awkwardness(&self, notes: &[WrittenNote], shift: i32, previous: i32) -> u32 {
        let off_chord = notes.iter().filter(|note| !self.chord_under(note).has(note.degree + shift));
        let is_tritone = |pair: &&[WrittenNote]| {
            self.music.key.interval(pair[0].degree + shift, pair[1].degree + shift).abs() == TRITONE
        };
        let discord: u32 = off_chord.map(|note| note.length).sum();
        let tritones = notes.windows(2).filter(is_tritone).count() as u32;
        2 * discord + 6 * tritones + (notes[0].degree + shift).abs_diff(previous).saturating_sub(2)
    }

    /// A note off the chord may pass, but may not open a bar or be dwelt on.
    fn must_resolve(&self, note: &WrittenNote) -> bool {
        let beat = self.music.steps_a_beat;
        let grates = self.music.key.grates(note.degree, self.chord_under(note));
        note.start.is_multiple_of(self.music.steps_a_bar()) || note.length > beat || grates && note.length > 1
    }

    fn chord_under(&self, note: &WrittenNote) -> Chord {
        self.chords[(note.start / self.music.steps_a_bar()) as usize]
    }
}

fn vary(music: &Composition, variation: Variation, random: &mut Random) -> Vec<WrittenNote> {
    let bar = music.steps_a_bar();
    let motif = write_out(music.motif);
    let (head, tail) = motif.split_at(motif.partition_point(|note| note.start < bar));
    let changed = |notes: &[WrittenNote], change: &dyn Fn(WrittenNote) -> WrittenNote| -> Vec<WrittenNote> {
        notes.iter().copied().map(change).collect()
    };
    match variation {
        Variation::Plain => motif,
        Variation::Inverted => changed(&motif, &|note| WrittenNote { degree: -note.degree, ..note }),
        Variation::Retrograde => {
            let pairs = motif.iter().zip(motif.iter().rev());
            pairs.map(|(&note, mirror)| WrittenNote { degree: mirror.degree, ..note }).collect()
        }
        Variation::Ornamented => ornament(&motif),
        Variation::Sequence => {
            let step = if random.below(2) == 0 { 1 } else { -1 };
            let again = |note: WrittenNote| WrittenNote {
                start: note.start + bar,
                degree: note.degree + step,
                ..note
            };
            [head, &changed(head, &again)].concat()
        }
        Variation::Augmented => changed(head, &|note| {
            let start = 2 * note.start;
            // It stops at the bar line, where the chord changes.
            WrittenNote { start, length: (2 * note.length).min(bar - start % bar), ..note }
        }),
        Variation::Head => head.to_vec(),
        Variation::Tail => tail.to_vec(),
        Variation::Outline => outline(&motif, music.steps_a_beat),
    }
}

fn ornament(motif: &[WrittenNote]) -> Vec<WrittenNote> {
    let mut notes: Vec<WrittenNote> = Vec::new();
    for &note in motif {
        if let Some(before) = notes.last_mut()
            && before.length > 1
            && before.degree.abs_diff(note.degree) > 1
        {
            before.length -= 1;
            let degree = note.degree + (before.degree - note.degree).signum();
            notes.push(WrittenNote { start: note.start - 1, length: 1, degree, is_soft: true });
        }
        notes.push(note);
    }
    notes
}

fn outline(motif: &[WrittenNote], steps_a_beat: u32) -> Vec<WrittenNote> {
    let mut notes: Vec<WrittenNote> = Vec::new();
    for &note in motif {
        match notes.last_mut() {
            Some(before) if !note.start.is_multiple_of(steps_a_beat) => before.length += note.length,
            _ => notes.push(note),
        }
    }
    notes
}
