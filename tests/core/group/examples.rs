//! Small cases worked out by the rules of docs/group.md.

use curio::engine::{Game, Status};
use curio::games::group::rules::{Deed, Failure, GoalState, Side};
use serde_json::{Value, json};

use super::{Trial, always, born_at, flat, roll, when};
use crate::support::assert_refused;
use crate::test;

#[test]
fn example_1_a_unit_gathers_speed_by_friction() {
    let mut trial = Trial::new(json!({}), &[roll("right")]);
    assert!((trial.until(31).unit().vx - 1.33).abs() < 0.1, "{}", trial.unit().vx);
    assert!((trial.until(121).unit().vx - 3.0).abs() < 0.1, "{}", trial.unit().vx);
}

#[test]
fn example_2_a_jump_rises_one_and_a_quarter() {
    let mut timer = always("timer", json!({"type": "jump"}));
    timer["period"] = json!(2);
    let mut trial = Trial::new(json!({}), &[timer]);
    let top = (120..200).map(|tick| trial.until(tick).unit().y).fold(0.0, f64::max);
    assert!((top - 0.5 - 1.25).abs() < 0.05, "{top}");
}

#[test]
fn example_3_the_first_fitting_trigger_wins_even_with_no_actions() {
    assert!(Trial::new(json!({}), &[roll("left"), roll("right")]).until(60).unit().x < -1.0);
    let idle = when("loop", json!([]), json!([]));
    assert!(Trial::new(json!({}), &[idle, roll("right")]).until(60).unit().x.abs() < 1e-3);
}

#[test]
fn example_4_a_contact_has_a_side_only_if_it_is_squarely_there() {
    let sides =
        [(0.6, -0.8), (0.8, -0.6), (0.707, -0.707), (-0.6, 0.8)].map(|normal| Side::of(normal.into()));
    assert_eq!(sides, [Side::Bottom, Side::Sides, Side::Any, Side::Top]);
}

#[test]
fn example_5_one_neighbour_is_a_group_except_in_a_collision() {
    let firings = |gap: f64| {
        let level = json!({"engine": {"group_size": 2}, "spawners": born_at(&[(0.0, 0.5), (gap, 0.5)])});
        let member = |event| when(event, json!([{"type": "group", "member": true}]), json!([]));
        Trial::new(level, &[member("loop"), member("collision")]).until(10).view().firings
    };
    assert_eq!((firings(1.3), firings(1.5)), (vec![20, 0], vec![0, 0]));
}

#[test]
fn example_6_a_newborn_falls_and_its_dash_recharges_in_300_ticks() {
    let dash = json!({"type": "dash", "direction": "up"});
    let mut trial =
        Trial::new(json!({}), &[always("falling_started", dash.clone()), always("collision", dash)]);
    assert_eq!(trial.until(400).ticks_of(Deed::Dashed), [1, 301]);
}

#[test]
fn example_7_the_floor_flips_a_unit_every_30_ticks() {
    let mut trial = Trial::new(json!({}), &[always("collision", json!({"type": "switch_direction"}))]);
    assert_eq!(trial.until(100).ticks_of(Deed::Switched), [2, 32, 62, 92]);
}

#[test]
fn example_8_spawners_share_the_group_and_the_first_takes_the_remainder() {
    let level =
        json!({"engine": {"group_size": 8}, "spawners": born_at(&[(0.0, 1.0), (20.0, 1.0), (40.0, 1.0)])});
    let mut trial = Trial::new(level, &[roll("right")]);
    assert_eq!(trial.view().stock, [4, 2, 2]);
    assert_eq!(trial.until(400).ticks_of(Deed::Born), [1, 1, 1, 121, 121, 121, 241, 361]);
}

/// Units born over nothing, one every two seconds.
fn drop_shaft(mut changes: Value) -> Trial {
    changes["terrain"] = json!([]);
    Trial::new(changes, &[])
}

#[test]
fn example_9_a_goal_fails_once_too_few_are_left() {
    let mut trial = drop_shaft(json!({"engine": {"group_size": 5}, "goals": [{"text": "", "save": 3}]}));
    let view = trial.until(240).view();
    assert_eq!((view.tally.dead, view.goals[0]), (2, GoalState::Open));
    let view = trial.until(360).view();
    assert_eq!((view.tally.dead, view.goals[0]), (3, GoalState::Failed(Failure::TooManyLost)));
}

#[test]
fn example_10_the_pool_opens_the_finishes_for_the_last_two() {
    let outcome = |capacity: u32| {
        let mut trial = drop_shaft(json!({
            "engine": {"group_size": 10, "finish_pool": 2},
            "finishes": [{"rect": [-1, -3, 2, 1], "capacity": capacity}],
            "goals": [{"text": "", "save": 1, "kill": "all"}],
        }));
        let eighth = trial.until(960).ticks_of(Deed::Fell)[7];
        assert!(eighth > 840 && trial.view().pool_met && trial.view().tally.saved == 0);
        trial.until(1300).game.status()
    };
    assert_eq!((outcome(1), outcome(2)), (Status::Won, Status::Lost));
}

#[test]
fn example_11_a_save_on_the_last_tick_counts() {
    // The second unit is born inside a finish, which opens once the first has fallen.
    let verdict = |tick: u32| {
        let mut trial = drop_shaft(json!({
            "engine": {"group_size": 2, "finish_pool": 1},
            "spawners": [{"at": [0, 0], "period": f64::from(tick - 1) / 60.0}],
            "finishes": [{"rect": [-1, -1, 2, 2]}],
            "goals": [{"text": "", "save": 1}, {"text": "", "save": 1, "time_limit": 20}],
        }));
        assert_eq!(trial.until(1300).ticks_of(Deed::Saved), [tick]);
        trial.view().goals[1]
    };
    assert_eq!((verdict(1200), verdict(1201)), (GoalState::Met, GoalState::Failed(Failure::OutOfTime)));
}

#[test]
fn example_12_loop_refuses_dash_and_ignores_the_collider() {
    let dash = always("loop", json!({"type": "dash", "direction": "up"}));
    assert_refused(
        Trial::attempt(&flat(json!({})), &[dash]),
        "triggers[0]: actions[0]: Dash cannot go in a Loop",
    );
    let touch = when("loop", json!([{"type": "collider", "kind": "unit", "side": "top"}]), json!([]));
    assert_eq!(Trial::new(json!({}), &[touch]).until(10).view().firings, [10]);
}
