//! Says which of a level's goals a program meets, on all its sheets. Threads may share one judge.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;
use ts_rs::TS;

use super::memory::{self, Memory};
use super::trial::{Outcome, Trial};
use crate::games::group::rules::{Level, Program, Solution, Spot};

/// A win is no fluke if it survives each of these moves of the spawners.
const NUDGES: [(f64, f64); 4] = [(0.05, 0.0), (-0.05, 0.0), (0.0, 0.05), (0.0, -0.05)];

/// A program that meets a goal, with its figures on the tick when it does.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Win {
    pub pieces: u32,
    pub ticks: u32,
    pub losses: u32,
    pub solution: Solution,
}

pub struct Verdict {
    /// One for each goal that it meets, with that goal's index. A goal has more if several sizes of group meet it.
    pub wins: Vec<(usize, Win)>,
    pub promise: f64,
}

impl Verdict {
    pub fn meets(&self, goal: usize) -> bool {
        self.wins.iter().any(|(met, _)| *met == goal)
    }
}

/// The level with one size of group.
struct Setup {
    /// `None` for the level's own.
    group_size: Option<u32>,
    sheets: Vec<(Level, Mutex<Memory>)>,
}

pub struct Judge {
    level: Level,
    most_ticks: u32,
    setups: Vec<Setup>,
    runs: AtomicU32,
}

impl Judge {
    pub fn new(level: &Level, most_ticks: u32) -> Self {
        let setup = |group_size| Setup { group_size, sheets: bare_sheets(level) };
        let setups = group_sizes(level).into_iter().map(setup).collect();
        Self { level: level.clone(), most_ticks, setups, runs: AtomicU32::new(0) }
    }

    /// How many times a sheet has really been run.
    pub fn runs(&self) -> u32 {
        self.runs.load(Ordering::Relaxed)
    }

    pub fn judge(&self, program: &Program) -> Verdict {
        let mut verdict = Verdict { wins: Vec::new(), promise: 0.0 };
        for setup in &self.setups {
            let Verdict { wins, promise } = self.judge_on(setup, program);
            verdict.wins.extend(wins);
            verdict.promise = verdict.promise.max(promise);
        }
        verdict
    }

    /// Whether the solution still meets the goal when every spawner is moved a little, in each direction.
    pub fn is_sturdy(&self, goal: usize, solution: &Solution) -> bool {
        NUDGES.into_iter().all(|(right, up)| {
            let mut sheets = bare_sheets(&self.level);
            for spawner in sheets.iter_mut().flat_map(|(sheet, _)| &mut sheet.spawners) {
                spawner.at = Spot(spawner.at.0 + right, spawner.at.1 + up);
            }
            self.judge_on(&Setup { group_size: solution.group_size, sheets }, &solution.program).meets(goal)
        })
    }

    fn judge_on(&self, setup: &Setup, program: &Program) -> Verdict {
        let goals = &self.level.goals;
        let mut open: Vec<usize> = (0..goals.len()).collect();
        let mut outcomes = Vec::new();
        let groups = self.level.groups(setup.group_size.unwrap_or(self.level.engine.group_size));
        for ((sheet, memory), group) in setup.sheets.iter().zip(groups) {
            open.retain(|&goal| [0, goal].iter().all(|&it| goals[it].ruled_out(program, group).is_none()));
            if open.is_empty() {
                break;
            }
            let is_one_of_many = setup.sheets.len() > 1;
            let trial = Trial { sheet, group, most_ticks: self.most_ticks, is_one_of_many };
            let outcome = self.outcome(&trial, memory, program);
            open.retain(|&goal| outcome.met[goal].is_some());
            outcomes.push(outcome);
        }
        // A defeat on any sheet stops them all.
        let last_tick = outcomes.iter().filter_map(|outcome| outcome.lost).min().unwrap_or(u32::MAX);
        let win = |goal: usize| {
            let ticks = outcomes.iter().filter_map(|outcome| outcome.met[goal]).max()?;
            let deaths = outcomes.iter().flat_map(|outcome| &outcome.deaths);
            let win = Win {
                pieces: program.pieces().count() as u32,
                ticks,
                losses: deaths.filter(|&&tick| tick <= ticks).count() as u32,
                solution: Solution { group_size: setup.group_size, program: program.clone() },
            };
            (ticks <= last_tick).then_some((goal, win))
        };
        let promise = outcomes.iter().map(|outcome| outcome.promise).sum();
        Verdict { wins: open.into_iter().filter_map(win).collect(), promise }
    }

    fn outcome(&self, trial: &Trial, memory: &Mutex<Memory>, program: &Program) -> Outcome {
        let memory = memory::can_hold(program).then_some(|| memory.lock().expect("no run panics"));
        if let Some(outcome) = memory.and_then(|open| open().recall(program)) {
            return outcome;
        }
        self.runs.fetch_add(1, Ordering::Relaxed);
        let (outcome, situations) = trial.run(program);
        if let Some(open) = memory {
            open().keep(program, &situations, &outcome);
        }
        outcome
    }
}

/// The level's sheets with no piece forbidden, so that a run depends on nothing but its program's choices.
fn bare_sheets(level: &Level) -> Vec<(Level, Mutex<Memory>)> {
    let mut sheets = level.each_sheet();
    for sheet in &mut sheets {
        sheet.decor.clear();
        for goal in &mut sheet.goals {
            goal.allowed_conditions = None;
            goal.allowed_actions = None;
            goal.solution = None;
        }
    }
    sheets.into_iter().map(|sheet| (sheet, Mutex::default())).collect()
}

/// The level's own size, then the ends of its range and the limits of its goals.
fn group_sizes(level: &Level) -> Vec<Option<u32>> {
    let range = level.engine.group_sizes();
    let limits = level.goals.iter().flat_map(|goal| [goal.group_min, goal.group_max]).flatten();
    let mut sizes = vec![None];
    for size in [*range.start(), *range.end()].into_iter().chain(limits) {
        if range.contains(&size) && size != level.engine.group_size && !sizes.contains(&Some(size)) {
            sizes.push(Some(size));
        }
    }
    sizes
}
