use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::{DynSession, Frame, Status};
use curio::games::group::GroupPuzzle;
use serde_json::{Value, json};

use super::{always, roll, when};
use crate::support::{assert_refused, fly, parse, picture, restore, start};
use crate::test;

fn edit(game: &mut dyn DynSession, triggers: &[Value]) -> Result<Value, curio::engine::Refusal> {
    game.request(&json!({"edit": {"version": 1, "triggers": triggers}}).to_string())?;
    Ok(parse(&game.request("\"review\"")?))
}

fn press(game: &mut dyn DynSession, actions: &[&str]) {
    actions.iter().for_each(|action| game.control(0, &Control::press(action)));
}

fn run_while_it_wants_to(game: &mut dyn DynSession) {
    while game.speed() > 0.0 {
        game.tick();
    }
    picture(game, Frame::default());
}

#[test]
fn shadowed_triggers_and_ruled_out_goals_are_pointed_out() {
    let touch = |kind, side| {
        when(
            "collision",
            json!([{"type": "collider", "kind": kind, "side": side}]),
            json!([{"type": "jump"}]),
        )
    };
    let triggers =
        [touch("unit", "top"), touch("any", "sides"), touch("unit", "sides"), roll("left"), roll("right")];
    let review = edit(&mut *start::<GroupPuzzle>("{}"), &triggers).unwrap();
    let never = |after: u32| {
        json!(format!("This never runs, since trigger {after} always matches first. Move this one above it."))
    };
    assert_eq!(review["triggers"], json!([null, null, never(2), null, never(4)]));
    assert_eq!(review["goals"], json!([null, null, "the program uses Jump"]));
}

#[test]
fn stopping_or_switching_with_no_move_anywhere_is_pointed_out() {
    for action in [json!({"type": "switch_direction"}), json!({"type": "toggle_movement", "mode": "stop"})] {
        let mut game = start::<GroupPuzzle>("{}");
        let steer = always("landed", action);
        let alone = edit(&mut *game, std::slice::from_ref(&steer)).unwrap();
        assert!(alone["triggers"][0].as_str().unwrap().contains("no Move"));
        assert_eq!(edit(&mut *game, &[steer, roll("left")]).unwrap()["triggers"], json!([null, null]));
    }
}

#[test]
fn the_editor_says_how_the_units_move_and_warns_of_an_action_that_does_nothing() {
    let level = super::flat(json!({"engine": {"group_size": 1, "dash_speed": 0}}));
    let mut game = start::<GroupPuzzle>(&json!({"level": level}).to_string());
    let abilities = parse(&game.request("\"setting\"").unwrap())["abilities"].to_string();
    assert!(abilities.contains("A jump rises 1.3 widths. They cannot dash."), "{abilities}");
    let dash = always("landed", json!({"type": "dash", "direction": "up"}));
    let review = edit(&mut *game, &[roll("left"), dash]).unwrap();
    assert_eq!(review["triggers"], json!([null, "Dash does nothing on this level."]));
}

#[test]
fn a_gate_that_is_the_floor_of_its_own_plate_says_that_it_gives_way() {
    let drawn = |points: Value| {
        let gate = json!({"type": "gate", "points": points, "plate": [5, 1, 4, 1.5], "need": 2});
        let level = super::flat(json!({"props": [gate]}));
        picture(&mut *start::<GroupPuzzle>(&json!({"level": level}).to_string()), Frame::default())
    };
    assert!(drawn(json!([[5, 1], [9, 1]])).contains("gives way at 2"));
    assert!(drawn(json!([[9, 1], [9, 4]])).contains("stay on: 0/2"));
}

#[test]
fn a_small_level_is_zoomed_by_a_tap_and_panned_by_a_drag() {
    use PointerPhase::{Down, Move, Up};
    let mut game = start::<GroupPuzzle>(r#"{"level": 16}"#);
    let mut after = |width: f64, gesture: &[(PointerPhase, f64)]| {
        for &(phase, x) in gesture {
            game.control(0, &Control::Pointer(Pointer { phase, x, y: 120.0, touch: true, id: 1 }));
        }
        let drawn = picture(&mut *game, Frame { width, height: width * 0.6, ..Frame::default() });
        (parse(&game.request("\"progress\"").unwrap())["closeUp"].clone(), drawn)
    };
    let tap = [(Down, 200.0), (Up, 200.0)];
    let whole = after(390.0, &[]);
    let close = after(390.0, &tap);
    let panned = after(390.0, &[(Down, 200.0), (Move, 120.0), (Up, 120.0)]);
    assert_eq!([&whole.0, &close.0, &panned.0], [false, true, true]);
    assert!(close.1 != whole.1 && panned.1 != close.1);
    assert!(after(390.0, &tap) == whole);
    assert_eq!(after(1280.0, &[]).0, Value::Null);
}

#[test]
fn the_program_is_locked_during_a_run_and_is_saved_with_the_game() {
    let mut game = start::<GroupPuzzle>("{}");
    edit(&mut *game, &[roll("right")]).unwrap();
    assert_refused(edit(&mut *game, &[always("loop", json!({"type": "freeze"}))]), "does not offer");
    press(&mut *game, &["run"]);
    assert_refused(edit(&mut *game, &[]), "locked during a run");
    press(&mut *game, &["edit"]);
    assert_eq!(
        parse(&restore::<GroupPuzzle>(&game.save()).unwrap().request("\"draft\"").unwrap())["triggers"][0],
        roll("right")
    );
}

#[test]
fn the_debugging_aids_change_no_result() {
    let [mut plain, mut debugged] = [(); 2].map(|()| start::<GroupPuzzle>(r#"{"level": 6}"#));
    fly(&mut *plain, 1);
    fly(&mut *debugged, 1);
    press(&mut *debugged, &["tick", "tick", "inspect"]);
    run_while_it_wants_to(&mut *debugged);
    assert_eq!(parse(&debugged.view(None))["tick"], 2);
    press(&mut *debugged, &["inspect", "hold", "faster", "faster", "faster", "faster"]);
    assert!(debugged.panel().status.contains("Unit 1"));
    assert_eq!(debugged.speed(), 8.0);
    run_while_it_wants_to(&mut *debugged);
    run_while_it_wants_to(&mut *plain);
    assert_eq!((debugged.status(), debugged.hash()), (Status::Won, plain.hash()));
}

#[test]
fn victory_shows_once_and_continue_plays_on_for_the_other_goals() {
    let mut game = start::<GroupPuzzle>(r#"{"level": 6}"#);
    fly(&mut *game, 1);
    run_while_it_wants_to(&mut *game);
    assert_eq!(game.panel().ending.unwrap().title, "Level solved");
    assert_eq!(parse(&game.view(None))["goals"], json!([{"state": "met"}, {"state": "open"}]));
    press(&mut *game, &["continue"]);
    run_while_it_wants_to(&mut *game);
    assert_eq!(parse(&game.view(None))["goals"][1]["state"], "met");
    assert_eq!(restore::<GroupPuzzle>(&game.save()).unwrap().panel().ending, None);
}

#[test]
fn defeat_cannot_be_continued_and_tells_of_a_star_that_was_kept() {
    let mut game = start::<GroupPuzzle>(r#"{"level": 2}"#);
    edit(&mut *game, &[roll("right")]).unwrap();
    press(&mut *game, &["run"]);
    run_while_it_wants_to(&mut *game);
    press(&mut *game, &["continue"]);
    let ending = game.panel().ending.unwrap();
    assert!(ending.title == "Too many came home" && ending.story.contains("star is yours"));
    assert!(ending.buttons.iter().all(|button| button.action != "continue"));
}

#[test]
fn a_run_that_brings_too_many_home_is_not_called_close() {
    let mut game = start::<GroupPuzzle>(r#"{"level": 2}"#);
    edit(&mut *game, &[roll("right")]).unwrap();
    press(&mut *game, &["run"]);
    run_while_it_wants_to(&mut *game);
    let rating = game.panel().ending.unwrap().rating;
    assert_eq!((&*rating.figure, &*rating.unit, rating.meter), ("2", "units home", None));
}
