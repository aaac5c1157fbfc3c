//! What `curio solve` says of a puzzle.

use crate::games::swamp::proof::Proof;

pub fn report(proof: &Proof) -> String {
    let Proof { name, par, dawn, solution, first_moves, winning_first_moves, positions, .. } = proof;
    let greedy = if proof.greedy_wins { "wins" } else { "fails" };
    format!(
        "{name}\npar {par}, and no shorter win among {positions} positions; dawn comes after turn {dawn}\n\
         solution: {solution}\n\
         {winning_first_moves} of {first_moves} first moves can win, and greedy play {greedy}"
    )
}
