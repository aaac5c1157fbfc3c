use curio::engine::grid::Direction::{Left, Right};
use curio::engine::random::Random;
use curio::engine::{Game, Seat};
use curio::games::swamp::modes::Swamp;
use curio::games::swamp::rules::{Input, Item, Kind, Outcome, State};

use super::{Scene, at, scene, strip};
use crate::test;

fn seeded(mut game: Scene, seed: u64) -> Scene {
    game.0.random = Random::new(seed);
    game
}

#[test]
fn a_game_starts_with_six_scattered_tourists() {
    for seed in 0..60 {
        let world = State::generate(seed).world;
        assert_eq!((world.possessed, world.mana, world.ghost_supply, world.lit_harbors()), (true, 3, 10, 1));
        assert_eq!((world.humans.len(), world.pool), (6, [0, 2, 2, 2]), "seed {seed}");
        for (index, human) in world.humans.iter().enumerate() {
            assert_eq!((human.kind, human.facing), (Kind::Tourist, None));
            assert!(human.at.steps_to(world.you) > 5);
            assert!(world.humans[..index].iter().all(|other| other.at.steps_to(human.at) > 3));
        }
    }
}

#[test]
fn the_first_waiting_kind_has_an_extra_lot() {
    let spawned = |seed| {
        let game = strip("@ - - - - - - -").with(|world| world.pool = [0, 0, 1, 1]);
        seeded(game, seed).upkeep().humans[0].kind
    };
    let engineers = (0..600).filter(|&seed| spawned(seed) == Kind::Engineer).count();
    assert!((360..440).contains(&engineers), "{engineers} of 600");
    assert!(strip("@ - - - - -").with(|world| world.pool = [0, 1, 0, 0]).upkeep().humans.is_empty());
}

#[test]
fn the_removed_return_to_the_pool_but_for_tourists() {
    let pool = |cells, items: &[Item]| strip(cells).holding(items).act(Input::Power(Right)).pool;
    assert_eq!(pool("@ T>", &[]), [0; 4]);
    assert_eq!(pool("@ S>", &[]), [0, 1, 0, 0]);
    assert_eq!(pool("@ S>", &Item::ALL), [0, 0, 1, 0]);
}

#[test]
fn a_performer_hears_you_behind_him_and_turns() {
    let game = strip("@ - - P> - -").sending(0, at(6, 1)).upkeep();
    assert_eq!((game.watcher(), game.humans[0].alert), (None, Some(at(1, 1))));
    let performer = game.human_acts(0).humans[0];
    assert_eq!((performer.at, performer.facing, performer.alert), (at(3, 1), Some(Left), None));
    assert_eq!(strip("@ - - S> - -").upkeep().humans[0].alert, None);
}

#[test]
fn a_human_waits_for_you_and_keeps_his_route() {
    let tourist = strip("@ T?").sending(0, at(0, 1)).human_acts(0).humans[0];
    assert_eq!((tourist.at, tourist.facing, tourist.route.length), (at(2, 1), Some(Left), 2));
}

#[test]
fn being_seen_with_no_mana_ends_the_round_at_once() {
    let game = scene(&["@ - - - - - S<", ". . . . . . .", "T> - - - - - -"]).mana(0);
    let game = game.sending(0, at(0, 0)).sending(1, at(6, 2)).walk(">");
    assert_eq!((game.outcome, game.humans[1].at), (Some(Outcome::Caught), at(0, 2)));
}

#[test]
fn after_the_last_action_mana_charges_before_you_can_be_caught() {
    let game = scene(&["@ - - - - - S<"]).mana(0).with(|world| world.mana_bar = 95);
    let game = game.sending(0, at(0, 0)).walk(">");
    assert_eq!((game.outcome, game.mana, game.watcher().is_some()), (None, 1, true));
}

#[test]
fn collisions_go_by_alert_then_rank_then_route_then_mover() {
    let survivor = |cells, mover_to, other_to, alerted: bool| {
        let game = strip(cells).sending(0, at(mover_to, 1)).sending(1, at(other_to, 1));
        let game = game.with(|world| world.humans[1].alert = alerted.then_some(world.you)).human_acts(0);
        assert_eq!((game.humans.len(), game.humans[0].at), (1, at(4, 1)));
        if game.humans[0].facing == Some(Right) { "mover" } else { "other" }
    };
    assert_eq!(survivor("@ . E> T^ - -", 6, 6, true), "other");
    assert_eq!(survivor("@ . S> P^ - -", 5, 6, false), "other");
    assert_eq!(survivor("@ . S> S^ - -", 5, 6, false), "mover");
    assert_eq!(survivor("@ . S> S^ - -", 6, 5, false), "other");
    assert_eq!(survivor("@ . S> S^ - -", 6, 6, false), "other");
}

#[test]
fn everyone_left_acts_once_after_a_collision() {
    let game = strip("@ . T> - S< . T> - -").sending(0, at(5, 1)).sending(1, at(3, 1)).sending(2, at(9, 1));
    let places: Vec<_> = game.walk("<").humans.iter().map(|human| human.at).collect();
    assert_eq!(places, [at(4, 1), at(8, 1)]);
}

#[test]
fn an_engineer_makes_for_a_lit_harbor_and_puts_it_out() {
    for seed in 0..8 {
        let game = scene(&["- @ . . . . . .", ". . . . . . . .", ". H - E? - - H ."]);
        let game = seeded(game, seed).with(|world| world.harbors[1].lit = true).human_acts(0);
        assert_eq!(
            Swamp::load(game.0.clone().into(), Swamp::RULES).unwrap().view(Seat(0)).humans[0].bound_for,
            Some(at(6, 2))
        );
        let game = game.human_acts(0);
        assert!(game.harbors[1].lit);
        let game = game.human_acts(0);
        assert_eq!((game.harbors[1].lit, game.humans[0].at), (false, at(4, 2)));
    }
}

#[test]
fn an_engineer_on_the_only_dock_stays_there() {
    assert_eq!(strip("@ . E? H").human_acts(0).humans[0].at, at(3, 1));
}

#[test]
fn a_waypoint_starts_rumors_and_the_newest_is_followed() {
    let rumors = |items: &[Item], cells| {
        (0..400)
            .filter(|&seed| !seeded(strip(cells).holding(items), seed).upkeep().0.rumors.is_empty())
            .count()
    };
    assert!((20..60).contains(&rumors(&[], "@")));
    assert!((210..270).contains(&rumors(&Item::ALL, "@")));
    assert_eq!(rumors(&Item::ALL, "@ -"), 0);

    let mut game = strip("@ . - - T? - -");
    game.0.rumors = vec![at(7, 1), at(3, 1)];
    let game = game.human_acts(0);
    assert_eq!((game.humans[0].at, &game.0.rumors[..]), (at(4, 1), &[at(7, 1)][..]));
}
