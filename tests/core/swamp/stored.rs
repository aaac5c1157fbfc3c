//! Whole games, replayed from their first move.

use curio::engine::{DynSession, Status};
use curio::games::swamp::GhostInTheSwamp;
use serde_json::Value;

use crate::support::{fly, parse, restore, start};
use crate::test;

/// Returns the last view, and the ending's title and story.
fn replayed(record: &str) -> (Value, String) {
    let mut game: Box<dyn DynSession> = restore::<GhostInTheSwamp>(record).unwrap();
    game.verify().unwrap();
    let ending = game.panel().ending.unwrap();
    (parse(&game.view(None)), format!("{}. {}", ending.title, ending.story))
}

#[test]
fn a_stored_game_sails_straight_to_the_goal() {
    let (view, ending) = replayed(include_str!("../../fixtures/swamp.json"));
    assert!(ending.starts_with("Safe harbor"));
    assert!(view["ship"].is_object());
}

#[test]
fn a_stored_game_wins_by_way_of_the_islet() {
    let record = include_str!("../../fixtures/swamp-islet.json");
    assert!(replayed(record).1.starts_with("Safe harbor"));
    let mut game = restore::<GhostInTheSwamp>(record).unwrap();
    game.undo().unwrap();
    let view = parse(&game.view(None));
    let [x, y] = ["x", "y"].map(|axis| view["you"][axis].as_u64().unwrap() as usize);
    assert_eq!(view["board"][y].as_str().unwrap().as_bytes()[x], b'F');
}

#[test]
fn stored_games_reach_each_loss_and_name_its_cause() {
    for (record, outcome, words) in [
        (include_str!("../../fixtures/swamp-sunk.json"), "sunk", "you took a fifth"),
        (include_str!("../../fixtures/swamp-caught.json"), "caught", "saw you while you had no mana"),
        (include_str!("../../fixtures/swamp-trapped.json"), "trapped", "no move and no power"),
    ] {
        let (view, ending) = replayed(record);
        assert_eq!(view["outcome"], outcome);
        assert!(ending.contains(words), "{ending}");
    }
}

#[test]
fn the_pilot_finishes_the_lessons_and_wins_a_game() {
    for (options, steps) in [(r#"{"lesson": true}"#, 60), (r#"{"seed": "69"}"#, 600)] {
        let mut game = start::<GhostInTheSwamp>(options);
        fly(&mut *game, steps);
        assert_eq!(game.status(), Status::Won, "{options}");
    }
}
