//! Turns keys, clicks and swipes into steps and shifts.

use super::gesture::Gesture;
use super::layout::Layout;
use super::quick::Wish;
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::BoardAction;
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Input, Phase, View};

/// Made afresh for each phase, so that nothing held or half done carries into the next.
#[derive(Default)]
pub struct Cursor {
    pub row: i32,
    /// The player has picked the marked row, so it is shown as it would be after the shift.
    pub previewing: bool,
    pub hover: Option<Cell>,
    /// Turns are quick, so a shift is asked for before the step.
    pub is_quick: bool,
    pub wish: Wish,
    /// How far to the right the marked row is being held, in CSS pixels.
    drag: Option<f64>,
    /// The row to go back to when the mouse leaves the board, as it does on its way to a button.
    picked: Option<i32>,
    /// The row under the mouse. Only a move to another row takes the marker from the keys.
    hovered_row: Option<i32>,
    /// The touch under way began on the row already picked.
    confirming: bool,
    /// The action whose key went down during this phase, and so may repeat.
    held: Option<Action>,
    gesture: Option<Gesture>,
}

pub enum Intent {
    Play(Input),
    /// A click that cannot be a step.
    TooFar,
    /// In a room, it is the other side's turn.
    OutOfTurn,
    /// A swipe that would shift a row to the left.
    WrongWay,
    /// A pick of the row that the other side stands in.
    RowHeld,
}

impl Cursor {
    pub fn new(view: &View) -> Self {
        Self { row: view.here().y, ..Self::default() }
    }

    pub fn mark(&mut self, row: i32) {
        self.row = row;
        self.previewing = true;
        self.picked = Some(row);
    }

    /// How far the marked row has been dragged, as a share of a square.
    pub fn dragged(&self, layout: &Layout) -> Option<f64> {
        self.drag.map(|distance| (distance / layout.cell).clamp(0.0, 1.0))
    }

    pub fn press(&mut self, view: &View, press: Press<Action>) -> Option<Intent> {
        let direction = press.action.direction();
        let moves_marker =
            view.phase == Phase::Shift && matches!(direction, Some(Direction::Up | Direction::Down));
        if press.repeat && !(moves_marker && self.held == Some(press.action)) {
            return None;
        }
        self.held = Some(press.action);
        let input = match (press.action, direction, view.phase) {
            (_, Some(direction), _) if moves_marker => {
                self.mark(Cell::new(0, self.row).toward(direction).y.clamp(0, view.tuning.size - 1));
                return None;
            }
            (_, Some(direction), _) => Input::Step(direction),
            (Action::Pass, _, Phase::Step) => Input::Stay,
            (Action::Pass, _, Phase::Shift) => Input::Skip,
            (Action::Shift, _, Phase::Step) if self.is_quick => {
                self.wish.toggle(Wish::Choose);
                return None;
            }
            (Action::Shift, ..) => Input::Shift(self.row),
            (Action::Resign, ..) => Input::Resign,
            _ => return None,
        };
        Some(Intent::Play(input))
    }

    pub fn point(&mut self, view: &View, layout: &Layout, pointer: &Pointer) -> Option<Intent> {
        let at = pointer.at();
        self.drag = None;
        let gesture = match pointer.phase {
            PointerPhase::Down => Some(Gesture::new(at)),
            PointerPhase::Move | PointerPhase::Up => self.gesture.map(|gesture| gesture.moved_to(at)),
            PointerPhase::Cancel => {
                self.gesture = None;
                self.hover = None;
                self.hover_over(view, None);
                return None;
            }
        };
        let is_over = pointer.phase == PointerPhase::Up;
        self.gesture = gesture.filter(|_| !is_over);
        self.hover = layout.cell_at(at).filter(|_| !pointer.touch);
        match view.phase {
            Phase::Step => self.step_or_pick(view, layout, gesture.filter(|_| is_over)?, pointer.touch),
            Phase::Shift if pointer.touch => self.touch_row(layout, gesture?, pointer.phase),
            Phase::Shift => {
                let row = layout.row_at(gesture.map_or(at, |gesture| gesture.grip()));
                self.hover_over(view, row);
                self.click_row(row?, gesture?, is_over)
            }
        }
    }

    /// When turns are quick, a click that is no step picks its row. The other side's row cannot be picked.
    fn step_or_pick(
        &mut self,
        view: &View,
        layout: &Layout,
        gesture: Gesture,
        touch: bool,
    ) -> Option<Intent> {
        if let Some(direction) = gesture.swipe().filter(|_| touch) {
            return Some(Intent::Play(Input::Step(direction)));
        }
        let here = view.here();
        let chosen = layout.cell_at(gesture.at);
        let step = Direction::ALL.into_iter().find(|&direction| Some(here.toward(direction)) == chosen);
        match (step, layout.row_at(gesture.at)) {
            (Some(direction), _) => Some(Intent::Play(Input::Step(direction))),
            _ if chosen == Some(here) => Some(Intent::Play(Input::Stay)),
            (_, Some(row)) if self.is_quick && view.is_held(row) => Some(Intent::RowHeld),
            (_, Some(row)) if self.is_quick => {
                self.wish.toggle(Wish::Shift(row));
                None
            }
            _ => chosen.map(|_| Intent::TooFar),
        }
    }

    /// A click shifts a row, and so does a drag that is not put back.
    fn click_row(&mut self, row: i32, gesture: Gesture, is_over: bool) -> Option<Intent> {
        if !is_over && (gesture.is_dragging() || gesture.is_put_back()) {
            self.drag = Some(gesture.pull());
        }
        (is_over && !gesture.is_put_back()).then_some(Intent::Play(Input::Shift(row)))
    }

    fn hover_over(&mut self, view: &View, row: Option<i32>) {
        if std::mem::replace(&mut self.hovered_row, row) == row {
            return;
        }
        let own = view.here().y;
        self.row = row.or(self.picked).unwrap_or(own);
        // The mouse is left over the player's own row by the click that stepped there.
        self.previewing = self.row != own || self.picked == Some(own);
    }

    /// A tap previews a row. A second tap shifts it, and so does a swipe to the right.
    fn touch_row(&mut self, layout: &Layout, gesture: Gesture, phase: PointerPhase) -> Option<Intent> {
        let row = layout.row_at(gesture.grip())?;
        let was_picked = self.picked == Some(row) && (self.confirming || phase == PointerPhase::Down);
        self.confirming = was_picked && !gesture.is_put_back();
        self.mark(row);
        if phase != PointerPhase::Up {
            // A row that has just been touched waits under the finger, since a drag must begin from where it lies.
            let is_waiting = !self.confirming && layout.row_at(gesture.start) == Some(row);
            self.drag = (gesture.is_dragging() || is_waiting).then(|| gesture.pull());
            return None;
        }
        match gesture.swipe() {
            Some(Direction::Left) if !self.confirming => Some(Intent::WrongWay),
            _ => (gesture.is_swipe_right() || self.confirming).then_some(Intent::Play(Input::Shift(row))),
        }
    }
}
