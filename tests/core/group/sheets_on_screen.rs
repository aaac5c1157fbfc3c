//! Many sheets and the looks, as a player sees them.

use curio::engine::control::Control;
use curio::engine::{DynSession, Frame};
use curio::games::group::GroupPuzzle;
use serde_json::{Value, json};

use super::sheets::{sheet, with_sheets};
use super::{flat, roll};
use crate::support::{parse, picture, start};
use crate::test;

/// After this many ticks of rolling right.
pub fn rolled(changes: Value, ticks: u32) -> Box<dyn DynSession> {
    let mut game = start::<GroupPuzzle>(&json!({"level": flat(changes)}).to_string());
    game.step(&json!({"run": {"version": 1, "triggers": [roll("right")]}}).to_string(), None).unwrap();
    (0..ticks).for_each(|_| game.tick());
    game
}

pub fn progress(game: &mut dyn DynSession) -> Value {
    parse(&game.request("\"progress\"").unwrap())
}

#[test]
fn each_sheet_has_its_own_count_and_a_defeat_names_the_one_that_failed() {
    let mut game = rolled(with_sheets(&[sheet(-9.0), sheet(9.0)]), 130);
    assert_eq!(progress(&mut *game)["goals"][0][1], "1/3 sheets");
    let drawn = picture(&mut *game, Frame::default());
    assert_eq!((drawn.matches("1/1 home").count(), drawn.matches("0/1 home").count()), (1, 2));
    (0..600).for_each(|_| game.tick());
    picture(&mut *game, Frame::default());
    assert_eq!(progress(&mut *game)["goals"][0][1], "B: too many were lost");
    let ending = game.panel().ending.unwrap();
    assert_eq!((&*ending.title, &*ending.rating.figure), ("Too many were lost on sheet B", "0 of 1"));
}

#[test]
fn inspecting_goes_on_from_one_sheet_to_the_next() {
    let mut game = rolled(with_sheets(&[sheet(9.0)]), 10);
    let headings = [(); 3].map(|()| {
        game.control(0, &Control::press("inspect"));
        progress(&mut *game)["inspected"]["heading"].clone()
    });
    assert_eq!(headings, [json!("Unit 1 of sheet A"), json!("Unit 1 of sheet B"), Value::Null]);
}

#[test]
fn sheets_lie_side_by_side_on_a_wide_canvas_and_are_stacked_on_a_tall_one() {
    let mut game = rolled(with_sheets(&[sheet(9.0)]), 10);
    // Either way round, the other layout would halve the units and so offer a close-up.
    for (width, height) in [(1300.0, 300.0), (650.0, 600.0)] {
        picture(&mut *game, Frame { width, height, ..Frame::default() });
        assert_eq!(progress(&mut *game)["closeUp"], Value::Null);
    }
    picture(&mut *game, Frame { width: 650.0, height: 300.0, ..Frame::default() });
    assert_eq!(progress(&mut *game)["closeUp"], false);
}

#[test]
fn a_look_changes_the_picture_but_not_the_run_and_is_plain_in_high_contrast() {
    let mut blueprint = rolled(json!({}), 30);
    let mut pictures = vec![picture(&mut *blueprint, Frame::default())];
    for look in ["bodies", "machines", "sheets", "minds"] {
        let mut game = rolled(json!({"look": look}), 30);
        let drawn = picture(&mut *game, Frame::default());
        let plain = picture(
            &mut *rolled(json!({"look": look}), 30),
            Frame { high_contrast: true, ..Frame::default() },
        );
        assert_eq!(game.hash(), blueprint.hash());
        assert!(!pictures.contains(&drawn) && plain.len() < drawn.len(), "{look}");
        pictures.push(drawn);
    }
}
