use curio::engine::control::{Control, Press};
use curio::engine::panel::NoteKind;
use curio::engine::{Frame, Game, Machine};
use curio::games::garden::CrystalGarden;
use curio::games::garden::rules::Side::Foe;
use serde_json::json;

use super::{Scene, at};
use crate::support::{edited, hear, parse, picture, restore, start};
use crate::test;

fn showing(scene: Scene) -> Box<dyn Machine> {
    let game = scene.play(&[]).0;
    let record = edited(&start::<CrystalGarden>("{}").save(), "/latest/state", json!(game.save()));
    restore::<CrystalGarden>(&edited(&record, "/latest/hash", json!(format!("{:x}", game.hash())))).unwrap()
}

fn press(game: &mut dyn Machine, actions: &[&str]) {
    actions.iter().for_each(|action| game.control(0, &Control::press(action)));
}

fn shift_button(game: &mut dyn Machine) -> String {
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
    assert_eq!(game.panel().note.unwrap().text, "The Keeper cannot step onto black.");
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
    assert!(warning.text.contains("1 of its 3 ways in") && warning.text.contains("The Garden moves first"));
}

#[test]
fn a_ride_into_danger_is_warned_of_before_it_is_previewed() {
    let scene = Scene::new(at(5, 15), at(9, 9)).shade(at(4, 0), 0).standing(Foe, 240, 0);
    let mut game = showing(scene);
    press(&mut *game, &["pass"]);
    let panel = game.panel();
    assert!(panel.note.unwrap().text.contains("After this shift, 1 of its"));
    assert_eq!(panel.buttons.iter().find(|button| button.primary).unwrap().label, "Skip");
}

#[test]
fn the_meter_counts_the_fewest_turns_until_the_rogue() {
    for (score, words) in
        [(0, "Rogue: 3+ turns off"), (157, "Rogue: 2+ turns off"), (158, "Rogue may come now")]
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
        restore::<CrystalGarden>(&game.save()).unwrap().panel().note.unwrap().text.contains("ride along")
    );
    game.undo().unwrap();
    assert_eq!(game.panel().note.unwrap(), first);
    assert_eq!(start::<CrystalGarden>("{}").panel().note, None);
}

#[test]
fn skip_is_put_forward_when_the_foe_holds_the_marked_row() {
    let mut game = showing(Scene::new(at(4, 5), at(4, 9)));
    let primary =
        |game: &mut dyn Machine| game.panel().buttons.iter().find(|button| button.primary).unwrap().action;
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
    assert!(threats.starts_with("The Rogue may come this turn. 1 of the Rogue's 1 ways in"), "{threats}");
    assert!(hear(&mut *game, "read_moves").contains("left 60, up barred"));
    assert!(hear(&mut *game, "read_goals").ends_with("It is 2 up and 10 right."));
    hear(&mut *game, "pass");
    let marker = hear(&mut *game, "up");
    assert!(
        marker.starts_with("Row 2.") && marker.contains("No way in") && !marker.contains("barred"),
        "{marker}"
    );
}
