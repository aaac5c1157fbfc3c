use serde::Serialize;

use super::dark::{Dark, Odds, free_lines};
use super::foe::{self, Target};
use super::{Board, Clue, Event, Figure, Line, Notebook, Outcome, Phase, Shade, Side, State, Tuning};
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
        figure.has_both_corners().then(|| Notebook {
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

    /// Where the mover stands.
    pub fn here(&self) -> Cell {
        self.figure(self.mover).at
    }

    pub fn next_corner(&self, side: Side) -> Option<Cell> {
        self.figure(side).next_corner(side, &self.board)
    }

    pub fn foe_target(&self) -> Target {
        foe::target(&self.board, &self.foe, self.keeper.score)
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

    /// The soonest that the Rogue can come, which is if the Foe steps only on black. This turn is 1.
    pub fn turns_to_rogue(&self) -> u32 {
        let best_step = Side::Foe.points(Shade::BLACK).unwrap_or(1);
        let foe_has_stepped = self.mover == Side::Foe && self.phase == Phase::Shift;
        self.points_to_rogue().div_ceil(best_step) + u32::from(foe_has_stepped)
    }

    /// Whether the Rogue could come this turn.
    pub fn rogue_is_near(&self) -> bool {
        self.rogue_called || self.turns_to_rogue() == 1
    }

    /// As the board stands.
    pub fn rogue_odds(&self) -> Odds {
        self.dark().odds(self.keeper.at)
    }

    /// The Rogue could come this turn, and has a way to the Keeper.
    pub fn keeper_is_in_danger(&self) -> bool {
        self.rogue_is_near() && self.rogue_odds().reaching > 0
    }

    /// The Rogue could come this turn, and some slide of the Garden would leave it a way to the Keeper.
    pub fn a_slide_could_endanger(&self) -> bool {
        let opens_a_way = |line: &Line| {
            let mut board = self.board.clone();
            line.darken(&mut board);
            Dark { board: &board, foe: self.foe.at }.odds(self.keeper.at).reaching > 0
        };
        self.rogue_is_near()
            && free_lines(self.tuning.size, [self.keeper.at, self.foe.at]).iter().any(opens_a_way)
    }

    /// The notebook, until the portal has been shown and it is of no more use.
    pub fn open_notebook(&self) -> Option<&Notebook> {
        self.notebook.as_ref().filter(|_| self.third_portal.is_none())
    }

    /// The squares that fit every clue so far.
    pub fn rings(&self) -> &[Cell] {
        self.notebook.as_ref().map_or(&[], |notebook| &notebook.candidates)
    }

    /// Moves this picture of the game on by one event.
    pub fn imagine(&mut self, event: Event) {
        match event {
            Event::Stepped { side, to, .. } => self.imagine_step(side, to),
            Event::Shifted { row, .. } => self.imagine_shift(row),
            Event::PortalOpened { side, number, .. } => self.figure_mut(side).portals = number,
            Event::ClueChanged { notebook, .. } => self.notebook = Some(notebook),
            Event::GardenShifted { line } => line.darken(&mut self.board),
            Event::Burst { at } => self.board.beside(at).for_each(|cell| self.board[cell] = Shade::BLACK),
            Event::Turmoil { gems } => gems.into_iter().for_each(|cell| self.board[cell] = Shade::BLACK),
            Event::Stayed { .. } | Event::Skipped { .. } | Event::Rogue(_) => {}
        }
    }

    /// Pictures a step, which must be legal.
    pub fn imagine_step(&mut self, side: Side, to: Cell) {
        let points = side.points(self.board[to]).unwrap_or(0);
        self.board[to] = side.trail();
        let figure = self.figure_mut(side);
        figure.at = to;
        figure.score += points;
    }

    /// The game as shifting `row` would leave it.
    pub fn after_shift(&self, row: i32) -> Self {
        let mut after = self.clone();
        after.imagine_shift(row);
        after
    }

    /// Pictures a player's shift.
    pub fn imagine_shift(&mut self, row: i32) {
        super::rotate_row(&mut self.board, row);
        for figure in [&mut self.keeper, &mut self.foe] {
            figure.at = super::carried(&self.board, figure.at, row);
        }
    }
}
