//! The worked examples of the rules, in order.

use curio::engine::grid::Direction::{Down, Left, Right};
use curio::games::swamp::rules::Item::{Accordion, Parrot, Rum};
use curio::games::swamp::rules::Power::{Land, Light, Spook, Swap, Teleport};
use curio::games::swamp::rules::{Illegal, Input, Item, Kind, Outcome};

use super::{at, scene, strip};
use crate::test;

const EAST: Input = Input::Power(Right);

#[test]
fn example_1_spooking_costs_less_from_the_side_and_behind() {
    for (scout, cost) in [("S<", 2), ("S^", 1), ("S>", 0), ("S?", 0)] {
        assert_eq!(strip(&format!("@ - - {scout}")).power(Right), Ok((Spook, cost)));
    }
}

#[test]
fn example_2_you_may_pay_more_than_you_have() {
    let before = strip("@ - - P<").possessed().holding(&[Rum, Parrot]).mana(1);
    assert_eq!(before.power(Right), Ok((Spook, 6)));
    let after = before.act(EAST);
    assert_eq!((after.you, after.mana, after.possessed, after.humans.len()), (at(4, 1), -5, true, 0));
}

#[test]
fn example_3_even_a_free_spook_needs_mana_in_hand() {
    let game = strip("@ - - T>").mana(0);
    assert_eq!((game.power(Right), game.step(Right)), (Err(Illegal::NoMana), Ok(at(2, 1))));
}

#[test]
fn example_4_sight_has_a_range_and_stops_at_swamp() {
    let game = strip("@ - - - S<");
    assert_eq!((game.watcher().is_some(), game.step(Right)), (true, Err(Illegal::Watched)));
    for unseen in ["@ - - - - S<", "@ - T<", "@ . S<"] {
        assert_eq!(strip(unseen).watcher(), None, "{unseen}");
    }
}

#[test]
fn example_5_mana_charges_along_a_ray_of_one_terrain() {
    let charged = |row| {
        let game = scene(&[row, ". . . . . .", ". H - - H ."]).all_lit().mana(1);
        let game = game.with(|world| world.mana_bar = 60).upkeep();
        (game.lit_harbors(), game.mana, game.mana_bar)
    };
    assert_eq!(charged("- @ . . . T?"), (3, 2, 10));
    assert_eq!(charged("- @ - . . T?"), (3, 1, 60));
}

#[test]
fn example_6_drag_weakens_a_charge() {
    let game = scene(&["- @ - - T?", ". . . . .", ". . - H ."]).all_lit().with(|world| world.drag = 2);
    let game = game.tuned(|tuning| tuning.drag_roll = [18, 18]).upkeep();
    assert_eq!((game.mana_bar, game.drag), (7, 1));
}

#[test]
fn example_7_lighting_spends_the_ghost_and_gives_mana() {
    let game = strip("@ H").possessed().mana(2).act(EAST);
    assert_eq!((game.mana, game.lit_harbors(), game.possessed, game.you), (3, 2, false, at(1, 1)));
}

#[test]
fn example_8_light_comes_before_teleport() {
    let game = strip("@ . . H -").holding(&[Parrot, Accordion]).possessed();
    assert_eq!(game.power(Right), Ok((Light, -1)));
    let game = game.play(EAST);
    assert_eq!(game.power(Right), Ok((Teleport, 0)));
    let game = game.play(EAST);
    assert_eq!((game.you, game.ship), (at(4, 1), Some(at(3, 1))));
}

#[test]
fn example_9_swapping_needs_no_mana() {
    let game = strip("@ . . E> -").holding(&[Parrot]).mana(0).sending(0, at(5, 1));
    assert_eq!(game.power(Right), Ok((Swap, 0)));
    let game = game.act(EAST);
    let engineer = game.humans[0];
    assert_eq!((game.you, game.mana), (at(4, 1), 0));
    assert_eq!((engineer.at, engineer.facing, engineer.route.is_empty()), (at(1, 1), Some(Right), true));
}

#[test]
fn example_10_distress_brings_a_dinghy() {
    let game = strip("@").mana(0).with(|world| world.ghost_bar = 85);
    let game = game.tuned(|tuning| tuning.ghost_roll = [1, 1]).upkeep();
    assert_eq!((game.ghost_bar, game.ghost_supply), (0, 9));
    assert_eq!(game.dinghy.unwrap().steps_to(game.you), 1);
}

#[test]
fn example_11_a_dinghy_lasts_four_steps() {
    let afloat =
        |mana| strip("@ - - - - -").mana(mana).with(|world| world.dinghy = Some(at(1, 0))).walk("^>>>>");
    assert_eq!((afloat(3).outcome, afloat(3).possessed), (None, true));
    assert_eq!(afloat(3).walk(">").outcome, Some(Outcome::Sunk));
    assert_eq!((afloat(3).power(Down), afloat(2).power(Down)), (Ok((Land, 1)), Ok((Land, 0))));
}

#[test]
fn example_12_the_ship_burns_mana_after_five_steps() {
    let mut game = strip("@ H . . . . . . . .").holding(&[Accordion]).walk(">>>>>>");
    for mana in [3, 2, 1] {
        game = game.walk(">");
        assert_eq!((game.mana, game.outcome), (mana, None));
    }
    assert_eq!(game.walk(">").outcome, Some(Outcome::Sunk));
}

#[test]
fn example_13_a_harbor_wears_and_closes() {
    let mut game = strip("@ H").holding(&[Accordion]);
    for (way, wear, closed) in [(Right, 10, false), (Left, 9, false), (Right, 19, true), (Left, 18, true)] {
        game = game.play(Input::Move(way));
        assert_eq!((game.harbors[0].wear, game.harbors[0].closed), (wear, closed));
    }
    assert_eq!(game.step(Right), Err(Illegal::Closed(game.harbors[0].wear)));
}

#[test]
fn example_14_winning_an_item_sets_the_others_back() {
    let game = strip("@ - S>").with(|world| world.scores = [60, 30, 10]);
    let game = game.tuned(|tuning| tuning.item_roll = [20, 20]).act(EAST);
    assert_eq!((game.scores, game.holds(Rum)), ([80, 10, 0], true));
    assert_eq!((game.mana, game.most_mana(), game.ghost_supply), (3, 6, 15));
}

#[test]
fn example_15_the_lower_rank_leaves_a_collision() {
    let game = strip("@ . S> T? -").sending(0, at(5, 1)).human_acts(0);
    assert_eq!((game.humans.len(), game.humans[0].kind, game.humans[0].at), (1, Kind::Scout, at(4, 1)));
    assert_eq!(game.drag, 1);
}

#[test]
fn example_16_teleporting_home_wins_and_no_way_out_loses() {
    assert_eq!(strip("@ . . r").holding(&Item::ALL).act(EAST).outcome, Some(Outcome::Won));
    assert_eq!(scene(&["@ . . -"]).holding(&Item::ALL).upkeep().outcome, Some(Outcome::Trapped));
}
