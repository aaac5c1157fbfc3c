//! What every mode shares: a step, a shift, the portals, an announced slide and the Rogue's run.

use super::board::{carried, rotate_row};
use super::state::MAX_COUNT;
use super::{
    Event, Figure, Garden, Illegal, Input, Outcome, Phase, Shade, Side, Slide, State, notebook, terms,
};
use crate::engine::grid::Cell;

impl Garden {
    pub fn check(&self, input: Input) -> Result<(), Illegal> {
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

    /// Plays the mover's step or shift, which has passed `check`. If that ends the mover's turn, it says so, and
    /// the mode must play whatever comes next.
    pub fn make_move(&mut self, input: Input) -> bool {
        let side = self.state.mover;
        match input {
            Input::Step(direction) => self.step_to(side, Some(self.state.figure(side).at.toward(direction))),
            Input::Stay => self.step_to(side, None),
            Input::Shift(row) => self.shift(side, row),
            Input::Skip => self.events.push(Event::Skipped { side }),
            Input::Resign => self.state.outcome = Some(Outcome::Resigned(side)),
        }
        if self.is_over() {
            return false;
        }
        let has_shifted = self.state.phase == Phase::Shift;
        self.state.phase = Phase::Shift;
        has_shifted
    }

    pub fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// Tells of a change that has been made, and of any clue that it alters.
    pub(super) fn report(&mut self, event: Event) {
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
    pub fn step_to(&mut self, side: Side, to: Option<Cell>) {
        let Some(to) = to else {
            self.events.push(Event::Stayed { side });
            return self.check_portals(side);
        };
        let state = &mut self.state;
        let bonus = terms::bonus(state.figure(side).portals, state.duel);
        let points = side.points(state.board[to]).unwrap_or(0) + bonus;
        let figure = &mut state.figures[side as usize];
        let before = figure.score;
        figure.at = to;
        figure.score = MAX_COUNT.min(before + points);
        state.board[to] = side.trail();
        state.rogue_called |= side == Side::Foe && state.tuning.calls_rogue(before, figure.score);
        self.report(Event::Stepped { side, to, points });
        self.check_portals(side);
    }

    pub(super) fn shift(&mut self, side: Side, row: i32) {
        let state = &mut self.state;
        rotate_row(&mut state.board, row);
        let figure = &mut state.figures[side as usize];
        figure.at = carried(&state.board, figure.at, row);
        self.report(Event::Shifted { side, row });
        self.check_portals(side);
    }

    fn check_portals(&mut self, side: Side) {
        let figure = *self.state.figure(side);
        if self.state.next_corner(side) == Some(figure.at) {
            let is_last_corner = figure.portals + 1 == Figure::CORNERS;
            self.state.candidates[side as usize] =
                if is_last_corner { self.state.hiding_places() } else { Vec::new() };
            self.open_portal(side);
        }
        let is_ahead = figure.score > self.state.figure(side.other()).score;
        if !(self.state.figure(side).has_both_corners() && is_ahead) {
            return;
        }
        if figure.at == self.state.last_portal(side) {
            self.open_last_portal(side);
        } else {
            // Anyone can see that the portal did not open here.
            self.state.candidates[side as usize].retain(|&cell| cell != figure.at);
            self.show_notebook(side);
        }
    }

    pub fn open_last_portal(&mut self, side: Side) {
        self.state.outcome = Some(Outcome::Portal(side));
        self.open_portal(side);
    }

    fn open_portal(&mut self, side: Side) {
        let figure = &mut self.state.figures[side as usize];
        figure.portals += 1;
        let opened = Event::PortalOpened { side, number: figure.portals, at: figure.at };
        self.report(opened);
    }

    pub fn next_turn(&mut self) {
        if !self.is_over() {
            self.state.turn = MAX_COUNT.min(self.state.turn + 1);
            self.hand_to(Side::Keeper);
        }
    }

    pub fn hand_to(&mut self, side: Side) {
        self.state.mover = side;
        self.state.phase = Phase::Step;
    }

    /// Plays those that were announced for this turn. A line with a figure in it holds still.
    pub fn play_slides(&mut self) {
        let State { turn, figures, .. } = self.state;
        let due: Vec<Slide> = self.state.slides.extract_if(.., |slide| slide.turn <= turn).collect();
        for Slide { line, shade, .. } in due {
            if figures.iter().all(|figure| !line.holds(figure.at)) {
                line.slide(&mut self.state.board, shade);
                self.report(match shade {
                    Shade::BLACK => Event::GardenShifted { line },
                    _ => Event::GardenBrightened { line },
                });
            }
        }
    }

    /// `entry` is `None` if it has no way in. If it came and missed, this gives where its run ended.
    pub fn rogue_runs(&mut self, prey: Side, entry: Option<Cell>) -> Option<Cell> {
        let Some(entry) = entry else {
            self.events.push(Event::RogueShutOut);
            return None;
        };
        let rampage = self.state.dark(prey).rampage(entry, self.state.figure(prey).at);
        let missed_at = rampage.path.last().copied().filter(|_| !rampage.found_prey());
        self.state.rogues = self.state.turn.min(self.state.rogues + 1);
        self.state.outcome = rampage.found_prey().then_some(Outcome::caught(prey, entry));
        self.events.push(Event::Rogue(rampage));
        missed_at
    }
}
