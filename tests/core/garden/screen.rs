use curio::engine::control::{Control, Press};
use curio::engine::panel::NoteKind;
use curio::engine::{DynSession, Frame, Game};
use curio::games::garden::CrystalGarden;
use curio::games::garden::rules::Side::{Foe, Keeper};
use serde_json::json;

use super::{Scene, at};
use crate::canvas::{Canvas, sized};
use crate::support::{edited, fly, hear, parse, picture, restore, start};
use crate::test;

pub fn showing(scene: Scene) -> Box<dyn DynSession> {
    let game = scene.play(&[]).0;
    let record = edited(&start::<CrystalGarden>("{}").save(), "/latest/state", json!(game.save()));
    restore::<CrystalGarden>(&edited(&record, "/latest/hash", json!(format!("{:x}", game.hash())))).unwrap()
}

pub fn press(game: &mut dyn DynSession, actions: &[&str]) {
    actions.iter().for_each(|action| game.control(0, &Control::press(action)));
}

fn shift_button(game: &mut dyn DynSession) -> String {
    game.panel().buttons[0].label.clone()
}

#[test]
fn the_marker_starts_on_your_row_and_stops_at_the_edge() {
    let mut game = showing(Scene::new(at(1, 5), at(15, 15)));
    press(&mut *game, &["pass"]);
    assert_eq!(shift_button(&mut *game), "Shift and ride");
    press(&mut *game, &["up", "up", "up", "down", "down"]);
    assert_eq!(shift_button(&mut *game), "Shift row 3");
}

#[test]
fn a_held_key_never_carries_into_the_next_phase() {
    let repeat = |action: &str| Control::Press(Press { action: action.into(), repeat: true, shift: false });
    let mut game = showing(Scene::new(at(4, 5), at(15, 15)));
    press(&mut *game, &["down"]);
    game.control(0, &repeat("down"));
    game.control(0, &repeat("pass"));
    assert_eq!(shift_button(&mut *game), "Shift and ride");
    press(&mut *game, &["down"]);
    game.control(0, &repeat("down"));
    assert_eq!(shift_button(&mut *game), "Shift row 8");
}

#[test]
fn a_refused_move_says_why_in_words_and_sound() {
    let mut game = showing(Scene::new(at(0, 0), at(15, 15)).shade(at(0, 1), 0));
    press(&mut *game, &["right"]);
    assert_eq!(
        game.panel().note.unwrap().text,
        "The Keeper cannot step onto black. Go round, or shift it away."
    );
    assert_eq!(game.take_cues()[0].caption, "refused");
}

#[test]
fn the_warning_gives_the_odds_when_the_rogue_is_near() {
    let black = [at(0, 5), at(1, 5), at(15, 0), at(9, 0)].map(|cell| (cell, 0));
    let note =
        |score| showing(Scene::new(at(2, 5), at(9, 9)).shades(&black).standing(Foe, score, 0)).panel().note;
    assert_eq!(note(157), None);
    let warning = note(158).unwrap();
    assert_eq!(warning.kind, NoteKind::Warning);
    assert!(
        warning.text.contains("from 1 of 3 entrances") && warning.text.contains("The Garden slides first")
    );
}

#[test]
fn a_ride_into_danger_is_warned_of_before_it_is_previewed() {
    let scene = Scene::new(at(5, 15), at(9, 9)).shade(at(4, 0), 0).standing(Foe, 240, 0);
    let mut game = showing(scene);
    press(&mut *game, &["pass"]);
    let panel = game.panel();
    assert!(panel.note.unwrap().text.contains("After this shift, it can reach you from 1 of"));
    assert_eq!(panel.buttons.iter().find(|button| button.primary).unwrap().label, "Skip");
}

#[test]
fn the_meter_counts_the_fewest_turns_until_the_rogue() {
    for (score, words) in [(0, "Rogue in 3+ turns"), (157, "Rogue in 2+ turns"), (158, "Rogue may come now")]
    {
        let mut game = showing(Scene::new(at(2, 5), at(9, 9)).standing(Foe, score, 0));
        let drawn = picture(&mut *game, Frame::default());
        assert!(drawn.contains(words) && drawn.contains(&format!("{} to go", 250 - score)), "{score}");
    }
}

#[test]
fn a_lesson_never_hides_the_warning() {
    let scene = Scene::new(at(1, 5), at(9, 9)).shade(at(0, 5), 0).standing(Foe, 240, 0);
    let mut game = showing(scene.with(|state| state.lesson = true));
    press(&mut *game, &["pass"]);
    assert_eq!(game.panel().note.unwrap().kind, NoteKind::Warning);
}

#[test]
fn the_picture_never_gives_the_third_portal_away() {
    let drawn = |portal| {
        let scene = Scene::new(at(2, 5), at(9, 9)).standing(Foe, 500, 2);
        let mut game = showing(scene.with(|state| state.third_portal = portal));
        press(&mut *game, &["pass"]);
        (picture(&mut *game, Frame::default()), game.suggest())
    };
    assert_eq!(drawn(at(9, 2)), drawn(at(14, 9)));
}

#[test]
fn the_ending_waits_for_the_rogue_unless_a_key_cuts_it_short() {
    let mut game = showing(Scene::new(at(1, 5), at(9, 9)).shade(at(0, 5), 0).standing(Foe, 240, 0));
    press(&mut *game, &["pass", "pass"]);
    assert_eq!(game.panel().ending, None);
    press(&mut *game, &["pass"]);
    assert_eq!(game.panel().ending.unwrap().title, "The Rogue found you");
    assert_eq!(parse(&game.view(None))["third_portal"], json!({"x": 11, "y": 6}));
}

#[test]
fn the_lesson_moves_on_with_play_and_back_with_undo() {
    let mut game = start::<CrystalGarden>(r#"{"lesson": true, "difficulty": "gentle"}"#);
    let first = game.panel().note.unwrap();
    assert_eq!(first.kind, NoteKind::Lesson);
    press(&mut *game, &["right"]);
    assert!(
        restore::<CrystalGarden>(&game.save())
            .unwrap()
            .panel()
            .note
            .unwrap()
            .text
            .contains("carries you along")
    );
    game.undo().unwrap();
    assert_eq!(game.panel().note.unwrap(), first);
    assert_eq!(start::<CrystalGarden>("{}").panel().note, None);
}

#[test]
fn skip_is_put_forward_when_the_foe_holds_the_marked_row() {
    let mut game = showing(Scene::new(at(4, 5), at(4, 9)));
    let primary = |game: &mut dyn DynSession| {
        game.panel().buttons.iter().find(|button| button.primary).unwrap().action.clone()
    };
    press(&mut *game, &["pass"]);
    assert_eq!(primary(&mut *game), "pass");
    press(&mut *game, &["down"]);
    assert_eq!(primary(&mut *game), "shift");
}

#[test]
fn the_cursor_reads_every_square_as_the_view_has_it_and_plays_nothing() {
    let mut game = start::<CrystalGarden>("{}");
    let before = game.hash();
    let board = curio::games::garden::rules::Garden::load(
        serde_json::from_value(parse(&game.save())["latest"]["state"].clone()).unwrap(),
        curio::games::garden::rules::Garden::RULES,
    )
    .unwrap()
    .view(curio::engine::Seat(0))
    .board;
    let mut heard = hear(&mut *game, "look").replace("Reading cursor, until {look}. ", "");
    for row in 0..16 {
        for step in 0..16 {
            let column = if row % 2 == 0 { step } else { 15 - step };
            let shade = match board[at(row, column)].0 {
                0 => "Black".into(),
                11 => "White".into(),
                gem => format!("Shade {gem}"),
            };
            assert_eq!(heard.split([',', '.']).next(), Some(&*shade));
            assert!(heard.ends_with(&format!("Row {}, column {}.", row + 1, column + 1)), "{heard}");
            heard = hear(&mut *game, if step == 15 { "down" } else { ["right", "left"][row as usize % 2] });
        }
    }
    assert_eq!((&*heard, game.hash()), ("The edge.", before));
}

#[test]
fn what_is_read_out_warns_of_the_rogue_and_tells_what_a_shift_would_leave() {
    let dark = [(at(0, 5), 0), (at(1, 5), 0), (at(2, 4), 7)];
    let mut game = showing(Scene::new(at(2, 5), at(15, 15)).shades(&dark).standing(Foe, 240, 0));
    let threats = hear(&mut *game, "read_threats");
    assert!(
        threats.starts_with(
            "The Rogue may come this turn. The Rogue can reach the Keeper from 1 of 1 entrance."
        ),
        "{threats}"
    );
    assert!(hear(&mut *game, "read_moves").contains("left 60, up barred"));
    assert!(hear(&mut *game, "read_goals").ends_with("It is 2 up and 10 right."));
    hear(&mut *game, "pass");
    let marker = hear(&mut *game, "up");
    assert!(
        marker.starts_with("Row 2.")
            && marker.contains("cannot reach the Keeper")
            && !marker.contains("barred"),
        "{marker}"
    );
}

fn primary_label(game: &mut dyn DynSession) -> String {
    game.panel().buttons.iter().find(|button| button.primary).unwrap().label.clone()
}

/// Nothing reaches the Keeper yet, but skipping loses to what the Garden slides next.
fn before_a_fatal_slide() -> Box<dyn DynSession> {
    let mut game = start::<CrystalGarden>(r#"{"seed": "11"}"#);
    fly(&mut *game, 99);
    game
}

#[test]
fn safety_is_not_promised_while_the_garden_has_yet_to_slide() {
    let mut game = before_a_fatal_slide();
    let drawn = Canvas::of(&mut *game, &Frame::default());
    assert!(!drawn.says("No way") && drawn.says("A slide may let it in"));
    let warning = game.panel().note.unwrap();
    assert!(warning.text.ends_with("so a skip is not safe either."), "{warning:?}");
    assert!(hear(&mut *game, "read_threats").contains("the Garden slides first"));

    let note_at = |keeper| showing(Scene::new(keeper, at(9, 9)).standing(Foe, 240, 0)).panel().note;
    assert!(note_at(at(0, 5)).unwrap().text.ends_with("the Garden slides first, and may let it in."));
    assert_eq!(note_at(at(6, 5)), None, "no one slide reaches the middle of a bright board");
}

#[test]
fn the_ending_says_what_opened_the_rogues_way_and_still_does_after_a_reload() {
    let story = |game: &mut dyn DynSession| {
        picture(game, Frame::default());
        game.panel().ending.unwrap().story
    };
    let mut game = before_a_fatal_slide();
    press(&mut *game, &["pass"]);
    let told = story(&mut *game);
    assert!(told.starts_with("The Garden slid column 7, and that opened the way."), "{told}");
    assert_eq!(story(&mut *restore::<CrystalGarden>(&game.save()).unwrap()), told);

    let near = |keeper, black| Scene::new(keeper, at(9, 9)).shade(black, 0).standing(Foe, 240, 0);
    let mut open_already = showing(near(at(1, 5), at(0, 5)));
    press(&mut *open_already, &["pass", "pass"]);
    assert!(story(&mut *open_already).starts_with("The way was open before the Garden slid."));
    let mut own_doing = showing(near(at(1, 5), at(0, 4)));
    press(&mut *own_doing, &["pass", "up", "shift"]);
    assert!(story(&mut *own_doing).starts_with("The shift of row 1 opened the way."));
}

#[test]
fn a_rogue_that_has_been_called_is_not_said_to_be_points_away() {
    let mut game = showing(Scene::new(at(2, 5), at(9, 9)).with(|state| {
        state.two_players = true;
        state.rogue_called = true;
    }));
    assert!(game.panel().status.contains("The Rogue comes this turn."));
    assert!(hear(&mut *game, "read_threats").starts_with("The Rogue comes this turn."));
}

#[test]
fn a_ride_away_from_the_goal_is_never_the_first_choice() {
    let after_staying = |scene| {
        let mut game = showing(scene);
        press(&mut *game, &["pass"]);
        game
    };
    let mut last_column = after_staying(Scene::new(at(4, 15), at(9, 9)).standing(Keeper, 0, 1));
    assert_eq!(primary_label(&mut *last_column), "Skip");
    assert_eq!(shift_button(&mut *last_column), "Ride to column 1");
    assert_eq!(primary_label(&mut *after_staying(Scene::new(at(4, 14), at(9, 9)))), "Shift and ride");

    let ring_behind = Scene::new(at(4, 12), at(9, 9)).standing(Keeper, 50, 2);
    let ring_behind = ring_behind.with(|state| state.candidates[0] = vec![at(6, 11)]);
    assert_eq!(primary_label(&mut *after_staying(ring_behind)), "Skip");

    let foe_in = |column| {
        let mut game = after_staying(Scene::new(at(4, 5), at(9, column)).with(|it| it.two_players = true));
        press(&mut *game, &["pass", "pass"]);
        primary_label(&mut *game)
    };
    assert_eq!([foe_in(9), foe_in(15)], ["Skip", "Ride to column 1"]);
}

#[test]
fn a_shift_that_would_be_refused_is_not_offered() {
    let mut game = showing(Scene::new(at(4, 5), at(4, 9)).with(|state| state.two_players = true));
    press(&mut *game, &["pass"]);
    let panel = game.panel();
    assert_eq!(panel.buttons.iter().map(|button| &*button.label).collect::<Vec<_>>(), ["Skip"]);
    assert!(panel.prompt.starts_with("The Foe is in this row."));
}

#[test]
fn between_two_players_resigning_names_who_gives_up() {
    let asked = |game: &mut dyn DynSession| json!(game.panel())["questions"][0].clone();
    let mut game = start::<CrystalGarden>(r#"{"players": 2}"#);
    assert_eq!(asked(&mut *game)["label"], "Resign as the Keeper");
    press(&mut *game, &["pass", "pass"]);
    assert_eq!(asked(&mut *game)["label"], "Resign as the Foe");
    assert_eq!(asked(&mut *game)["text"], "It is the Foe’s turn. If the Foe gives up, the Keeper wins.");

    game.step(r#""resign""#, None).unwrap();
    picture(&mut *game, Frame::default());
    let ending = game.panel().ending.unwrap();
    assert_eq!((&*ending.rating.verdict, ending.is_triumph), ("The Keeper wins", false));
}

#[test]
fn a_lesson_does_not_say_where_a_friend_has_stepped() {
    let mut game = start::<CrystalGarden>(r#"{"players": 2, "lesson": true}"#);
    for _ in 0..16 {
        press(&mut *game, &["pass"]);
        assert!(!game.panel().note.is_some_and(|note| note.text.contains("stepped toward")));
    }
}

#[test]
fn on_the_smallest_canvases_the_board_keeps_its_size_and_every_figure_is_still_told() {
    let mut game = showing(Scene::new(at(2, 5), at(9, 9)).standing(Keeper, 1234, 2).standing(Foe, 240, 1));
    for frame in [sized(290.0, 320.0), sized(375.0, 320.0), sized(320.0, 330.0)] {
        let drawn = Canvas::of(&mut *game, &frame);
        let row_at = |number| drawn.words.iter().rfind(|it| it.text == number).unwrap().place.center().y;
        assert!((row_at("16") - row_at("6")) / 10.0 >= 16.0, "{frame:?}");
        for figure in ["1,234", "240", "Rogue may come now", "6 columns away", "shade 5"] {
            assert!(drawn.words.iter().any(|it| it.text.contains(figure) && it.size >= 10.5), "{figure}");
        }
    }
}
