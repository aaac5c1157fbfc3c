//! Flies a trial along its stored flight, and corrects for straying as a player does: by where the path leads.

use kurbo::Vec2;

use crate::games::picoteras::rules::trial::{Run, Trial};

/// No key is held, or left alone, for fewer steps than this.
pub const SHORTEST_HOLD: u32 = 6;
/// It looks this many steps ahead, and compares the paths this often.
const HORIZON: usize = 180;
const SAMPLE_EVERY: usize = 15;
/// How much an error of velocity counts beside one of place.
const VELOCITY_WEIGHT: f64 = 0.6;
/// A correction starts at this change of speed, and ends at the next.
const START_BURN: f64 = 0.09;
const END_BURN: f64 = 0.015;
const NUDGE: f64 = 0.02;
/// It gives a try up when it is this far from the line, or this many steps past a gate that it missed.
const LOST: f64 = 3.0;
const PAST_A_GATE: usize = 90;

/// How far the stored keys would leave a run from the line at each sample, after a change of velocity.
fn errors(trial: &Trial, mut run: Run, nudge: Vec2) -> Vec<Vec2> {
    run.body.velocity += nudge;
    let mut errors = Vec::new();
    for (step, wanted) in trial.par_line.iter().skip(run.clock as usize + 1).take(HORIZON).enumerate() {
        run.step(&trial.course, wanted.thrust);
        if step % SAMPLE_EVERY == SAMPLE_EVERY - 1 {
            errors.push(run.body.at - wanted.body.at);
            errors.push((run.body.velocity - wanted.body.velocity) * VELOCITY_WEIGHT);
        }
    }
    errors
}

/// The change of velocity that leaves the least of those errors, by least squares.
fn correction(trial: &Trial, run: Run) -> Vec2 {
    let left = errors(trial, run, Vec2::ZERO);
    let by_x = errors(trial, run, Vec2::new(NUDGE, 0.0));
    let by_y = errors(trial, run, Vec2::new(0.0, NUDGE));
    // Starting above nothing keeps the last moments, where little can be changed, from asking for much.
    const DAMPING: f64 = 0.5;
    let mut xx = DAMPING;
    let mut yy = DAMPING;
    let mut xy = 0.0;
    let mut wanted = Vec2::ZERO;
    for (index, &error) in left.iter().enumerate() {
        let (x, y) = ((by_x[index] - error) / NUDGE, (by_y[index] - error) / NUDGE);
        xx += x.dot(x);
        xy += x.dot(y);
        yy += y.dot(y);
        wanted -= Vec2::new(x.dot(error), y.dot(error));
    }
    Vec2::new(yy * wanted.x - xy * wanted.y, xx * wanted.y - xy * wanted.x) / (xx * yy - xy * xy)
}

/// The thrust for a run's next step, whose last has been held for `held` steps. `None` if the line is lost.
pub fn thrust(trial: &Trial, run: Run, held: u32) -> Option<Vec2> {
    let line = |step: usize| trial.par_line[step.min(trial.par_line.len() - 1)];
    let step = run.clock as usize;
    // One that is late for the last gate goes on with the last keys.
    let stored = line(step + 1).thrust;
    let has_missed = line(step.saturating_sub(PAST_A_GATE)).passed > run.passed;
    if run.outcome.is_some() || has_missed || (line(step).body.at - run.body.at).hypot() > LOST {
        return None;
    }
    if run.body == line(step).body {
        return Some(stored);
    }
    if held < SHORTEST_HOLD {
        return Some(run.thrust);
    }
    let wanted = correction(trial, run);
    let axis = |stored: f64, wanted: f64, firing: f64| {
        let is_correcting = (firing - stored) * wanted > 0.0;
        let is_due = wanted.abs() > if is_correcting { END_BURN } else { START_BURN };
        (stored + if is_due { wanted.signum() } else { 0.0 }).clamp(-1.0, 1.0)
    };
    Some(Vec2::new(axis(stored.x, wanted.x, run.thrust.x), axis(stored.y, wanted.y, run.thrust.y)))
}
