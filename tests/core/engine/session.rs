use curio::engine::control::Control;
use curio::engine::results::Assist;
use curio::engine::{Entry, Frame, Seat};
use curio::games::garden::CrystalGarden;
use serde_json::json;

use super::race::Race;
use crate::support::{assert_refused, edited, fly, parse, picture, restore, start};
use crate::test;

#[test]
fn undo_and_redo_visit_every_earlier_state_even_after_a_restore() {
    let mut game = start::<CrystalGarden>(r#"{"seed": "3"}"#);
    let mut hashes = Vec::new();
    for _ in 0..40 {
        hashes.push(game.hash());
        fly(&mut *game, 1);
    }
    let latest = game.hash();
    let mut game = restore::<CrystalGarden>(&game.save()).unwrap();
    assert_eq!(game.summary().assisted, []);
    for hash in hashes.iter().rev() {
        game.undo().unwrap();
        assert_eq!(game.hash(), *hash);
    }
    assert_refused(game.undo(), "nothing to undo");
    hashes.iter().for_each(|_| game.redo().unwrap());
    assert_eq!(game.hash(), latest);
    assert_refused(game.redo(), "nothing to redo");
    assert_eq!(restore::<CrystalGarden>(&game.save()).unwrap().summary().assisted, [Assist::Undo]);
}

#[test]
fn a_new_move_after_an_undo_replaces_the_future() {
    let mut game = start::<CrystalGarden>(r#"{"seed": "3"}"#);
    fly(&mut *game, 20);
    (0..6).for_each(|_| game.undo().unwrap());
    game.step(r#""stay""#, None).unwrap();
    assert!(!game.summary().can_redo);
    fly(&mut *game, 5);
    let hash = game.hash();
    fly(&mut *game, 1);
    game.undo().unwrap();
    assert_eq!((game.hash(), game.summary().steps), (hash, 20));
    restore::<CrystalGarden>(&game.save()).unwrap().verify().unwrap();
}

#[test]
fn a_hint_is_an_assist_but_a_suggestion_is_not() {
    let mut game = start::<CrystalGarden>("{}");
    game.suggest();
    assert_eq!(game.summary().assisted, []);
    game.hint();
    assert_eq!((game.summary().assisted, game.summary().steps), (vec![Assist::Hint], 0));
}

#[test]
fn a_replay_plays_to_the_same_end_and_ignores_the_player() {
    let mut game = start::<CrystalGarden>("{}");
    fly(&mut *game, 8);
    let mut replay = game.replay(false);
    replay.control(0, &Control::press("pass"));
    assert_eq!(replay.game().summary().steps, 0);
    while replay.speed() > 0.0 {
        replay.tick();
    }
    assert_eq!(replay.game().hash(), game.hash());
}

#[test]
fn seeds_keep_all_64_bits_and_any_text_is_a_seed() {
    let hash = |seed: &str| start::<CrystalGarden>(&json!({ "seed": seed }).to_string()).hash();
    assert_ne!(hash("9007199254740992"), hash("9007199254740993"));
    assert_eq!(hash(" 42 "), start::<CrystalGarden>(r#"{"seed": 42}"#).hash());
    assert_eq!(hash("rose quartz"), hash("rose quartz "));
    assert_ne!(hash("rose quartz"), hash("smoky quartz"));
    let largest = start::<CrystalGarden>(r#"{"seed": "18446744073709551615"}"#);
    assert_eq!(parse(&largest.save())["seed"], "18446744073709551615");
}

#[test]
fn options_have_defaults_may_be_text_and_are_checked() {
    let options = |given| parse(&start::<CrystalGarden>(given).options());
    assert_eq!(
        options("{}"),
        json!({"mode": "classic", "difficulty": "classic", "players": 1, "lesson": false})
    );
    assert_eq!(
        options(r#"{"difficulty": "Fierce", "players": "2", "lesson": "true"}"#),
        json!({"mode": "classic", "difficulty": "fierce", "players": 2, "lesson": true})
    );
    let attempt = |given| (Entry::of::<CrystalGarden>().start)(given, 1);
    assert_refused(
        attempt(r#"{"difficulty": "hard"}"#),
        "difficulty: \"hard\" is not one of gentle, classic, fierce",
    );
    assert_refused(attempt(r#"{"colour": "red"}"#), "colour: unknown field");
    assert_refused(attempt(r#"{"seed": 9007199254740993}"#), "seed: give it as a string");
    assert_refused(attempt("[]"), "options: expected an object");
}

#[test]
fn each_screen_drives_its_own_seat_and_bots_drive_the_rest() {
    let mut game = start::<Race>(r#"{"screens": 2}"#);
    game.control(1, &Control::press("run"));
    (0..10).for_each(|_| game.tick());
    let distances = [0, 1, 2].map(|seat| parse(&game.view(Some(Seat(seat))))["distance"].clone());
    assert_eq!(distances, [0, 10, 20]);
    assert_eq!(picture(&mut *game, Frame::default()).matches("<clipPath").count(), 2);
}

#[test]
fn an_action_that_the_game_lacks_is_ignored() {
    let mut game = start::<Race>("{}");
    game.control(0, &Control::press("sprint"));
    game.tick();
    assert_eq!(parse(&game.view(None))["distance"], 0);
}

#[test]
fn a_tap_between_two_ticks_is_not_lost() {
    let mut game = start::<Race>("{}");
    game.control(0, &Control::press("run"));
    game.control(0, &Control::Release("run".into()));
    (0..3).for_each(|_| game.tick());
    assert_eq!(parse(&game.view(None)), json!({"steps": 3, "distance": 1}));
}

#[test]
fn held_inputs_are_recorded_as_runs() {
    let mut game = start::<Race>("{}");
    for input in ["null", "null", "1", "1", "1", "null", "2"] {
        game.step(input, None).unwrap();
    }
    let inputs = &parse(&game.save())["history"]["inputs"];
    assert_eq!(inputs[0], json!({"seat": 0, "runs": [[2, null], [3, 1], [1, null], [1, 2]]}));
    assert_eq!(inputs[1], json!({"seat": 1, "runs": [[7, 2]]}));
}

#[test]
fn a_replay_that_goes_astray_ends_at_its_last_good_step_and_says_why() {
    let mut game = start::<CrystalGarden>(r#"{"seed": "3"}"#);
    fly(&mut *game, 20);
    let good = game.hash();
    fly(&mut *game, 10);
    let spoiled = edited(&game.save(), "/history/checks/20", json!("0"));
    let mut replay = restore::<CrystalGarden>(&spoiled).unwrap().replay(false);
    replay.seek(30).unwrap();
    let info = replay.info();
    assert_eq!((info.position, info.length, replay.game().hash(), replay.speed()), (20, 20, good, 0.0));
    assert!(info.fault.unwrap().starts_with("step 21 differs"));
}

#[test]
fn a_replay_notices_a_latest_state_that_its_steps_do_not_lead_to() {
    let mut game = start::<CrystalGarden>(r#"{"seed": "3"}"#);
    fly(&mut *game, 4);
    let forged = edited(&game.save(), "/latest", parse(&game.save())["start"].clone());
    let mut replay = restore::<CrystalGarden>(&forged).unwrap().replay(false);
    replay.seek(u32::MAX).unwrap();
    assert!(replay.info().fault.unwrap().contains("latest state"));
}

#[test]
fn a_replay_offers_no_undo_but_the_game_that_takes_it_over_does() {
    let mut game = start::<CrystalGarden>("{}");
    fly(&mut *game, 4);
    let mut replay = game.replay(false);
    replay.seek(2).unwrap();
    let offers = |summary: curio::engine::session::Summary| (summary.can_undo, summary.can_redo);
    assert_eq!(offers(replay.game().summary()), (false, false));
    assert_eq!(offers(replay.take_over().summary()), (true, false));
}

#[test]
fn high_contrast_draws_the_same_words_in_bold() {
    let mut game = start::<CrystalGarden>("{}");
    let [usual, firm] =
        [false, true].map(|high_contrast| picture(&mut *game, Frame { high_contrast, ..Frame::default() }));
    assert_eq!(firm.matches("<text").count(), usual.matches("<text").count());
    assert!(firm.matches("font-weight=\"700\"").count() > usual.matches("font-weight=\"700\"").count());
}
