//! Proves a puzzle's par, and measures how much it asks, for `curio solve`, `curio check` and the bank.

use serde::Serialize;

use super::modes::night::Night;
use super::modes::night::solver::{Finding, count_positions, solve};
use super::modes::puzzle::{Puzzle, file};
use super::pilot::lazy::greedy_deed;
use super::rules::{Deed, Input, Outcome};
use crate::engine::text::{has_heading, numbered_lines};
use crate::engine::{Refusal, ensure};

/// A few seconds' work, and a few hundred megabytes.
pub const MOST_POSITIONS: usize = 200_000;

#[derive(Clone, Debug, Serialize)]
pub struct Proof {
    pub name: String,
    pub par: usize,
    /// The last turn.
    pub dawn: i32,
    /// A shortest win, in a puzzle file's letters.
    pub solution: String,
    pub first_moves: usize,
    /// How many of those can still win by dawn.
    pub winning_first_moves: usize,
    pub greedy_wins: bool,
    /// All that can be reached before dawn.
    pub positions: usize,
}

fn after(night: &Night, deed: Deed) -> Night {
    let mut next = night.clone();
    next.play(deed, &mut Vec::new());
    next
}

fn greedy_wins(start: &Night) -> bool {
    let mut night = start.clone();
    while let Some(deed) = greedy_deed(&night, 0.0) {
        night = after(&night, deed);
    }
    night.outcome == Some(Outcome::Won)
}

impl Proof {
    /// It takes no notice of the solution that the puzzle stores.
    pub fn of(puzzle: &Puzzle, most_positions: usize) -> Result<Self, Refusal> {
        let too_large = || Refusal::new(format!("it has more than {most_positions} positions to search"));
        let deeds = match solve(&puzzle.with_par(None), most_positions) {
            Finding::Won(deeds) => deeds,
            Finding::Lost => return Err(Refusal::new("nothing wins it within 12 turns")),
            Finding::TooLarge => return Err(too_large()),
        };
        let night = puzzle.with_par(Some(deeds.len()));
        let can_win = |&deed: &Deed| matches!(solve(&after(&night, deed), most_positions), Finding::Won(_));
        let inputs: Vec<Input> = deeds.iter().map(|deed| deed.input()).collect();
        Ok(Self {
            name: puzzle.name.into(),
            par: deeds.len(),
            dawn: night.tonight.dawn,
            solution: file::write_solution(&inputs),
            positions: count_positions(&night, most_positions).ok_or_else(too_large)?,
            first_moves: night.deeds().len(),
            winning_first_moves: night.deeds().into_iter().filter(can_win).count(),
            greedy_wins: greedy_wins(&night),
        })
    }

    /// What every puzzle past the first chapter must be.
    pub fn is_demanding(&self) -> bool {
        !self.greedy_wins && self.winning_first_moves <= 2 && self.winning_first_moves < self.first_moves
    }
}

/// Its stored solution wins, and nothing shorter does.
pub fn check_solution(puzzle: &Puzzle) -> Result<(), Refusal> {
    let mut night = puzzle.night.clone();
    for (turn, &input) in (1..).zip(&puzzle.solution) {
        let deed =
            night.deed(input).map_err(|illegal| Refusal::from(illegal).within(&format!("turn {turn}")));
        night = after(&night, deed.map_err(|refusal| refusal.within("solution"))?);
    }
    ensure(
        night.outcome == Some(Outcome::Won),
        "solution",
        "does not win; `curio solve --game swamp` finds one",
    )?;
    let Proof { par, solution, .. } = Proof::of(puzzle, MOST_POSITIONS)?;
    ensure(par == puzzle.solution.len(), "solution", &format!("is not the shortest, which is {solution}"))
}

/// `None` for text that is plainly no puzzle.
pub fn check(text: &str) -> Option<Result<String, Refusal>> {
    has_heading(text, "puzzle").then(|| {
        let puzzles = file::read(numbered_lines(text))?;
        for puzzle in &puzzles {
            check_solution(puzzle).map_err(|refusal| refusal.within(puzzle.name))?;
        }
        Ok(match puzzles.len() {
            1 => "a sound puzzle of Ghost in the Swamp, whose par is the least".into(),
            count => format!("{count} sound puzzles of Ghost in the Swamp, whose pars are the least"),
        })
    })
}
