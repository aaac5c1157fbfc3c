//! Changes a view, to picture what has yet to be shown or played.

use super::{Event, Shade, Side, View};
use crate::engine::grid::Cell;

impl View {
    /// Moves this picture of the game on by one event.
    pub fn imagine(&mut self, event: Event) {
        match event {
            Event::Stepped { side, to, .. } => self.imagine_step(side, to),
            Event::Shifted { row, .. } => self.imagine_shift(row),
            Event::PortalOpened { side, number, .. } => self.figure_mut(side).portals = number,
            Event::ClueChanged { notebook, .. } => self.notebook = Some(notebook),
            Event::GardenShifted { line } => line.darken(&mut self.board),
            Event::GardenBrightened { line } => line.slide(&mut self.board, Shade::WHITE),
            Event::Burst { at } => self.board.beside(at).for_each(|cell| self.board[cell] = Shade::BLACK),
            Event::Turmoil { gems } => gems.into_iter().for_each(|cell| self.board[cell] = Shade::BLACK),
            Event::Stayed { .. } | Event::Skipped { .. } | Event::Rogue(_) | Event::RogueShutOut => {}
        }
    }

    /// Pictures a step, which must be legal.
    pub fn imagine_step(&mut self, side: Side, to: Cell) {
        let points = self.points(side, to).unwrap_or(0);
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
