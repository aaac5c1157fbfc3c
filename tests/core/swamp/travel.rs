//! A click on a far cell walks there by ordinary moves, and stops for a decision.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::{DynSession, Frame};
use curio::games::swamp::modes::haunt::Haunt;
use curio::games::swamp::modes::night::Aim;
use curio::games::swamp::modes::{Play, Swamp};
use serde_json::json;

use super::night::night;
use super::scene;
use super::screen::{note, press, session_of, showing};
use crate::canvas::Canvas;
use crate::support::parse;
use crate::test;

/// Clicks the cell that is so many to the right of you, and down.
fn click(game: &mut dyn DynSession, right: f64, down: f64) {
    let sprites = Canvas::of(game, &Frame::default()).sprites;
    let footing = sprites.iter().find(|(name, _)| *name == "footing").unwrap().1;
    let cell = footing.width() / 1.22;
    let (x, y) = (footing.center() + (right * cell, down * cell)).into();
    game.control(0, &Control::Pointer(Pointer { phase: PointerPhase::Down, x, y, touch: false, id: 0 }));
}

/// Gives the column that you come to rest in.
fn walk_on(game: &mut dyn DynSession) -> i64 {
    for _ in 0..500 {
        game.tick();
    }
    assert_eq!(game.speed(), 0.0);
    parse(&game.view(None))["you"]["x"].as_i64().unwrap()
}

fn at_night(rows: &[&str], dawn: i32) -> Box<dyn DynSession> {
    let mut night = night(rows);
    (night.tonight.aim, night.tonight.dawn) = (Aim::Clear, dawn);
    session_of(&Swamp::from(Play::Haunt(Haunt { night, ..Haunt::new(1, 1) })))
}

#[test]
fn it_follows_the_boardwalk_with_a_move_a_turn_and_no_help() {
    let rows = ["@ - - . .", ". . - . .", ". . - - -"];
    let mut game = showing(scene(&rows));
    game.set_speed(50);
    click(&mut *game, 4.0, 2.0);
    assert_eq!(walk_on(&mut *game), 4);
    let mut keyed = showing(scene(&rows));
    press(&mut *keyed, &["right", "right", "down", "down", "right", "right"]);
    assert_eq!((game.hash(), game.summary().steps, game.summary().assisted), (keyed.hash(), 6, vec![]));
}

#[test]
fn it_stops_where_a_power_comes_in_reach() {
    let mut game = showing(scene(&[". . . . . .", ". . . H . .", "@ - - - - -"]).possessed());
    click(&mut *game, 5.0, 0.0);
    assert_eq!(walk_on(&mut *game), 3);
}

#[test]
fn it_stops_short_of_a_beam() {
    // The Photographer has turned to face down by the second step.
    let mut game = at_night(&[". . F> .", "@ - - -"], 60);
    click(&mut *game, 3.0, 0.0);
    assert_eq!(walk_on(&mut *game), 1);
    assert_eq!(parse(&game.view(None))["mana"], json!(3));
    assert!(note(&mut *game).starts_with("You stop here"));
}

#[test]
fn a_first_step_into_a_beam_is_asked_about() {
    let mut game = at_night(&[". Fv . .", "@ - - -"], 60);
    click(&mut *game, 3.0, 0.0);
    assert_eq!(walk_on(&mut *game), 0);
    click(&mut *game, 3.0, 0.0);
    assert_eq!(walk_on(&mut *game), 1);
}

#[test]
fn it_does_not_walk_on_into_the_dawn() {
    let columns = [60, 4].map(|dawn| {
        let mut game = at_night(&["@ - - # F^"], dawn);
        click(&mut *game, 2.0, 0.0);
        walk_on(&mut *game)
    });
    assert_eq!(columns, [2, 1]);
}

#[test]
fn a_second_click_on_the_same_cell_does_not_stop_it() {
    let mut game = showing(scene(&["@ - - - - -"]));
    click(&mut *game, 5.0, 0.0);
    click(&mut *game, 4.0, 0.0);
    assert_eq!(walk_on(&mut *game), 5);
}

#[test]
fn any_key_or_click_stops_it_and_does_nothing_else() {
    let stoppers: [fn(&mut dyn DynSession); 2] =
        [|game| press(game, &["left"]), |game| click(game, 1.0, 0.0)];
    for stop in stoppers {
        let mut game = showing(scene(&["@ - - - - -"]));
        click(&mut *game, 5.0, 0.0);
        stop(&mut *game);
        assert_eq!(walk_on(&mut *game), 1);
    }
}

#[test]
fn a_click_on_land_that_no_walk_reaches_says_so() {
    let mut game = at_night(&["@ . - -", "- . # F^"], 60);
    click(&mut *game, 2.0, 0.0);
    assert!(note(&mut *game).starts_with("No boardwalk leads there"));
}
