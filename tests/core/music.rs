//! Each game's music, judged by its notes, and how it follows the play.

use std::collections::BTreeSet;

use curio::engine::music::{Beat, Composer, Composition, Mood, Performer, Phrase, Role, Tune};
use curio::engine::{DynSession, Frame, Status};
use curio::games::ALL;
use serde_json::json;

use crate::support::picture;
use crate::test;

const MOODS: [Mood; 4] = [Mood::Calm, Mood::Danger, Mood::Triumph, Mood::Loss];
/// A finished game of each, in the order of `ALL`.
const RECORDS: [&str; 5] = [
    include_str!("../fixtures/garden.json"),
    include_str!("../fixtures/group.json"),
    include_str!("../fixtures/stickster.json"),
    include_str!("../fixtures/picoteras.json"),
    include_str!("../fixtures/swamp.json"),
];

fn all_music() -> impl Iterator<Item = (&'static str, &'static Composition)> {
    ALL.iter().map(|entry| (entry.id, (entry.start)("{}", 1).unwrap().music().unwrap()))
}

fn finished_games() -> impl Iterator<Item = (&'static str, Box<dyn DynSession>)> {
    assert_eq!(ALL.len(), RECORDS.len());
    ALL.iter().zip(RECORDS).map(|(entry, record)| (entry.id, (entry.restore)(record).unwrap()))
}

fn compose(music: &'static Composition, mood: Mood, seed: u64, minutes: f64) -> Vec<Phrase> {
    let mut composer = Composer::new(music, seed);
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut beats = 0;
    while f64::from(beats) < minutes * music.section(mood).tempo {
        let phrase = composer.phrase(mood, phrases.len() as u32);
        beats += phrase.bars() * music.beats_a_bar;
        phrases.push(phrase);
    }
    phrases
}

fn perform(performer: &mut Performer, mood: Mood, seconds: f64) -> Vec<Beat> {
    let mut beats = Vec::new();
    while duration(&beats) < seconds {
        beats.push(performer.next_beat(mood));
    }
    beats
}

fn duration(beats: &[Beat]) -> f64 {
    beats.iter().map(|beat| beat.seconds).sum()
}

fn notes_a_second(beats: &[Beat]) -> f64 {
    beats.iter().map(|beat| beat.notes.len()).sum::<usize>() as f64 / duration(beats)
}

/// Each bar's notes, as their layers, steps and degrees.
fn bars(music: &Composition, phrases: &[Phrase]) -> Vec<Vec<(usize, u32, i32)>> {
    let steps = music.steps_a_bar();
    let mut bars = Vec::new();
    for phrase in phrases {
        let first = bars.len();
        bars.resize(first + phrase.bars() as usize, Vec::new());
        for (layer, notes) in phrase.layers.iter().enumerate() {
            for note in notes {
                bars[first + (note.start / steps) as usize].push((layer, note.start % steps, note.degree));
            }
        }
    }
    bars
}

fn melody(phrase: &Phrase) -> Vec<(u32, i32)> {
    phrase.melody().iter().map(|note| (note.start, note.degree)).collect()
}

fn is_in_key(music: &Composition, hz: f64) -> bool {
    let semitone = 69.0 + 12.0 * libm::log2(hz / 440.0);
    (-40..40).any(|degree| (f64::from(music.key.semitone(degree)) - semitone).abs() < 0.01)
}

#[test]
fn tunes_and_rhythms_fill_their_bars() {
    let steps_in = |tune: Tune| tune.iter().map(|note| note.1).sum::<u32>();
    for (id, music) in all_music() {
        let bar = music.steps_a_bar();
        assert_eq!(steps_in(music.motif), 2 * bar, "{id}");
        assert!((0..music.motif.len()).any(|count| steps_in(&music.motif[..count]) == bar), "{id}");
        assert_eq!([music.triumph.cadence, music.loss.cadence].map(steps_in), [3 * bar; 2], "{id}");
        for mood in MOODS {
            let layers = music.section(mood).layers;
            assert!(matches!(layers[0].role, Role::Melody(_)), "{id} in {mood:?}");
            for rhythm in layers.iter().flat_map(|layer| layer.role.rhythms()) {
                let is_sound = rhythm.len() as u32 == bar && rhythm.chars().all(|sign| "xo-.".contains(sign));
                assert!(is_sound, "{id}: {rhythm}");
            }
        }
    }
}

#[test]
fn no_melody_and_no_four_bars_come_round_again_in_ten_minutes() {
    for (id, music) in all_music() {
        for (mood, seed) in
            [Mood::Calm, Mood::Danger].into_iter().flat_map(|mood| (0..20).map(move |seed| (mood, seed)))
        {
            let phrases = compose(music, mood, seed, 10.0);
            let mut melodies = BTreeSet::new();
            for melody in phrases.iter().map(melody).filter(|melody| !melody.is_empty()) {
                assert!(melodies.insert(melody), "{id} repeats a melody in {mood:?}, from seed {seed}");
            }
            let bars = bars(music, &phrases);
            let sounding: Vec<_> = bars.iter().filter(|bar| !bar.is_empty()).collect();
            let mut runs = BTreeSet::new();
            for run in sounding.windows(4) {
                assert!(runs.insert(run), "{id} repeats {run:?} in {mood:?}, from seed {seed}");
            }
            assert!(melodies.len() >= 8 && runs.len() >= 60, "{id}");
        }
    }
}

#[test]
fn the_motif_opens_the_music_and_comes_back() {
    for (id, music) in all_music() {
        let motif: Vec<i32> = music.motif.iter().map(|note| note.0).collect();
        let states_it =
            |phrase: &&Phrase| melody(phrase).iter().map(|note| note.1).take(motif.len()).eq(motif.clone());
        let phrases = compose(music, Mood::Calm, 1, 10.0);
        assert!(states_it(&&phrases[0]), "{id}");
        assert!((4..phrases.len() / 2).contains(&phrases.iter().filter(states_it).count()), "{id}");
    }
}

#[test]
fn a_cadence_begins_as_the_motif_does_and_ends_on_its_chord() {
    let leaps = |tune: Tune| [1, 2].map(|index| tune[index].0 - tune[index - 1].0);
    for (id, music) in all_music() {
        for mood in [Mood::Triumph, Mood::Loss] {
            let opening = leaps(music.finale(mood).unwrap().cadence);
            assert!([opening, opening.map(|leap| -leap)].contains(&leaps(music.motif)), "{id} in {mood:?}");
            let phrase = Composer::new(music, 1).phrase(mood, 0);
            let home = phrase.chords[2];
            assert!(home.has(phrase.melody().last().unwrap().degree), "{id} in {mood:?}");
            let is_major = music.key.interval(home.0, home.0 + 2) == 4;
            assert_eq!(is_major, mood == Mood::Triumph, "{id}");
        }
    }
}

#[test]
fn a_melody_never_dwells_a_semitone_above_its_chord_or_leaps_far() {
    for (id, music) in all_music() {
        for phrase in MOODS.into_iter().flat_map(|mood| compose(music, mood, 2, 30.0)) {
            for note in phrase.melody().iter().filter(|note| note.length > 1) {
                let chord = phrase.chords[(note.start / music.steps_a_bar()) as usize];
                assert!(!music.key.grates(note.degree, chord), "{id}: {note:?} over {chord:?}");
            }
            for pair in phrase.melody().windows(2).filter(|pair| pair[0].end() == pair[1].start) {
                assert!(pair[0].degree.abs_diff(pair[1].degree) <= 7, "{id}: {pair:?}");
            }
        }
    }
}

#[test]
fn every_note_is_in_key_and_neither_booms_nor_shrieks() {
    for (id, music) in all_music() {
        for mood in MOODS {
            let beats = perform(&mut Performer::new(music, 3), mood, 600.0);
            for note in beats.iter().flat_map(|beat| &beat.notes) {
                assert!(is_in_key(music, note.hz) && (80.0..1800.0).contains(&note.hz), "{id}: {note:?}");
                assert!(note.instrument.iter().all(|voice| (note.pan + voice.pan).abs() <= 1.0), "{id}");
            }
        }
    }
}

#[test]
fn calm_is_sparse_danger_is_busier_and_an_ending_thins_out() {
    for (id, music) in all_music() {
        let beats = |mood| perform(&mut Performer::new(music, 4), mood, 600.0);
        let calm = notes_a_second(&beats(Mood::Calm));
        assert!(calm < 1.6 && notes_a_second(&beats(Mood::Danger)) > 1.5 * calm, "{id}: {calm}");
        for mood in [Mood::Triumph, Mood::Loss] {
            let beats = beats(mood);
            let (opening, later) = beats.split_at(5 * music.beats_a_bar as usize);
            assert!(notes_a_second(later) < notes_a_second(opening) / 2.0, "{id} in {mood:?}");
        }
    }
}

#[test]
fn danger_sounds_on_the_next_beat_and_does_not_flap() {
    for (id, music) in all_music() {
        let mut performer = Performer::new(music, 5);
        performer.next_beat(Mood::Calm);
        let first = performer.next_beat(Mood::Danger);
        assert!(first.mood == Mood::Danger && first.damps && !first.notes.is_empty(), "{id}");

        let mut beats = vec![first];
        for _ in 0..9 {
            beats.extend(perform(&mut performer, Mood::Calm, 3.0));
            beats.push(performer.next_beat(Mood::Danger));
        }
        assert!(beats[1..].iter().all(|beat| beat.mood == Mood::Danger && !beat.damps), "{id}");

        let after = perform(&mut performer, Mood::Calm, 20.0);
        let wary = after.iter().position(|beat| beat.mood == Mood::Calm).unwrap();
        assert!((5.0..9.0).contains(&duration(&after[..wary])), "{id}");
        assert_eq!((beats.len() + wary) as u32 % music.beats_a_bar, 0, "{id} calms down within a bar");
    }
}

#[test]
fn an_ending_is_silent_for_its_sound_effect_and_an_undo_calms_it_at_once() {
    for (id, music) in all_music() {
        let mut performer = Performer::new(music, 6);
        perform(&mut performer, Mood::Danger, 3.0);
        let beats = perform(&mut performer, Mood::Loss, 10.0);
        let silent = beats.iter().position(|beat| !beat.notes.is_empty()).unwrap();
        assert!(beats[0].damps && duration(&beats[..silent]) >= music.hush, "{id}");
        assert_eq!(performer.next_beat(Mood::Calm).mood, Mood::Calm, "{id}");
    }
}

#[test]
fn a_seed_fixes_the_performance() {
    for (id, music) in all_music() {
        let beats = |seed| perform(&mut Performer::new(music, seed), Mood::Calm, 60.0);
        assert!(beats(1) == beats(1) && beats(1) != beats(2), "{id}");
    }
}

#[test]
fn a_recorded_game_goes_from_calm_through_danger_to_its_ending_with_its_effects_in_key() {
    for (id, game) in finished_games() {
        let music = game.music().unwrap();
        let mut replay = game.replay(false);
        let length = replay.info().length;
        let mut moods = vec![replay.mood()];
        let mut tones = Vec::new();
        for position in 1..=length {
            replay.seek(position).unwrap();
            // Drawing moves the screen on, and is too slow for every tick.
            if position % length.div_ceil(200) == 0 || position == length {
                picture(&mut *replay, Frame::default());
            }
            moods.push(replay.mood());
            tones.extend(
                replay.take_cues().iter().flat_map(|cue| json!(cue)["tones"].as_array().unwrap().clone()),
            );
        }
        let ending = if game.status() == Status::Won { Mood::Triumph } else { Mood::Loss };
        assert_eq!((moods[0], moods[length as usize]), (Mood::Calm, ending), "{id}");
        assert!(moods.contains(&Mood::Danger), "{id}");

        tones.retain(|tone| tone["wave"] != "noise");
        assert!(tones.len() > 10, "{id}");
        for tone in tones {
            assert!(
                ["hz", "end_hz"].iter().all(|end| is_in_key(music, tone[end].as_f64().unwrap())),
                "{id}: {tone}"
            );
        }
    }
}
