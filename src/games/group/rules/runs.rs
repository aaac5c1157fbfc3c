//! One program at work on every sheet of a level. Each sheet is a run of its own, and they tick together.

use std::rc::Rc;

use super::run::Run;
use super::{Event, GoalState, Level, Program, Tally};

#[derive(Clone)]
pub struct Runs {
    pub sheets: Vec<Run>,
    /// A goal is met once it is met on every sheet, and fails when it fails on any.
    pub goals: Vec<GoalState>,
    /// The tally on the tick when the green goal was met.
    pub victory: Option<Tally>,
}

impl Runs {
    /// `group` is the size that the player picked.
    pub fn new(level: &Level, program: Rc<Program>, group: u32) -> Self {
        let begin = |(sheet, group)| Run::new(Rc::new(sheet), program.clone(), group);
        let sheets: Vec<Run> = level.each_sheet().into_iter().zip(level.groups(group)).map(begin).collect();
        let goals = (0..level.goals.len()).map(|goal| verdict(&sheets, goal)).collect();
        Self { sheets, goals, victory: None }
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.sheets[0].program
    }

    /// Of all the sheets together. One with nobody left has stopped its clock.
    pub fn tally(&self) -> Tally {
        self.sheets.iter().fold(Tally::default(), |all, Run { tally, .. }| Tally {
            tick: all.tick.max(tally.tick),
            saved: all.saved + tally.saved,
            dead: all.dead + tally.dead,
            props_used: all.props_used || tally.props_used,
        })
    }

    /// How often each trigger has run, on all the sheets together.
    pub fn firings(&self) -> Vec<u32> {
        let total = |trigger| self.sheets.iter().map(|run| run.firings[trigger]).sum();
        (0..self.program().triggers.len()).map(|trigger: usize| total(trigger)).collect()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.goals[0], GoalState::Failed(_)) || self.sheets.iter().all(Run::is_over)
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        let has_many = self.sheets.len() > 1;
        for (index, run) in (0..).zip(&mut self.sheets).filter(|(_, run)| !run.is_over()) {
            let mut own = Vec::new();
            let was_open = run.goals[0] == GoalState::Open;
            run.tick(&mut own);
            // The goals are the whole level's, and are told below.
            own.retain(|event| !matches!(event, Event::Goal { .. }));
            if has_many && was_open && run.goals[0] == GoalState::Met {
                own.push(Event::SheetWon);
            }
            if has_many && !own.is_empty() {
                events.push(Event::Sheet { index });
            }
            events.append(&mut own);
        }
        for (index, state) in self.goals.iter_mut().enumerate() {
            if *state == GoalState::Open {
                *state = verdict(&self.sheets, index);
                let news = Event::Goal { index: index as u32, verdict: *state };
                events.extend((*state != GoalState::Open).then_some(news));
            }
        }
        if self.victory.is_none() && self.goals[0] == GoalState::Met {
            self.victory = Some(self.tally());
        }
    }
}

fn verdict(sheets: &[Run], goal: usize) -> GoalState {
    let mut states = sheets.iter().map(|run| run.goals[goal]);
    match states.clone().find(|state| matches!(state, GoalState::Failed(_))) {
        Some(failed) => failed,
        None if states.all(|state| state == GoalState::Met) => GoalState::Met,
        None => GoalState::Open,
    }
}
