//! What `curio solve` says of a puzzle.

use crate::engine::words::counted;
use crate::games::garden::proof::Proof;

pub fn report(proof: &Proof) -> String {
    let Proof { name, par, last_turn, solution, moves, .. } = proof;
    let shifts = counted(proof.shifts as u32, "shift");
    let riding = if proof.riding_wins { "can" } else { "cannot" };
    format!(
        "{name}\npar {par}, and no shorter win among {moves} moves; the last turn is {last_turn}\n\
         solution: {solution}, with {shifts} of other rows\n\
         steps and rides alone {riding} win, and random play wins {:.3}%",
        100.0 * proof.random_wins
    )
}
