//! Weighs every step and shift for route, lead and the Rogue. It knows of the third portal only
//! what the notebook shows.

mod outlook;
mod route;

use serde::{Deserialize, Serialize};

use self::outlook::Outlook;
use super::rules::{Event, Garden, Input, Phase, Side, View};
use crate::engine::grid::{Cell, Direction};
use crate::engine::{Advice, Pilot};

/// How many of a step's best shifts are tried against imagined turns of the Garden.
const SHORTLIST: usize = 6;
const TRAIL_LENGTH: usize = 12;
/// A smaller change in the Rogue's chances is not worth giving as a reason.
const NOTABLE_DANGER: f64 = 0.04;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LookAhead {
    /// Where the Keeper began its last few turns.
    trail: Vec<Cell>,
}

struct Plan {
    step: Option<Direction>,
    row: Option<i32>,
    outlook: Outlook,
    worth: f64,
}

impl Pilot<Garden> for LookAhead {
    type Reason = String;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::PortalOpened { side: Side::Keeper, .. })) {
            self.trail.clear();
        }
        if view.mover == Side::Keeper && view.phase == Phase::Step {
            self.trail.insert(0, view.keeper.at);
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    fn choose(&self, view: &View) -> Option<Advice<Input>> {
        if view.outcome.is_some() || view.side != view.mover {
            return None;
        }
        let here = view.figure(view.mover).at;
        let open = |direction: &Direction| {
            view.phase == Phase::Step
                && view
                    .board
                    .get(here.toward(*direction))
                    .is_some_and(|&shade| view.mover.points(shade).is_some())
        };
        let steps = Direction::ALL.into_iter().filter(open).map(Some).chain([None]);
        let plan = best(steps.filter_map(|step| best_shift(view, step, &self.trail)))?;
        let input = match view.phase {
            Phase::Step => plan.step.map_or(Input::Stay, Input::Step),
            Phase::Shift => plan.row.map_or(Input::Skip, Input::Shift),
        };
        Some(Advice { input, reason: format!("{}: {}.", plan.in_words(view), plan.purpose(view)).into() })
    }
}

/// The first of equals wins.
fn best(plans: impl Iterator<Item = Plan>) -> Option<Plan> {
    plans.min_by(|a, b| b.worth.total_cmp(&a.worth))
}

fn destination(view: &View, step: Option<Direction>) -> Option<Cell> {
    step.map(|direction| view.figure(view.mover).at.toward(direction))
}

fn best_shift(view: &View, step: Option<Direction>, trail: &[Cell]) -> Option<Plan> {
    let held = view.figure(view.mover.other()).at.y;
    let rows = [None].into_iter().chain((0..view.tuning.size).filter(|&row| row != held).map(Some));
    let mut plans: Vec<Plan> = Vec::new();
    for row in rows {
        let outlook = Outlook::of(view, destination(view, step), row);
        let worth = outlook.worth(trail);
        let rank = plans.partition_point(|plan| plan.worth >= worth);
        plans.insert(rank, Plan { step, row, outlook, worth });
        plans.truncate(SHORTLIST);
    }
    for plan in plans.iter_mut().filter(|plan| plan.outlook.rogue_due) {
        plan.outlook.sample_the_garden();
        plan.worth = plan.outlook.worth(trail);
    }
    best(plans.into_iter())
}

impl Plan {
    fn rides(&self, view: &View) -> bool {
        self.row == Some(destination(view, self.step).unwrap_or(view.figure(view.mover).at).y)
    }

    fn in_words(&self, view: &View) -> String {
        let shift = match self.row {
            None => "skip the shift".into(),
            Some(_) if self.rides(view) => "ride your own row".into(),
            Some(row) => format!("shift row {}", row + 1),
        };
        match (view.phase, self.step) {
            (Phase::Shift, _) => shift[..1].to_ascii_uppercase() + &shift[1..],
            (Phase::Step, None) => format!("Stay, then {shift}"),
            (Phase::Step, Some(direction)) => format!("Step {}, then {shift}", direction.name()),
        }
    }

    /// The most pressing thing that the plan does better than sitting still.
    fn purpose(&self, view: &View) -> &'static str {
        let (side, idle, outlook) = (view.mover, Outlook::of(view, None, None), &self.outlook);
        let portals = view.figure(side).portals;
        let safer = idle.danger - outlook.after.dark().odds(outlook.after.keeper.at).chance();
        match side {
            _ if outlook.winning >= 1.0 => "that opens the third portal",
            _ if outlook.winning > 0.0 => "that tries a square which fits the clue",
            _ if outlook.after.figure(side).portals > portals => "that opens your next portal",
            Side::Keeper if safer > NOTABLE_DANGER => "that leaves the Rogue fewer ways to reach you",
            Side::Foe if safer < -NOTABLE_DANGER => "that opens the Rogue a way to the Keeper",
            Side::Keeper if idle.rogue_due && !outlook.rogue_due => {
                "the Foe will gain too little to call the Rogue"
            }
            _ if portals == 2 && view.lead(side) <= 0 => {
                "you need the lead before the third portal will open"
            }
            _ if outlook.turns_to_go < idle.turns_to_go && portals == 2 => {
                "that nears a square which fits the clue"
            }
            _ if outlook.turns_to_go < idle.turns_to_go => "that shortens the way to your next portal",
            Side::Keeper if outlook.after.foe.score < idle.after.foe.score => {
                "that baits the Foe with a light gem"
            }
            _ => "it is the best balance of points and safety",
        }
    }
}
