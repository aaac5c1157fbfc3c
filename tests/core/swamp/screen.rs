use curio::engine::control::{Control, Pointer, PointerPhase, Press};
use curio::engine::grid::Direction;
use curio::engine::panel::NoteKind;
use curio::engine::{DynSession, Frame, Game, Status};
use curio::games::swamp::GhostInTheSwamp;
use curio::games::swamp::modes::Swamp;
use curio::games::swamp::rules::{Boat, Input, Item, State, lessons};
use serde_json::json;

use super::{Scene, at, scene, strip};
use crate::canvas::{Canvas, sized};
use crate::support::{edited, fly, hear, parse, pause, picture, restore, start};
use crate::test;

pub fn showing(scene: Scene) -> Box<dyn DynSession> {
    session_of(&Swamp::load(scene.0.into(), Swamp::RULES).unwrap())
}

pub fn session_of(game: &Swamp) -> Box<dyn DynSession> {
    let record = edited(&start::<GhostInTheSwamp>("{}").save(), "/latest/state", json!(game.save()));
    restore::<GhostInTheSwamp>(&edited(&record, "/latest/hash", json!(format!("{:x}", game.hash())))).unwrap()
}

pub fn press(game: &mut dyn DynSession, actions: &[&str]) {
    actions.iter().for_each(|action| game.control(0, &Control::press(action)));
}

fn hold(game: &mut dyn DynSession, action: &str) {
    picture(game, Frame::default());
    game.control(0, &Control::Press(Press { action: action.into(), repeat: true, shift: false }));
}

fn lesson(number: i32) -> Scene {
    Scene(lessons::begin(number))
}

pub fn note(game: &mut dyn DynSession) -> String {
    game.panel().note.unwrap().text
}

/// Points at words on the canvas.
fn point_at(game: &mut dyn DynSession, words: &str, phase: PointerPhase) {
    let drawn = picture(game, Frame::default());
    let element = drawn[..drawn.find(words).unwrap()].rsplit("<text").next().unwrap();
    let [x, y] = [1, 3].map(|index| element.split('"').nth(index).unwrap().parse::<f64>().unwrap());
    game.control(0, &Control::Pointer(Pointer { phase, x: x + 5.0, y: y - 5.0, touch: false, id: 0 }));
}

#[test]
fn a_tag_gives_the_cost_then_the_sum_and_a_click_uses_it() {
    let mut game = showing(strip("@ - - S^").possessed());
    assert!(!picture(&mut *game, Frame::default()).contains("side −1"));
    point_at(&mut *game, "Spook 2: mana 3 → 1", PointerPhase::Move);
    assert!(picture(&mut *game, Frame::default()).contains("Scout 2, ghost +1, side −1"));
    point_at(&mut *game, "Spook 2", PointerPhase::Down);
    assert_eq!(parse(&game.view(None))["spooked"], 1);
}

#[test]
fn on_a_cramped_board_a_tag_is_brief_and_the_panel_gives_the_sum() {
    let mut game = showing(strip("@ - - S^ - - - - - - - - - -").possessed());
    let cramped = Frame { width: 390.0, height: 320.0, ..Frame::default() };
    picture(&mut *game, cramped.clone());
    press(&mut *game, &["power"]);
    let drawn = picture(&mut *game, cramped.clone());
    assert!(drawn.contains("Spook: 2 mana") && !drawn.contains("side −1"));
    assert!(game.panel().prompt.starts_with("►\u{a0}Scout 2, ghost +1, side −1."));
    let mut poor = showing(strip("@ - - S^ - - - - - - - - - -").possessed().mana(1));
    assert!(picture(&mut *poor, cramped).contains("Spook: 2 mana"));
    press(&mut *poor, &["power"]);
    assert!(poor.panel().prompt.contains("side −1. That leaves mana at -1."));
}

#[test]
fn the_gauge_counts_down_to_drag_once_it_is_near() {
    let drawn = |steps| picture(&mut *showing(strip("@").with(|it| it.step_count = steps)), Frame::default());
    assert!(!drawn(13).contains("slows in") && drawn(14).contains("slows in 7 turns"));
}

#[test]
fn a_click_steps_toward_a_cell_or_spooks_the_human_on_it() {
    let mut results = Vec::new();
    for x in (0..960).step_by(20) {
        let mut game = showing(scene(&["- - @ - - S> - -"]));
        game.control(
            0,
            &Control::Pointer(Pointer {
                phase: PointerPhase::Down,
                x: x.into(),
                y: 360.0,
                touch: true,
                id: 0,
            }),
        );
        results.push(parse(&game.view(None))["you"]["x"].as_i64().unwrap());
    }
    results.dedup();
    // Past the human comes a gap, where a finger only reads him, and then his tag.
    assert_eq!(results, [2, 1, 2, 3, 5, 2, 5, 3, 2]);
}

#[test]
fn a_power_is_space_then_a_direction_or_shift_with_it() {
    let mut spaced = showing(strip("@ - S>"));
    let mut shifted = showing(strip("@ - S>"));
    press(&mut *spaced, &["power", "right"]);
    shifted.control(0, &Control::Press(Press { action: "right".into(), repeat: false, shift: true }));
    assert_eq!((parse(&spaced.view(None))["spooked"].clone(), spaced.hash()), (json!(1), shifted.hash()));
    press(&mut *spaced, &["power"]);
    assert!(note(&mut *spaced).contains("no power to use"));
}

#[test]
fn a_refused_step_says_why_and_what_would_work() {
    let mut game = showing(strip("@ - S<"));
    press(&mut *game, &["right"]);
    assert_eq!(
        note(&mut *game),
        "He sees you, so you cannot step toward him. Press {power} first, to Spook."
    );
    assert_eq!(game.take_cues()[0].caption, "refused");
}

#[test]
fn a_losing_move_must_be_asked_for_twice_and_never_by_a_held_or_hammered_key() {
    let mut game = showing(scene(&["- - - S<", "@ . . ."]).mana(0));
    for time in (0..1000).step_by(200) {
        press(&mut *game, &["up"]);
        [time, time + 199].into_iter().for_each(|time| {
            picture(&mut *game, Frame { time: Some(time.into()), ..Frame::default() });
        });
    }
    hold(&mut *game, "up");
    assert_eq!((game.status(), game.panel().note.unwrap().kind), (Status::Playing, NoteKind::Warning));
    press(&mut *game, &["up"]);
    assert!(picture(&mut *game, Frame::default()).contains("Seen with no mana"));
    assert!(game.panel().ending.unwrap().story.starts_with("The Scout saw you"));
}

#[test]
fn a_held_key_stops_where_a_power_appears() {
    let mut game = showing(scene(&["@ - - - -", ". . H . .", ". . . . ."]).possessed());
    (0..4).for_each(|_| hold(&mut *game, "right"));
    assert_eq!(parse(&game.view(None))["you"], json!({"x": 2, "y": 0}));
}

#[test]
fn on_an_upright_screen_keys_and_hints_follow_the_turned_board() {
    let mut game = showing(scene(&["@ - - -"]));
    picture(&mut *game, Frame { width: 390.0, height: 600.0, ..Frame::default() });
    game.hint();
    assert!(note(&mut *game).starts_with("Step down: "));
    press(&mut *game, &["down"]);
    assert_eq!(parse(&game.view(None))["you"], json!({"x": 1, "y": 0}));
}

#[test]
fn the_mana_engine_and_a_closed_harbor_are_spelled_out() {
    let game = scene(&["- @ . . . T?", ". . . . . .", ". . . - H ."]).all_lit();
    let game = game.with(|world| (world.harbors[0].closed, world.harbors[0].wear) = (true, 7));
    let drawn = picture(&mut *showing(game), Frame::default());
    assert!(drawn.contains("+25% a turn, 2 harbors lit") && drawn.contains("opens in 7"));
}

#[test]
fn with_all_three_items_the_aim_prices_the_voyage() {
    let mut game = showing(Scene(State::generate(1)).holding(&Item::ALL).mana(1));
    assert_eq!(
        game.panel().aim,
        "Sail to the flag: it needs 2 mana, you have 1. Re-enter the harbor to move the ship."
    );
    let mut game = showing(Scene(State::generate(1)).holding(&Item::ALL).mana(6));
    assert_eq!(game.panel().aim, "You have the mana: follow the course.");
    let mut game = showing(strip("@").with(|world| world.dinghy = Some(at(1, 0))));
    assert!(game.panel().aim.starts_with("Board the dinghy"));
}

#[test]
fn a_lost_lesson_is_tried_again() {
    let mut game = start::<GhostInTheSwamp>(r#"{"lesson": true}"#);
    while game.panel().heading != "Lesson 4 of 5" {
        fly(&mut *game, 1);
    }
    let begun = game.hash();
    press(&mut *game, &["right", "right", "left", "right", "left", "right"]);
    pause(&mut *game);
    press(&mut *game, &["right"]);
    assert_eq!((game.status(), game.panel().buttons[0].label.as_str()), (Status::Playing, "Try again"));
    press(&mut *game, &["next"]);
    assert_eq!(game.hash(), begun);
}

#[test]
fn a_lesson_that_cannot_be_finished_is_tried_again() {
    let mut landed_back = showing(lesson(4));
    press(&mut *landed_back, &["right", "power", "left"]);
    let out_of_ghosts = showing(lesson(4).with(|world| world.ghost_supply = 0).walk("<"));
    for (mut game, cause) in [(landed_back, "wrong shore"), (out_of_ghosts, "last dinghy")] {
        assert!(note(&mut *game).contains(cause), "{cause}");
        assert_eq!(game.panel().buttons[0].label, "Try again");
        press(&mut *game, &["next"]);
        assert_eq!(game.hash(), showing(lesson(4)).hash());
    }
}

#[test]
fn a_setback_in_a_lesson_is_no_dead_end() {
    let far_shore = lesson(4).walk(">>").play(Input::Power(Direction::Right));
    assert_eq!((lesson(4).walk("<").next_lesson(), far_shore.next_lesson()), (None, None));
    // Nobody comes ashore in the last lesson with less than 1 mana.
    assert_eq!(lesson(5).mana(1).last_voyage().unwrap().mana_needed, 1);
}

#[test]
fn a_hint_on_an_empty_board_does_not_speak_of_being_seen() {
    let mut game = showing(lesson(4).walk("<"));
    game.hint();
    assert!(note(&mut *game).ends_with("until a dinghy comes."));
}

#[test]
fn the_second_lesson_calls_for_a_spook_only_from_behind() {
    for (facing, words) in [
        (Direction::Left, "He faces you"),
        (Direction::Up, "You are at his side"),
        (Direction::Right, "Now click “Spook”"),
    ] {
        let game = lesson(2).with(|world| (world.you, world.humans[0].facing) = (at(1, 1), Some(facing)));
        assert!(note(&mut *showing(game)).starts_with(words), "{words}");
    }
}

#[test]
fn a_closed_harbor_says_when_it_opens_clear_of_the_ship() {
    let mut game = showing(lesson(5).walk(">vvv^v"));
    let drawn = picture(&mut *game, Frame::default());
    assert!(drawn.contains("opens in 18"));
    point_at(&mut *game, "opens in 18", PointerPhase::Down);
    assert_eq!(note(&mut *game), "That harbor is closed, and opens in 18 turns.");
}

#[test]
fn a_dinghy_counts_safe_steps_in_place_of_mana() {
    let game = scene(&["- - - - - - @", ". . . . . . ."]).mana(0);
    let game = game.with(|world| (world.you, world.boat) = (at(0, 1), Some(Boat::Dinghy)));
    assert_eq!(game.reach().into_iter().map(|(_, left)| left).collect::<Vec<_>>(), [4, 3, 2, 1, 0]);
}

#[test]
fn tags_and_gauges_promise_no_more_than_is_so() {
    let game = scene(&["- @ H ."]).possessed().with(|world| world.scores[0] = 75);
    let drawn = picture(&mut *showing(game), Frame::default());
    for words in ["Light the lantern", "Rum 75/80", "Not charging"] {
        assert!(drawn.contains(words), "{words}");
    }
}

#[test]
fn a_warning_gives_way_to_the_prompt_while_powers_are_armed() {
    let mut game = showing(strip("@ - S<"));
    assert!(note(&mut *game).contains("sees you"));
    press(&mut *game, &["power"]);
    assert!(game.panel().note.is_none());
}

#[test]
fn what_is_read_out_names_the_watcher_the_power_and_its_cost() {
    let mut game = showing(strip("@ - - S<"));
    assert_eq!(hear(&mut *game, "read_threats"), "Scout facing left, 3 right, sees you.");
    assert_eq!(hear(&mut *game, "read_moves"), "Powers: Spook the Scout right for 2 mana. Steps: left.");
    assert!(
        hear(&mut *game, "read_goals").contains("Scout facing left, 3 right; a walk of 3, starting right.")
    );
    hear(&mut *game, "look");
    assert!(hear(&mut *game, "right").starts_with("Boardwalk, watched."));
    assert!(hear(&mut *game, "look_next").starts_with("Scout facing left, boardwalk."));
    assert!(hear(&mut *game, "power").starts_with("Which way?"));
    let turn = hear(&mut *game, "right");
    assert!(turn.starts_with("You Spook. The Scout flees. Rum ") && turn.contains("Mana 1."), "{turn}");
}

#[test]
fn every_lesson_is_announced_and_reading_does_not_skip_one() {
    let mut game = start::<GhostInTheSwamp>(r#"{"lesson": true}"#);
    picture(&mut *game, Frame::default());
    assert!(game.panel().speech.unwrap().text.starts_with("Lesson 1 of 5."));
    while game.suggest() != r#""next""# {
        fly(&mut *game, 1);
    }
    assert!(hear(&mut *game, "read_turn").ends_with("Press {next} to go on."));
    assert_eq!(game.panel().heading, "Lesson 1 of 5");
    assert!(hear(&mut *game, "next").contains("Get in line behind him."));
}

#[test]
fn the_fourth_lesson_leads_aboard_and_then_to_the_far_shore() {
    let mut game = showing(lesson(4));
    let drawn = |game: &mut dyn DynSession| Canvas::of(game, &Frame::default());
    let count = |canvas: &Canvas, name| canvas.sprites.iter().filter(|(it, _)| *it == name).count();
    assert!(note(&mut *game).contains("Step right, into the dinghy"));
    assert_eq!(count(&drawn(&mut *game), "pointer"), 0, "no pip points away from the dinghy");
    assert!(count(&drawn(&mut *game), "course") >= 3);

    press(&mut *game, &["right"]);
    assert!(note(&mut *game).contains("toward the shore that has the harbor."));
    assert!(!drawn(&mut *game).says("Land"), "no tag leads back to the first shore");
}

#[test]
fn doing_just_what_the_fourth_lesson_says_finishes_it_on_a_turned_board_too() {
    for frame in [Frame::default(), sized(390.0, 600.0)] {
        let mut game = showing(lesson(4));
        for _ in 0..8 {
            let drawn = Canvas::of(&mut *game, &frame);
            let said = note(&mut *game);
            match said.split([' ', ',', ':', '“', '”']).collect::<Vec<_>>()[..] {
                ["Step", way, ..] => press(&mut *game, &[way]),
                ["Now", "click", "", power, ..] => {
                    let is_tag = |text: &str| text.starts_with(power) && text != "Light a harbor";
                    let tag = drawn.words.iter().rfind(|words| is_tag(&words.text)).unwrap();
                    let (x, y) = tag.place.center().into();
                    let click = Pointer { phase: PointerPhase::Down, x, y, touch: false, id: 0 };
                    game.control(0, &Control::Pointer(click));
                }
                _ => break,
            }
        }
        assert_eq!(parse(&game.view(None))["outcome"], "learned");
    }
}

#[test]
fn the_fourth_lesson_does_not_speak_of_a_dinghy_that_has_gone() {
    let mut game = showing(lesson(4).walk("<"));
    assert!(note(&mut *game).starts_with("The dinghy has gone."));
}

#[test]
fn a_dinghy_that_you_can_board_has_a_pip_like_any_other_step() {
    let pips = |scene| {
        let sprites = Canvas::of(&mut *showing(scene), &Frame::default()).sprites;
        sprites.iter().filter(|(name, _)| *name == "pointer").count()
    };
    assert_eq!((pips(strip("@")), pips(strip("@").with(|world| world.dinghy = Some(at(1, 0))))), (1, 2));
}

#[test]
fn the_threats_name_the_lit_harbor_that_an_engineer_makes_for() {
    let threats = |is_lit| {
        let board = scene(&["- @ . . . . . .", ". . . . . . . .", ". H - E? - - H ."]);
        let sent = board.with(|world| world.harbors[1].lit = is_lit).sending(0, at(5, 2));
        hear(&mut *showing(sent), "read_threats")
    };
    assert_eq!(
        threats(true),
        "Nobody is near. An Engineer is heading for the lit harbor at row 3, column 7."
    );
    assert_eq!(threats(false), "Nobody is near.");
}
