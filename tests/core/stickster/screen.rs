use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::{DynSession, Frame, Game, Seat};
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::stickster::rules::{Body, Hunt, Location, Mood, State};
use serde_json::json;

use super::{Scene, at};
use crate::support::{assert_refused, edited, fly, parse, picture, restore, start};
use crate::test;

fn showing(scene: Scene) -> Box<dyn DynSession> {
    let hunt = scene.play().hunt;
    let record = edited(&start::<ScreamOfTheStickster>("{}").save(), "/latest/state", json!(hunt.save()));
    restore::<ScreamOfTheStickster>(&edited(&record, "/latest/hash", json!(format!("{:x}", hunt.hash()))))
        .unwrap()
}

pub fn ticks(game: &mut dyn DynSession, count: u32) {
    (0..count).for_each(|_| game.tick());
}

pub fn hold(game: &mut dyn DynSession, action: &str, count: u32) {
    game.control(0, &Control::press(action));
    ticks(game, count);
    game.control(0, &Control::Release(action.into()));
}

fn location(game: &dyn DynSession) -> Location {
    serde_json::from_value(parse(&game.view(None))["me"].clone()).unwrap()
}

#[test]
fn worlds_that_differ_only_out_of_sight_look_and_sound_the_same() {
    let perceived = |scene: Scene| {
        let mut game = showing(scene);
        hold(&mut *game, "fire", 25);
        (game.view(None), picture(&mut *game, Frame::default()), game.take_cues(), game.mood(), game.panel())
    };
    let world =
        |friend: Location, him: Location| Scene::new(&[friend]).dig(friend, '.').dig(him, '.').target(him);
    let usual = perceived(world(at(30, 10), at(10, 18)));
    assert_eq!(perceived(world(at(12, 30), at(11, 19)).dig(at(12, 12), '.').dig(at(14, 13), '3')), usual);
    assert_ne!(perceived(world(at(5, 10), at(10, 18))).1, usual.1);
}

#[test]
fn a_turn_pressed_a_tile_early_or_late_still_takes_the_side_passage() {
    for running in [3, 20, 29, 33] {
        let mut game = showing(Scene::new(&[]).dig(at(12, 11), '.'));
        hold(&mut *game, "e", running);
        hold(&mut *game, "n2", 60);
        assert_eq!(location(&*game), at(12, 11), "after running for {running}");
    }
}

#[test]
fn a_tap_is_never_lost_and_a_tap_backward_only_turns() {
    let mut game = showing(Scene::new(&[]).dig(at(11, 11), '.'));
    hold(&mut *game, "e", 0);
    ticks(&mut *game, 3);
    hold(&mut *game, "w", 0);
    ticks(&mut *game, 30);
    assert_eq!(
        (location(&*game), &parse(&game.view(None))["me"]["figure"]["facing"]),
        (at(11, 10), &json!("w"))
    );

    for _ in 0..2 {
        hold(&mut *game, "fire", 0);
        ticks(&mut *game, 4);
    }
    ticks(&mut *game, 30);
    assert_eq!(parse(&game.view(None))["me"]["dots"], 4);
}

#[test]
fn the_left_stick_moves_and_the_right_fires_on_letting_go() {
    let mut game = showing(Scene::new(&[]));
    let mut touch = |id, phase, x, y| {
        game.control(0, &Control::Pointer(Pointer { phase, x, y, touch: true, id }));
        game.tick();
        parse(&game.view(None))
    };
    touch(1, PointerPhase::Down, 100.0, 500.0);
    assert_eq!(touch(1, PointerPhase::Move, 130.0, 505.0)["me"]["x"], 11);
    touch(2, PointerPhase::Down, 800.0, 500.0);
    assert_eq!(touch(2, PointerPhase::Move, 760.0, 478.0)["me"]["dots"], 6);
    assert_eq!(touch(2, PointerPhase::Up, 760.0, 478.0)["dots"][0]["way"], "w");
}

#[test]
fn a_tap_on_the_left_climbs_and_a_drag_does_not() {
    let level_after = |stray: f64| {
        let mut game = showing(Scene::new(&[]).ladder(at(10, 10)));
        for (phase, y) in [(PointerPhase::Down, 0.0), (PointerPhase::Move, stray), (PointerPhase::Up, 0.0)] {
            game.control(0, &Control::Pointer(Pointer { phase, x: 100.0, y: 500.0 + y, touch: true, id: 1 }));
        }
        game.tick();
        location(&*game).level
    };
    assert_eq!((level_after(4.0), level_after(30.0)), (2, 1));
}

#[test]
fn each_of_two_players_has_the_sticks_in_their_own_half() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"players": 2, "bots": 0}"#);
    assert_eq!(picture(&mut *game, Frame { touch: true, ..Frame::default() }).matches(">fire<").count(), 2);
    let mut dots_after_a_tap = |x| {
        for phase in [PointerPhase::Down, PointerPhase::Up] {
            game.control(0, &Control::Pointer(Pointer { phase, x, y: 500.0, touch: true, id: 1 }));
        }
        ticks(&mut *game, 15);
        [0, 1].map(|seat| parse(&game.view(Some(Seat(seat))))["me"]["dots"].clone())
    };
    assert_eq!(dots_after_a_tap(900.0), [6, 5]);
    assert_eq!(dots_after_a_tap(400.0), [5, 5]);
}

#[test]
fn a_kill_and_a_death_are_told_over_the_player_s_head() {
    let mut game = showing(Scene::new(&[]).target(at(14, 10)));
    hold(&mut *game, "fire", 45);
    assert!(picture(&mut *game, Frame::default()).contains("You got him! +1"));

    let mut game = showing(Scene::new(&[]).him(at(11, 10), Mood::Hunting));
    ticks(&mut *game, 170);
    assert!(picture(&mut *game, Frame::default()).contains("He ate you."));
    ticks(&mut *game, 40);
    assert!(!picture(&mut *game, Frame::default()).contains("He ate you."));
}

#[test]
fn the_command_line_completes_and_runs_each_command() {
    let mut game = showing(Scene::new(&[at(12, 10), at(30, 10)]).ladder(at(10, 10)));
    let mut ask = |kind: &str, line: &str| {
        game.request(&json!({ kind: line }).to_string()).map(|answer| parse(&answer))
    };
    assert_eq!(ask("complete", "w"), Ok(json!(["Who"])));
    assert_eq!(ask("complete", "kick "), Ok(json!(["Kick Biro", "Kick Quill"])));
    assert_eq!((ask("enter", "help"), ask("enter", "Kick")), (Ok(json!("help")), Ok(json!("choose_guest"))));
    assert_refused(ask("enter", "dance"), "\"dance\" is not a command");
    assert_refused(ask("enter", "kick Blue"), "no \"Blue\" to kick");
    for line in ["who", "say <b>hi</b>", "k quill", "DOWN", "help me"] {
        ask("enter", line).unwrap();
    }
    ticks(&mut *game, 3);
    let drawn = picture(&mut *game, Frame::default());
    assert!(drawn.contains("Blue: help me"));
    assert!(
        drawn.contains("In view: Biro.")
            && drawn.contains("Blue: &lt;b>hi&lt;/b>")
            && drawn.contains("Quill was sent home.")
    );
    assert_eq!((location(&*game).level, parse(&game.view(None))["roster"].as_array().unwrap().len()), (2, 2));
}

#[test]
fn a_sound_out_of_sight_has_a_caption_and_a_side() {
    let mut game = showing(Scene::new(&[at(30, 10)]).him(at(31, 10), Mood::Hunting));
    game.tick();
    assert!(picture(&mut *game, Frame::default()).contains("far SCREAM, E"));
    let cue = json!(game.take_cues()[0]);
    assert!(cue["pan"].as_f64() > Some(0.5) && cue["echo"] == 1.0);
}

#[test]
fn the_lesson_waits_for_each_thing_to_be_done() {
    let mut game = showing(Scene::new(&[]).with(|state| state.lesson = true));
    let prompt = |game: &mut dyn DynSession| game.panel().note.unwrap().text;
    ticks(&mut *game, 600);
    assert!(prompt(&mut *game).starts_with("1/6 · Move with"));
    hold(&mut *game, "e", 90);
    assert!(prompt(&mut *game).contains("to shoot"));
    hold(&mut *game, "fire", 1);
    assert!(prompt(&mut *game).contains("red arrow"));
}

#[test]
fn the_lesson_says_so_when_he_has_caught_you() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"lesson": true, "seed": "1"}"#);
    hold(&mut *game, "fire", 1);
    let is_told = (0..120).any(|_| {
        ticks(&mut *game, 60);
        game.panel().note.is_some_and(|note| note.text.contains("He caught you"))
    });
    assert!(is_told);
    let labels: Vec<String> = game.panel().buttons.into_iter().map(|button| button.label).collect();
    assert_eq!(labels, ["Climb up", "Climb down"]);
}

#[test]
fn the_splash_runs_on_by_itself_unless_the_result_is_asked_for() {
    let mut game = showing(Scene::new(&[]).with(|state| state.now = 35_999));
    ticks(&mut *game, 5);
    assert!(picture(&mut *game, Frame::default()).contains("Nobody wins"));
    assert_eq!(game.panel().ending, None);
    hold(&mut *game, "result", 0);
    assert_eq!(game.panel().ending.unwrap().title, "Nobody wins");
    hold(&mut *game, "next", 600);
    assert_eq!(
        (game.panel().ending, game.speed(), &parse(&game.view(None))["round"]),
        (None, 1.0, &json!(2))
    );
}

#[test]
fn the_ending_explains_a_tie() {
    let story = |mine| {
        let mut game = showing(Scene::new(&[at(20, 10)]).with(|state| {
            state.now = 35_999;
            state.ranking = vec![Seat(1), Seat(0)];
            state.players[0].tally.score = mine;
            state.players[1].tally.score = 3;
        }));
        ticks(&mut *game, 5);
        hold(&mut *game, "result", 0);
        game.panel().ending.unwrap().story
    };
    assert!(story(3).contains("got there first") && !story(2).contains("got there first"));
}

#[test]
fn in_the_lesson_the_pilot_wakes_him() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"lesson": true}"#);
    fly(&mut *game, 3000);
    assert!(parse(&game.view(None))["levels"].as_u64() > Some(1));
}

/// The lesson's note at its fifth step, which is about ladders. Two levels are open.
fn ladder_lesson(own_level: u8, his_level: u8) -> String {
    let mut game = start::<ScreamOfTheStickster>(r#"{"lesson": true, "seed": "54"}"#);
    while parse(&game.view(None))["levels"] == 1 {
        fly(&mut *game, 30);
    }
    let mut state: State = serde_json::from_value(parse(&game.save())["latest"]["state"].clone()).unwrap();
    let standing = |x, level| Body::standing(Location::new(x, 2, level), 0);
    state.players[0].body = standing(2, own_level);
    state.stickster.body = standing(40, his_level);
    state.stickster.mood = Mood::Asleep;
    let hunt = Hunt::load(state, Hunt::RULES).unwrap();
    let record = edited(&game.save(), "/latest/state", json!(hunt.save()));
    let record = edited(&record, "/latest/hash", json!(format!("{:x}", hunt.hash())));
    let record = edited(&record, "/latest/notes/0/lesson/step", json!(4));
    let mut game = restore::<ScreamOfTheStickster>(&record).unwrap();
    ticks(&mut *game, 31);
    game.panel().note.unwrap().text
}

#[test]
fn the_lesson_sends_you_to_a_ladder_that_exists_and_leads_his_way() {
    assert_eq!(
        ladder_lesson(1, 2),
        "5/6 · He is below you. Find a ladder in a hole, stand on it and press {down}."
    );
    assert_eq!(
        ladder_lesson(2, 1),
        "5/6 · He is above you. Find a ladder with no hole, stand on it and press {up}."
    );
    assert!(ladder_lesson(2, 2).starts_with("5/6 · He is on your level."));
}

#[test]
fn a_lesson_for_two_gives_both_players_their_keys() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"lesson": true, "players": 2}"#);
    let first = game.panel().note.unwrap().text;
    assert!(first.contains("Blue moves with {n}") && first.contains("Green with {n2}"), "{first}");
    hold(&mut *game, "fire", 2);
    let later = game.panel().note.unwrap().text;
    assert!(!later.contains("your tracker"), "{later}");
}
