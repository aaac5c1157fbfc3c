//! A turn, in order: step, shift, the Foe, the Garden, the Rogue, turmoil.

use super::board::{carried, rotate_row};
use super::state::MAX_COUNT;
use super::{Event, Figure, Garden, Illegal, Input, Outcome, Phase, Shade, Side, dark, foe, notebook};
use crate::engine::grid::Cell;

impl Garden {
    pub(super) fn check(&self, input: Input) -> Result<(), Illegal> {
        let state = &self.state;
        let side = state.mover;
        let last = state.tuning.size - 1;
        match (input, state.phase) {
            (Input::Step(_) | Input::Stay, Phase::Shift) => Err(Illegal::ShiftFirst),
            (Input::Shift(_) | Input::Skip, Phase::Step) => Err(Illegal::StepFirst),
            (Input::Step(direction), _) => match state.board.get(state.figure(side).at.toward(direction)) {
                None => Err(Illegal::Edge),
                Some(&shade) if side.points(shade).is_some() => Ok(()),
                Some(&Shade::BLACK) => Err(Illegal::Black),
                Some(_) => Err(Illegal::White),
            },
            (Input::Shift(row), _) if !(0..=last).contains(&row) => Err(Illegal::NoSuchRow { row, last }),
            (Input::Shift(row), _) if row == state.figure(side.other()).at.y => {
                Err(Illegal::RowHeld(side.other()))
            }
            _ => Ok(()),
        }
    }

    /// Plays an input that has passed `check`.
    pub(super) fn play(&mut self, input: Input) {
        self.events.clear();
        let side = self.state.mover;
        match input {
            Input::Step(direction) => self.step_to(side, Some(self.state.figure(side).at.toward(direction))),
            Input::Stay => self.step_to(side, None),
            Input::Shift(row) => self.shift(side, row),
            Input::Skip => self.events.push(Event::Skipped { side }),
            Input::Resign => self.state.outcome = Some(Outcome::Resigned(side)),
        }
        match (self.state.phase, side) {
            _ if self.is_over() => {}
            (Phase::Step, _) => self.state.phase = Phase::Shift,
            (Phase::Shift, Side::Keeper) if self.state.two_players => {
                self.state.mover = Side::Foe;
                self.state.phase = Phase::Step;
            }
            (Phase::Shift, Side::Keeper) => {
                self.foe_moves();
                self.close_turn();
            }
            (Phase::Shift, Side::Foe) => self.close_turn(),
        }
    }

    fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// Tells of a change that has been made, and of any clue that it alters.
    fn report(&mut self, event: Event) {
        self.events.push(event);
        for side in Side::BOTH {
            let Some(seen) = self.state.notebook(side) else { continue };
            let from = self.state.figure(side).at;
            notebook::narrow(&mut self.state.candidates[side as usize], seen.clue, from, &self.state.board);
            self.show_notebook(side);
        }
    }

    fn show_notebook(&mut self, side: Side) {
        let now = self.state.notebook(side);
        if now != self.shown[side as usize] {
            self.events.extend(now.clone().map(|notebook| Event::ClueChanged { side, notebook }));
            self.shown[side as usize] = now;
        }
    }

    /// `None` stays put.
    fn step_to(&mut self, side: Side, to: Option<Cell>) {
        let Some(to) = to else {
            self.events.push(Event::Stayed { side });
            return self.check_portals(side);
        };
        let state = &mut self.state;
        let points = side.points(state.board[to]).unwrap_or(0);
        let figure = &mut state.figures[side as usize];
        let before = figure.score;
        figure.at = to;
        figure.score = MAX_COUNT.min(before + points);
        state.board[to] = side.trail();
        state.rogue_called |= side == Side::Foe && state.tuning.calls_rogue(before, figure.score);
        self.report(Event::Stepped { side, to, points });
        self.check_portals(side);
    }

    fn shift(&mut self, side: Side, row: i32) {
        let state = &mut self.state;
        rotate_row(&mut state.board, row);
        let figure = &mut state.figures[side as usize];
        figure.at = carried(&state.board, figure.at, row);
        self.report(Event::Shifted { side, row });
        self.check_portals(side);
    }

    fn check_portals(&mut self, side: Side) {
        let figure = *self.state.figure(side);
        if figure.next_corner(side, &self.state.board) == Some(figure.at) {
            let is_last_corner = figure.portals + 1 == Figure::CORNERS;
            self.state.candidates[side as usize] =
                if is_last_corner { self.state.board.cells().collect() } else { Vec::new() };
            self.open_portal(side);
        }
        let is_ahead = figure.score > self.state.figure(side.other()).score;
        if !(self.state.figure(side).has_both_corners() && is_ahead) {
            return;
        }
        if figure.at == self.state.third_portal {
            self.state.outcome = Some(Outcome::Portal(side));
            self.open_portal(side);
        } else {
            // Anyone can see that the portal did not open here.
            self.state.candidates[side as usize].retain(|&cell| cell != figure.at);
            self.show_notebook(side);
        }
    }

    fn open_portal(&mut self, side: Side) {
        let figure = &mut self.state.figures[side as usize];
        figure.portals += 1;
        let opened = Event::PortalOpened { side, number: figure.portals, at: figure.at };
        self.report(opened);
    }

    fn foe_moves(&mut self) {
        let state = &self.state;
        let [keeper, foe] = state.figures;
        let target = foe::target(&state.board, &foe, keeper.score).cell(Some(state.third_portal));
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
        if !self.is_over() {
            let state = &mut self.state;
            state.turn = MAX_COUNT.min(state.turn + 1);
            state.mover = Side::Keeper;
            state.phase = Phase::Step;
        }
    }

    fn rogue_comes(&mut self) {
        let entries = self.state.dark().entries();
        let Some(&entry) = self.state.random.pick(&entries) else { return };
        let rampage = self.state.dark().rampage(entry, self.state.figure(Side::Keeper).at);
        let found_keeper = rampage.found_keeper;
        let end = rampage.path.last().copied().unwrap_or(entry);
        self.state.rogues = self.state.turn.min(self.state.rogues + 1);
        self.events.push(Event::Rogue(rampage));
        if found_keeper {
            self.state.outcome = Some(Outcome::Rogue(entry));
            return;
        }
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
