//! A Classic turn, in order: step, shift, the Foe, the Garden, the Rogue, turmoil.

use super::{Event, Garden, Input, Shade, Side, dark, foe};
use crate::engine::grid::Cell;

impl Garden {
    /// Plays an input that has passed `check`.
    pub fn play_classic(&mut self, input: Input) {
        if !self.make_move(input) {
            return;
        }
        match self.state.mover {
            Side::Keeper if self.state.two_players => self.hand_to(Side::Foe),
            Side::Keeper => {
                self.foe_moves();
                self.close_turn();
            }
            Side::Foe => self.close_turn(),
        }
    }

    fn foe_moves(&mut self) {
        let state = &self.state;
        let [keeper, foe] = state.figures;
        let target = foe::target(state.next_corner(Side::Foe), foe.score > keeper.score)
            .cell(Some(state.third_portal));
        self.step_to(Side::Foe, foe::step(&state.board, foe.at, target));
        let state = &self.state;
        if state.tuning.foe_shifts
            && !self.is_over()
            && let Some(row) = foe::spiteful_row(&state.board, keeper.at, state.figure(Side::Foe).at)
        {
            self.shift(Side::Foe, row);
        }
    }

    fn close_turn(&mut self) {
        if self.is_over() {
            return;
        }
        let state = &mut self.state;
        let figures = state.figures.map(|figure| figure.at);
        for line in dark::draw_lines(&mut state.random, state.tuning.garden_lines, state.tuning.size, figures)
        {
            line.darken(&mut self.state.board);
            self.report(Event::GardenShifted { line });
        }
        if std::mem::take(&mut self.state.rogue_called) {
            self.rogue_comes();
        }
        self.next_turn();
    }

    fn rogue_comes(&mut self) {
        let entries = self.state.dark(Side::Keeper).entries();
        let Some(&entry) = self.state.random.pick(&entries) else { return };
        let Some(end) = self.rogue_runs(Side::Keeper, Some(entry)) else { return };
        for cell in self.state.board.beside(end) {
            self.state.board[cell] = Shade::BLACK;
        }
        self.report(Event::Burst { at: end });
        self.turmoil();
    }

    fn turmoil(&mut self) {
        let state = &mut self.state;
        let mut whole: Vec<Cell> = state.board.cells().filter(|&cell| state.board[cell].is_gem()).collect();
        let count = state.random.roll(state.tuning.turmoil_gems.range());
        let gems: Vec<Cell> = (0..count).filter_map(|_| state.random.take(&mut whole)).collect();
        for &gem in &gems {
            state.board[gem] = Shade::BLACK;
        }
        self.report(Event::Turmoil { gems });
    }
}
