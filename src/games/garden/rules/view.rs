use serde::Serialize;

use super::dark::Dark;
use super::{Board, Clue, Figure, Notebook, Outcome, Phase, Side, State, Tuning};
use crate::engine::grid::Cell;

/// All that one side may know.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub side: Side,
    pub tuning: Tuning,
    pub two_players: bool,
    pub lesson: bool,
    pub board: Board,
    pub keeper: Figure,
    pub foe: Figure,
    pub turn: u32,
    pub mover: Side,
    pub phase: Phase,
    pub rogue_called: bool,
    /// How often the Rogue has come.
    pub rogues: u32,
    /// Given once this side has opened both its corners.
    pub notebook: Option<Notebook>,
    pub outcome: Option<Outcome>,
    /// Hidden until the game is over.
    pub third_portal: Option<Cell>,
}

impl State {
    pub fn notebook(&self, side: Side) -> Option<Notebook> {
        let figure = self.figure(side);
        (figure.portals >= 2).then(|| Notebook {
            clue: Clue::about(self.third_portal, figure.at, &self.board),
            candidates: self.candidates[side as usize].clone(),
        })
    }

    pub fn view(&self, side: Side) -> View {
        View {
            side,
            tuning: self.tuning,
            two_players: self.two_players,
            lesson: self.lesson,
            board: self.board.clone(),
            keeper: *self.figure(Side::Keeper),
            foe: *self.figure(Side::Foe),
            turn: self.turn,
            mover: self.mover,
            phase: self.phase,
            rogue_called: self.rogue_called,
            rogues: self.rogues,
            notebook: self.notebook(side),
            outcome: self.outcome,
            third_portal: self.outcome.map(|_| self.third_portal),
        }
    }
}

impl View {
    pub fn figure(&self, side: Side) -> &Figure {
        if side == Side::Keeper { &self.keeper } else { &self.foe }
    }

    pub fn figure_mut(&mut self, side: Side) -> &mut Figure {
        if side == Side::Keeper { &mut self.keeper } else { &mut self.foe }
    }

    pub fn dark(&self) -> Dark<'_> {
        Dark { board: &self.board, foe: self.foe.at }
    }

    /// Whether the mover may not shift this row, since the other side stands in it.
    pub fn is_held(&self, row: i32) -> bool {
        row == self.figure(self.mover.other()).at.y
    }

    /// How far `side` is ahead; negative when behind.
    pub fn lead(&self, side: Side) -> i64 {
        i64::from(self.figure(side).score) - i64::from(self.figure(side.other()).score)
    }

    /// The points that the Foe must still gain to call the Rogue.
    pub fn points_to_rogue(&self) -> u32 {
        self.tuning.rogue_every - self.foe.score % self.tuning.rogue_every
    }

    /// Pictures a step, which must be legal.
    pub fn imagine_step(&mut self, side: Side, to: Cell) {
        let points = side.points(self.board[to]).unwrap_or(0);
        self.board[to] = side.trail();
        let figure = self.figure_mut(side);
        (figure.at, figure.score) = (to, figure.score + points);
    }

    /// Pictures a player's shift.
    pub fn imagine_shift(&mut self, row: i32) {
        super::rotate_row(&mut self.board, row);
        for figure in [&mut self.keeper, &mut self.foe] {
            figure.at = super::carried(&self.board, figure.at, row);
        }
    }
}
