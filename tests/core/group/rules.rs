//! The rules that the worked examples leave out.

use curio::engine::random::Random;
use curio::engine::{Game, Seat};
use curio::games::group::rules::{Deed, Failure, GoalState, Input, MAX_TICKS, TOP_SPEED};
use serde_json::{Value, json};

use super::{Trial, always, born_at, roll, when};
use crate::support::assert_refused;
use crate::test;

fn timer(period: f64, action: Value) -> Value {
    json!({"event": "timer", "period": period, "conditions": [], "actions": [action]})
}

fn watch(event: &str, condition: Value) -> Value {
    when(event, json!([condition]), json!([]))
}

fn touching(kind: &str, side: &str) -> Value {
    watch("collision", json!({"type": "collider", "kind": kind, "side": side}))
}

#[test]
fn falling_and_landing_fire_once_a_flight() {
    let seen = |event| when(event, json!([]), json!([]));
    let mut trial = Trial::new(
        json!({}),
        &[seen("falling_started"), seen("landed"), timer(2.0, json!({"type": "jump"}))],
    );
    assert_eq!(trial.until(140).view().firings, [1, 1, 1]);
    assert_eq!(trial.until(160).view().firings, [2, 1, 1]);
    assert_eq!(trial.until(230).view().firings, [2, 2, 1]);
}

#[test]
fn one_single_contact_must_fit_both_kind_and_side() {
    let pair = json!({"engine": {"group_size": 2}, "spawners": born_at(&[(0.0, 0.5), (1.0, 0.5)])});
    let fired = |kind, side| Trial::new(pair.clone(), &[touching(kind, side)]).until(5).view().firings[0] > 0;
    assert!(
        fired("unit", "sides") && fired("terrain", "bottom") && fired("any", "sides") && fired("unit", "any")
    );
    assert!(!fired("unit", "bottom") && !fired("terrain", "sides") && !fired("any", "top"));
}

#[test]
fn a_stopped_unit_brakes_and_a_fast_one_is_not_slowed() {
    let toggle = timer(3.0, json!({"type": "toggle_movement", "mode": "toggle"}));
    let mut trial = Trial::new(json!({}), &[roll("right"), toggle]);
    assert!(trial.until(350).unit().vx.abs() < 0.01);
    assert!(trial.until(500).unit().vx > 2.9);

    let dash = always("landed", json!({"type": "dash", "direction": "right"}));
    let level = json!({"engine": {"group_size": 1, "dash_speed": 12}});
    assert!(Trial::new(level, &[roll("right"), dash]).until(120).unit().vx > 7.0);
}

#[test]
fn switching_mirrors_move_but_not_dash() {
    let switch = always("falling_started", json!({"type": "switch_direction"}));
    assert!(Trial::new(json!({}), &[switch.clone(), roll("right")]).until(60).unit().vx < -2.0);
    let dash = always("landed", json!({"type": "dash", "direction": "right"}));
    assert!(Trial::new(json!({}), &[switch, dash]).until(60).unit().vx > 2.0);
}

#[test]
fn a_signal_reaches_the_others_on_the_next_tick() {
    let level =
        json!({"engine": {"group_size": 3}, "spawners": born_at(&[(0.0, 1.0), (5.0, 1.0), (10.0, 1.0)])});
    let send =
        when("falling_started", json!([{"type": "number", "is": "last"}]), json!([{"type": "send_signal"}]));
    let mut trial = Trial::new(level, &[send, always("signal", json!({"type": "set_flag", "on": true}))]);
    let mut flags = |tick| trial.until(tick).view().units.iter().map(|unit| unit.flag).collect::<Vec<_>>();
    assert_eq!((flags(1), flags(2)), (vec![false; 3], vec![true, true, false]));
}

#[test]
fn numbers_and_zones_pick_out_units() {
    let level = json!({
        "engine": {"group_size": 3}, "spawners": born_at(&[(0.0, 0.5), (5.0, 0.5), (10.0, 0.5)]),
        "props": [{"type": "zone", "rect": [4, 0, 7, 2], "colour": "red"}, {"type": "zone", "rect": [9, 0, 2, 2], "colour": "blue"}],
    });
    let count =
        |event, condition| Trial::new(level.clone(), &[watch(event, condition)]).until(2).view().firings[0];
    assert_eq!(
        ["first", "last", "odd", "even"].map(|is| count("loop", json!({"type": "number", "is": is}))),
        [2, 2, 4, 2]
    );
    assert_eq!(
        ["red", "blue"].map(|it| count("zone_entered", json!({"type": "in_zone", "colour": it}))),
        [2, 1]
    );
}

#[test]
fn a_frozen_unit_is_dead_and_is_terrain() {
    let level = json!({"engine": {"group_size": 2}, "spawners": born_at(&[(0.0, 3.0), (-0.01, 4.2)])});
    let freeze = when("loop", json!([{"type": "number", "is": "first"}]), json!([{"type": "freeze"}]));
    let view = Trial::new(level, &[freeze, touching("terrain", "bottom")]).until(30).view();
    assert_eq!((view.tally.dead, view.statues[0].y), (1, 3.0));
    assert!((view.units[0].y - 4.0).abs() < 0.03 && view.firings[1] > 0);
}

#[test]
fn the_cap_holds_spawners_back_until_a_unit_is_saved() {
    let level = json!({"engine": {"group_size": 2, "max_alive": 1}, "finishes": [{"rect": [10, 0, 1, 2]}]});
    let mut trial = Trial::new(level, &[roll("right")]);
    let saved = trial.until(900).ticks_of(Deed::Saved)[0];
    assert_eq!(trial.ticks_of(Deed::Born), [1, saved + 120]);
}

#[test]
fn a_finish_beats_spikes_and_takes_the_lowest_numbers_first() {
    let level = json!({
        "engine": {"group_size": 2}, "spawners": born_at(&[(3.0, 1.0), (0.0, 1.0)]),
        "finishes": [{"rect": [-1, 0, 5, 2], "capacity": 1}], "props": [{"type": "spikes", "rect": [-1, 0, 5, 1]}],
    });
    assert_eq!(Trial::new(level, &[]).until(1).deeds[2..], [(1, 1, Deed::Saved), (1, 2, Deed::Spiked)]);
}

#[test]
fn a_spring_fires_once_an_overlap_and_fails_a_goal_without_props() {
    let level = json!({
        "props": [{"type": "spring", "rect": [-1, 0, 2, 1], "speed": 7}],
        "goals": [{"text": "", "save": 1}, {"text": "", "save": 1, "allowing_props": false}],
    });
    let mut trial = Trial::new(level, &[]);
    assert_eq!(trial.until(1).unit().vy, 7.0);
    assert_eq!(trial.until(60).ticks_of(Deed::Sprang), [1]);
    assert_eq!(trial.view().goals, [GoalState::Open, GoalState::Failed(Failure::PropUsed)]);
}

#[test]
fn a_gate_waits_to_close_on_a_unit_and_a_latch_never_closes() {
    let solid_at = |latch: bool| {
        let gate = json!({"type": "gate", "points": [[3, 0], [3, 2]], "plate": [1, 0, 1.7, 1], "need": 1, "latch": latch});
        let mut trial = Trial::new(json!({"props": [gate]}), &[roll("right")]);
        [0.5, 2.0, 3.2, 3.8].map(|x| {
            (1..300)
                .find(|&tick| trial.until(tick).view().units.first().is_some_and(|unit| unit.x > x))
                .unwrap();
            trial.view().gates[0].solid
        })
    };
    assert_eq!(solid_at(false), [true, false, false, true]);
    assert_eq!(solid_at(true), [true, false, false, false]);
}

#[test]
fn some_goals_fail_at_the_start() {
    let goal = |extra: Value| {
        let mut goal = json!({"text": "", "save": 1});
        goal.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        let level = json!({"engine": {"group_size": 3}, "goals": [goal]});
        Trial::new(level, &[roll("left"), watch("signal", json!({"type": "flag", "on": true}))]).view().goals
            [0]
    };
    assert_eq!(goal(json!({"group_min": 3, "group_max": 3, "allowed_actions": ["move"]})), GoalState::Open);
    assert_eq!(goal(json!({"group_min": 4})), GoalState::Failed(Failure::GroupTooSmall));
    assert_eq!(goal(json!({"group_max": 2})), GoalState::Failed(Failure::GroupTooLarge));
    assert_eq!(goal(json!({"allowed_actions": ["jump"]})), GoalState::Failed(Failure::Forbidden("Move")));
    assert_eq!(goal(json!({"allowed_conditions": []})), GoalState::Failed(Failure::Forbidden("Flag")));
}

#[test]
fn the_group_is_picked_between_runs_and_within_its_range() {
    let mut game = Trial::new(json!({"engine": {"group_size": 3, "group_range": [2, 5]}}), &[]).game;
    let mut step = |input| game.step(&[(Seat(0), input)]);
    assert_refused(step(Input::GroupSize(4)), "during a run");
    step(Input::Stop).unwrap();
    assert_refused(step(Input::GroupSize(6)), "2 to 5 units");
    step(Input::GroupSize(5)).unwrap();
}

#[test]
fn a_stuck_run_goes_on_for_ten_minutes() {
    let mut trial = Trial::new(json!({}), &[]);
    assert_eq!(trial.until(MAX_TICKS - 1).view().goals[0], GoalState::Open);
    assert_eq!(trial.until(MAX_TICKS).view().goals[0], GoalState::Failed(Failure::OutOfTime));
}

#[test]
fn no_unit_tunnels_through_a_thin_wall_at_top_speed() {
    let mut random = Random::new(1);
    for direction in ["left", "right", "up", "down"] {
        let places: Vec<_> =
            (0..8).map(|unit| (f64::from(unit) * 1.3 - 5.0, random.fraction() * 8.0 - 4.0)).collect();
        let level = json!({
            "kill_y": -99, "engine": {"group_size": 8, "dash_speed": 20, "dash_timeout": 0}, "spawners": born_at(&places),
            "terrain": [{"type": "polyline", "points": [[-9, -7], [8, -8], [9, 7], [-8, 8], [-9, -7]]}],
        });
        let dash = json!({"type": "dash", "direction": direction});
        let mut trial = Trial::new(level, &[always("falling_started", dash.clone()), timer(0.1, dash)]);
        let mut fastest: f64 = 0.0;
        for tick in 1..=300 {
            for unit in trial.until(tick).view().units {
                assert!(unit.x.abs() < 9.0 && unit.y.abs() < 8.0, "{direction}: out at tick {tick}");
                fastest = fastest.max(unit.speed());
            }
        }
        assert!(fastest > TOP_SPEED - 1.0, "{direction}: only {fastest}");
    }
}

#[test]
fn a_seam_in_the_floor_is_no_fall_and_no_wall() {
    let starts = (-3..200).map(|step| f64::from(step) * 0.7);
    let joined =
        json!([{"type": "polyline", "points": starts.clone().map(|x| (x, 0.0)).collect::<Vec<_>>()}]);
    let block = |x: f64| json!({"type": "polygon", "points": [[x, 0], [x + 0.7, 0], [x + 0.7, -1], [x, -1]]});
    for terrain in [joined, starts.map(block).collect()] {
        for speed in [1.0, 3.0, 9.0, 20.0] {
            let engine = json!({"group_size": 1, "spin_accel": 400, "max_speed": speed});
            let triggers =
                [roll("right"), when("falling_started", json!([]), json!([])), touching("any", "sides")];
            let view = Trial::new(json!({"engine": engine, "terrain": terrain}), &triggers).until(420).view();
            assert_eq!(view.firings[1..], [1, 0], "at speed {speed}");
            assert!(view.units[0].vx > speed * 0.95);
        }
    }
}
