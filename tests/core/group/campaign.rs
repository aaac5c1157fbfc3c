//! Every level is won by its solutions, and each of the first sixteen by no earlier one's.

use curio::engine::checksum::Check;
use curio::engine::{Game, Status};
use curio::games::group::rules::{CAMPAIGN, Failure, GoalState, Level, LevelChoice, Program};
use serde_json::json;

use super::{EXTRAS, Trial, program, roll, when};
use crate::test;

/// Every shipped solution takes under a minute.
const PATIENCE: u32 = 90 * 60;

pub fn every_level() -> Vec<Level> {
    (1..=CAMPAIGN.len() as u32).map(|number| LevelChoice::Campaign(number).level().unwrap()).collect()
}

fn first_steps() -> Vec<Level> {
    every_level()[..16].into()
}

fn solution(level: &Level) -> Program {
    level.goals[0].solution.clone().unwrap().program
}

/// With every piece on offer, so that a program loses on its merits.
fn wins(level: &Level, program: Program) -> bool {
    let level = Level { palette: EXTRAS.map(String::from).into(), ..level.clone() };
    Trial::of(level, None, program).unwrap().until(PATIENCE).game.status() == Status::Won
}

/// Runs until `goal` has its verdict.
fn judged(level: &Level, goal: usize, program: Program) -> Trial {
    let group_size = level.goals[goal].solution.as_ref().unwrap().group_size;
    let mut trial = Trial::of(level.clone(), group_size, program).unwrap();
    (1..=PATIENCE).find(|&tick| trial.until(tick).view().goals[goal] != GoalState::Open);
    trial
}

/// The listing was written natively, so in the browser this also shows that the two agree.
#[test]
fn every_goal_is_met_by_its_solution_on_the_recorded_tick_and_hash() {
    let mut listing = String::new();
    for level in every_level() {
        for (index, goal) in level.goals.iter().enumerate() {
            let trial = judged(&level, index, goal.solution.clone().unwrap().program);
            assert_eq!(trial.view().goals[index], GoalState::Met, "{}, goal {index}", level.name);
            listing +=
                &format!("{} {index} {} {}\n", level.id, trial.view().tally.tick, Check(trial.game.hash()));
        }
    }
    assert!(listing == include_str!("../../fixtures/group-goals.txt"), "the listing is now:\n{listing}");
}

#[test]
fn the_empty_program_wins_nothing_and_plain_rolling_wins_one_level_each_way() {
    let won_by = |triggers| -> Vec<String> {
        first_steps()
            .into_iter()
            .filter(|level| wins(level, program(triggers).unwrap()))
            .map(|level| level.id)
            .collect()
    };
    let (right, left) = ([roll("right")], [roll("left")]);
    assert_eq!(
        (won_by(&[]), won_by(&right), won_by(&left)),
        (vec![], vec!["pothole".into()], vec!["sole-heir".into()])
    );
}

#[test]
fn hopping_alone_earns_only_the_green_star_of_anthill() {
    let anthill = &first_steps()[3];
    for way in ["left", "right"] {
        let actions = json!([{"type": "move", "direction": way}, {"type": "jump"}]);
        let goals = judged(anthill, 1, program(&[when("loop", json!([]), actions)]).unwrap()).view().goals;
        assert_eq!(goals, [GoalState::Met, GoalState::Failed(Failure::OutOfTime)]);
    }
}

#[test]
fn no_solution_wins_a_later_level() {
    let levels = first_steps();
    for (index, earlier) in levels.iter().enumerate() {
        for later in &levels[index + 1..] {
            assert!(!wins(later, solution(earlier)), "{} also wins {}", earlier.name, later.name);
        }
    }
}

#[test]
fn a_timer_wins_over_a_range_of_at_least_three_tenths() {
    let mut timed = 0;
    for level in every_level() {
        for (goal, shipped) in
            level.goals.iter().map(|goal| goal.solution.clone().unwrap().program).enumerate()
        {
            let Some(timer) = shipped.triggers.iter().position(|trigger| trigger.period.is_some()) else {
                continue;
            };
            let meets = |twentieths: i32| {
                let mut program = shipped.clone();
                *program.triggers[timer].period.as_mut().unwrap() += f64::from(twentieths) * 0.05;
                judged(&level, goal, program).view().goals[goal] == GoalState::Met
            };
            let reach = |way: i32| (1..=6).take_while(|&step| meets(way * step)).count();
            assert!(reach(-1) + reach(1) >= 6, "{}, goal {goal}", level.name);
            timed += 1;
        }
    }
    assert_eq!(timed, 3);
}

#[test]
fn a_level_offers_just_the_extras_that_its_solutions_use_and_has_two_hints() {
    for level in first_steps() {
        let solutions = level.goals.iter().flat_map(|goal| goal.solution.as_ref().unwrap().program.pieces());
        let used: Vec<&str> = solutions.filter(|piece| piece.extra).map(|piece| piece.name).collect();
        assert!(level.palette.iter().all(|name| used.contains(&name.as_str())), "{}", level.name);
        assert_eq!(level.hints.len(), 2);
    }
}
