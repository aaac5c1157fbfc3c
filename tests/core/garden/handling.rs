//! Dragging a row, quick turns, the hidden notebook, and the marks and guards of the modes.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::panel::NoteKind;
use curio::engine::{DynSession, Frame, Status};
use curio::games::garden::CrystalGarden;
use curio::games::garden::rules::Side::{Foe, Keeper};
use kurbo::{Point, Rect, Vec2};

use super::screen::{press, showing};
use super::{Scene, at};
use crate::canvas::{Canvas, sized};
use crate::support::{hear, parse, start};
use crate::test;

fn switched(name: &str) -> Frame {
    Frame { switches: vec![name.into()], ..Frame::default() }
}

/// The squares of the board, in reading order, and then those of any row that is moving.
fn panes(game: &mut dyn DynSession, frame: &Frame) -> Vec<Rect> {
    let sprites = Canvas::of(game, frame).sprites;
    let last = sprites.iter().position(|(name, _)| *name == "light").unwrap();
    let is_pane = |name: &str| ["pane", "hatch"].contains(&name);
    let panes: Vec<Rect> = sprites[..last].iter().filter(|it| is_pane(it.0)).map(|it| it.1).collect();
    let width = panes.last().unwrap().width();
    panes.into_iter().filter(|pane| (pane.width() - width).abs() < 0.01).collect()
}

fn touch(game: &mut dyn DynSession, phase: PointerPhase, at: Point) {
    game.control(0, &Control::Pointer(Pointer { phase, x: at.x, y: at.y, touch: true, id: 1 }));
}

fn tap(game: &mut dyn DynSession, at: Point) {
    touch(game, PointerPhase::Down, at);
    touch(game, PointerPhase::Up, at);
}

fn steps(game: &dyn DynSession) -> u32 {
    game.summary().steps
}

#[test]
fn a_dragged_row_follows_the_finger_and_shifts_only_if_it_is_let_go_far_enough() {
    let frame = Frame::default();
    let mut game = start::<CrystalGarden>(r#"{"mode": "duel"}"#);
    press(&mut *game, &["pass"]);
    let square = panes(&mut *game, &frame)[3 * 8 + 2];
    touch(&mut *game, PointerPhase::Down, square.center());
    let mut offset_at = |distance: f64| {
        touch(&mut *game, PointerPhase::Move, square.center() + Vec2::new(distance, 0.0));
        (panes(&mut *game, &frame)[64 + 3].x0 - square.x0).round()
    };
    assert_eq!([10.0, 40.0, 500.0, 12.0].map(&mut offset_at), [10.0, 40.0, square.width(), 12.0]);
    touch(&mut *game, PointerPhase::Up, square.center() + Vec2::new(12.0, 0.0));
    assert_eq!(steps(&*game), 1);

    // The row is now picked, but a drag that is put back is no second tap.
    touch(&mut *game, PointerPhase::Down, square.center());
    touch(&mut *game, PointerPhase::Move, square.center() + Vec2::new(40.0, 0.0));
    touch(&mut *game, PointerPhase::Move, square.center());
    touch(&mut *game, PointerPhase::Up, square.center());
    assert_eq!(steps(&*game), 1);
    touch(&mut *game, PointerPhase::Down, square.center());
    touch(&mut *game, PointerPhase::Up, square.center() + Vec2::new(40.0, 0.0));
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

    let square = panes(&mut *game, &switched("quick_turns"))[5 * 16];
    tap(&mut *game, square.center() - Vec2::new(square.width(), 0.0));
    assert_eq!(game.panel().prompt, "Row 6 will shift after your step.");
    quickly(&mut *game, &["down"]);
    assert_eq!((steps(&*game), &parse(&game.view(None))["keeper"]["at"]["x"]), (6, &8.into()));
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
        game.set_frame(frame.clone()).unwrap();
        press(&mut *game, &["pass"]);
        let drawn = Canvas::of(&mut *game, &frame);
        let panel = game.panel();
        assert!(drawn.says("6 columns away") && panel.status.contains("6 columns away"));
        [
            drawn.sprites.iter().any(|(name, _)| *name == "ring"),
            drawn.says("fit"),
            panel.aim.contains("ring"),
            panel.status.contains("fit"),
            hear(&mut *game, "read_goals").contains("ring"),
        ]
    };
    assert_eq!(tells_of_rings(Frame::default()), [true; 5]);
    assert_eq!(tells_of_rings(switched("no_notebook")), [false; 5]);
}

#[test]
fn in_a_duel_a_move_that_loses_at_once_must_be_asked_for_twice() {
    let mut game =
        showing(Scene::duel(at(1, 5), at(7, 0)).shade(at(0, 5), 0).with(|it| it.rogue_called = true));
    press(&mut *game, &["pass", "pass"]);
    assert_eq!((game.status(), game.panel().note.unwrap().kind), (Status::Playing, NoteKind::Refusal));
    press(&mut *game, &["pass"]);
    assert_eq!(game.status(), Status::Lost);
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
    assert!(threats.contains("310 more points to Flit will call the Rogue against you."), "{threats}");
}

/// The canvases that upright phones of 390, 360 and 320 pixels give the game.
#[test]
fn on_an_upright_phone_the_squares_of_both_modes_are_at_least_32_pixels() {
    for options in [r#"{"mode": "duel"}"#, r#"{"mode": "puzzle", "puzzle": 40}"#] {
        for frame in [sized(390.0, 490.0), sized(360.0, 350.0), sized(320.0, 330.0)] {
            let side = panes(&mut *start::<CrystalGarden>(options), &frame)[0].width();
            assert!(side >= 32.0, "{side} in {frame:?}");
        }
    }
}
