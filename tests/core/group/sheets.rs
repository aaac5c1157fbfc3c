//! Levels of many sheets.

use curio::engine::{Game, Seat, Status, json};
use curio::games::group::rules::{Event, Failure, GoalState, GroupGame, Level, View};
use curio::games::group::words::faults::in_players_terms;
use serde_json::{Value, json};

use super::{Trial, born_at, flat, program, roll};
use crate::test;

/// A floor that ends at 12, with a door at `door`.
pub fn sheet(door: f64) -> Value {
    json!({
        "view": [-10, -4, 24, 10], "kill_y": -3, "spawners": born_at(&[(0.0, 0.5)]),
        "terrain": [{"type": "polyline", "points": [[-12, 0], [12, 0]]}],
        "finishes": [{"rect": [door, 0, 1, 2]}],
    })
}

/// The changes that give the flat level a door at 3, and these further sheets.
pub fn with_sheets(sheets: &[Value]) -> Value {
    json!({"finishes": [{"rect": [3, 0, 1, 2]}], "sheets": sheets})
}

fn changed(mut sheet: Value, field: &str, value: Value) -> Value {
    sheet[field] = value;
    sheet
}

fn refusal(changes: Value) -> curio::engine::Refusal {
    Trial::attempt(&flat(changes), &[]).err().expect("the level is refused")
}

#[test]
fn a_goal_is_met_only_once_it_is_met_on_every_sheet() {
    let mut trial = Trial::new(with_sheets(&[sheet(9.0)]), &[roll("right")]);
    let view = trial.until(130).view();
    let states: Vec<GoalState> = view.sheets.iter().map(|sheet| sheet.goals[0]).collect();
    assert_eq!(states, [GoalState::Met, GoalState::Open]);
    assert_eq!((view.goals[0], view.over, view.tally.saved), (GoalState::Open, false, 1));
    let view = trial.until(400).view();
    assert_eq!((trial.game.status(), view.over, view.tally.saved), (Status::Won, true, 2));
    assert_eq!(view.firings[0], view.sheets[0].firings[0] + view.sheets[1].firings[0]);
}

#[test]
fn a_goal_fails_when_it_fails_on_any_sheet() {
    let mut trial = Trial::new(with_sheets(&[sheet(9.0), sheet(-9.0)]), &[roll("right")]);
    let view = trial.until(900).view();
    assert_eq!(view.goals[0], GoalState::Failed(Failure::TooManyLost));
    assert_eq!((view.over, view.tally.saved, view.tally.dead), (true, 2, 1));
}

#[test]
fn each_sheet_runs_as_it_would_alone() {
    let crowd = changed(sheet(9.0), "group_size", json!(3));
    let level: Level = json::read(&flat(with_sheets(&[crowd])).to_string()).unwrap();
    let rolling = || program(&[roll("right")]).unwrap();
    let together = Trial::of(level.clone(), None, rolling()).unwrap().until(200).view();
    // A victory is the whole level's.
    let alone =
        |sheet| View { victory: None, ..Trial::of(sheet, None, rolling()).unwrap().until(200).view() };
    assert_eq!(together.sheets, level.each_sheet().into_iter().map(alone).collect::<Vec<_>>());
    assert_eq!(together.sheets[1].group_size, 3);
}

#[test]
fn events_say_which_sheet_they_are_on_and_a_goal_is_told_once() {
    let mut trial = Trial::new(with_sheets(&[sheet(9.0)]), &[roll("right")]);
    let mut told = Vec::new();
    while !trial.view().over {
        trial.game.step(&[]).unwrap();
        told.extend(trial.game.events(Seat(0)).into_iter().filter(|it| !matches!(it, Event::Unit { .. })));
    }
    let on = |index| Event::Sheet { index };
    let victory = Event::Goal { index: 0, verdict: GoalState::Met };
    assert_eq!(told, [on(0), on(1), on(0), Event::SheetWon, on(1), Event::SheetWon, victory]);
}

#[test]
fn a_save_resumes_every_sheet_and_the_hash_covers_them_all() {
    let after = |door| Trial::new(with_sheets(&[sheet(door)]), &[roll("right")]).until(200).game.clone();
    let game = after(11.0);
    let resumed = GroupGame::load(game.save(), GroupGame::RULES).unwrap();
    assert_eq!((resumed.hash(), resumed.view(Seat(0))), (game.hash(), game.view(Seat(0))));
    assert_ne!(after(4.0).hash(), game.hash());
}

#[test]
fn a_fault_names_its_sheet() {
    let buried = changed(sheet(9.0), "spawners", born_at(&[(0.0, 0.1)]));
    let refused = refusal(with_sheets(&[sheet(9.0), buried]));
    assert!(refused.to_string().ends_with("sheets[1]: spawners[0]: at: is inside a wall"), "{refused}");
    assert!(in_players_terms(refused).to_string().contains("sheet C, spawner 1"));
    let far = refusal(with_sheets(&[changed(sheet(9.0), "kill_y", json!(-2000))])).to_string();
    assert!(far.contains("sheets[0]: kill_y: must be from"), "{far}");
    let empty = refusal(with_sheets(&[changed(sheet(9.0), "group_size", json!(0))])).to_string();
    assert!(empty.contains("sheets[0]: group_size: must be from 1 to 200"), "{empty}");
}

#[test]
fn the_limits_are_those_of_the_whole_level() {
    let zones = json!(vec![json!({"type": "zone", "rect": [0, 0, 1, 1], "colour": "red"}); 33]);
    let line: Vec<[f64; 2]> = (0..2600).map(|x| [f64::from(x) / 10.0, -2.0]).collect();
    let twice = |field, value| vec![changed(sheet(9.0), field, value); 2];
    for (sheets, reason) in [
        (vec![sheet(9.0); 3], "at most 2 beside its first"),
        (twice("group_size", json!(100)), "together they have 201 units"),
        (twice("props", zones), "at most 64 props"),
        (twice("terrain", json!([{"type": "polyline", "points": line}])), "at most 5,000 points"),
    ] {
        let refused = refusal(with_sheets(&sheets)).to_string();
        assert!(refused.contains(reason), "{refused}");
    }
}

#[test]
fn a_level_of_one_sheet_writes_neither_sheets_nor_a_look() {
    let view = json::write(&Trial::new(json!({}), &[]).until(3).view());
    assert!(!view.contains("sheets") && !view.contains("look"), "{view}");
}
