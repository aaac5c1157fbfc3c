//! Dragging a row, quick turns, the hidden notebook, and the marks and guards of the modes.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::grid::Cell;
use curio::engine::panel::NoteKind;
use curio::engine::{DynSession, Frame, Status};
use curio::games::garden::CrystalGarden;
use curio::games::garden::modes::puzzle::Puzzle;
use curio::games::garden::rules::Side::{Foe, Keeper};
use kurbo::{Point, Rect, Vec2};

use super::screen::{press, showing};
use super::{Scene, at};
use crate::canvas::{Canvas, sized};
use crate::support::{hear, parse, pause, start};
use crate::test;

fn switched(name: &str) -> Frame {
    Frame { switches: vec![name.into()], ..Frame::default() }
}

/// The light covers just the glass.
fn glass(game: &mut dyn DynSession, frame: &Frame) -> Rect {
    Canvas::of(game, frame).sprites.into_iter().find(|(name, _)| *name == "light").unwrap().1
}

/// The middle of a square of a board of `size` by `size`. Column -1 holds the rows' numbers.
fn center(game: &mut dyn DynSession, size: f64, row: f64, column: f64) -> Point {
    let glass = glass(game, &Frame::default());
    glass.origin() + Vec2::new(column + 0.5, row + 0.5) * glass.width() / size
}

/// How far the row at this height is shown from where it lies, in a duel. What is drawn last is on top.
fn offset(game: &mut dyn DynSession, y: f64) -> f64 {
    let glass = glass(game, &Frame::default());
    let sprites = Canvas::of(game, &Frame::default()).sprites;
    let is_in_row = |place: &Rect| (place.y0..place.y1).contains(&y) && place.x0 >= glass.x0;
    let pane = sprites.iter().rfind(|(name, place)| *name == "pane" && is_in_row(place)).unwrap().1;
    (pane.x0 - glass.x0).round() % (glass.width() / 8.0)
}

fn point(game: &mut dyn DynSession, touch: bool, phase: PointerPhase, at: Point) {
    game.control(0, &Control::Pointer(Pointer { phase, x: at.x, y: at.y, touch, id: 1 }));
}

/// Presses at `start`, moves to each distance to the right of it, and lets go at the last.
fn drag(game: &mut dyn DynSession, touch: bool, start: Point, distances: &[f64]) {
    point(game, touch, PointerPhase::Down, start);
    let places = distances.iter().map(|&distance| start + Vec2::new(distance, 0.0));
    places.clone().for_each(|at| point(game, touch, PointerPhase::Move, at));
    point(game, touch, PointerPhase::Up, places.into_iter().next_back().unwrap_or(start));
}

fn steps(game: &dyn DynSession) -> u32 {
    game.summary().steps
}

/// A duel in its shift phase, and a point on a row that holds no figure.
fn about_to_shift() -> (Box<dyn DynSession>, Point) {
    let mut game = showing(Scene::duel(at(0, 0), at(7, 0)));
    press(&mut *game, &["pass"]);
    let start = center(&mut *game, 8.0, 3.0, 2.0);
    (game, start)
}

#[test]
fn a_dragged_row_follows_the_finger_or_the_mouse() {
    for touch in [true, false] {
        let (mut game, start) = about_to_shift();
        point(&mut *game, touch, PointerPhase::Down, start);
        for distance in [10.0, 40.0, 12.0] {
            point(&mut *game, touch, PointerPhase::Move, start + Vec2::new(distance, 0.0));
            assert_eq!(offset(&mut *game, start.y), distance);
        }
    }
}

#[test]
fn a_drag_shifts_its_row_unless_it_is_put_back() {
    for touch in [true, false] {
        let (mut game, start) = about_to_shift();
        // By the second of these the row is picked, and a tap would shift it.
        for _ in 0..2 {
            drag(&mut *game, touch, start, &[40.0, 1.0]);
            assert_eq!(steps(&*game), 1);
        }
        drag(&mut *game, touch, start, &[40.0]);
        assert_eq!(steps(&*game), 2);
    }
}

#[test]
fn a_second_tap_shifts_though_the_thumb_drifts_and_a_swipe_to_the_left_says_why_not() {
    let (mut game, start) = about_to_shift();
    drag(&mut *game, true, start, &[-40.0]);
    assert_eq!(game.panel().note.unwrap().text, "Rows shift only to the right.");
    drag(&mut *game, true, start, &[6.0]);
    assert_eq!(steps(&*game), 2);
}

/// Presses keys with quick turns on.
fn quickly(game: &mut dyn DynSession, actions: &[&str]) {
    game.set_frame(switched("quick_turns")).unwrap();
    press(game, actions);
}

#[test]
fn a_quick_turn_is_a_step_and_a_skip_unless_a_shift_was_asked_for() {
    let mut game = showing(Scene::new(at(4, 5), at(15, 15)));
    quickly(&mut *game, &["right"]);
    assert_eq!(steps(&*game), 2);
    quickly(&mut *game, &["shift", "right"]);
    assert_eq!(steps(&*game), 3, "the shift is left to choose");
    quickly(&mut *game, &["pass"]);

    let row_six = center(&mut *game, 16.0, 5.0, -1.0);
    quickly(&mut *game, &[]);
    drag(&mut *game, true, row_six, &[]);
    assert_eq!(game.panel().prompt, "Row 6 will shift after your step.");
    quickly(&mut *game, &["down"]);
    assert_eq!((steps(&*game), &parse(&game.view(None))["keeper"]["at"]["x"]), (6, &8.into()));
}

#[test]
fn a_quick_turn_tells_of_its_step_too_and_a_double_click_plays_only_one() {
    let mut game = showing(Scene::new(at(0, 14), at(15, 15)));
    let beside = center(&mut *game, 16.0, 0.0, 15.0);
    quickly(&mut *game, &[]);
    (0..2).for_each(|_| drag(&mut *game, false, beside, &[]));
    assert_eq!(steps(&*game), 2);
    assert!(
        game.panel().speech.unwrap().text.starts_with("You scored 44. You opened portal I. The Foe scored")
    );
}

#[test]
fn a_quick_turn_waits_for_a_lessons_prompt_to_be_read() {
    let mut game = start::<CrystalGarden>(r#"{"lesson": true}"#);
    quickly(&mut *game, &["right"]);
    assert_eq!((steps(&*game), game.panel().note.unwrap().kind), (1, NoteKind::Lesson));
}

#[test]
fn turns_are_not_quick_by_default_nor_after_an_undo_nor_for_a_program() {
    let mut game = start::<CrystalGarden>(r#"{"seed": "1"}"#);
    press(&mut *game, &["right"]);
    assert_eq!(steps(&*game), 1);
    quickly(&mut *game, &["pass"]);
    quickly(&mut *game, &["right"]);
    game.undo().unwrap();
    quickly(&mut *game, &[]);
    assert_eq!(steps(&*game), 3);
    game.undo().unwrap();
    game.step(r#""stay""#, None).unwrap();
    quickly(&mut *game, &[]);
    assert_eq!(steps(&*game), 3);
}

#[test]
fn a_quick_turn_stops_at_a_warning() {
    let classic = Scene::new(at(1, 5), at(9, 9)).shade(at(0, 5), 0).standing(Foe, 240, 0);
    let duel = Scene::duel(at(1, 5), at(7, 0)).shade(at(0, 5), 0).with(|it| it.rogue_called = true);
    for scene in [classic, duel] {
        let mut game = showing(scene);
        quickly(&mut *game, &["pass"]);
        assert_eq!((steps(&*game), game.panel().note.unwrap().kind), (1, NoteKind::Warning));
    }
}

#[test]
fn a_hidden_notebook_is_neither_drawn_nor_counted_nor_read_out_but_the_clue_is() {
    let tells_of_rings = |frame: Frame| {
        let mut game = showing(Scene::new(at(2, 5), at(15, 15)).standing(Keeper, 500, 2));
        let drawn = Canvas::of(&mut *game, &frame);
        let panel = game.panel();
        assert!(drawn.says("6 columns away") && panel.status.contains("6 columns away"));
        [
            drawn.sprites.iter().any(|(name, _)| *name == "ring"),
            drawn.says("fit"),
            panel.aim.contains("ring"),
            panel.status.contains("fit"),
            panel.speech.unwrap().text.contains("ring"),
            hear(&mut *game, "read_goals").contains("ring"),
        ]
    };
    assert_eq!(tells_of_rings(Frame::default()), [true; 6]);
    assert_eq!(tells_of_rings(switched("no_notebook")), [false; 6]);
}

#[test]
fn in_a_duel_a_move_that_loses_at_once_must_be_asked_for_twice() {
    let mut game =
        showing(Scene::duel(at(1, 5), at(7, 0)).shade(at(0, 5), 0).with(|it| it.rogue_called = true));
    press(&mut *game, &["pass", "pass", "pass", "pass"]);
    assert_eq!((game.status(), game.panel().note.unwrap().kind), (Status::Playing, NoteKind::Refusal));
    pause(&mut *game);
    press(&mut *game, &["pass"]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn in_a_puzzle_a_skip_that_lets_the_foe_in_is_not_put_forward_and_must_be_asked_for_twice() {
    let mut game = start::<CrystalGarden>(r#"{"mode": "puzzle", "puzzle": 25}"#);
    press(&mut *game, &["up", "pass", "up"]);
    assert!(game.panel().buttons.iter().all(|button| !button.primary));
    press(&mut *game, &["pass"]);
    assert!(game.panel().note.unwrap().text.starts_with("The Foe would reach its portal"));
    pause(&mut *game);
    press(&mut *game, &["pass"]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn on_a_puzzles_last_turn_a_skip_that_misses_the_winning_ride_is_neither_quick_nor_taken_at_once() {
    let mut puzzle = Puzzle::picked(1, 0).unwrap().state;
    let (portal, last_turn) = (puzzle.third_portal, puzzle.puzzle.unwrap().last_turn());
    puzzle.turn = last_turn;
    let beside = Cell { x: portal.x - 1, ..portal };
    puzzle.board[beside] = puzzle.board[puzzle.figures[0].at];
    puzzle.figures[0].at = beside;
    let mut game = showing(Scene(puzzle));
    quickly(&mut *game, &["pass"]);
    assert_eq!(steps(&*game), 1);
    assert!(game.panel().buttons.iter().all(|button| button.label != "Skip" || !button.primary));
    press(&mut *game, &["up"]);
    assert!(game.panel().buttons.iter().all(|button| !button.primary));
    press(&mut *game, &["down"]);
    quickly(&mut *game, &["pass"]);
    assert!(game.panel().note.unwrap().text.starts_with("You would have no turn left"));
    pause(&mut *game);
    press(&mut *game, &["shift"]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_puzzle_shows_points_only_where_they_can_matter() {
    let shows_points = |number: u8| {
        let mut game = start::<CrystalGarden>(&format!(r#"{{"mode": "puzzle", "puzzle": {number}}}"#));
        Canvas::of(&mut *game, &Frame::default()).says("+")
    };
    assert_eq!([1, 8, 9, 17].map(shows_points), [false, true, false, true]);
}

#[test]
fn what_is_announced_is_read_out() {
    let mut game = start::<CrystalGarden>(r#"{"mode": "puzzle", "puzzle": 38}"#);
    let threats = hear(&mut *game, "read_threats");
    assert!(
        threats.starts_with(
            "After turn 1, row 4 slides and lets in black. After turn 2, the Rogue enters at row 3, column 7."
        ),
        "{threats}"
    );
    assert!(hear(&mut *game, "read_goals").ends_with("It is 3 up and 1 left."));
    let threats = hear(&mut *start::<CrystalGarden>(r#"{"mode": "duel"}"#), "read_threats");
    assert!(threats.contains("510 more points to Flit will call the Rogue against you."), "{threats}");
}

/// The canvases that upright phones of 390, 360 and 320 pixels give the game.
#[test]
fn on_an_upright_phone_the_squares_of_both_modes_are_at_least_32_pixels() {
    for options in [r#"{"mode": "duel"}"#, r#"{"mode": "puzzle", "puzzle": 40}"#] {
        for frame in [sized(390.0, 490.0), sized(360.0, 350.0), sized(320.0, 330.0)] {
            let side = glass(&mut *start::<CrystalGarden>(options), &frame).width() / 8.0;
            assert!(side >= 32.0, "{side} in {frame:?}");
        }
    }
}
