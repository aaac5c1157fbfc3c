//! Par and its medals, on the campaign's levels and on generated ones.

use curio::engine::results::Assist;
use curio::engine::{DynSession, Frame, Status};
use curio::games::group::GroupPuzzle;
use curio::games::group::rules::{Par, bank};
use serde_json::{Value, json};

use super::{always, flat, roll};
use crate::support::{edited, fly, parse, picture, restore, start};
use crate::test;

fn win(game: &mut dyn DynSession, program: Value) {
    game.step(&json!({"run": program}).to_string(), None).unwrap();
    while game.status() == Status::Playing {
        game.tick();
    }
    assert_eq!(game.status(), Status::Won);
}

fn generated(seed: u32) -> Box<dyn DynSession> {
    start::<GroupPuzzle>(&json!({"level": "generated", "seed": seed}).to_string())
}

/// The first level's par, on a floor that takes this long to cross.
fn first_level_won_after(ticks: u32) -> Box<dyn DynSession> {
    // The second unit is born on that tick, right in the door.
    let level = flat(json!({
        "engine": {"group_size": 2}, "spawners": [{"at": [0, 0.5], "period": f64::from(ticks - 1) / 60.0}],
        "finishes": [{"rect": [-1, 0, 2, 2]}], "goals": [{"text": "Both", "save": 2}],
    }));
    let mut record = start::<GroupPuzzle>(&json!({"level": level}).to_string()).save();
    for state in ["start", "latest"] {
        record = edited(&record, &format!("/{state}/state/number"), json!(1));
    }
    let mut game = restore::<GroupPuzzle>(&record).unwrap();
    win(&mut *game, json!({"version": 1, "triggers": []}));
    assert_eq!(parse(&game.view(None))["tick"], ticks);
    game
}

#[test]
fn each_of_a_levels_best_programs_earns_its_medal() {
    let solutions = bank::entry(3).unwrap().solutions();
    for (program, trophy) in solutions.iter().zip(["pieces", "time", "losses"]) {
        let mut game = generated(3);
        win(&mut *game, json!(program));
        assert!(game.result().unwrap().trophies.contains(&trophy), "{trophy}");
    }
}

#[test]
fn time_is_matched_within_a_tenth_and_no_further() {
    let limit = Par::of_level(1).unwrap().ticks * 11 / 10;
    assert!(first_level_won_after(limit).stage_report().trophies.contains(&"time"));
    assert!(!first_level_won_after(limit + 1).stage_report().trophies.contains(&"time"));
}

#[test]
fn a_generated_result_is_told_against_its_par() {
    let [smallest, ..] = bank::entry(0).unwrap().solutions();
    let par = smallest.pieces().count();
    let mut game = generated(0);
    win(&mut *game, json!(smallest));
    let result = game.result().unwrap();
    assert_eq!((result.value as usize, &*result.verdict), (par, "at_par"));

    let mut padded = json!(smallest);
    // A second Loop trigger never runs.
    padded["triggers"]
        .as_array_mut()
        .unwrap()
        .extend([roll("left"), always("loop", json!({"type": "jump"}))]);
    win(&mut *game, padded);
    let result = game.result().unwrap();
    assert_eq!(&*result.verdict, "over_par");
    assert!(!result.trophies.contains(&"pieces"));
    picture(&mut *game, Frame::default());
    assert_eq!(game.panel().ending.unwrap().rating.verdict, format!("It can be done in {par}"));
}

#[test]
fn a_victorys_figures_stand_while_the_run_goes_on_and_help_is_told_apart() {
    let mut game = start::<GroupPuzzle>(r#"{"level": 4}"#);
    assert_eq!(game.request("\"par\"").unwrap(), "null");
    fly(&mut *game, 9000);
    let (won, report) = (game.request("\"par\"").unwrap(), game.stage_report());
    let tick = parse(&game.view(None))["tick"].as_f64().unwrap();
    assert_eq!(parse(&won)[1]["own"], format!("{:.2} s", tick / 60.0));
    (0..200).for_each(|_| game.tick());
    assert!(parse(&game.view(None))["tick"].as_f64().unwrap() > tick);
    assert_eq!(restore::<GroupPuzzle>(&game.save()).unwrap().request("\"par\"").unwrap(), won);

    game.mark(Assist::Hint);
    let helped = game.stage_report();
    assert_eq!((report.is_unaided, helped.is_unaided, helped.trophies), (true, false, report.trophies));
}
