//! Crates, see-saws, conveyors, lifts and flaps.

use curio::engine::{Game, Seat};
use curio::games::group::rules::{Event, Failure, GoalState, Kind, MachineState, Side, Stir};
use serde_json::{Value, json};

use super::{Trial, always, born_at, flat, roll, when};
use crate::test;

/// `count` units in a row on the floor, from 0 leftward.
fn row(count: u32, props: Value) -> Value {
    let places: Vec<_> = (0..count).map(|index| (-1.2 * f64::from(index), 0.5)).collect();
    json!({"engine": {"group_size": count}, "spawners": born_at(&places), "props": props})
}

fn with(mut changes: Value, field: &str, value: Value) -> Value {
    changes[field] = value;
    changes
}

fn floors(lines: &[&[(f64, f64)]]) -> Value {
    lines.iter().map(|points| json!({"type": "polyline", "points": points})).collect()
}

fn a_crate(left: f64, weight: u32) -> Value {
    json!({"type": "crate", "rect": [left, 0, 1.4, 1.4], "weight": weight})
}

fn brake() -> Value {
    when(
        "loop",
        json!([]),
        json!([{"type": "toggle_movement", "mode": "stop"}, {"type": "move", "direction": "right"}]),
    )
}

impl Trial {
    fn machine(&self) -> MachineState {
        self.view().machines[0]
    }

    fn tilt(&self) -> f64 {
        libm::asin(self.machine().pose.turn.1).to_degrees()
    }

    fn stirs_until(&mut self, tick: u32) -> Vec<Stir> {
        let stir = |event| if let Event::Machine { stir, .. } = event { Some(stir) } else { None };
        let ticks = self.view().tally.tick + 1..=tick;
        ticks.flat_map(|tick| self.until(tick).game.events(Seat(0))).filter_map(stir).collect()
    }
}

#[test]
fn a_crate_takes_as_many_pushers_as_it_weighs() {
    let keeps_moving = |units, weight| {
        let mut trial = Trial::new(row(units, json!([a_crate(1.0, weight)])), &[roll("right")]);
        let before = trial.until(480).machine().pose.x;
        trial.until(600).machine().pose.x - before > 0.5
    };
    assert!(keeps_moving(1, 1) && keeps_moving(2, 2) && keeps_moving(3, 3));
    assert!(!keeps_moving(1, 2) && !keeps_moving(2, 3) && !keeps_moving(6, 5));
}

#[test]
fn a_crate_slides_over_seams_tips_off_a_ledge_and_is_lost() {
    let blocks: Value = (-1..6)
        .map(|step| (2 * step, 2 * step + 2))
        .map(|(from, to)| json!({"type": "polygon", "points": [[from, -1], [to, -1], [to, 0], [from, 0]]}))
        .collect();
    let level = with(row(1, json!([a_crate(1.0, 1)])), "terrain", blocks);
    let mut trial = Trial::new(level, &[roll("right")]);
    let (mut tick, mut speed) = (60, 0.0);
    while trial.until(tick).machine().pose.x < 11.0 {
        let MachineState { pose, before, .. } = trial.machine();
        assert!(pose.x - before.x > speed - 0.002 && pose.turn.1.abs() < 0.01, "it caught at {}", pose.x);
        speed = pose.x - before.x;
        tick += 1;
    }
    assert!(trial.until(tick + 50).tilt() < -5.0);
    assert!(trial.stirs_until(tick + 200).contains(&Stir::Fell) && trial.view().machines.is_empty());
}

#[test]
fn crates_stack_and_stay_still_and_are_terrain_to_a_unit() {
    let upper = json!({"type": "crate", "rect": [-0.5, 3, 1, 1], "weight": 4});
    let level = json!({"spawners": born_at(&[(0.0, 6.0)]), "props": [upper, a_crate(-0.7, 1)]});
    let mut trial = Trial::new(level, &[brake()]);
    assert!(trial.stirs_until(180).contains(&Stir::Thudded));
    let settled = trial.machine().pose;
    let view = trial.until(900).view();
    assert!((settled.y - 1.9).abs() < 0.03 && settled.at().distance(view.machines[0].pose.at()) < 0.005);
    assert!(view.units[0].grounded && (view.units[0].y - 2.9).abs() < 0.03);
    assert_eq!((view.contacts[0].kind, view.contacts[0].side), (Kind::Terrain, Side::Bottom));
}

#[test]
fn a_crate_presses_a_plate_with_its_weight_and_holds_a_gate_open() {
    let gate = json!({"type": "gate", "points": [[9, 3], [9, 0]], "plate": [4, 0, 2, 1], "need": 3});
    let view = Trial::new(row(1, json!([a_crate(4.0, 3), gate])), &[]).until(5).view();
    assert!(view.gates[0].load == 3 && !view.gates[0].solid);

    let bridge = json!({"type": "gate", "points": [[9, 3], [9, 0]], "plate": [-1, 0, 2, 1], "need": 1, "bridge": true});
    let is_solid =
        |left| Trial::new(row(1, json!([a_crate(left, 1), bridge])), &[]).until(5).view().gates[0].solid;
    assert!(is_solid(5.0) && !is_solid(8.5));
}

#[test]
fn a_see_saw_rests_on_one_stop_until_it_is_outweighed() {
    let tilt_under = |weight: u32, left: f64| {
        let see_saw =
            json!({"type": "see_saw", "at": [10, 3], "length": 8, "tilt": 0, "tips_to": -12, "weight": 2.5});
        let load = json!({"type": "crate", "rect": [left, 3, 1, 0.5], "weight": weight});
        let mut trial = Trial::new(row(1, json!([see_saw, load])), &[]);
        let tilt = trial.until(300).tilt();
        assert!(
            (trial.until(400).tilt() - tilt).abs() < 0.01 && trial.machine().pose.at() == (10.0, 3.0).into()
        );
        tilt
    };
    assert!(tilt_under(2, 13.0).abs() < 0.3);
    assert!((tilt_under(3, 13.0) + 12.0).abs() < 0.3 && tilt_under(3, 11.0).abs() < 0.3);
}

#[test]
fn a_unit_rolls_up_a_see_saw_tips_it_and_it_swings_back() {
    let see_saw =
        json!({"type": "see_saw", "at": [6, 0.7], "length": 8, "tilt": 10, "tips_to": -10, "weight": 0.3});
    let mut trial = Trial::new(row(1, json!([see_saw])), &[roll("right")]);
    let lowest = (1..420).map(|tick| trial.until(tick).tilt()).fold(0.0, f64::min);
    assert!(lowest < -1.0 && trial.unit().x > 10.0, "{lowest}");
    assert!((trial.until(900).tilt() - 10.0).abs() < 0.3);
}

#[test]
fn a_conveyor_carries_what_brakes_and_adds_to_what_rolls() {
    // The belt lies along the floor, which must not hold anything back.
    let belt = |speed: f64| json!({"type": "conveyor", "points": [[60, 0], [-60, 0]], "speed": speed});
    let speed_of = |speed, trigger| Trial::new(row(1, json!([belt(speed)])), &[trigger]).until(300).unit().vx;
    assert!((speed_of(2.0, brake()) - 2.0).abs() < 0.05);
    assert!((speed_of(2.0, roll("right")) - 5.0).abs() < 0.05);
    assert!((speed_of(-4.0, roll("right")) + 1.0).abs() < 0.05);

    let cargo = Trial::new(row(1, json!([a_crate(3.0, 9), belt(2.0)])), &[]).until(120).machine();
    assert!(((cargo.pose.x - cargo.before.x) * 60.0 - 2.0).abs() < 0.02);
}

fn lift(need: u32) -> Value {
    json!({"type": "lift", "rect": [-3, -0.4, 4, 0.4], "travel": [0, 4], "speed": 2, "need": need})
}

#[test]
fn a_lift_waits_for_its_riders_and_keeps_them_grounded() {
    assert_eq!(Trial::new(row(2, json!([lift(3)])), &[]).until(200).machine().load, 2);
    let mut trial = Trial::new(row(3, json!([lift(3)])), &[]);
    assert!((2..240).all(|tick| trial.until(tick).view().units.iter().all(|unit| unit.grounded)));
    assert!((trial.unit().y - 4.5).abs() < 0.02 && trial.machine().sent);
    assert!(!Trial::new(row(2, json!([lift(3)])), &[]).until(200).machine().sent);
}

#[test]
fn a_lift_comes_back_once_it_is_empty_and_counts_as_a_prop() {
    let goals = json!([{"text": "Home", "save": 1}, {"text": "Walk", "save": 1, "allowing_props": false}]);
    let mut trial = Trial::new(with(row(1, json!([lift(1)])), "goals", goals.clone()), &[roll("left")]);
    assert!(trial.until(80).machine().pose.y > 1.0);
    assert!((trial.until(400).machine().pose.y + 0.2).abs() < 1e-6);
    assert_eq!(trial.view().goals[1], GoalState::Failed(Failure::PropUsed));
    assert_eq!(
        Trial::new(with(row(1, json!([lift(0)])), "goals", goals), &[]).until(400).view().goals[1],
        GoalState::Open
    );
}

#[test]
fn a_lift_with_a_plate_goes_only_while_it_is_pressed() {
    let called = with(lift(1), "plate", json!([6, 0, 2, 1]));
    let level = json!({"spawners": born_at(&[(6.2, 0.5)]), "props": [called]});
    assert!(Trial::new(level.clone(), &[]).until(240).machine().pose.y > 3.79);
    assert!(Trial::new(level, &[roll("right")]).until(240).machine().pose.y < -0.19);
}

#[test]
fn a_lift_that_needs_nobody_shuttles() {
    let mut trial = Trial::new(row(1, json!([with(lift(0), "wait", json!(0.5))])), &[]);
    assert_eq!(trial.stirs_until(400), [Stir::SetOff, Stir::Arrived, Stir::SetOff, Stir::Arrived]);
    assert!((trial.unit().y - 0.5).abs() < 0.02);
}

#[test]
fn a_lift_goes_on_when_a_rider_is_lost() {
    let spikes = json!({"type": "spikes", "rect": [-0.3, 2.5, 1, 0.3]});
    let view = Trial::new(row(2, json!([lift(2), spikes])), &[]).until(240).view();
    assert!(view.tally.dead == 1 && (view.units[0].y - 4.5).abs() < 0.02);
}

#[test]
fn a_lift_stops_rather_than_crush() {
    let press = json!({"type": "lift", "rect": [-3, 6, 6, 0.4], "travel": [0, -9], "speed": 5, "need": 0});
    let mut trial = Trial::new(row(2, json!([press])), &[]);
    for tick in 1..600 {
        let units = trial.until(tick).view().units;
        assert!(
            units.len() == 2 && units.iter().all(|unit| unit.y > 0.3 && unit.speed() < 4.0),
            "{tick}: {units:?}"
        );
    }
    assert!((0.9..1.25).contains(&trial.machine().pose.y));
}

#[test]
fn a_flap_is_not_felt_one_way_and_is_a_wall_the_other() {
    let flap = |way| json!([{"type": "flap", "points": [[3, 2], [3, 0]], "way": way}]);
    let bump =
        when("collision", json!([{"type": "collider", "kind": "terrain", "side": "sides"}]), json!([]));
    let mut open = Trial::new(row(1, flap("right")), &[roll("right"), bump.clone()]);
    assert_eq!(open.stirs_until(200), [Stir::Flapped]);
    assert!(open.unit().x > 7.0 && open.view().firings[1] == 0);

    let dash = always("collision", json!({"type": "dash", "direction": "right"}));
    let engine = json!({"group_size": 8, "dash_speed": 20, "dash_timeout": 1});
    let tunnel = floors(&[&[(3.0, 0.0), (-20.0, 0.0), (-20.0, 2.0), (3.0, 2.0)]]);
    let crowd = with(with(row(8, flap("left")), "engine", engine), "terrain", tunnel);
    let view = Trial::new(crowd, &[roll("right"), bump, dash]).until(600).view();
    assert!(view.units.len() == 8 && view.units.iter().all(|unit| unit.x < 2.7) && view.firings[1] > 0);
}

#[test]
fn a_flap_that_opens_upward_is_a_floor_to_jump_through() {
    let flap = json!([{"type": "flap", "points": [[-1, 1.2], [1, 1.2]], "way": "up"}]);
    let once = when(
        "landed",
        json!([{"type": "flag", "on": false}]),
        json!([{"type": "jump"}, {"type": "set_flag", "on": true}]),
    );
    let unit = Trial::new(row(1, flap), &[once]).until(200).unit();
    assert!(unit.grounded && (unit.y - 1.7).abs() < 0.02);
}

/// The hash is pinned, so that the browser's run of this test shows that it agrees with the native one.
#[test]
fn machines_run_alike_everywhere_and_in_a_copy() {
    let props = json!([
        a_crate(1.0, 1),
        {"type": "conveyor", "points": [[3, 0], [6, 0]], "speed": 2},
        {"type": "flap", "points": [[7, 2], [7, 0]], "way": "right"},
        {"type": "see_saw", "at": [12, 0.5], "length": 7, "tilt": 9, "tips_to": -9, "weight": 0.5},
        {"type": "lift", "rect": [17, -0.4, 4, 0.4], "travel": [1, 3], "speed": 2, "need": 2},
    ]);
    let mut trial = Trial::new(row(5, props), &[roll("right")]);
    let mut copy = Trial { game: trial.until(200).game.clone(), deeds: Vec::new() };
    assert_eq!(trial.until(700).game.hash(), copy.until(700).game.hash());
    assert!(trial.machine().pose.x > 12.0);
    assert_eq!(trial.game.hash(), 13797216749402890494);
}

#[test]
fn a_machine_that_makes_no_sense_is_refused_by_its_field() {
    let see_saw =
        json!({"type": "see_saw", "at": [6, 1], "length": 8, "tilt": 10, "tips_to": -10, "weight": 1});
    let belt = json!({"type": "conveyor", "points": [[3, 0], [6, 0]], "speed": 2});
    let flap = json!({"type": "flap", "points": [[7, 2], [7, 0]], "way": "right"});
    for (prop, field, value, reason) in [
        (a_crate(3.0, 1), "weight", json!(0), "weight: must be from 1 to 200"),
        (a_crate(3.0, 1), "rect", json!([3, -0.5, 1, 1]), "rect: is inside a wall"),
        (a_crate(3.0, 1), "rect", json!([3, 0, 0.1, 1]), "rect's width: must be from 0.5 to 20"),
        (see_saw.clone(), "tips_to", json!(10), "tips_to: must differ"),
        (see_saw, "length", json!(1e9), "length: must be from 1 to 60"),
        (belt.clone(), "speed", json!(13), "speed: must be from -12 to 12"),
        (belt, "points", json!([[3, 0], [3, 0]]), "repeats the point before it"),
        (lift(1), "travel", json!([0, 0]), "travel: must be 0.1 or more"),
        (lift(1), "speed", json!(6), "speed: must be from 0.1 to 5"),
        (lift(0), "plate", json!([5, 0, 1, 1]), "need: must be at least 1"),
        (flap, "way", json!("up"), "way: must lead through"),
    ] {
        let level = flat(json!({"props": [with(prop, field, value)]}));
        let refusal = Trial::attempt(&level, &[]).err().expect(reason).to_string();
        assert!(refusal.contains("props[0]") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn machines_that_would_make_a_tick_too_slow_are_refused() {
    let refusal = |changes| Trial::attempt(&flat(changes), &[]).err().map(|refusal| refusal.to_string());
    let piled = refusal(json!({"props": [a_crate(3.0, 1), a_crate(3.5, 1)]}));
    assert!(piled.unwrap().contains("is inside another crate"));

    let crates: Vec<Value> = (0..40).map(|index| a_crate(3.0 + 3.0 * f64::from(index), 1)).collect();
    let floor = |edges_a_unit: u32| {
        let points: Vec<_> =
            (0..=10 * edges_a_unit).map(|x| (f64::from(x) / f64::from(edges_a_unit), 0.0)).collect();
        json!({"props": crates, "terrain": [{"type": "polyline", "points": points}]})
    };
    assert_eq!(refusal(floor(10)), None);
    assert!(refusal(floor(40)).unwrap().contains("more than 50 edges lie close together"));
}
