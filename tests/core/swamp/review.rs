//! The review of a lost game.

use curio::engine::results::Assist;
use curio::engine::{DynReplay, DynSession, Status, json};
use curio::games::LAZY_PLAYERS;
use curio::games::picoteras::Picoteras;
use curio::games::swamp::GhostInTheSwamp;
use curio::games::swamp::modes::night::solver::{Finding, SMALL_SEARCH, solve};
use curio::games::swamp::modes::puzzle::Puzzle;

use crate::support::{fly, parse, restore, start};
use crate::test;

fn reviewed(game: &dyn DynSession) -> Box<dyn DynReplay> {
    let mut replay = game.replay(false);
    while replay.review() > 0 {}
    replay
}

fn advice(replay: &mut dyn DynReplay) -> String {
    replay.panel().note.map(|note| note.text).unwrap_or_default()
}

#[test]
fn in_a_puzzle_it_finds_the_very_move_that_lost_and_play_goes_on_from_there() {
    let mut game = start::<GhostInTheSwamp>(r#"{"mode": "puzzle", "puzzle": 12}"#);
    let mut night = Puzzle::picked(12, 0).unwrap().night;
    let mut last_chance = 0;
    for turn in 0.. {
        let Finding::Won(_) = solve(&night, SMALL_SEARCH) else { break };
        last_chance = turn;
        let best = night.deed(json::read(&game.suggest()).unwrap()).unwrap();
        let deed = night.deeds().into_iter().find(|&deed| (deed == best) == (turn < 3)).unwrap();
        night.play(deed, &mut Vec::new());
        game.step(&json::write(&deed.input()), None).unwrap();
    }
    fly(&mut *game, 12);
    assert!(last_chance >= 3 && game.summary().steps > last_chance + 1 && game.summary().can_review);

    let mut replay = reviewed(&*game);
    assert_eq!(replay.info().position, last_chance);
    assert!(advice(&mut *replay).starts_with("This move lost it"));
    replay.seek(0).unwrap();
    assert!(!advice(&mut *replay).contains("lost it"));
    replay.seek(last_chance).unwrap();
    assert!(advice(&mut *replay).contains("lost it"));

    let mut retry = replay.take_over();
    fly(&mut *retry, 12);
    assert_eq!((retry.status(), retry.summary().assisted), (Status::Won, vec![Assist::TakenOver]));
}

#[test]
fn in_a_haunt_it_keeps_to_the_last_night_and_gives_only_the_pilots_opinion() {
    let greedy =
        LAZY_PLAYERS.iter().find(|player| (player.game, player.name) == ("swamp", "greedy")).unwrap();
    for seed in 1..=5 {
        let game = (greedy.play)(r#"{"mode": "haunt"}"#, seed, 999).unwrap();
        let mut replay = reviewed(&*game);
        assert!(advice(&mut *replay).contains("pilot would have played"), "seed {seed}");
        assert_eq!(parse(&replay.game().view(None))["night"], parse(&game.view(None))["night"]);
    }
}

#[test]
fn in_classic_it_goes_to_a_move_that_the_pilot_would_not_have_played() {
    let record = include_str!("../../fixtures/swamp-sunk.json");
    let mut replay = reviewed(&*restore::<GhostInTheSwamp>(record).unwrap());
    assert!(advice(&mut *replay).contains("pilot would have played"));
    let mut piloted = replay.take_over();
    fly(&mut *piloted, 1);
    replay.seek(replay.info().position + 1).unwrap();
    assert_ne!(piloted.hash(), replay.game().hash());
}

#[test]
fn a_game_that_was_won_or_whose_pilot_cannot_judge_has_no_review() {
    let won = restore::<GhostInTheSwamp>(include_str!("../../fixtures/swamp-puzzle.json")).unwrap();
    let info = reviewed(&*won).info();
    assert_eq!((won.summary().can_review, info.position), (false, info.length));
    assert_eq!(start::<Picoteras>("{}").replay(false).review(), 0);
}
