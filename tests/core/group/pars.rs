//! Each par is the figure of a stored program.

use curio::engine::checksum::Check;
use curio::engine::{Game, Status, json};
use curio::games::group::rules::{Level, Par, Solution};
use serde::Deserialize;

use super::Trial;
use super::campaign::every_level;
use crate::test;

#[derive(Deserialize)]
pub struct Line {
    id: String,
    pub solutions: [Solution; 3],
}

pub fn lines() -> Vec<Line> {
    include_str!("../../../assets/group/pars.jsonl").lines().map(|line| json::read(line).unwrap()).collect()
}

/// The figures of a solution that must win, and its hash as it does.
pub fn victory(level: &Level, Solution { group_size, program }: &Solution) -> (Par, Check) {
    let mut trial = Trial::of(level.clone(), *group_size, program.clone()).unwrap();
    for _ in 0..60 * 60 {
        if trial.game.status() == Status::Playing {
            trial.game.step(&[]).unwrap();
        }
    }
    assert_eq!(trial.game.status(), Status::Won, "{}", level.name);
    let tally = trial.view().tally;
    (
        Par { pieces: program.pieces().count() as u32, ticks: tally.tick, losses: tally.dead },
        Check(trial.game.hash()),
    )
}

/// The listing was written natively, so in the browser this also shows that the two agree.
#[test]
fn every_par_is_met_by_its_program_with_the_recorded_hash() {
    let (levels, lines) = (every_level(), lines());
    assert_eq!(levels.len(), lines.len());
    let mut listing = String::new();
    for ((number, level), line) in (1..).zip(levels).zip(lines) {
        assert_eq!(line.id, level.id);
        let [smallest, quickest, safest] = line.solutions.map(|solution| victory(&level, &solution));
        let met = Par { pieces: smallest.0.pieces, ticks: quickest.0.ticks, losses: safest.0.losses };
        assert_eq!(Par::of_level(number), Some(met), "{}", level.name);
        listing += &format!("{} {} {} {}\n", level.id, smallest.1, quickest.1, safest.1);
    }
    assert!(listing == include_str!("../../fixtures/group-pars.txt"), "the listing is now:\n{listing}");
}
