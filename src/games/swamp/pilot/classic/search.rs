//! A beam search through each imagined game, from each deed that is open now.

use super::evaluator::{Evaluator, LOST};
use super::imagine::{imagine, with_mean_rolls};
use crate::games::swamp::map::Terrain;
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::{Deed, Event, State};

const GAMES: u64 = 8;
const TURNS_AHEAD: usize = 8;
const BEAM: usize = 4;
/// What a turn counts for, beside the one before it.
const PATIENCE: f32 = 0.88;

struct Branch {
    state: State,
    /// What the turns so far have been worth, the earlier ones counting for more.
    banked: f32,
    /// That, and the present worth for all the turns to come.
    promise: f32,
}

/// The deeds that are worth a thought. Where every imagined game is lost, a slim chance is still better than none.
pub fn choices(view: &View) -> Vec<Deed> {
    let mut choices = view.legal.clone();
    choices.retain(|&deed| view.certain_loss(deed).is_none());
    if choices.is_empty() { view.legal.iter().copied().take(1).collect() } else { choices }
}

/// What each deed is worth, over all the games.
pub fn weigh(view: &View, deeds: &[Deed], evaluator: &Evaluator) -> Vec<f32> {
    let world = with_mean_rolls(view);
    let mut totals = vec![0.0; deeds.len()];
    let mut events = Vec::new();
    for game in 0..GAMES {
        let state = imagine(&world, (view.turn as u64) << 8 | game);
        for (total, &deed) in totals.iter_mut().zip(deeds) {
            *total += look_ahead(&state, deed, evaluator, &mut events);
        }
    }
    totals
}

fn look_ahead(start: &State, first: Deed, evaluator: &Evaluator, events: &mut Vec<Event>) -> f32 {
    let mut beam = vec![Branch { state: start.clone(), banked: 0.0, promise: 0.0 }];
    let mut best_ending = LOST;
    let mut weight = 1.0;
    for depth in 0..TURNS_AHEAD {
        let mut next = Vec::new();
        for branch in &beam {
            for deed in if depth == 0 { vec![first] } else { branch.state.world.deeds() } {
                let board = &branch.state.world.board;
                // Open water multiplies the choices, and only the last voyage, planned apart, needs it.
                if depth > 0 && board[deed.target] == Terrain::Swamp && !board.is_shore(deed.target) {
                    continue;
                }
                let mut state = branch.state.clone();
                events.clear();
                state.play(deed, events);
                match evaluator.ending(&state.world) {
                    Some(worth) => best_ending = best_ending.max(branch.banked + weight * worth),
                    None => {
                        let worth = evaluator.worth(&state.world);
                        let banked = branch.banked - weight * evaluator.risk(&state.world);
                        let promise = banked + weight * worth;
                        let banked = banked + weight * (1.0 - PATIENCE) * worth;
                        admit(&mut next, Branch { state, banked, promise });
                    }
                }
            }
        }
        beam = next;
        weight *= PATIENCE;
    }
    beam.iter().fold(best_ending, |best, branch| best.max(branch.promise))
}

/// Keeps the best few branches, and only one for each cell, so that they differ.
fn admit(beam: &mut Vec<Branch>, branch: Branch) {
    let twin = beam.iter().position(|other| other.state.world.you == branch.state.world.you);
    let weakest = || {
        (0..beam.len()).reduce(|low, next| if beam[next].promise < beam[low].promise { next } else { low })
    };
    match twin.or_else(|| weakest().filter(|_| beam.len() >= BEAM)) {
        Some(rival) if beam[rival].promise < branch.promise => beam[rival] = branch,
        Some(_) => {}
        None => beam.push(branch),
    }
}
