//! The review of a lost game.

use curio::engine::{DynReplay, DynSession, Status};
use curio::games::garden::CrystalGarden;

use super::lazy_game;
use crate::support::{fly, start};
use crate::test;

fn reviewed(game: &dyn DynSession) -> (Box<dyn DynReplay>, String) {
    let mut replay = game.replay(false);
    while replay.review() > 0 {}
    let note = replay.panel().note.unwrap().text;
    (replay, note)
}

#[test]
fn in_a_puzzle_it_finds_the_very_input_that_lost_and_play_goes_on_from_there() {
    // The par is 5 and the last turn 6, so one turn can be thrown away, and the step of the next cannot.
    let mut game = start::<CrystalGarden>(r#"{"mode": "puzzle", "puzzle": 16}"#);
    fly(&mut *game, 8);
    while game.status() == Status::Playing {
        [r#""stay""#, r#""skip""#].into_iter().for_each(|input| drop(game.step(input, None).unwrap()));
    }
    let (replay, note) = reviewed(&*game);
    assert_eq!(replay.info().position, 10);
    assert!(note.starts_with("Here you stayed, and after that nothing could win. Step up"), "{note}");
    let mut retry = replay.take_over();
    fly(&mut *retry, 2);
    assert_eq!(retry.status(), Status::Won);
}

#[test]
fn elsewhere_it_goes_to_a_move_that_the_pilot_would_not_have_played_and_claims_no_more() {
    for options in [r#"{"mode": "duel", "foe": 3}"#, r#"{"difficulty": "fierce"}"#] {
        let (mut replay, note) = reviewed(&*lazy_game("walker", options, 2));
        assert!(note.contains("A hint would have said") && !note.contains("nothing could win"), "{note}");
        let mut piloted = replay.take_over();
        fly(&mut *piloted, 1);
        replay.seek(replay.info().position + 1).unwrap();
        assert_ne!(piloted.hash(), replay.game().hash());
    }
}
