//! What levels 17 to 48 promise, as far as a quick test can show it. `examples/group_campaign.rs` checks the rest.

use curio::games::group::rules::{Level, Look, Prop, ticks};
use curio::games::group::solver::Judge;

use super::campaign::every_level;
use super::pars;

fn chapters() -> Vec<Vec<Level>> {
    every_level()[16..].chunks(8).map(Vec::from).collect()
}

#[test]
fn each_chapter_keeps_to_its_theme() {
    let [bodies, machines, sheets, minds] = chapters().try_into().unwrap();
    let all = |levels: &[Level], look, holds: fn(&Level) -> bool| {
        assert_eq!(levels.len(), 8);
        for level in levels {
            assert!(level.look == Some(look) && holds(level), "{}", level.name);
            assert!(level.hints.len() == 2 && level.goals.len() > 1, "{}", level.name);
        }
    };
    all(&bodies, Look::Bodies, |level| {
        level.palette.is_empty() && (30..=150).contains(&level.engine.group_size)
    });
    all(&machines, Look::Machines, |level| {
        let is_old = |prop: &Prop| {
            matches!(prop, Prop::Zone { .. } | Prop::Spikes { .. } | Prop::Spring { .. } | Prop::Gate(_))
        };
        !level.props.iter().all(is_old)
    });
    all(&sheets, Look::Sheets, |level| !level.sheets.is_empty());
    all(&minds, Look::Minds, |level| {
        level.palette.iter().any(|name| ["number", "signal", "flag"].contains(&name.as_str()))
    });
}

#[test]
fn every_goal_is_met_within_45_seconds_wherever_the_spawners_are_nudged() {
    for level in chapters().concat() {
        let judge = Judge::new(&level, ticks(45.0));
        for (index, goal) in level.goals.iter().enumerate() {
            let solution = goal.solution.as_ref().unwrap();
            let verdict = judge.judge(&solution.program);
            assert!(verdict.meets(index) && judge.is_sturdy(index, solution), "{}, goal {index}", level.name);
            assert!(
                index > 0 || verdict.wins.len() == 1,
                "{}'s green solution meets a blue goal",
                level.name
            );
        }
    }
}

#[test]
fn no_par_is_a_fluke() {
    for (level, line) in every_level().iter().zip(pars::lines()) {
        let judge = Judge::new(level, ticks(60.0));
        for (index, solution) in line.solutions.iter().enumerate() {
            assert!(
                line.solutions[..index].contains(solution) || judge.is_sturdy(0, solution),
                "{}",
                level.name
            );
        }
    }
}
