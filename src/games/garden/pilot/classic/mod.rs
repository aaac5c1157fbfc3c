//! Weighs every step and shift for route, lead and the Rogue. It knows of the third portal only
//! what the notebook shows.

mod projection;
mod purpose;
mod route;

use self::projection::Projection;
use super::reason::Reason;
use crate::engine::grid::{Cell, Direction};
use crate::engine::{Advice, Regret};
use crate::games::garden::rules::{Input, Move, Phase, View};

/// How many of a step's best shifts are tried against imagined turns of the Garden.
const SHORTLIST: usize = 6;

struct Plan {
    chosen: Move,
    projection: Projection,
    worth: f64,
}

impl Plan {
    fn advice(&self, view: &View) -> Advice<Input, Reason> {
        Reason::advice(view, self.chosen, purpose::of(view, &self.projection))
    }
}

/// `trail` is where the Keeper began its last few turns.
pub fn choose(
    view: &View,
    trail: &[Cell],
    is_allowed: &dyn Fn(Move) -> bool,
) -> Option<Advice<Input, Reason>> {
    Some(best_plan(view, trail, is_allowed)?.advice(view))
}

pub fn regret(view: &View, trail: &[Cell], played: Input) -> Option<Regret<Input, Reason>> {
    let better = best_plan(view, trail, &|_| true)?;
    let as_played = best_plan(view, trail, &|it| it.input(view.phase) == played)?;
    let amount = (better.worth - as_played.worth) as f32;
    let differs = better.chosen.input(view.phase) != played;
    (differs && amount > 0.0).then(|| Regret { amount, better: better.advice(view), is_exact: false })
}

fn best_plan(view: &View, trail: &[Cell], is_allowed: &dyn Fn(Move) -> bool) -> Option<Plan> {
    let is_open = |&direction: &Direction| {
        view.phase == Phase::Step && view.points(view.mover, view.here().toward(direction)).is_some()
    };
    let steps = Direction::ALL.into_iter().filter(is_open).map(Some).chain([None]);
    best(steps.filter_map(|step| best_shift(view, step, trail, is_allowed)))
}

/// The first of equals wins.
fn best(plans: impl Iterator<Item = Plan>) -> Option<Plan> {
    plans.min_by(|a, b| b.worth.total_cmp(&a.worth))
}

fn best_shift(
    view: &View,
    step: Option<Direction>,
    trail: &[Cell],
    is_allowed: &dyn Fn(Move) -> bool,
) -> Option<Plan> {
    let rows = [None].into_iter().chain((0..view.tuning.size).filter(|&row| !view.is_held(row)).map(Some));
    let plan = |chosen: Move| {
        let projection =
            Projection::of(view, step.map(|direction| view.here().toward(direction)), chosen.row);
        let worth = projection.worth(trail);
        Plan { chosen, projection, worth }
    };
    let mut plans: Vec<Plan> =
        rows.map(|row| Move { step, row }).filter(|&it| is_allowed(it)).map(plan).collect();
    plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    plans.truncate(SHORTLIST);
    for plan in plans.iter_mut().filter(|plan| plan.projection.rogue_due) {
        plan.projection.sample_the_garden();
        plan.worth = plan.projection.worth(trail);
    }
    best(plans.into_iter())
}
