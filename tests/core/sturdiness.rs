//! A quick, seeded run of what `scripts/fuzz` does at length.

use curio::engine::random::Random;

use crate::hostile::{self, Target};
use crate::test;

fn spoil_and_drive(Target { name, samples, spoil, drive }: Target, rounds: u32) {
    let mut pool = samples();
    let mut random = Random::new(1);
    let mut accepted = 0;
    assert!(pool.iter().all(|sample| drive(sample)), "a sound {name} was refused");
    for _ in 0..rounds {
        let input = spoil(&random.pick(&pool).unwrap().clone(), &mut random);
        if drive(&input) {
            accepted += 1;
            pool.push(input);
        }
    }
    assert!((rounds / 10..rounds).contains(&accepted), "{accepted} of {rounds} were accepted");
}

#[test]
fn spoiled_records_are_refused_or_play() {
    spoil_and_drive(hostile::RECORD, 150);
}

#[test]
fn spoiled_levels_are_refused_or_play() {
    spoil_and_drive(hostile::LEVEL, 100);
}

#[test]
fn spoiled_programs_are_refused_or_play() {
    spoil_and_drive(hostile::PROGRAM, 100);
}

#[test]
fn spoiled_blocks_are_refused_or_play() {
    spoil_and_drive(hostile::BLOCK, 60);
}

#[test]
fn spoiled_puzzles_are_refused_or_searched() {
    spoil_and_drive(hostile::PUZZLE, 200);
}

#[test]
fn spoiled_trials_and_tales_are_refused_or_checked() {
    spoil_and_drive(hostile::TRIAL, 100);
}

#[test]
fn spoiled_network_messages_are_refused_or_play() {
    spoil_and_drive(hostile::NETWORK, 600);
}

#[test]
fn spoiled_links_are_refused_or_play() {
    spoil_and_drive(hostile::LINK, 150);
}

#[test]
fn spoiled_duel_views_are_refused_or_drawn() {
    spoil_and_drive(hostile::DUEL, 300);
}

#[test]
fn spoiled_transcripts_are_refused_or_replay() {
    spoil_and_drive(hostile::TRANSCRIPT, 60);
}

#[test]
fn what_fuzzing_has_found_stays_refused() {
    assert!(!(hostile::RECORD.drive)(include_bytes!("../fixtures/hostile/record-count-at-its-end.json")));
    assert!(!(hostile::LEVEL.drive)(include_bytes!("../fixtures/hostile/level-huge-group.json")));
}
