//! Remembers runs by the choices that their programs made. Most programs only repeat another's choices, and
//! so need no run of their own.

use std::collections::BTreeMap;

use super::trial::Outcome;
use super::vocabulary::{ACTIONS, PERIODS};
use crate::games::group::rules::{Program, Situation, UnitAction};

/// About 20 MB. Later runs are not kept.
const MOST_CHOICES: usize = 1_000_000;

/// The actions that take effect in a situation, in order, as four bits each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u32);

impl Choice {
    fn of(program: &Program, situation: &Situation) -> Self {
        let takes_effect = |action: &&UnitAction| match **action {
            UnitAction::Move { .. } | UnitAction::Jump {} => situation.grounded,
            UnitAction::SetFlag { on } => on != situation.flag,
            _ => true,
        };
        let actions = situation.trigger_in(program).map_or(&[][..], |index| &program.triggers[index].actions);
        let codes =
            actions.iter().filter(takes_effect).flat_map(|it| ACTIONS.iter().position(|known| known == it));
        Self(codes.fold(0, |packed, code| packed << 4 | (code as u32 + 1)))
    }
}

/// A trial tells ages apart only as far as the solver's own timers can.
pub fn can_hold(program: &Program) -> bool {
    program.triggers.iter().filter_map(|trigger| trigger.period).all(|period| PERIODS.contains(&period))
}

/// The part of a run that follows its first difference from every earlier run.
struct Branch {
    choices: Vec<(Situation, Choice)>,
    /// The branch that follows another choice at one of those places.
    forks: BTreeMap<(usize, Choice), usize>,
    outcome: Outcome,
}

/// Where a program's choices leave those that are known.
struct Parting {
    branch: usize,
    fork: (usize, Choice),
    /// How many situations it has met by then, that one included.
    depth: usize,
}

#[derive(Default)]
pub struct Memory {
    branches: Vec<Branch>,
    choices: usize,
}

impl Memory {
    pub fn recall(&self, program: &Program) -> Option<Outcome> {
        self.follow(program).ok().cloned()
    }

    /// `situations` are the different ones that the run met, in the order that it first met them.
    pub fn keep(&mut self, program: &Program, situations: &[Situation], outcome: &Outcome) {
        if self.choices > MOST_CHOICES {
            return;
        }
        let index = self.branches.len();
        let depth = match self.follow(program) {
            // Another thread has just made the same run.
            Ok(_) => return,
            Err(None) => 0,
            Err(Some(Parting { branch, fork, depth })) => {
                self.branches[branch].forks.insert(fork, index);
                depth
            }
        };
        let choices: Vec<_> = situations[depth..].iter().map(|it| (*it, Choice::of(program, it))).collect();
        self.choices += choices.len();
        self.branches.push(Branch { choices, forks: BTreeMap::new(), outcome: outcome.clone() });
    }

    fn follow(&self, program: &Program) -> Result<&Outcome, Option<Parting>> {
        let mut index = 0;
        let mut depth = 0;
        loop {
            let branch = self.branches.get(index).ok_or(None)?;
            let mut choices = branch.choices.iter().enumerate();
            let difference = choices.find_map(|(place, (situation, known))| {
                let own = Choice::of(program, situation);
                (own != *known).then_some((place, own))
            });
            let Some(fork) = difference else { return Ok(&branch.outcome) };
            depth += fork.0 + 1;
            index = *branch.forks.get(&fork).ok_or(Parting { branch: index, fork, depth })?;
        }
    }
}
