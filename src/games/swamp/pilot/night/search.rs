//! A beam search from each deed that is open now. It cannot know who will arrive, and assumes that nobody does.

use super::evaluator::{LOST, worth};
use crate::games::swamp::modes::night::Night;
use crate::games::swamp::pilot::weighing::Weighing;
use crate::games::swamp::rules::Deed;

const TURNS_AHEAD: usize = 6;
const BEAM: usize = 4;
/// What each turn on the way counts for beside the last, so that sooner is better.
const HASTE: f32 = 0.15;

struct Branch {
    night: Night,
    banked: f32,
    promise: f32,
}

pub fn weigh(night: &Night) -> Weighing {
    let deeds = night.deeds();
    Weighing { worths: deeds.iter().map(|&deed| look_ahead(night, deed)).collect(), deeds }
}

fn look_ahead(start: &Night, first: Deed) -> f32 {
    let mut beam = vec![Branch { night: start.clone(), banked: 0.0, promise: 0.0 }];
    let mut best_ending = LOST * TURNS_AHEAD as f32;
    let mut events = Vec::new();
    for depth in 0..TURNS_AHEAD {
        let mut next: Vec<Branch> = Vec::new();
        for branch in &beam {
            for deed in if depth == 0 { vec![first] } else { branch.night.deeds() } {
                let mut night = branch.night.clone();
                events.clear();
                night.play(deed, &mut events);
                let worth = worth(&night);
                let banked = branch.banked + HASTE * worth;
                let promise = banked + worth * (1.0 + HASTE * (TURNS_AHEAD - 1 - depth) as f32);
                if night.outcome.is_some() {
                    best_ending = best_ending.max(promise);
                } else {
                    admit(&mut next, Branch { night, banked, promise });
                }
            }
        }
        beam = next;
    }
    beam.iter().fold(best_ending, |best, branch| best.max(branch.promise))
}

/// Keeps the best few branches in order, and only one for each cell, so that they differ.
fn admit(beam: &mut Vec<Branch>, branch: Branch) {
    let place = beam.iter().take_while(|other| other.promise >= branch.promise).count();
    match beam.iter().position(|other| other.night.you == branch.night.you) {
        Some(twin) if twin < place => return,
        Some(twin) => _ = beam.remove(twin),
        None => {}
    }
    beam.insert(place, branch);
    beam.truncate(BEAM);
}
