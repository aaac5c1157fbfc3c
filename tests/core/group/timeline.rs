//! Going back through the last run.

use curio::engine::control::Control;
use curio::engine::{DynSession, Frame};
use serde_json::{Value, json};

use super::sheets::{sheet, with_sheets};
use super::sheets_on_screen::{progress, rolled};
use crate::support::{parse, picture};
use crate::test;

fn scrub(game: &mut dyn DynSession, position: u64) -> Value {
    game.request(&json!({"scrub": position}).to_string()).unwrap();
    progress(game)["timeline"].clone()
}

fn press(game: &mut dyn DynSession, action: &str) {
    game.control(0, &Control::press(action));
}

#[test]
fn a_moment_is_shown_and_inspected_as_it_was_and_nothing_else_changes() {
    let level = || with_sheets(&[sheet(-9.0)]);
    let mut then = rolled(level(), 150);
    press(&mut *then, "inspect");
    let mut game = rolled(level(), 600);
    assert_eq!(scrub(&mut *game, 150), Value::Null, "there is none during a run");
    press(&mut *game, "edit");
    let before = (game.save(), game.hash());
    assert!(!picture(&mut *game, Frame::default()).contains("1/1 home"));

    let timeline = scrub(&mut *game, 150);
    press(&mut *game, "inspect");
    assert_eq!((&timeline["time"], &timeline["counts"]), (&json!("2.50 s"), &json!("1 home, 0 lost")));
    assert!(picture(&mut *game, Frame::default()).contains("1/1 home"));
    assert_eq!(progress(&mut *game)["inspected"]["heading"], "Unit 1 of sheet B");
    assert_eq!(progress(&mut *game)["inspected"], progress(&mut *then)["inspected"]);
    assert_eq!((game.save(), game.hash()), before);
}

#[test]
fn saves_losses_and_the_verdict_are_marked_where_they_happened() {
    let mut game = rolled(with_sheets(&[sheet(-9.0)]), 600);
    let end = parse(&game.view(None))["tick"].clone();
    press(&mut *game, "edit");
    let timeline = scrub(&mut *game, 9999);
    let saved = timeline["marks"][0][0].as_u64().unwrap();
    assert_eq!(timeline["marks"], json!([[saved, "save"], [end, "loss"], [end, "defeat"]]));
    assert_eq!((&timeline["position"], &timeline["length"]), (&end, &end));
    assert_eq!(scrub(&mut *game, saved - 1)["counts"], "0 home, 0 lost");
    assert_eq!(scrub(&mut *game, saved)["counts"], "1 home, 0 lost");
}

#[test]
fn keys_move_along_it_and_the_next_run_replaces_it() {
    let mut game = rolled(json!({}), 100);
    ["edit", "earlier", "later", "later", "later", "earlier"].iter().for_each(|it| press(&mut *game, it));
    assert_eq!(progress(&mut *game)["timeline"]["time"], "0.20 s");
    press(&mut *game, "run");
    (0..5).for_each(|_| game.tick());
    press(&mut *game, "edit");
    let timeline = &progress(&mut *game)["timeline"];
    assert_eq!((&timeline["length"], &timeline["position"]), (&json!(5), &json!(0)));
}

#[test]
fn a_long_run_is_thinned_evenly_and_still_reaches_its_end() {
    // Spawners that never release take room in every moment, and no time.
    let idle = vec![json!({"at": [0, 0.5], "period": 60}); 20];
    let floor = json!([{"type": "polyline", "points": [[-2, 5], [-2, 0], [2, 0], [2, 5]]}]);
    let mut game = rolled(json!({"spawners": idle, "terrain": floor}), 30_001);
    press(&mut *game, "edit");
    let length = scrub(&mut *game, 0)["length"].as_u64().unwrap();
    assert!([7501, 15_001].contains(&length), "{length}");
    assert_eq!(scrub(&mut *game, length / 2)["time"], "250.00 s");
    assert_eq!(scrub(&mut *game, length)["time"], "500.02 s");
}
