//! Finds a puzzle's shortest win, or proves that there is none. It tries one more turn each time, and leaves a line
//! only when the portal is out of reach even over open glass, or when the same position has already failed.

use crate::engine::grid::Direction;
use crate::games::garden::modes::packed::{Position, Squares};
use crate::games::garden::rules::{Move, Phase, PuzzleTerms, Side, View};

/// What a page can search within a hint's time. The tests hold each shipped puzzle to it.
pub const SMALL_SEARCH: usize = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Won(Vec<Move>),
    Lost,
    TooLarge,
}

/// How a turn comes out.
pub enum Turn {
    Won,
    Lost,
    Goes(Position),
}

/// A position, and what is left to win it with.
#[derive(Clone, Copy, Default, PartialEq)]
struct Task {
    position: Position,
    turns: u32,
    /// Of rows other than the Keeper's own.
    shifts: u32,
}

pub struct Solver<'a> {
    view: &'a View,
    terms: PuzzleTerms,
    portal: Squares,
    /// For each count of turns, the squares from which the portal could be reached over open glass.
    in_reach: [Squares; PuzzleTerms::MOST_TURNS as usize + 1],
    /// Some of the tasks that are known to fail, each in the place that its hash gives.
    failed: Vec<Task>,
    /// How many more moves it may try.
    allowance: usize,
}

/// In the shift phase, the first move's step is the one that was taken, and is given as a stay.
pub fn solve(view: &View, most_moves: usize) -> Finding {
    Solver::new(view, most_moves).map_or(Finding::Lost, |mut it| it.shortest(PuzzleTerms::MOST_TURNS))
}

impl<'a> Solver<'a> {
    /// `None` unless it is a puzzle that is still being played.
    pub fn new(view: &'a View, allowance: usize) -> Option<Self> {
        let terms = view.puzzle.filter(|_| view.outcome.is_none())?;
        let portal = Squares::of(view.third_portal?);
        let board = Position::of(view).board;
        let mut in_reach = [portal; PuzzleTerms::MOST_TURNS as usize + 1];
        for turns in 1..in_reach.len() {
            let leads_there = |from: &Squares| {
                let stepped = *from | from.beside() & board.inside();
                (stepped | board.ridden(stepped)).meets(in_reach[turns - 1])
            };
            in_reach[turns] =
                view.board.cells().map(Squares::of).filter(leads_there).fold(portal, |all, it| all | it);
        }
        // Each further turn brings about four times as many positions that are worth remembering.
        let places = 4_usize.pow(terms.last_turn() + 2 - view.turn);
        Some(Self { view, terms, portal, in_reach, failed: vec![Task::default(); places], allowance })
    }

    /// The shortest win that shifts other rows than the Keeper's own at most `shifts` times.
    pub fn shortest(&mut self, shifts: u32) -> Finding {
        let position = Position::of(self.view);
        let mut moves = Vec::new();
        for turns in 1..=self.terms.last_turn() + 1 - position.turn {
            if self.wins(Task { position, turns, shifts }, self.view.phase == Phase::Shift, &mut moves) {
                moves.reverse();
                return Finding::Won(moves);
            }
        }
        if self.allowance == 0 { Finding::TooLarge } else { Finding::Lost }
    }

    #[inline(always)]
    fn has_won(&self, position: &Position) -> bool {
        position.at(Side::Keeper) == self.portal && position.lead(Side::Keeper) > 0
    }

    /// Whether the portal could be reached from `square` in so many turns, over open glass.
    #[inline(always)]
    pub fn is_in_reach(&self, square: Squares, turns: u32) -> bool {
        square.meets(self.in_reach[turns as usize])
    }

    /// Plays all of a turn that follows the Keeper's step.
    pub fn finish_turn(&self, mut position: Position, row: Option<i32>) -> Turn {
        if self.has_won(&position) {
            return Turn::Won;
        }
        position.shift(Side::Keeper, row);
        if self.has_won(&position) {
            return Turn::Won;
        }
        position.step(Side::Foe, position.foe_step(self.terms.foe_portal));
        position.play_slides(&self.view.slides);
        let is_caught = self.terms.rogue.is_some_and(|visit| {
            visit.turn == position.turn && position.is_caught(Side::Keeper, Squares::of(visit.entry))
        });
        let is_beaten = position.cell(Side::Foe) == self.terms.foe_portal;
        if is_caught || is_beaten || position.turn >= self.terms.last_turn() {
            return Turn::Lost;
        }
        position.turn += 1;
        Turn::Goes(position)
    }

    fn place_of(&self, Task { position, turns, .. }: &Task) -> usize {
        let [ones, twos, fours, eights] = position.board.planes;
        let words = [ones, twos, fours, eights, position.figures[0], position.figures[1]];
        let mix =
            |sum: u64, word: Squares| (sum ^ word.0).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let sum = words.into_iter().fold(position.scores[0] as u64 * 8 + u64::from(*turns), mix);
        sum as usize % self.failed.len()
    }

    /// If it can be won, this adds the moves, last first.
    fn wins(&mut self, task: Task, has_stepped: bool, moves: &mut Vec<Move>) -> bool {
        let task = Task { shifts: task.shifts.min(task.turns), ..task };
        let place = self.place_of(&task);
        if self.failed[place] == task {
            return false;
        }
        for step in task.position.steps(Side::Keeper, has_stepped) {
            if self.wins_after(&task, step, moves) {
                return true;
            }
        }
        self.failed[place] = task;
        false
    }

    fn wins_after(&mut self, task: &Task, step: Option<Direction>, moves: &mut Vec<Move>) -> bool {
        let mut stepped = task.position;
        stepped.step(Side::Keeper, step);
        let (at, turns) = (stepped.at(Side::Keeper), task.turns - 1);
        let may_ride = self.is_in_reach(stepped.board.ridden(at), turns);
        let may_remain = self.is_in_reach(at, turns);
        if !may_ride && !may_remain {
            return false;
        }
        for row in stepped.shifts(Side::Keeper) {
            let is_ride = row == Some(at.first().y);
            let cost = u32::from(row.is_some() && !is_ride);
            // On the last turn, no shift but a ride can help.
            let is_of_use = if is_ride { may_ride } else { may_remain && cost <= task.shifts.min(turns) };
            if !is_of_use || self.allowance == 0 {
                continue;
            }
            self.allowance -= 1;
            let wins = match self.finish_turn(stepped, row) {
                Turn::Won => true,
                Turn::Goes(position) if turns > 0 => {
                    self.wins(Task { position, turns, shifts: task.shifts - cost }, false, moves)
                }
                _ => false,
            };
            if wins {
                moves.push(Move { step, row });
                return true;
            }
        }
        false
    }
}
