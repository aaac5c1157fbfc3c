//! Small positions worked out by the rules of docs/garden.md.

use curio::engine::grid::Direction::{Down, Left, Right, Up};
use curio::engine::{Game, Status};
use curio::games::garden::rules::Input::{Shift, Skip, Stay, Step};
use curio::games::garden::rules::Side::{Foe, Keeper};
use curio::games::garden::rules::{Clue, Event, Illegal, Line, Outcome, Phase, Shade, Span, dark};

use super::{Scene, at};
use crate::test;

#[test]
fn example_1_each_side_scores_the_mirror_of_the_other() {
    let path = [(at(5, 1), 1), (at(5, 2), 7), (at(5, 3), 10), (at(5, 4), 11)];
    let mut play = Scene::new(at(5, 0), at(15, 15)).shades(&path).play(&[]);
    play.then(&[Step(Right), Skip].repeat(4));
    assert_eq!(play.view().keeper.score, 248);

    let path = [(at(0, 8), 1), (at(0, 7), 7), (at(0, 6), 10), (at(0, 5), 0)];
    let play = Scene::new(at(9, 9), at(0, 9)).shades(&path).play(&[Stay, Skip].repeat(4));
    assert_eq!(play.view().foe.score, 224);
}

#[test]
fn example_2_black_and_the_edge_refuse_a_step() {
    let mut play = Scene::new(at(0, 0), at(15, 15)).shade(at(0, 1), 0).play(&[]);
    assert_eq!(play.attempt(Step(Right)), Err(Illegal::Black.into()));
    assert_eq!(play.attempt(Step(Up)), Err(Illegal::Edge.into()));
    let view = play.then(&[Stay]).view();
    assert_eq!((view.keeper.score, view.phase), (0, Phase::Shift));
}

#[test]
fn example_3_a_shifted_row_wraps() {
    let row = [(at(4, 0), 3), (at(4, 1), 0), (at(4, 14), 11), (at(4, 15), 9)];
    let row = Scene::new(at(0, 0), at(15, 15)).shades(&row).play(&[Stay, Shift(4)]).row(4);
    assert_eq!((&row[..3], row[15]), (&[9, 3, 0][..], 11));
}

#[test]
fn example_4_a_ride_wraps_unless_the_foe_holds_the_row() {
    let view = Scene::new(at(7, 15), at(15, 15)).play(&[Stay, Shift(7)]).view();
    assert_eq!((view.keeper.at, view.board[at(7, 0)], view.keeper.score), (at(7, 0), Shade::WHITE, 0));

    let mut play = Scene::new(at(7, 15), at(7, 3)).play(&[Stay]);
    assert_eq!(play.attempt(Shift(7)), Err(Illegal::RowHeld(Foe).into()));
    assert_eq!(play.view().phase, Phase::Shift);
}

#[test]
fn example_5_a_ride_opens_a_portal() {
    let view = Scene::new(at(0, 13), at(15, 15)).shade(at(0, 14), 6).play(&[Step(Right), Shift(0)]).view();
    assert_eq!((view.keeper.score, view.keeper.portals), (52, 1));
}

#[test]
fn example_6_the_garden_loses_a_square_and_spares_the_figures() {
    let mut board =
        Scene::new(at(2, 3), at(9, 12)).shades(&[(at(4, 1), 6), (at(4, 14), 7), (at(4, 15), 8)]).0.board;
    Line::Row(4).darken(&mut board);
    assert_eq!([0, 1, 2, 15].map(|column| board[at(4, column)].0), [0, 5, 6, 7]);
    assert_eq!(dark::free_lines(16, [at(2, 3), at(9, 12)]).len(), 28);
}

#[test]
fn example_7_the_foe_takes_the_nearest_then_the_lightest() {
    let reply = |up, left| {
        let around = [(at(7, 8), up), (at(8, 7), left), (at(8, 9), 10), (at(9, 8), 10)];
        let foe = Scene::new(at(0, 5), at(8, 8)).shades(&around).play(&[Stay, Skip]).view().foe;
        (foe.at, foe.score)
    };
    assert_eq!(reply(3, 9), (at(8, 8).toward(Left), 20));
    assert_eq!(reply(3, 11), (at(8, 8).toward(Up), 68));
    assert_eq!(reply(11, 11), (at(8, 8).toward(Right), 12));
}

#[test]
fn example_8_the_clue_follows_the_shade_on_the_portal() {
    let scene = Scene::new(at(15, 15), at(12, 2)).standing(Keeper, 0, 2);
    let mut play = scene.shades(&[(at(6, 11), 9), (at(6, 10), 2)]).play(&[Stay]);
    assert_eq!(play.view().notebook.unwrap().clue, Clue { columns: 4, shade: Shade(9) });
    assert_eq!(play.then(&[Shift(6)]).view().notebook.unwrap().clue, Clue { columns: 4, shade: Shade(2) });
}

#[test]
fn example_9_the_third_portal_needs_the_higher_score() {
    let against = |score| {
        let scene = Scene::new(at(5, 11), at(12, 2)).standing(Keeper, 1900, 2).standing(Foe, score, 0);
        let play = scene.play(&[Step(Down)]);
        (play.view().keeper.score, play.0.status())
    };
    assert_eq!(against(1940), (1944, Status::Won));
    assert_eq!(against(1944), (1944, Status::Playing));
}

#[test]
fn example_10_the_rogue_follows_the_garden_at_each_multiple() {
    let events = |shade| {
        let scene = Scene::new(at(8, 14), at(0, 9)).standing(Foe, 236, 0).shade(at(0, 8), shade);
        scene.with(|state| state.tuning.garden_lines = Span(2, 3)).play(&[Stay, Skip]).events()
    };
    let rogue = |events: &[Event]| events.iter().position(|event| matches!(event, Event::Rogue(_)));
    assert_eq!(rogue(&events(10)), None);
    let called = events(9);
    let last_shift = called.iter().rposition(|event| matches!(event, Event::GardenShifted { .. })).unwrap();
    assert_eq!(rogue(&called), Some(last_shift + 1));
}

#[test]
fn example_11_the_rogue_finds_a_keeper_beside_its_region_or_bursts() {
    let rampage = |keeper| {
        let region = [at(0, 5), at(1, 5), at(2, 5), at(2, 6)].map(|cell| (cell, 0));
        Scene::new(keeper, at(10, 10)).shades(&region).standing(Foe, 240, 0).play(&[Stay, Skip])
    };
    assert_eq!(rampage(at(3, 6)).view().outcome, Some(Outcome::Rogue(at(0, 5))));

    let missed = rampage(at(3, 7));
    let [.., Event::Burst { at: burst }, Event::Turmoil { gems }] = &missed.events()[..] else {
        panic!("no burst")
    };
    assert_eq!((*burst, missed.view().outcome), (at(2, 6), None));
    assert!((1..=3).contains(&gems.len()));
    for cell in gems.iter().chain(&[at(1, 6), at(2, 7), at(3, 6)]) {
        assert_eq!(missed.view().board[*cell], Shade::BLACK);
    }
}

#[test]
fn example_12_a_fierce_foe_shifts_the_row_that_darkens_most() {
    let shades = [(at(4, 7), 0), (at(4, 8), 6), (at(6, 7), 2), (at(6, 8), 10)];
    let scene = Scene::new(at(5, 8), at(14, 14)).shades(&shades).with(|state| state.tuning.foe_shifts = true);
    let play = scene.play(&[Stay, Skip]);
    assert!(play.events().contains(&Event::Shifted { side: Foe, row: 6 }));
    assert_eq!((play.row(4)[8], play.row(6)[8]), (6, 2));
}
