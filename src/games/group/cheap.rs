//! Looks for cheap solutions on behalf of a level's maker.

use super::rules::{Level, Solution};
use super::solver::{Judge, Limits, Search, Win};
use crate::engine::Refusal;

/// A winner of no more pieces than this is found without any thought.
const TRIVIAL_PIECES: u32 = 2;
/// A goal is easily hit upon if one small program in this many meets it.
const LUCKY_ODDS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Trivial,
    /// The maker's own solution has this many pieces.
    SmallerThanOwn(u32),
    /// The smallest winner of the green goal meets this blue one too.
    ComesWithGreen,
    /// This many of the small programs meet it, out of that many.
    Common(u32, u32),
}

pub struct CheapSearch {
    level: Level,
    /// The id of the level of ours that its findings would solve.
    pub gives_away: Option<String>,
    search: Search,
    judge: Judge,
    /// The smallest winner of the green goal, and whether it meets each goal.
    green: Option<(Solution, Vec<bool>)>,
}

impl CheapSearch {
    pub fn new(level: &Level) -> Result<Self, Refusal> {
        let level = level.playable();
        let limits = Limits::default();
        let search = Search::new(&level, limits)?;
        let gives_away = level.is_shipped().then(|| level.id.clone());
        Ok(Self { judge: Judge::new(&level, limits.ticks), gives_away, search, level, green: None })
    }

    /// Tries one program. `false` if none was left.
    pub fn advance(&mut self) -> bool {
        let has_tried = self.search.advance();
        if let Some(Win { solution, .. }) = &self.search.report().smallest[0]
            && self.green.as_ref().is_none_or(|(known, _)| known != solution)
        {
            let verdict = self.judge.judge(&solution.program);
            let meets = (0..self.level.goals.len()).map(|goal| verdict.meets(goal));
            self.green = Some((solution.clone(), meets.collect()));
        }
        has_tried
    }

    /// How many programs have been tried, and how many will be in all.
    pub fn progress(&self) -> (u32, u32) {
        self.search.progress()
    }

    /// For each goal, the smallest winner so far, and what is wrong with that.
    pub fn winners(&self) -> impl Iterator<Item = Option<(&Win, Option<Warning>)>> {
        let smallest = self.search.report().smallest.iter().enumerate();
        smallest.map(|(goal, win)| win.as_ref().map(|win| (win, self.warning(goal, win))))
    }

    fn warning(&self, goal: usize, win: &Win) -> Option<Warning> {
        let census = &self.search.report().census;
        let winners: u32 = census.iter().map(|size| size.winners[goal]).sum();
        let listed: u32 = census.iter().map(|size| size.programs).sum();
        let own = self.level.goals[goal].solution.as_ref().map(|own| own.program.pieces().count() as u32);
        if goal > 0 && self.green.as_ref().is_some_and(|(_, meets)| meets[goal]) {
            Some(Warning::ComesWithGreen)
        } else if win.pieces <= TRIVIAL_PIECES {
            Some(Warning::Trivial)
        } else if let Some(own) = own.filter(|&own| win.pieces < own) {
            Some(Warning::SmallerThanOwn(own))
        } else {
            (winners * LUCKY_ODDS >= listed).then_some(Warning::Common(winners, listed))
        }
    }
}
