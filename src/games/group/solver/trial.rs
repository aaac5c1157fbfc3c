//! Runs one program on one sheet, for no longer than there is anything to learn.

use std::collections::BTreeSet;
use std::rc::Rc;

use kurbo::Point;

use super::vocabulary::PERIODS;
use crate::games::group::rules::{GoalState, Level, Program, Prop, Run, Situation, When, ticks};

/// A run has stalled when nothing new has happened for this many seconds more than anything in it can wait.
const PATIENCE: f64 = 1.0;
/// In seconds. It covers the solver's own timers, so that none of them changes how long a run is watched.
const SHORTEST_WAIT: f64 = 5.0;
const TICKS_BETWEEN_LOOKS: u32 = 10;
/// A machine has done something new once it has moved this far.
const MACHINE_CELL: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The tick on which each goal was met.
    pub met: Vec<Option<u32>>,
    /// The tick on which the green goal failed.
    pub lost: Option<u32>,
    /// The tick of each loss.
    pub deaths: Vec<u32>,
    /// How near it came to winning. It guides the mutations, and nothing else.
    pub promise: f64,
}

pub struct Trial<'a> {
    pub sheet: &'a Level,
    pub group: u32,
    pub most_ticks: u32,
    /// Goes on after every goal has its verdict, since losses count until the other sheets are won too.
    pub is_one_of_many: bool,
}

impl Trial<'_> {
    /// Also gives the different situations that the program met, in order.
    pub fn run(&self, program: &Program) -> (Outcome, Vec<Situation>) {
        let mut run = Run::new(Rc::new(self.sheet.clone()), Rc::new(program.clone()), self.group);
        let mut met = vec![None; run.goals.len()];
        let mut deaths = Vec::new();
        let mut news =
            News { patience: ticks(longest_wait(self.sheet, program) + PATIENCE), ..News::default() };
        let mut known = BTreeSet::new();
        let mut situations = Vec::new();
        while !self.is_done(&run, &news) {
            run.tick_watched(&mut Vec::new(), &mut |situation| {
                situations.extend(simplified(situation).filter(|&it| known.insert(it)));
            });
            let tick = run.tally.tick;
            for (when, state) in met.iter_mut().zip(&run.goals) {
                *when = when.or((*state == GoalState::Met).then_some(tick));
            }
            deaths.resize(run.tally.dead as usize, tick);
            if tick.is_multiple_of(TICKS_BETWEEN_LOOKS) {
                news.look(&run);
            }
        }
        let lost = matches!(run.goals[0], GoalState::Failed(_)).then_some(run.tally.tick);
        (Outcome { met, lost, deaths, promise: news.promise(&run) }, situations)
    }

    fn is_done(&self, run: &Run, news: &News) -> bool {
        let is_judged = !self.is_one_of_many && !run.goals.contains(&GoalState::Open);
        run.is_over() || is_judged || run.tally.tick >= self.most_ticks || news.has_stalled(run)
    }
}

/// The situation with only as much of its age as the solver's timers can tell. `None` if none of them rings.
fn simplified(situation: Situation) -> Option<Situation> {
    let age = match situation.event {
        When::Timer => {
            PERIODS.map(ticks).into_iter().rfind(|&period| situation.age.is_multiple_of(period))?
        }
        _ => 0,
    };
    Some(Situation { age, ..situation })
}

/// In seconds: for a lift to set off, a timer to ring or a dash to recharge.
fn longest_wait(level: &Level, program: &Program) -> f64 {
    let lifts =
        level.props.iter().filter_map(|prop| if let Prop::Lift(lift) = prop { lift.wait } else { None });
    let timers = program.triggers.iter().filter_map(|trigger| trigger.period);
    let dash = (level.engine.dash_speed > 0.0).then_some(level.engine.dash_timeout);
    lifts.chain(timers).chain(dash).fold(SHORTEST_WAIT, f64::max)
}

type Cell = (i32, i32);

fn cell(at: Point, size: f64) -> Cell {
    ((at.x / size).floor() as i32, (at.y / size).floor() as i32)
}

/// What a run has already done, and when it last did something else.
#[derive(Default)]
struct News {
    /// Each unit's number, with each place that it has been and whether it was heading right.
    visits: BTreeSet<(u32, Cell, bool)>,
    machines: BTreeSet<(usize, Cell)>,
    gone: u32,
    latest: u32,
    /// In ticks.
    patience: u32,
}

impl News {
    fn look(&mut self, run: &Run) {
        let before = (self.visits.len(), self.machines.len(), self.gone);
        for unit in &run.units {
            self.visits.insert((unit.number, cell(unit.motion.at, 1.0), unit.motion.velocity.x > 0.0));
        }
        self.machines.extend(run.moving_parts().map(|at| cell(at, MACHINE_CELL)).enumerate());
        self.gone = run.tally.saved + run.tally.dead;
        if before != (self.visits.len(), self.machines.len(), self.gone) {
            self.latest = run.tally.tick;
        }
    }

    fn has_stalled(&self, run: &Run) -> bool {
        let cap = run.level.engine.max_alive as usize;
        let has_room = cap == 0 || run.units.len() < cap;
        let awaits_birth = has_room && run.spawners.iter().any(|&(stock, _)| stock > 0);
        !awaits_birth && run.tally.tick > self.latest + self.patience
    }

    /// A unit that is saved counts for most. Until one is, ground covered and nearness to a finish must do.
    fn promise(&self, run: &Run) -> f64 {
        let cells: BTreeSet<Cell> = self.visits.iter().map(|&(_, cell, _)| cell).collect();
        let places = cells.iter().map(|&(x, y)| Point::new(x.into(), y.into()));
        let gaps = places.flat_map(|at| {
            run.level.finishes.iter().map(move |finish| (finish.rect.rect().center() - at).hypot2().sqrt())
        });
        let nearness = 1.0 / (1.0 + gaps.fold(f64::INFINITY, f64::min));
        let columns = cells.iter().map(|&(x, _)| x).collect::<BTreeSet<_>>().len() as f64;
        4.0 * f64::from(run.tally.saved) / f64::from(run.group) + nearness + columns / run.level.view.2
    }
}
