//! Proves a puzzle's par, and measures how much it asks, for `curio solve`, `curio check` and the bank.

use std::collections::HashMap;

use serde::Serialize;

use super::modes::packed::Position;
use super::modes::puzzle::solver::{Finding, Solver, Turn};
use super::modes::puzzle::{Puzzle, file};
use super::rules::{Garden, Move, Outcome, Phase, PuzzleTerms, Side, State};
use crate::engine::text::{has_heading, numbered_lines};
use crate::engine::words::thousands;
use crate::engine::{Game, Refusal, ensure};

/// A few seconds' work, and a few hundred megabytes.
pub const MOST_MOVES: usize = 30_000_000;

#[derive(Clone, Debug, Serialize)]
pub struct Proof {
    pub name: String,
    pub par: usize,
    pub last_turn: u32,
    /// A shortest win with as few shifts as any, in a puzzle file's letters.
    pub solution: String,
    /// How often that shifts a row other than the Keeper's own.
    pub shifts: usize,
    /// Whether steps and rides alone can win by the last turn.
    pub riding_wins: bool,
    /// The exact chance that a player wins who picks each step and each shift at random.
    pub random_wins: f64,
    /// All that can be played by the last turn with the portal still in reach.
    pub moves: usize,
}

/// Goes through every line of play.
struct Census<'a> {
    solver: Solver<'a>,
    last_turn: u32,
    chances: HashMap<Position, f64>,
    moves: usize,
    most_moves: usize,
}

impl Census<'_> {
    /// Of a win by random play.
    fn chance(&mut self, position: Position) -> f64 {
        let turns = self.last_turn + 1 - position.turn;
        if !self.solver.is_in_reach(position.at(Side::Keeper), turns) || self.moves > self.most_moves {
            return 0.0;
        }
        if let Some(&known) = self.chances.get(&position) {
            return known;
        }
        let chance = mean(position.steps(Side::Keeper, false).map(|step| {
            let mut stepped = position;
            stepped.step(Side::Keeper, step);
            mean(stepped.shifts(Side::Keeper).map(|row| self.chance_after(stepped, row)))
        }));
        self.chances.insert(position, chance);
        chance
    }

    fn chance_after(&mut self, stepped: Position, row: Option<i32>) -> f64 {
        self.moves += 1;
        match self.solver.finish_turn(stepped, row) {
            Turn::Won => 1.0,
            Turn::Lost => 0.0,
            Turn::Goes(next) => self.chance(next),
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn too_large(most_moves: usize) -> Refusal {
    Refusal::new(format!("it has more than {} moves to search", thousands(most_moves as i64)))
}

/// The shortest win that shifts other rows at most `shifts` times, if there is one.
pub fn shortest_win(state: &State, shifts: u32, most_moves: usize) -> Result<Option<Vec<Move>>, Refusal> {
    let view = state.view(Side::Keeper);
    match Solver::new(&view, most_moves).map(|mut solver| solver.shortest(shifts)) {
        Some(Finding::Won(moves)) => Ok(Some(moves)),
        Some(Finding::TooLarge) => Err(too_large(most_moves)),
        Some(Finding::Lost) | None => Ok(None),
    }
}

/// Of the shortest wins within six turns, one with the fewest shifts of other rows, and how many those are.
pub fn plainest_win(state: &State, most_moves: usize) -> Result<(Vec<Move>, usize), Refusal> {
    let unlimited = Puzzle::new(state.clone(), Vec::new()).state;
    let shortest = shortest_win(&unlimited, PuzzleTerms::MOST_TURNS, most_moves)?;
    let shortest = shortest.ok_or_else(|| Refusal::new("nothing wins it within 6 turns"))?;
    let limited = Puzzle::new(unlimited, shortest.clone()).state;
    for shifts in 0..shortest.len() {
        let win = shortest_win(&limited, shifts as u32, most_moves)?;
        if let Some(win) = win.filter(|win| win.len() == shortest.len()) {
            return Ok((win, shifts));
        }
    }
    Err(too_large(most_moves))
}

impl Proof {
    /// It takes no notice of the solution that the puzzle stores.
    pub fn of(puzzle: &Puzzle, most_moves: usize) -> Result<Self, Refusal> {
        let (solution, shifts) = plainest_win(&puzzle.state, most_moves)?;
        let state = Puzzle::new(puzzle.state.clone(), solution.clone()).state;
        let view = state.view(Side::Keeper);
        let (Some(solver), Some(last_turn)) = (Solver::new(&view, 0), view.last_turn()) else {
            return Err(Refusal::new("this is no puzzle"));
        };
        let mut census = Census { solver, last_turn, chances: HashMap::new(), moves: 0, most_moves };
        let random_wins = census.chance(Position::of(&view));
        if census.moves > most_moves {
            return Err(too_large(most_moves));
        }
        Ok(Self {
            name: puzzle.name.into(),
            par: solution.len(),
            last_turn,
            solution: file::write_solution(&solution),
            shifts,
            riding_wins: shortest_win(&state, 0, most_moves)?.is_some(),
            random_wins,
            moves: census.moves,
        })
    }

    /// What every puzzle past the first chapter must be.
    pub fn is_demanding(&self) -> bool {
        !self.riding_wins && self.random_wins < 0.01
    }
}

/// Plays moves by the game's own rules, until they end or the game does.
pub fn replay(state: &State, moves: &[Move]) -> Result<State, Refusal> {
    let mut game = Garden::new(state.clone());
    for (turn, played) in (1..).zip(moves) {
        for phase in [Phase::Step, Phase::Shift] {
            if !game.is_over() {
                let outcome = game.step(&[(Side::Keeper.seat(), played.input(phase))]);
                outcome.map_err(|illegal| Refusal::from(illegal).within(&format!("turn {turn}")))?;
            }
        }
    }
    Ok(game.state)
}

/// Its stored solution wins, and nothing shorter does.
pub fn check_solution(puzzle: &Puzzle) -> Result<(), Refusal> {
    let end = replay(&puzzle.state, &puzzle.solution).map_err(|refusal| refusal.within("solution"))?;
    let wins = end.outcome == Some(Outcome::Portal(Side::Keeper));
    ensure(wins, "solution", "does not win; `curio solve --game garden` finds one")?;
    let (shortest, _) = plainest_win(&puzzle.state, MOST_MOVES)?;
    let reason = format!("is not the shortest, which is {}", file::write_solution(&shortest));
    ensure(shortest.len() == puzzle.solution.len(), "solution", &reason)
}

/// `None` for text that is plainly no puzzle of this game.
pub fn check(text: &str) -> Option<Result<String, Refusal>> {
    has_heading(text, "garden").then(|| {
        let puzzles = file::read(numbered_lines(text))?;
        for puzzle in &puzzles {
            check_solution(puzzle).map_err(|refusal| refusal.within(puzzle.name))?;
        }
        Ok(match puzzles.len() {
            1 => "a sound puzzle of Crystal Garden, whose par is the least".into(),
            count => format!("{count} sound puzzles of Crystal Garden, whose pars are the least"),
        })
    })
}
