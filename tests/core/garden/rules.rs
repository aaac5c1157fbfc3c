//! The rules that the worked examples leave out.

use curio::engine::grid::Direction::{Down, Left, Right};
use curio::engine::{Game, Pilot, Seat, Status};
use curio::games::garden::LookAhead;
use curio::games::garden::rules::Input::{Resign, Shift, Skip, Stay, Step};
use curio::games::garden::rules::Side::{Foe, Keeper};
use curio::games::garden::rules::{Difficulty, Event, Garden, Illegal, Odds, Outcome, Shade, State, foe};

use super::{Play, Scene, at};
use crate::test;

#[test]
fn a_new_board_has_the_stated_make_up() {
    let states: Vec<State> = (0..300).map(|seed| State::generate(Difficulty::Classic, seed)).collect();
    for State { board, .. } in &states {
        assert_eq!((board[at(0, 0)], board[at(15, 15)]), (Shade::WHITE, Shade::BLACK));
        assert!(board.beside(at(0, 0)).chain(board.beside(at(15, 15))).all(|cell| board[cell].is_gem()));
    }
    for (shade, expected) in [(0, 0.033), (1, 0.093), (10, 0.093), (11, 0.033)] {
        let count = states.iter().flat_map(|state| state.board.values()).filter(|it| it.0 == shade).count();
        assert!((count as f64 / 76_800.0 - expected).abs() < 0.004, "{count} of shade {shade}");
    }
    // The larger of two draws from 0 to 15 averages 10.16.
    let total: i32 = states.iter().map(|state| state.third_portal.x + state.third_portal.y).sum();
    assert!((f64::from(total) / 600.0 - 10.16).abs() < 0.5);

    let gentle = State::generate(Difficulty::Gentle, 1).board;
    assert_eq!(gentle.width(), 12);
    assert!(!gentle.values().iter().any(|shade| matches!(shade.0, 1 | 2)));
}

#[test]
fn each_phase_refuses_the_other_phases_moves() {
    let mut play = Scene::new(at(5, 5), at(15, 15)).play(&[]);
    assert_eq!(play.attempt(Skip), Err(Illegal::StepFirst.into()));
    assert_eq!(play.then(&[Stay]).attempt(Step(Left)), Err(Illegal::ShiftFirst.into()));
    assert_eq!(play.attempt(Shift(16)), Err(Illegal::NoSuchRow { row: 16, last: 15 }.into()));
    assert_eq!(play.0.step(&[(Seat(1), Skip)]), Err(Illegal::OutOfTurn(Keeper)));
    assert_eq!(play.then(&[Resign]).attempt(Skip), Err(Illegal::Over.into()));
    assert_eq!(play.0.status(), Status::Lost);
}

#[test]
fn portals_count_only_in_order() {
    assert_eq!(Scene::new(at(14, 15), at(3, 3)).play(&[Step(Down)]).view().keeper.portals, 0);
    let early = Scene::new(at(5, 11), at(12, 2)).standing(Keeper, 500, 1).play(&[Step(Down)]);
    assert_eq!(early.0.status(), Status::Playing);
}

#[test]
fn one_check_can_open_the_second_portal_and_the_third() {
    let scene =
        Scene::new(at(14, 15), at(3, 3)).standing(Keeper, 0, 1).with(|state| state.third_portal = at(15, 15));
    assert_eq!(scene.play(&[Step(Down)]).0.status(), Status::Won);
}

#[test]
fn the_foe_seeks_the_third_portal_only_while_ahead() {
    let reply = |keeper_score| {
        let scene = Scene::new(at(0, 5), at(6, 12)).standing(Keeper, keeper_score, 0).standing(Foe, 100, 2);
        scene.shade(at(7, 12), 9).play(&[Stay, Skip]).view()
    };
    assert_eq!(reply(99).outcome, Some(Outcome::Portal(Foe)));
    assert_eq!((reply(100).foe.at, reply(100).outcome), (at(7, 12), None));
}

#[test]
fn a_foe_boxed_in_by_white_stays() {
    let play =
        Scene::new(at(5, 5), at(15, 15)).shades(&[(at(14, 15), 11), (at(15, 14), 11)]).play(&[Stay, Skip]);
    assert!(play.events().contains(&Event::Stayed { side: Foe }));
    assert_eq!(play.view().foe.score, 0);
}

#[test]
fn a_fierce_foe_prefers_the_upper_row_and_never_its_own() {
    let board = Scene::new(at(5, 0), at(9, 9)).shades(&[(at(4, 15), 1), (at(6, 15), 1)]).0.board;
    assert_eq!(foe::spiteful_row(&board, at(5, 0), at(9, 9)), Some(4));
    assert_eq!(foe::spiteful_row(&board, at(5, 0), at(4, 9)), Some(6));
    assert_eq!(foe::spiteful_row(&board, at(11, 3), at(4, 9)), None);
}

#[test]
fn the_visible_foe_is_a_wall_to_the_rogue() {
    let corridor = [at(0, 5), at(1, 5), at(3, 5), at(15, 0)].map(|cell| (cell, 0));
    let odds =
        |foe| Scene::new(at(4, 5), foe).shades(&corridor).shade(at(2, 5), 0).0.dark(Keeper).odds(at(4, 5));
    assert_eq!(odds(at(9, 9)), Odds { reaching: 1, entries: 2 });
    assert_eq!(odds(at(2, 5)), Odds { reaching: 0, entries: 2 });
    assert_eq!(odds(at(15, 0)), Odds { reaching: 1, entries: 1 });
}

#[test]
fn the_rogue_bursts_at_the_topmost_then_leftmost_of_its_farthest_squares() {
    let end = |region: &[(i32, i32)]| {
        let black: Vec<_> = region.iter().map(|&(row, column)| (at(row, column), 0)).collect();
        let state = Scene::new(at(12, 12), at(14, 14)).shades(&black).0;
        *state.dark(Keeper).rampage(black[0].0, at(12, 12)).path.last().unwrap()
    };
    assert_eq!(end(&[(0, 5), (1, 5), (1, 6), (1, 4), (2, 5)]), at(1, 4));
    assert_eq!(end(&[(5, 0), (5, 1), (6, 1), (5, 2), (4, 1)]), at(4, 1));
}

#[test]
fn two_players_take_turns_and_each_has_its_own_clue() {
    let scene = Scene::new(at(5, 5), at(14, 0)).standing(Foe, 0, 1).with(|state| state.two_players = true);
    let mut play = scene.shade(at(14, 1), 11).play(&[Step(Right), Skip]);
    assert_eq!(play.0.screen_seats(), [Seat(1)]);
    assert_eq!(play.attempt(Step(Right)), Err(Illegal::White.into()));
    play.then(&[Step(Down)]);
    assert_eq!(play.0.view(Seat(1)).notebook.unwrap().clue.columns, 11);
    assert_eq!(play.view().notebook, None);
    assert!(!play.events().iter().any(|event| matches!(event, Event::ClueChanged { .. })));
    assert_eq!(play.attempt(Shift(5)), Err(Illegal::RowHeld(Keeper).into()));
    let view = play.then(&[Shift(15)]).view();
    assert_eq!((view.foe.at, view.turn, view.mover), (at(15, 1), 2, Keeper));
}

#[test]
fn the_view_tells_nothing_of_the_third_portal_before_the_clue() {
    let view = |portal| {
        Scene::new(at(0, 0), at(15, 15)).with(|state| state.third_portal = portal).play(&[Stay, Skip]).view()
    };
    assert_eq!(view(at(3, 4)), view(at(12, 9)));
}

#[test]
fn the_notebook_strikes_out_a_square_that_did_not_open() {
    let mut play = Scene::new(at(2, 11), at(12, 2))
        .standing(Keeper, 0, 2)
        .with(|state| state.third_portal = at(9, 11))
        .play(&[]);
    let candidates = play.then(&[Step(Down)]).view().notebook.unwrap().candidates;
    assert_eq!(
        candidates,
        (0..16).filter(|row| !matches!(row, 2 | 3)).map(|row| at(row, 11)).collect::<Vec<_>>()
    );
}

/// Plays a whole game, checking at each step what must always hold.
fn piloted(difficulty: Difficulty, seed: u64) -> Status {
    let mut play = Play(Garden::new(State::generate(difficulty, seed)));
    let mut pilot = LookAhead::default();
    while let Some(advice) = pilot.choose(&play.view()) {
        let state = play.then(&[advice.input]).0.save();
        state.validate().unwrap();
        assert!(
            play.view().notebook.is_none_or(|notebook| notebook.candidates.contains(&state.third_portal))
        );
        assert!(state.turn < 200);
        pilot.observe(&play.view(), &play.events());
    }
    play.0.status()
}

#[test]
fn the_pilot_wins_most_gentle_games_and_fewer_fierce_ones() {
    let wins = |difficulty| (1..=12).filter(|&seed| piloted(difficulty, seed) == Status::Won).count();
    let gentle = wins(Difficulty::Gentle);
    let fierce = wins(Difficulty::Fierce);
    assert!(gentle >= 9 && (1..gentle).contains(&fierce), "{gentle} gentle wins and {fierce} fierce");
}
