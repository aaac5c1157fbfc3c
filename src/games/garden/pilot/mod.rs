//! Weighs every step and shift for route, lead and the Rogue. It knows of the third portal only
//! what the notebook shows.

mod projection;
mod reason;
mod route;

use serde::{Deserialize, Serialize};

use self::projection::Projection;
pub use self::reason::{Purpose, Reason, Shift};
use super::rules::{Event, Garden, Input, Phase, Side, View};
use crate::engine::grid::{Cell, Direction};
use crate::engine::{Advice, Pilot};

/// How many of a step's best shifts are tried against imagined turns of the Garden.
const SHORTLIST: usize = 6;
const TRAIL_LENGTH: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LookAhead {
    /// Where the Keeper began its last few turns.
    trail: Vec<Cell>,
}

struct Plan {
    step: Option<Direction>,
    row: Option<i32>,
    projection: Projection,
    worth: f64,
}

impl Pilot<Garden> for LookAhead {
    type Reason = Reason;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::PortalOpened { side: Side::Keeper, .. })) {
            self.trail.clear();
        }
        if view.mover == Side::Keeper && view.phase == Phase::Step {
            self.trail.insert(0, view.keeper.at);
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        if view.outcome.is_some() || view.side != view.mover {
            return None;
        }
        let is_open = |direction: &Direction| {
            let shade = view.board.get(view.here().toward(*direction));
            view.phase == Phase::Step && shade.is_some_and(|&shade| view.mover.points(shade).is_some())
        };
        let steps = Direction::ALL.into_iter().filter(is_open).map(Some).chain([None]);
        let plan = best(steps.filter_map(|step| best_shift(view, step, &self.trail)))?;
        let input = match view.phase {
            Phase::Step => plan.step.map_or(Input::Stay, Input::Step),
            Phase::Shift => plan.row.map_or(Input::Skip, Input::Shift),
        };
        Some(Advice { input, reason: plan.reason(view) })
    }
}

/// The first of equals wins.
fn best(plans: impl Iterator<Item = Plan>) -> Option<Plan> {
    plans.min_by(|a, b| b.worth.total_cmp(&a.worth))
}

fn destination(view: &View, step: Option<Direction>) -> Option<Cell> {
    step.map(|direction| view.here().toward(direction))
}

fn best_shift(view: &View, step: Option<Direction>, trail: &[Cell]) -> Option<Plan> {
    let rows = [None].into_iter().chain((0..view.tuning.size).filter(|&row| !view.is_held(row)).map(Some));
    let plan = |row| {
        let projection = Projection::of(view, destination(view, step), row);
        let worth = projection.worth(trail);
        Plan { step, row, projection, worth }
    };
    let mut plans: Vec<Plan> = rows.map(plan).collect();
    plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    plans.truncate(SHORTLIST);
    for plan in plans.iter_mut().filter(|plan| plan.projection.rogue_due) {
        plan.projection.sample_the_garden();
        plan.worth = plan.projection.worth(trail);
    }
    best(plans.into_iter())
}

impl Plan {
    fn reason(&self, view: &View) -> Reason {
        let stepped_to = destination(view, self.step).unwrap_or(view.here());
        let shift = match self.row {
            None => Shift::Skip,
            Some(row) if row == stepped_to.y => Shift::Ride,
            Some(row) => Shift::Row(row),
        };
        Reason { phase: view.phase, step: self.step, shift, purpose: Purpose::of(view, &self.projection) }
    }
}
