use curio::engine::record::{MAX_BYTES, MAX_STEPS};
use curio::games::garden::CrystalGarden;
use serde_json::json;

use super::race::Race;
use crate::support::{assert_refused, edited, fly, parse, restore, start};
use crate::test;

const RECORD: &str = include_str!("../../fixtures/garden.json");

#[test]
fn each_fault_in_a_record_is_named() {
    for (pointer, value, words) in [
        ("/format", json!(2), "format: made by a newer release (version 2; this release reads up to 1)"),
        ("/rules", json!(7), "rules: made by a newer release (version 7"),
        ("/game", json!("swamp"), "a record of \"swamp\", not of \"garden\""),
        ("/history/steps", json!(MAX_STEPS + 1), "at most 2,000,000 steps"),
        ("/history/check_every", json!(0), "history: check_every: must be at least 1"),
        ("/history/checks", json!([]), "history: checks"),
        ("/history/inputs/0/runs/0/0", json!(4_000_000_000_u32), "inputs[0].runs"),
        ("/latest/state/figures/0/at/x", json!(99), "latest: state: figures[0]: at: is off the board"),
        (
            "/latest/state/figures/1/score",
            json!(1e308),
            "latest.state.figures[1].score: expected a whole number",
        ),
        ("/latest/state/figures/1/score", json!(5), "does not match its hash"),
        ("/latest/state/tuning/rogue_every", json!(0), "tuning: rogue_every: must be from 1"),
        ("/start/state/board/3", json!([1]), "row 3 has 1 cells"),
        ("/latest/notes", json!([]), "one for each screen"),
    ] {
        assert_refused(restore::<CrystalGarden>(&edited(RECORD, pointer, value)), words);
    }
    assert_refused(restore::<CrystalGarden>(&RECORD[..500]), "cut short");
    assert_refused(restore::<CrystalGarden>(r#"{"name": "a level"}"#), "not a record");
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |length: usize| RECORD.to_string() + &" ".repeat(length - RECORD.len());
    assert!(restore::<CrystalGarden>(&padded(MAX_BYTES)).is_ok());
    assert_refused(restore::<CrystalGarden>(&padded(MAX_BYTES + 1)), "16 MB");
}

#[test]
fn a_replay_that_goes_astray_names_its_step_and_the_game_still_resumes() {
    let mut game = start::<CrystalGarden>("{}");
    fly(&mut *game, 10);
    let mut resumed =
        restore::<CrystalGarden>(&edited(&game.save(), "/history/checks/4", json!("0"))).unwrap();
    assert_refused(resumed.verify(), "step 5 differs from the record");
    assert_refused(resumed.undo(), "step 5 differs from the record");
    assert_eq!((resumed.hash(), resumed.summary().assisted), (game.hash(), vec![]));
    fly(&mut *game, 2);
    fly(&mut *resumed, 2);
    assert_eq!(resumed.hash(), game.hash());
}

#[test]
fn a_record_plays_by_its_own_tuning() {
    let record = start::<CrystalGarden>("{}").save();
    let mut game =
        restore::<CrystalGarden>(&edited(&record, "/latest/state/tuning/rogue_every", json!(1))).unwrap();
    fly(&mut *game, 2);
    assert_eq!(parse(&game.view(None))["rogues"], 1);
}

#[test]
fn a_pilots_unreadable_memory_is_dropped() {
    let mut game = start::<Race>("{}");
    fly(&mut *game, 60);
    let forgetful =
        restore::<Race>(&edited(&game.save(), "/latest/pilots/0/1", json!("{\"old\": 1"))).unwrap();
    assert_eq!(forgetful.hash(), game.hash());
    assert_eq!((game.suggest(), forgetful.suggest()), ("1".into(), "2".into()));
}

#[test]
fn a_record_at_the_step_limit_starts_again_from_its_latest_state() {
    let steps = MAX_STEPS - 1;
    let history = json!({"steps": steps, "inputs": [], "check_every": MAX_STEPS, "checks": []});
    let mut game = restore::<Race>(&edited(&start::<Race>("{}").save(), "/history", history)).unwrap();
    fly(&mut *game, 3);
    let record = parse(&game.save());
    assert_eq!((&record["earlier_steps"], &record["history"]["steps"]), (&json!(MAX_STEPS), &json!(2)));
    let resumed = restore::<Race>(&game.save()).unwrap();
    resumed.verify().unwrap();
    assert_eq!(resumed.summary().steps, MAX_STEPS + 2);
}
