//! The puzzles: the last few turns of a game, on a small board, with nothing hidden and no dice.

pub mod file;
mod sketch;
pub mod solver;

pub use self::sketch::{Theme, sketch};
use super::MOST_POINTS;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::engine::text::{fields, numbered_lines};
use crate::engine::{Bank, Refusal, ensure};
use crate::games::garden::rules::{
    Board, Figure, Garden, Input, Move, Outcome, PuzzleTerms, Side, State, Tuning, View, foe,
};

pub const COUNT: u8 = 40;
pub const IN_A_CHAPTER: u8 = 8;
/// No score calls the Rogue. It comes when the puzzle says.
const NEVER: u32 = 1_000_000;

const LISTED: &str = include_str!("../../../../../assets/garden/puzzles.txt");
/// A line for each: the number of its sketch, and its solution.
pub const BANK: Bank = Bank(include_str!("../../../../../assets/garden/bank.txt"));

#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    pub name: &'a str,
    pub state: State,
    /// Its length is the par.
    pub solution: Vec<Move>,
}

/// With no slide and no Rogue, and as many turns as a puzzle may take. Arrays are the Keeper's, then the Foe's.
pub fn lay_out(board: Board, starts: [Cell; 2], scores: [u32; 2], portals: [Cell; 2]) -> State {
    let figures =
        [0, 1].map(|side| Figure { at: starts[side], score: scores[side], portals: Figure::CORNERS });
    let tuning = Tuning::without_dice(board.width(), NEVER);
    let terms = PuzzleTerms {
        number: 0,
        par: PuzzleTerms::MOST_TURNS,
        foe_portal: portals[1],
        rogue: None,
        is_lead_safe: false,
    };
    State { puzzle: Some(terms), ..State::new(tuning, board, figures, portals[0], Random::new(0)) }
}

impl Puzzle<'_> {
    /// With no solution yet, it has as many turns as a puzzle may take.
    pub fn new(mut state: State, solution: Vec<Move>) -> Self {
        if let Some(terms) = &mut state.puzzle {
            terms.par = if solution.is_empty() { PuzzleTerms::MOST_TURNS } else { solution.len() as u32 };
            let [keeper, foe] = state.figures;
            // The Foe takes no step on the last turn.
            terms.is_lead_safe = keeper.score > foe.score + Side::BEST_STEP * (terms.last_turn() - 1);
        }
        Self { name: "", state, solution }
    }
}

impl Puzzle<'static> {
    /// The name and the par of each listed one.
    pub fn contents() -> impl Iterator<Item = (&'static str, usize)> {
        let par = |solution| file::read_solution(solution).map_or(0, |inputs| inputs.len());
        fields(LISTED, "garden").zip(fields(LISTED, "solution").map(par))
    }

    pub fn listed() -> Vec<Self> {
        file::read(numbered_lines(LISTED)).expect("the shipped puzzles are sound")
    }

    /// Counted from 1.
    pub fn field_of(number: u8, field: &'static str) -> Option<&'static str> {
        fields(LISTED, field).nth(number.checked_sub(1)?.into())
    }

    /// The bank is ordered so that a day's number picks a puzzle that suits its weekday.
    pub fn banked(seed: u64) -> Self {
        let (number, solution) = BANK.pick(seed);
        Self::new(sketch(number), file::read_solution(solution).expect("the bank is sound"))
    }

    pub fn picked(number: u8, seed: u64) -> Result<Self, Refusal> {
        ensure(number <= COUNT, "puzzle", "must be from 0 to 40")?;
        let mut puzzle = match number.checked_sub(1) {
            Some(index) => Self::listed().swap_remove(index.into()),
            None => Self::banked(seed),
        };
        puzzle.state.puzzle = puzzle.state.puzzle.map(|terms| PuzzleTerms { number, ..terms });
        Ok(puzzle)
    }
}

/// The view after an input, if that is legal. A puzzle hides nothing, so its view is enough to play it from.
pub fn imagine(view: &View, input: Input) -> Option<View> {
    let terms = view.puzzle?;
    let start = State::new(
        view.tuning,
        view.board.clone(),
        [view.keeper, view.foe],
        view.third_portal?,
        Random::new(0),
    );
    let state = State {
        turn: view.turn,
        phase: view.phase,
        slides: view.slides.clone(),
        puzzle: Some(terms),
        ..start
    };
    let mut game = Garden::new(state);
    game.check(input).ok()?;
    play(&mut game, terms, input);
    Some(game.state.view(Side::Keeper))
}

/// The turn has Classic's order: step, shift, the Foe, the Garden, the Rogue. The last ends with the shift.
pub fn play(game: &mut Garden, terms: PuzzleTerms, input: Input) {
    if !game.make_move(input) {
        return;
    }
    if game.state.turn >= terms.last_turn() {
        game.state.outcome = Some(Outcome::Dusk(Side::Foe));
        return;
    }
    let from = game.state.figure(Side::Foe).at;
    game.step_to(Side::Foe, foe::step(&game.state.board, from, Some(terms.foe_portal)));
    // The Foe needs no lead, so its way to its portal is a clock that anyone can read.
    if !game.is_over() && game.state.figure(Side::Foe).at == terms.foe_portal {
        game.open_last_portal(Side::Foe);
    }
    if game.is_over() {
        return;
    }
    game.play_slides();
    if let Some(visit) = terms.rogue.filter(|visit| visit.turn == game.state.turn) {
        let is_open = game.state.dark(Side::Keeper).is_open(visit.entry);
        game.rogue_runs(Side::Keeper, is_open.then_some(visit.entry));
    }
    game.next_turn();
}

pub fn validate(state: &State, terms: PuzzleTerms) -> Result<(), Refusal> {
    let board = &state.board;
    let turns = 1..=PuzzleTerms::MOST_TURNS;
    ensure((5..=8).contains(&board.width()), "board", "must be from 5 by 5 to 8 by 8")?;
    ensure(terms.number <= COUNT, "number", "must be from 0 to 40")?;
    ensure(turns.contains(&terms.par), "par", "must be from 1 to 6")?;
    ensure(state.turn <= terms.last_turn(), "turn", "is past the last")?;
    ensure(!state.two_players, "players", "must be 1")?;
    ensure(board.contains(terms.foe_portal), "foe_portal", "is off the board")?;
    for figure in state.figures {
        ensure(figure.has_both_corners(), "portals", "must begin at 2, with one left to open")?;
        ensure(figure.score <= MOST_POINTS, "scores", "must be at most 9,999")?;
    }
    let are_to_come = state.slides.iter().all(|slide| (state.turn..=*turns.end()).contains(&slide.turn));
    ensure(are_to_come, "slides", "must come on a turn from this one to 6")?;
    let Some(visit) = terms.rogue else { return Ok(()) };
    ensure(turns.contains(&visit.turn), "rogue", "must come on a turn from 1 to 6")?;
    ensure(board.contains(visit.entry) && board.on_border(visit.entry), "rogue", "must enter at the edge")
}
