//! Long work is done a step at a time, and comes to what the one call would.

use curio::engine::{DynReplay, Entry, Purpose, Restore, Running};
use curio::games::garden::CrystalGarden;
use curio::games::group::GroupPuzzle;
use serde_json::json;

use crate::support::{assert_refused, edited, parse, restore};
use crate::test;

const GARDEN: &str = include_str!("../../fixtures/garden.json");
const GROUP: &str = include_str!("../../fixtures/group.json");
const ENTRY: Entry = Entry::of::<GroupPuzzle>();

/// What each call says is left, down to 0.
fn countdown(mut advance: impl FnMut() -> u32) -> Vec<u32> {
    std::iter::repeat_with(&mut advance).take_while(|&left| left > 0).collect()
}

fn down_from(first: u32) -> Vec<u32> {
    (1..=first).rev().collect()
}

fn replay_of(restoring: Box<dyn Restore>) -> Box<dyn DynReplay> {
    let Running::Replay(replay) = restoring.finish().unwrap() else { panic!("it is live") };
    replay
}

fn ticks_run() -> u32 {
    parse(GROUP)["latest"]["state"]["tick"].as_u64().unwrap() as u32
}

#[test]
fn a_run_is_restored_a_tick_at_a_time() {
    let mut restoring = (ENTRY.begin_restore)(GROUP, Purpose::Play).unwrap();
    assert_eq!(countdown(|| restoring.advance().unwrap()), down_from(ticks_run() - 1));
    let Running::Live(game) = restoring.finish().unwrap() else { panic!("it is a replay") };
    assert_eq!(game.hash().to_string(), parse(GROUP)["latest"]["hash"]);
}

#[test]
fn a_record_that_is_opened_to_be_watched_is_run_only_once() {
    let mut restoring = (ENTRY.begin_restore)(GROUP, Purpose::Watch).unwrap();
    assert_eq!(restoring.advance(), Ok(0));
    let mut replay = replay_of(restoring);
    let length = replay.info().length;
    assert_eq!(countdown(|| replay.prepare_seek(length)), down_from(length));
    assert_eq!(replay.info().fault, None);
    assert_eq!(replay.game().hash().to_string(), parse(GROUP)["latest"]["hash"]);

    let damaged = edited(GROUP, "/latest/hash", json!("0"));
    let mut replay = replay_of((ENTRY.begin_restore)(&damaged, Purpose::Watch).unwrap());
    replay.seek(length).unwrap();
    assert!(replay.info().fault.unwrap().contains("differs in \"hash\""));
    assert_refused(restore::<GroupPuzzle>(&damaged), "latest: state: does not match its hash");
}

#[test]
fn a_run_longer_than_its_record_is_refused_before_any_of_it_is_run() {
    for snapshot in ["start", "latest"] {
        let claim = edited(GROUP, &format!("/{snapshot}/state/tick"), json!(36_000));
        let words = format!("{snapshot}: state: claims a run of 36000 steps");
        assert_refused((ENTRY.begin_restore)(&claim, Purpose::Play), &words);
    }
}

#[test]
fn a_seek_or_an_undo_changes_nothing_until_it_is_made() {
    let mut game = restore::<CrystalGarden>(GARDEN).unwrap();
    let steps = game.summary().steps;
    let before = game.save();
    assert_eq!(countdown(|| game.prepare_undo()), down_from(steps - 2));
    assert_eq!(game.save(), before);
    game.undo().unwrap();
    assert_eq!(game.hash().to_string(), parse(GARDEN)["history"]["checks"][steps as usize - 2]);

    let mut replay = game.replay(false);
    replay.seek(u32::MAX).unwrap();
    assert_eq!(replay.prepare_seek(10), 9);
    assert_eq!(countdown(|| replay.prepare_seek(8)), down_from(6));
    assert_eq!(replay.game().hash(), game.hash());
    replay.seek(8).unwrap();
    assert_eq!(replay.game().hash().to_string(), parse(GARDEN)["history"]["checks"][7]);
}

#[test]
fn an_undo_that_was_prepared_and_given_up_does_not_outlive_another_move() {
    let mut game = restore::<CrystalGarden>(GARDEN).unwrap();
    game.undo().unwrap();
    let before = game.hash();
    while game.prepare_undo() > 0 {}
    game.step(&game.suggest(), None).unwrap();
    game.undo().unwrap();
    assert_eq!(game.hash(), before);
}
