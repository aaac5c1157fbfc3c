use curio::engine::grid::Direction::{self, Down, Left, Right, Up};
use curio::engine::random::Random;
use curio::engine::{Game, Pilot, Seat};
use curio::games::swamp::Navigator;
use curio::games::swamp::modes::Swamp;
use curio::games::swamp::rules::Item::{Accordion, Parrot, Rum};
use curio::games::swamp::rules::{Boat, Danger, Illegal, Input, Item, Outcome, Power, State};

use super::{Scene, at, scene, strip};
use crate::support::assert_refused;
use crate::test;

#[test]
fn each_refused_step_has_its_reason() {
    let game = scene(&[". # . .", ". @ H .", ". T^ . ."]);
    let reasons = [Up, Left, Right, Down].map(|way| game.step(way).unwrap_err());
    assert_eq!(reasons, [Illegal::Overgrown, Illegal::NoBoat, Illegal::NoAccordion, Illegal::Occupied]);
    assert_eq!(scene(&["@ -"]).step(Left), Err(Illegal::Edge));
}

#[test]
fn a_dinghy_waits_one_action_and_keeps_to_the_shore() {
    let waiting = || strip("@").with(|world| world.dinghy = Some(at(1, 0)));
    assert_eq!(waiting().walk("<").dinghy, None);
    let afloat = waiting().walk("^");
    assert_eq!((afloat.step(Right), afloat.step(Down)), (Err(Illegal::OpenWater), Err(Illegal::Afloat)));
    assert_eq!(afloat.play(Input::Power(Down)).step_count, 2);
}

#[test]
fn sailing_into_a_harbor_moves_its_ship() {
    let game = strip("@ H").holding(&[Accordion]).walk(">>^<v");
    assert_eq!((game.you, game.ship, game.sail_count), (at(2, 1), Some(at(2, 0)), 0));
    assert_eq!(game.step(Right), Err(Illegal::NoBoat));
}

#[test]
fn a_harbor_is_lit_from_inside_by_aiming_at_its_dock() {
    let game = strip("@ H").holding(&[Accordion]).possessed().walk(">");
    assert_eq!((game.power(Left), game.power(Right)), (Ok((Power::Light, -1)), Err(Illegal::NoTarget)));
    let game = game.play(Input::Power(Left));
    assert_eq!((game.mana, game.harbors[0].closed, game.ship), (3, true, Some(at(3, 1))));
}

#[test]
fn a_closed_harbor_reopens_only_at_no_wear() {
    let game = strip("@ H").holding(&[Accordion]).walk("><><").walk(&"<>".repeat(8));
    assert_eq!((game.harbors[0].wear, game.step(Right)), (2, Err(Illegal::Closed(2))));
    assert_eq!(game.walk("<>").step(Right), Ok(at(2, 1)));
}

#[test]
fn twenty_one_steps_without_a_power_add_drag() {
    let game = strip("@ H").possessed().walk(&"<>".repeat(10));
    assert_eq!((game.step_count, game.drag), (20, 0));
    assert_eq!(Scene(game.0.clone()).play(Input::Power(Right)).step_count, 0);
    let game = game.walk("<");
    assert_eq!((game.step_count, game.drag), (0, 1));
}

#[test]
fn only_the_first_item_adds_ghosts_and_a_held_one_is_never_lost() {
    let game = strip("@ E>").holding(&[Rum]).with(|world| world.scores[1] = 79).act(Input::Power(Right));
    assert_eq!((game.holds(Rum), game.holds(Parrot), game.ghost_supply), (true, true, 10));
}

#[test]
fn the_goal_wins_nothing_without_all_three_items() {
    let game = strip("@ . r").holding(&[Parrot, Accordion]);
    assert_eq!(game.danger(game.deed(Input::Power(Right)).unwrap()), Danger::Fatal(Outcome::Trapped));
    assert_eq!(game.play(Input::Power(Right)).outcome, Some(Outcome::Trapped));
}

#[test]
fn the_warning_is_true_of_random_play() {
    let mut random = Random::new(5);
    let mut fatal = 0;
    let mut caught_after_amber = 0;
    for seed in 0..300 {
        let mut state = State::generate(seed);
        while let Some(&deed) = random.pick(&state.world.deeds()) {
            let danger = state.world.danger(deed);
            state.play(deed, &mut Vec::new());
            state.validate().unwrap();
            match (danger, state.world.outcome) {
                (Danger::Fatal(foretold), outcome) => {
                    assert_eq!(outcome, Some(foretold));
                    fatal += 1;
                }
                (Danger::Safe, Some(loss)) if loss != Outcome::Won => panic!("{loss:?} unwarned"),
                (Danger::Risky, Some(Outcome::Caught)) => caught_after_amber += 1,
                _ => {}
            }
        }
    }
    assert!(fatal > 10 && caught_after_amber > 10, "{fatal} red, {caught_after_amber} amber");
}

#[test]
fn a_human_who_cannot_get_out_of_the_way_is_cover() {
    let danger = |cells| {
        let game = scene(&[cells]).mana(0);
        game.danger(game.deed(Input::Move(Right)).unwrap())
    };
    assert_eq!(danger("- - @ - - - - - S> -"), Danger::Risky);
    // Whichever way each steps, the Engineer outranks the Scout, and sees only one cell.
    assert_eq!(danger("- - @ - - - E> - S> -"), Danger::Safe);
}

#[test]
fn a_step_that_leaves_only_losing_ones_is_amber() {
    let danger = |shore, sail_count| {
        let afloat = |world: &mut curio::games::swamp::rules::World| {
            world.you = at(0, 1);
            world.boat = Some(Boat::Dinghy);
            world.sail_count = sail_count;
        };
        let game = scene(&[shore, ". . . . ."]).with(afloat);
        game.danger(game.deed(Input::Move(Right)).unwrap())
    };
    assert_eq!(danger("@ - - - -", 3), Danger::Safe);
    // He could step onto the only landing, and the next stroke sinks the dinghy.
    assert_eq!(danger("@ - T> - -", 3), Danger::Risky);
    assert_eq!(danger("@ - T> - -", 2), Danger::Safe);
}

#[test]
fn the_planner_waits_for_a_closed_harbor() {
    let game = scene(&["- @ H . . r"]).holding(&Item::ALL);
    let game = game.with(|world| (world.harbors[0].closed, world.harbors[0].wear) = (true, 4));
    assert_eq!(game.best_voyage().unwrap().wait, 4);
    let game = game.walk("<><>");
    assert_eq!(game.best_voyage().unwrap().wait, 0);
    assert_eq!(game.walk(">>>>").outcome, Some(Outcome::Won));
}

#[test]
fn the_planner_shades_what_the_ship_can_reach() {
    let game = scene(&["@ H . . . . . . . . . ."]).holding(&[Accordion]).walk(">");
    let mana: Vec<_> = game.reach().into_iter().map(|(spot, mana)| (spot.x(), mana)).collect();
    assert_eq!(mana, [(1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3), (7, 3), (8, 2), (9, 1)]);
}

#[test]
fn the_planned_voyage_wins_with_the_mana_it_names() {
    for seed in 0..12 {
        let start = |mana| Scene(State::generate(seed)).holding(&Item::ALL).mana(mana);
        let alone =
            |mana| start(mana).with(|it| (it.humans, it.pool, it.possessed) = (Vec::new(), [0; 4], false));
        let voyage = alone(0).last_voyage().unwrap();
        assert_eq!(voyage.mana_needed, 2, "seed {seed}");
        let ending = |mana| {
            let sail = |game: Scene, input| if game.outcome.is_none() { game.play(input) } else { game };
            voyage.deeds.iter().map(|deed| deed.input()).fold(alone(mana), sail).outcome
        };
        assert_eq!((ending(2), ending(1)), (Some(Outcome::Won), Some(Outcome::Sunk)));
        assert!(alone(6).last_voyage().unwrap().deeds.len() < voyage.deeds.len());
    }
}

#[test]
fn neither_the_view_nor_the_pilot_knows_routes_rumors_or_rolls() {
    let known = |destination, seed| {
        let mut game = strip("@ - - - - - S> - - -").sending(0, at(destination, 1));
        game.0.random = Random::new(seed);
        game.0.rumors = vec![at(destination, 1)];
        let view = Swamp::load(game.0.into(), Swamp::RULES).unwrap().view(Seat(0));
        (serde_json::to_string(&view).unwrap(), Navigator.choose(&view))
    };
    assert_eq!(known(10, 1), known(3, 2));
}

#[test]
fn a_state_that_makes_no_sense_is_refused_by_field() {
    let load = |change: fn(&mut curio::games::swamp::rules::World)| {
        Swamp::load(strip("@ - T>").with(change).0.into(), Swamp::RULES)
    };
    assert_refused(load(|world| world.mana = 4), "mana: must be from -9 to 3");
    assert_refused(load(|world| world.you = at(0, 0)), "you: must be on land");
    assert_refused(load(|world| world.humans[0].at = world.you), "share a cell");
    assert_refused(load(|world| world.humans[0].route.push(Direction::Up)), "humans: must stand and walk");
    assert_refused(load(|world| world.ship = Some(at(1, 0))), "ship");
}
