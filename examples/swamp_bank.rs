//! Mines Swamp's bank of puzzles: it sketches boards in turn, and keeps those that the solver finds demanding.
//!
//! `cargo run --profile native --example swamp_bank > bank.txt`, and then move that to assets/swamp/.

use curio::games::swamp::modes::night::solver::{Finding, SMALL_SEARCH, solve};
use curio::games::swamp::modes::night::{Aim, Night};
use curio::games::swamp::modes::puzzle::{Puzzle, file, sketch};
use curio::games::swamp::proof::Proof;
use curio::games::swamp::rules::Input;
use rayon::prelude::*;

/// Of each of the three aims.
const WANTED: [(Aim, usize); 3] = [(Aim::Clear, 220), (Aim::Treasure, 80), (Aim::Lanterns, 120)];
/// The listed puzzles came from sketches below this.
const FIRST_SKETCH: u32 = 1_000_000;
const BATCH: u32 = 10_000;

/// Someone who could be left out, to no effect on the par, is only clutter.
fn has_a_bystander(night: &Night, par: usize) -> bool {
    (0..night.humans.len()).filter(|&index| !night.humans[index].marked).any(|index| {
        let mut fewer = night.clone();
        fewer.world.humans.remove(index);
        fewer.tonight.needed -= i32::from(fewer.tonight.aim == Aim::Clear);
        matches!(solve(&fewer, SMALL_SEARCH), Finding::Won(deeds) if deeds.len() == par)
    })
}

/// So is a relic that is not needed.
fn has_an_idle_relic(night: &Night, par: usize) -> bool {
    night.tonight.relics.iter().any(|relic| {
        let mut without = night.clone();
        without.tonight.relics = night.tonight.relics.iter().copied().filter(|it| it != relic).collect();
        matches!(solve(&without, SMALL_SEARCH), Finding::Won(deeds) if deeds.len() == par)
    })
}

/// Mostly powers, and little going to and fro.
fn is_lively(solution: &[Input]) -> bool {
    let powers = solution.iter().filter(|input| matches!(input, Input::Power(_))).count();
    let turns_back = |pair: &&[Input]| match pair {
        [Input::Move(out), Input::Move(back)] | [Input::Power(out), Input::Power(back)] => {
            *back == out.opposite()
        }
        _ => false,
    };
    5 * powers >= 2 * solution.len() && solution.windows(2).filter(turns_back).count() <= 1
}

fn mine(number: u32) -> Option<(u32, Aim, String)> {
    let puzzle = Puzzle::new(sketch(number)?, Vec::new());
    let proof = Proof::of(&puzzle, SMALL_SEARCH).ok()?;
    let is_good = (6..=10).contains(&proof.par)
        && proof.is_demanding()
        && proof.first_moves >= 3
        && is_lively(&file::read_solution(&proof.solution)?)
        && !has_a_bystander(&puzzle.night, proof.par)
        && !has_an_idle_relic(&puzzle.night, proof.par);
    is_good.then_some((number, puzzle.night.tonight.aim, proof.solution))
}

fn main() {
    let mut wanted = WANTED;
    for first in (FIRST_SKETCH..).step_by(BATCH as usize) {
        let found: Vec<_> = (first..first + BATCH).into_par_iter().filter_map(mine).collect();
        for (number, aim, solution) in found {
            if let Some((_, left)) = wanted.iter_mut().find(|(it, left)| *it == aim && *left > 0) {
                *left -= 1;
                println!("{number} {solution}");
            }
        }
        if wanted.iter().all(|(_, left)| *left == 0) {
            return;
        }
    }
}
