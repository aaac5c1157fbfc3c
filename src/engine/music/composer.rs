//! Writes one phrase after another, and remembers them so that none comes round again soon.

use super::accompaniment::Accompaniment;
use super::composition::{Composition, Finale, Layer, Mood, Role};
use super::key::Chord;
use super::melody::{self, Melody};
use super::memory::Memory;
use super::phrase::{Phrase, WrittenNote};
use crate::engine::random::Random;

/// One calm phrase in this many states the motif as it is written.
const THEME_EVERY: u32 = 5;
/// In degrees: a sixth.
const WIDEST_LEAP: u32 = 5;
const MOST_DRAFTS: usize = 40;
/// An ending thins out over this many phrases.
const THINNING_PHRASES: u32 = 5;

pub struct Composer {
    music: &'static Composition,
    random: Random,
    calm_phrases: u32,
    memory: Memory,
}

impl Composer {
    pub fn new(music: &'static Composition, seed: u64) -> Self {
        Self { music, random: Random::new(seed), calm_phrases: 0, memory: Memory::default() }
    }

    /// `number` counts the phrases since the mood began.
    pub fn phrase(&mut self, mood: Mood, number: u32) -> Phrase {
        let thinning = match self.music.finale(mood) {
            Some(finale) if number == 0 => return self.cadence(finale),
            Some(_) => number.min(THINNING_PHRASES),
            None => 0,
        };
        let is_theme = mood == Mood::Calm && self.calm_phrases.is_multiple_of(THEME_EVERY);
        self.calm_phrases += u32::from(mood == Mood::Calm);

        let mut phrase = self.draft(mood, is_theme, thinning);
        for _ in 1..MOST_DRAFTS {
            if self.will_do(&phrase) {
                break;
            }
            phrase = self.draft(mood, is_theme, thinning);
        }
        self.memory.add(&phrase, self.music.steps_a_bar());
        phrase
    }

    fn will_do(&self, phrase: &Phrase) -> bool {
        let is_singable = |pair: &[WrittenNote]| pair[0].degree.abs_diff(pair[1].degree) <= WIDEST_LEAP;
        let layers = phrase.layers.iter().filter(|notes| !notes.is_empty()).count();
        // Only a melody can stand alone.
        (layers > 1 || !phrase.melody().is_empty())
            && phrase.melody().windows(2).all(is_singable)
            && !self.memory.recognises(phrase, self.music.steps_a_bar())
    }

    fn draft(&mut self, mood: Mood, is_theme: bool, thinning: u32) -> Phrase {
        let section = self.music.section(mood);
        let home = &section.progressions[0];
        let suits = |progression: &&[i32; 4]| !is_theme || progression[..2] == home[..2];
        let progressions: Vec<_> = section.progressions.iter().filter(suits).collect();
        let chords = self.random.pick(&progressions).unwrap_or(&home).map(Chord);
        let mut layers = Vec::new();
        for layer in section.layers {
            let has_theme = is_theme && matches!(layer.role, Role::Melody(_));
            let presence = layer.presence * 3 / (3 + thinning);
            let plays = has_theme || self.random.below(100) < presence;
            layers.push(if plays { self.part(layer, &chords, is_theme, None) } else { Vec::new() });
        }
        let rest_bars = self.random.roll(section.rest_bars.clone()) as u32 + thinning;
        Phrase { chords: chords.into(), rest_bars, layers }
    }

    fn cadence(&mut self, finale: &Finale) -> Phrase {
        let chords = finale.chords.map(Chord);
        let parts = finale.section.layers.iter().map(|layer| self.part(layer, &chords, false, Some(finale)));
        Phrase { layers: parts.collect(), chords: chords.into(), rest_bars: 1 }
    }

    fn part(
        &mut self,
        layer: &Layer,
        chords: &[Chord],
        is_theme: bool,
        finale: Option<&Finale>,
    ) -> Vec<WrittenNote> {
        let music = self.music;
        match (layer.role, finale) {
            (Role::Melody(_), Some(finale)) => melody::write_out(finale.cadence),
            (Role::Melody(variations), None) => {
                Melody { music, chords, centre: layer.centre, variations }.write(is_theme, &mut self.random)
            }
            _ => Accompaniment { music, chords, layer }.write(finale.is_some(), &mut self.random),
        }
    }
}
