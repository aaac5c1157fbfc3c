//! The duel's rules, and its five Foes.

use curio::engine::checksum::{Check, Checksum};
use curio::engine::grid::Direction::{Down, Left, Right, Up};
use curio::engine::{Game, Seat, Status};
use curio::games::garden::CrystalGarden;
use curio::games::garden::modes::duel::lay_out;
use curio::games::garden::rules::Input::{Shift, Skip, Stay, Step};
use curio::games::garden::rules::Side::{Foe, Keeper};
use curio::games::garden::rules::terms::mirrored;
use curio::games::garden::rules::{DuelTerms, Event, Garden, Line, Outcome, Shade, Slide};
use serde_json::json;

use super::{Scene, at, lazy_game};
use crate::support::{assert_refused, edited, fly, parse, restore, start};
use crate::test;

#[test]
fn the_garden_its_portals_and_its_slides_are_alike_for_both_sides() {
    for seed in 0..200 {
        let state = lay_out(1, seed).unwrap();
        let (board, view) = (&state.board, state.view(Keeper));
        assert!(board.cells().all(|cell| board[mirrored(cell, board)] == board[cell].opposite()));
        assert_eq!((view.keeper.at.x, mirrored(view.keeper.at, board)), (0, view.foe.at));
        assert_eq!([view.keeper.score, view.foe.score], [0, 90]);

        let portals = |side| [&view.corners(side)[..], &[state.last_portal(side)]].concat();
        let images: Vec<_> = portals(Keeper).into_iter().map(|it| mirrored(it, board)).collect();
        assert_eq!(portals(Foe), images);
        assert!(portals(Keeper).iter().all(|portal| !images.contains(portal)), "seed {seed}");
        assert!(state.hiding_places().contains(&state.last_portal(Foe)));

        let [black, white] = view.slides[..] else { panic!("{:?}", view.slides) };
        assert_eq!((black.shade, white.shade, black.turn, white.turn), (Shade::BLACK, Shade::WHITE, 2, 2));
        assert_eq!(mirrored(black.line.cell(0), board), white.line.cell(0));
    }
}

#[test]
fn each_open_portal_adds_to_every_step_but_not_to_a_stay_or_a_ride() {
    for (portals, points) in [(0, 44), (1, 94), (2, 144)] {
        let mut play =
            Scene::duel(at(3, 0), at(7, 0)).standing(Keeper, 0, portals).play(&[Step(Down), Shift(4)]);
        assert_eq!(play.view().keeper.score, points);
        assert_eq!(play.then(&[Stay, Skip, Stay]).view().keeper.score, points);
    }
}

#[test]
fn slides_come_when_they_were_announced_and_spare_a_figures_row() {
    let slide = |row, shade| Slide { turn: 2, line: Line::Row(row), shade };
    let announced = Scene::duel(at(0, 3), at(7, 3))
        .with(|it| it.slides = vec![slide(1, Shade::BLACK), slide(6, Shade::WHITE)]);
    let mut play = announced.play(&[Stay, Skip, Stay, Skip]);
    assert_eq!((play.row(1)[0], play.row(6)[0], play.view().slides.len()), (5, 5, 2));
    play.then(&[Step(Down), Skip, Stay, Skip]);
    assert_eq!((play.row(1)[0], play.row(6)[0]), (5, 11));
    assert!(play.view().slides.iter().map(|slide| slide.turn).eq([4, 4]));
}

#[test]
fn no_slide_is_announced_for_after_dusk() {
    let last = Scene::duel(at(3, 0), at(4, 0)).with(|it| it.turn = 24).play(&[Stay, Skip, Stay, Skip]).view();
    assert_eq!((last.turn, last.slides), (25, vec![]));
}

#[test]
fn either_side_calls_the_rogue_and_the_other_has_one_turn_to_get_clear() {
    let white = [(at(4, 7), 11), (at(4, 6), 11)];
    let hunting_the_foe = || Scene::duel(at(0, 3), at(4, 5)).shades(&white).standing(Keeper, 480, 0);
    let mut play = hunting_the_foe().play(&[Step(Left), Skip, Stay]);
    assert!(play.view().is_hunted(Foe) && play.view().outcome.is_none());
    assert_eq!(play.then(&[Skip]).view().outcome, Some(Outcome::FoeCaught(at(4, 7))));
    assert_eq!(play.0.status(), Status::Won);
    let escaped = hunting_the_foe().play(&[Step(Left), Skip, Step(Left), Skip]).view();
    assert_eq!((escaped.outcome, escaped.is_hunted(Foe), escaped.rogues), (None, false, 1));

    let black = white.map(|(cell, _)| (cell, 0));
    let hunting_the_keeper = || Scene::duel(at(4, 5), at(7, 3)).shades(&black).standing(Foe, 480, 0);
    let mut play = hunting_the_keeper().play(&[Stay, Skip, Step(Left), Skip, Stay]);
    assert_eq!(play.view().outcome, None);
    assert_eq!(play.then(&[Skip]).view().outcome, Some(Outcome::Rogue(at(4, 7))));
}

#[test]
fn the_rogue_needs_a_way_in_at_the_edge() {
    let scene = Scene::duel(at(4, 4), at(7, 3)).shade(at(4, 5), 0).with(|it| it.rogue_called = true);
    let play = scene.play(&[Stay, Skip]);
    assert_eq!((play.view().outcome, play.events().last()), (None, Some(&Event::RogueShutOut)));
}

#[test]
fn each_side_has_its_own_third_portal_which_needs_the_lead() {
    let racing = |keeper, foe| {
        let scene = Scene::duel(at(1, 4), at(6, 4)).standing(Keeper, keeper, 2).standing(Foe, foe, 2);
        scene.with(|it| it.third_portal = at(2, 4)).play(&[Step(Down)])
    };
    assert_eq!(racing(0, 100).view().outcome, Some(Outcome::Portal(Keeper)));
    assert_eq!(racing(0, 144).then(&[Skip, Step(Up)]).view().outcome, Some(Outcome::Portal(Foe)));
}

#[test]
fn at_dusk_portals_count_first_then_points_and_a_tie_goes_to_the_foe() {
    for (keeper, foe, winner) in [((0, 1), (300, 0), Keeper), ((9, 1), (8, 1), Keeper), ((8, 1), (8, 1), Foe)]
    {
        let scene =
            Scene::duel(at(3, 0), at(4, 0)).standing(Keeper, keeper.0, keeper.1).standing(Foe, foe.0, foe.1);
        let mut play = scene.with(|it| it.turn = 25).play(&[Stay, Skip, Stay]);
        assert_eq!(play.view().outcome, None);
        assert_eq!(play.then(&[Skip]).view().outcome, Some(Outcome::Dusk(winner)));
    }
}

#[test]
fn the_foe_steps_the_same_way_whichever_of_its_rings_hides_its_portal() {
    // Both are two columns from the Foe under the same shade, one to each side.
    let rings = [at(3, 1), at(3, 5)];
    for foe in 1..=5 {
        let first_step = |portal| {
            let scene = Scene::duel(at(0, 0), at(3, 3)).standing(Foe, 100, 2).with(|it| {
                it.two_players = false;
                it.duel = it.duel.map(|terms| DuelTerms { foe, ..terms });
                it.candidates[1] = rings.into();
                it.third_portal = mirrored(portal, &it.board);
            });
            let events = scene.play(&[Stay, Skip]).events();
            events.into_iter().find(|event| matches!(event, Event::Stepped { side: Foe, .. })).unwrap()
        };
        assert_eq!(first_step(rings[0]), first_step(rings[1]));
    }
}

#[test]
fn the_foe_replies_within_the_step_and_is_never_left_to_move() {
    let mut game = Garden::new(lay_out(3, 1).unwrap());
    while game.status() == Status::Playing {
        [Stay, Skip].into_iter().for_each(|input| game.step(&[(Seat(0), input)]).unwrap());
        assert_eq!(game.screen_seats(), [Seat(0)]);
        Garden::load(game.save(), Garden::RULES).unwrap();
    }
    assert_eq!(game.status(), Status::Lost);
    assert!(game.step(&[(Seat(1), Step(Right))]).is_err());
}

#[test]
fn the_targets_are_the_next_portal_and_then_the_squares_that_fit_the_clue() {
    let mut game = start::<CrystalGarden>(r#"{"mode": "duel", "seed": "1"}"#);
    let mut portals_seen = Vec::new();
    while game.status() == Status::Playing {
        let view = parse(&game.view(None));
        let opened = view["keeper"]["portals"].as_u64().unwrap() as usize;
        match &view["duel"]["portals"][opened] {
            portal if portal.is_object() => assert_eq!(view["targets"], json!([portal])),
            _ => assert_eq!(view["targets"], view["notebook"]["candidates"]),
        }
        portals_seen.push(opened);
        fly(&mut *game, 1);
    }
    assert!(portals_seen.contains(&2));
    assert_eq!(parse(&start::<CrystalGarden>("{}").view(None))["targets"], json!([{"x": 15, "y": 0}]));
}

fn wins(player: &str, foe: u8) -> usize {
    let options = format!(r#"{{"mode": "duel", "foe": {foe}}}"#);
    (1..=20).filter(|&seed| lazy_game(player, &options, seed).status() == Status::Won).count()
}

/// A small sample. docs/garden-modes.md has the figures for 200 seeds.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_foes_get_harder_and_lazy_players_lose() {
    let [first, third, fifth] = [1, 3, 5].map(|foe| wins("two-ply", foe));
    assert!(first >= 15 && first > third && third > fifth && fifth <= 4, "{first} {third} {fifth}");
    assert!(wins("walker", 3) < 2);
}

/// With the master on both sides, the same duel is played whether the second is built in or takes its hints.
#[test]
fn the_fifth_foe_plays_as_the_hints_do() {
    let figures_at_the_end = |players: u8| {
        let mut game = start::<CrystalGarden>(&format!(
            r#"{{"mode": "duel", "foe": 5, "seed": "2", "players": {players}}}"#
        ));
        fly(&mut *game, 120);
        let view = parse(&game.view(None));
        ["keeper", "foe", "outcome"].map(|field| view[field].clone())
    };
    assert_eq!(figures_at_the_end(1), figures_at_the_end(2));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn between_equal_players_neither_side_has_the_better_of_it() {
    let keeper_wins =
        |&seed: &u64| lazy_game("two-ply", r#"{"mode": "duel", "players": 2}"#, seed).status() == Status::Won;
    let wins = (1..=200).filter(keeper_wins).count();
    assert!((84..=116).contains(&wins), "{wins}");
}

#[test]
fn standing_still_hoarding_and_playing_at_random_lose_to_the_first_foe() {
    assert_eq!(["still", "hoarder"].map(|player| wins(player, 1)), [0; 2]);
    // Flit looks no further than its own move, so now and then it runs into a trap that nobody set.
    assert!(wins("random", 1) <= 1);
}

/// A record holds only the player's inputs, so a Foe that played otherwise would spoil every stored duel.
#[test]
fn each_foe_plays_as_it_did() {
    let mut sum = Checksum::default();
    for foe in 1..=5 {
        for seed in 1..=3 {
            sum.int(
                lazy_game("walker", &format!(r#"{{"mode": "duel", "foe": {foe}}}"#), seed).hash().0 as i64,
            );
        }
    }
    assert_eq!(Check(sum.finish()).to_string(), "b9d3891c028c3b25");
}

#[test]
fn a_win_over_a_friend_earns_no_star_and_no_trophy() {
    let mut game = start::<CrystalGarden>(r#"{"mode": "duel", "players": 2}"#);
    [r#""stay""#, r#""skip""#, r#""resign""#]
        .into_iter()
        .for_each(|input| drop(game.step(input, None).unwrap()));
    let report = game.stage_report();
    assert_eq!((game.status(), report.goals_met, report.trophies), (Status::Won, vec![], vec![]));
}

#[test]
fn a_saved_duel_that_could_not_be_played_is_refused() {
    let record = start::<CrystalGarden>(r#"{"mode": "duel"}"#).save();
    for (field, value, words) in [
        ("duel/foe", json!(6), "from 1 to 5"),
        ("duel/portals/0/x", json!(8), "on the board"),
        ("slides/0/line", json!({"row": 8}), "lines of the board"),
        ("slides/0/shade", json!(4), "black, or in a duel white"),
        ("turn", json!(26), "at most 25"),
        ("figures/1/score", json!(999_999_999), "scores"),
        ("duel", json!(null), "slides"),
    ] {
        assert_refused(
            restore::<CrystalGarden>(&edited(&record, &format!("/latest/state/{field}"), value)),
            words,
        );
    }
}
