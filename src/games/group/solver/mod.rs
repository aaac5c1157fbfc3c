//! Searches for programs that win a level: every one up to a size, then larger ones by mutation. What it finds
//! depends only on the level and the limits, never on the machine or its threads.

mod judge;
mod memory;
mod mutation;
mod trial;
mod vocabulary;

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

pub use self::judge::{Judge, Verdict, Win};
use self::mutation::mutate;
use self::vocabulary::Vocabulary;
use super::rules::{Level, Par, Program};
use crate::engine::Refusal;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::random::Random;

/// There are some ten times as many programs of each size as of the one before.
pub const MOST_LISTED_PIECES: u32 = 5;
/// Mutations are bred this many at a time, each brood from the best of those before it.
const BROOD: u32 = 32;
const PARENTS: usize = 24;
/// What a piece costs a parent, against its promise.
const PIECE_COST: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Every program of up to this many pieces is tried.
    pub pieces: u32,
    /// How many mutations are tried after those.
    pub mutations: u32,
    /// A run is given up after this many ticks.
    pub ticks: u32,
    /// Whether the level's stored solutions are tried and mutated too.
    pub uses_solutions: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { pieces: 4, mutations: 2000, ticks: 60 * TICKS_PER_SECOND, uses_solutions: true }
    }
}

/// All the programs of one size.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Census {
    pub pieces: u32,
    pub programs: u32,
    /// How many of them meet each goal.
    pub winners: Vec<u32>,
}

/// The best winners of the green goal that are no flukes.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Bests {
    pub pieces: Win,
    pub time: Win,
    pub losses: Win,
}

impl Bests {
    pub fn par(&self) -> Par {
        Par { pieces: self.pieces.pieces, ticks: self.time.ticks, losses: self.losses.losses }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Report {
    pub census: Vec<Census>,
    pub mutations: u32,
    /// The smallest winner of each goal, and the quickest of that size.
    pub smallest: Vec<Option<Win>>,
    pub best: Option<Bests>,
}

/// Where a program came from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    List,
    Suggestion,
    Mutation,
}

pub struct Search {
    judge: Judge,
    words: Vocabulary,
    limits: Limits,
    waiting: VecDeque<(Program, Source)>,
    tried: u32,
    total: u32,
    /// The most promising programs so far, the best first, each with its score.
    parents: Vec<(f64, Program)>,
    random: Random,
    report: Report,
}

impl Search {
    pub fn new(level: &Level, limits: Limits) -> Result<Self, Refusal> {
        level.validate()?;
        if limits.pieces > MOST_LISTED_PIECES {
            return Err(Refusal::new("every program can be tried only up to 5 pieces"));
        }
        let words = Vocabulary::of(level);
        let mut waiting = VecDeque::new();
        let mut census = Vec::new();
        // No program has just one piece that does anything.
        for pieces in (0..=limits.pieces).filter(|&pieces| pieces != 1) {
            let programs = words.programs(pieces as usize);
            census.push(Census { pieces, programs: 0, winners: vec![0; level.goals.len()] });
            waiting.extend(programs.into_iter().map(|program| (program, Source::List)));
        }
        let mut search = Self {
            judge: Judge::new(level, limits.ticks),
            words,
            limits,
            total: (waiting.len() as u32).saturating_add(limits.mutations),
            waiting,
            tried: 0,
            parents: Vec::new(),
            random: Random::new(0),
            report: Report { census, mutations: 0, smallest: vec![None; level.goals.len()], best: None },
        };
        let stored = level.goals.iter().filter_map(|goal| goal.solution.clone());
        stored.filter(|_| limits.uses_solutions).for_each(|solution| search.suggest(solution.program));
        Ok(search)
    }

    /// Adds a program to those that are tried before the mutations. The level must offer its pieces.
    pub fn suggest(&mut self, program: Program) {
        self.waiting.push_back((program, Source::Suggestion));
        self.total = self.total.saturating_add(1);
    }

    /// How many programs have been tried, and how many will be in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.tried, self.total)
    }

    /// What has been found so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// How many runs it has taken. A program that only repeats another's run takes none.
    pub fn runs(&self) -> u32 {
        self.judge.runs()
    }

    /// Tries one program. `false` if none was left.
    pub fn advance(&mut self) -> bool {
        self.advance_by(1, |judge, programs| programs.iter().map(|it| judge.judge(it)).collect())
    }

    /// Tries up to `most` programs, whose verdicts `judge_all` may find side by side. `false` if none was left.
    pub fn advance_by(
        &mut self,
        most: usize,
        judge_all: impl FnOnce(&Judge, &[Program]) -> Vec<Verdict>,
    ) -> bool {
        if self.waiting.is_empty() {
            self.breed();
        }
        let count = most.min(self.waiting.len());
        let (programs, sources): (Vec<_>, Vec<_>) = self.waiting.drain(..count).unzip();
        let verdicts = judge_all(&self.judge, &programs);
        for ((program, source), verdict) in programs.into_iter().zip(sources).zip(verdicts) {
            self.count(&program, source, &verdict);
            self.adopt(program, &verdict);
            verdict.wins.into_iter().for_each(|(goal, win)| self.compare(goal, win));
        }
        count > 0
    }

    fn breed(&mut self) {
        let Report { smallest, best, mutations, .. } = &self.report;
        let bests = best.iter().flat_map(|best| [&best.pieces, &best.time, &best.losses]);
        let winners: Vec<&Program> =
            smallest.iter().flatten().chain(bests).map(|it| &it.solution.program).collect();
        let hopefuls: Vec<&Program> = self.parents.iter().map(|(_, program)| program).collect();
        while (self.waiting.len() as u32) < BROOD.min(self.limits.mutations - mutations) {
            let stock = if winners.is_empty() || self.random.below(2) == 0 { &hopefuls } else { &winners };
            let parent = self.random.pick(stock).expect("the empty program has been tried");
            let child = mutate(parent, &self.words, &mut self.random).filter(|child| child != *parent);
            self.waiting.extend(child.map(|child| (child, Source::Mutation)));
        }
    }

    fn count(&mut self, program: &Program, source: Source, verdict: &Verdict) {
        self.tried += 1;
        self.report.mutations += u32::from(source == Source::Mutation);
        let pieces = program.pieces().count() as u32;
        let census = self.report.census.iter_mut().find(|census| census.pieces == pieces);
        if let Some(census) = census.filter(|_| source == Source::List) {
            census.programs += 1;
            for (goal, winners) in census.winners.iter_mut().enumerate() {
                *winners += u32::from(verdict.meets(goal));
            }
        }
    }

    fn adopt(&mut self, program: Program, verdict: &Verdict) {
        let cost = |program: &Program| PIECE_COST * program.pieces().count() as f64;
        // Equal promise nearly always means the same run, of which only the smallest program is kept.
        match self.parents.iter_mut().find(|(promise, _)| *promise == verdict.promise) {
            Some((_, twin)) if cost(&program) < cost(twin) => *twin = program,
            Some(_) => return,
            None => self.parents.push((verdict.promise, program)),
        }
        self.parents.sort_by(|a, b| (b.0 - cost(&b.1)).total_cmp(&(a.0 - cost(&a.1))));
        self.parents.truncate(PARENTS);
    }

    fn compare(&mut self, goal: usize, win: Win) {
        let by_pieces: fn(&Win) -> [u32; 2] = |win| [win.pieces, win.ticks];
        let smallest = &mut self.report.smallest[goal];
        if smallest.as_ref().is_none_or(|known| by_pieces(&win) < by_pieces(known)) {
            *smallest = Some(win.clone());
        }
        if goal != 0 {
            return;
        }
        let mut best = self.report.best.clone().unwrap_or_else(|| Bests {
            pieces: win.clone(),
            time: win.clone(),
            losses: win.clone(),
        });
        let contests = [
            (&mut best.pieces, by_pieces),
            (&mut best.time, |win| [win.ticks, win.pieces]),
            (&mut best.losses, |win| [win.losses, win.pieces]),
        ];
        for (holder, rank) in contests {
            if rank(&win) < rank(holder) {
                holder.clone_from(&win);
            }
        }
        if self.report.best.as_ref() != Some(&best) && self.judge.is_sturdy(goal, &win.solution) {
            self.report.best = Some(best);
        }
    }
}
