//! The solver agrees with the game, whatever short cuts it takes.

use std::sync::Mutex;

use curio::engine::json;
use curio::games::group::rules::{GoalState, Level, LevelChoice, Program, Solution};
use curio::games::group::solver::{Judge, Limits, Report, Search};
use serde_json::{Value, json};

use super::{Trial, always, flat, program, roll, when};

const TICKS: u32 = 12 * 60;

fn level(changes: Value) -> Level {
    json::read(&flat(changes).to_string()).unwrap()
}

/// Two units, and a kerb between them and home.
fn kerb(goals: Value) -> Level {
    level(json!({
        "engine": {"group_size": 2}, "spawners": [{"at": [0, 0.5], "period": 1}],
        "terrain": [{"type": "polyline", "points": [[-2, 0], [3, 0], [3, 0.6], [8, 0.6]]}],
        "finishes": [{"rect": [5, 0.6, 1, 2]}], "props": [{"type": "zone", "rect": [2, 0, 1, 2], "colour": "red"}],
        "goals": goals,
    }))
}

fn solve(level: &Level, pieces: u32, mutations: u32) -> Report {
    let mut search =
        Search::new(level, Limits { pieces, mutations, ticks: TICKS, uses_solutions: false }).unwrap();
    while search.advance() {}
    assert_eq!(search.progress().0, search.progress().1);
    search.report().clone()
}

#[test]
fn a_remembered_run_has_the_verdict_and_figures_of_a_real_one() {
    let level = kerb(json!([{"text": "Both", "save": 2}]));
    let limits = Limits { pieces: 3, mutations: 200, ticks: TICKS, uses_solutions: false };
    let mut search = Search::new(&level, limits).unwrap();
    let wins = Mutex::new(0);
    let check = |judge: &Judge, program: &Program| {
        let verdict = judge.judge(program);
        let mut real = Trial::of(level.clone(), None, program.clone()).unwrap();
        let view = real.until(TICKS).view();
        let won_on = (view.goals[0] == GoalState::Met).then_some(view.tally.tick);
        assert_eq!(verdict.wins.first().map(|(_, win)| win.ticks), won_on, "{}", json::write(program));
        *wins.lock().unwrap() += verdict.wins.len();
        verdict
    };
    while search.advance_by(50, |judge, programs| programs.iter().map(|it| check(judge, it)).collect()) {}
    assert!(*wins.lock().unwrap() > 20);
    assert!(search.runs() < search.progress().1 * 2 / 3, "few runs were spared");
}

#[test]
fn it_lists_every_program_of_two_pieces_that_can_do_anything() {
    let mut level = kerb(json!([{"text": "Both", "save": 2}]));
    level.palette.clear();
    let census = solve(&level, 2, 0).census;
    // Four events, each with two Moves, a Jump and four Dashes, but for Dash in a Loop.
    assert_eq!(
        census.iter().map(|it| (it.pieces, it.programs)).collect::<Vec<_>>(),
        [(0, 1), (2, 4 * 7 - 4)]
    );
}

#[test]
fn it_reports_the_smallest_winner_that_each_goal_allows() {
    let mut level = kerb(json!([
        {"text": "Both", "save": 2},
        {"text": "No Move", "save": 2, "allowed_actions": ["jump", "dash"]},
        {"text": "Only Move", "save": 2, "allowed_actions": ["move"]},
    ]));
    level.palette.clear();
    let sizes: Vec<_> =
        solve(&level, 3, 0).smallest.iter().map(|it| it.as_ref().map(|win| win.pieces)).collect();
    assert_eq!(sizes, [Some(3), Some(3), None]);
}

#[test]
fn mutation_finds_what_is_too_large_to_list_and_finds_the_same_in_any_batches() {
    let level = LevelChoice::Campaign(6).level().unwrap();
    let limits = Limits { pieces: 2, mutations: 300, ticks: 30 * 60, uses_solutions: false };
    let [singly, in_batches] = [1, 64].map(|batch| {
        let mut search = Search::new(&level, limits).unwrap();
        while search.advance_by(batch, |judge, programs| {
            let backwards: Vec<_> = programs.iter().rev().map(|it| judge.judge(it)).collect();
            backwards.into_iter().rev().collect()
        }) {}
        search.report().clone()
    });
    assert!(singly.best.as_ref().unwrap().pieces.pieces > 2);
    assert_eq!(singly, in_batches);
}

#[test]
fn a_run_that_only_creeps_is_ended_as_stalled() {
    let level =
        level(json!({"engine": {"group_size": 1, "max_speed": 0.05}, "finishes": [{"rect": [2, 0, 1, 2]}]}));
    let creep = program(&[roll("right")]).unwrap();
    assert!(!Judge::new(&level, 60 * 60).judge(&creep).meets(0));
    assert_eq!(Trial::of(level, None, creep).unwrap().until(60 * 60).view().goals, [GoalState::Met]);
}

#[test]
fn a_run_that_waits_for_a_timer_a_dash_or_a_lift_has_not_stalled() {
    let wins = |changes, triggers: &[Value]| {
        Judge::new(&level(changes), 60 * 60).judge(&program(triggers).unwrap()).meets(0)
    };
    let mut late = always("timer", json!({"type": "dash", "direction": "right"}));
    late["period"] = 10.into();
    assert!(wins(json!({"finishes": [{"rect": [6, 0, 1, 2]}]}), &[late]));

    let slow_dash =
        json!({"engine": {"group_size": 1, "dash_timeout": 12}, "finishes": [{"rect": [-1, 1.5, 2, 1]}]});
    let waste = always("falling_started", json!({"type": "dash", "direction": "down"}));
    assert!(wins(slow_dash, &[always("collision", json!({"type": "dash", "direction": "up"})), waste]));

    let lift =
        json!({"type": "lift", "rect": [-1, 0, 2, 0.3], "travel": [0, 4], "speed": 2, "need": 0, "wait": 9});
    let spawners = json!([{"at": [0, 0.9], "period": 2}]);
    assert!(wins(json!({"props": [lift], "spawners": spawners, "finishes": [{"rect": [-1, 4, 2, 1]}]}), &[]));
}

#[test]
fn a_win_that_hangs_on_a_hair_is_not_sturdy() {
    let drop = |finish_left: f64| {
        let level = level(
            json!({"spawners": [{"at": [0, 3], "period": 2}], "finishes": [{"rect": [finish_left, 0, 1, 1]}]}),
        );
        let judge = Judge::new(&level, TICKS);
        let nothing = Solution { group_size: None, program: Program::default() };
        (judge.judge(&nothing.program).meets(0), judge.is_sturdy(0, &nothing))
    };
    assert_eq!([drop(0.48), drop(0.4)], [(true, false), (true, true)]);
}

#[test]
fn a_program_must_win_every_sheet() {
    let sheet = |home: f64| {
        json!({
            "view": [-9, -2, 18, 8], "kill_y": -5, "spawners": [{"at": [0, 0.5], "period": 2}],
            "terrain": [{"type": "polyline", "points": [[-8, 0], [8, 0], [8, 3]]}],
            "finishes": [{"rect": [home, 0, 1, 2]}],
        })
    };
    let mut both = sheet(4.0);
    both["sheets"] = json!([sheet(-5.0)]);
    let judge = Judge::new(&level(both), TICKS);
    let at_a_wall = json!([{"type": "collider", "kind": "terrain", "side": "sides"}]);
    let turn = when("collision", at_a_wall, json!([{"type": "switch_direction"}]));
    let programs = [vec![roll("right")], vec![roll("left")], vec![roll("right"), turn]];
    assert_eq!(programs.map(|it| judge.judge(&program(&it).unwrap()).meets(0)), [false, false, true]);
}

#[test]
fn a_sheet_with_a_group_of_its_own_keeps_it_whatever_the_player_picks() {
    let mut lone = super::sheets::sheet(4.0);
    lone["group_size"] = json!(1);
    let mut both = super::sheets::sheet(4.0);
    both["sheets"] = json!([lone]);
    both["engine"] = json!({"group_size": 1, "group_range": [1, 2]});
    both["goals"] = json!([{"text": "One", "save": 1}, {"text": "Two", "save": 2}]);
    let verdict = Judge::new(&level(both), TICKS).judge(&program(&[roll("right")]).unwrap());
    assert!(verdict.meets(0) && !verdict.meets(1));
}
