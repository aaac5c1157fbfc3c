//! Turns keys, clicks and swipes into steps and shifts.

use kurbo::{Point, Vec2};

use super::layout::Layout;
use super::quick::Wish;
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::BoardAction;
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Input, Phase, View};

/// A finger that travels this far, in CSS pixels, has swiped.
const SWIPE: f64 = 22.0;
/// And one that travels this far has begun to drag.
const DRAG: f64 = 4.0;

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
    pressed_at: Option<Point>,
}

pub enum Intent {
    Play(Input),
    /// A click that cannot be a step.
    TooFar,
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
        let began = match pointer.phase {
            PointerPhase::Down => {
                self.pressed_at = Some(at);
                None
            }
            PointerPhase::Move => None,
            PointerPhase::Up => self.pressed_at.take(),
            PointerPhase::Cancel => {
                self.pressed_at = None;
                self.drag = None;
                self.hover = None;
                self.hover_over(view, None);
                return None;
            }
        };
        self.hover = layout.cell_at(at).filter(|_| !pointer.touch);
        match view.phase {
            Phase::Step => self.step_or_pick(view, layout, began?, pointer),
            Phase::Shift if pointer.touch => self.touch_row(layout, began, pointer),
            Phase::Shift => {
                let start = self
                    .pressed_at
                    .or(began)
                    .filter(|&start| self.drag.is_some() || is_rightward(at - start, DRAG));
                let row = layout.row_at(start.unwrap_or(at));
                self.drag = self.pressed_at.and(start).filter(|_| row.is_some()).map(|start| at.x - start.x);
                self.hover_over(view, row);
                // A row that was dragged, and then put back, stays where it is.
                let is_put_back = start.is_some_and(|start| at.x < start.x);
                began.and(row).filter(|_| !is_put_back).map(|row| Intent::Play(Input::Shift(row)))
            }
        }
    }

    /// When turns are quick, a click that is no step picks its row.
    fn step_or_pick(
        &mut self,
        view: &View,
        layout: &Layout,
        began: Point,
        pointer: &Pointer,
    ) -> Option<Intent> {
        match (step_toward(view, layout, began, pointer), layout.row_at(pointer.at())) {
            (None | Some(Intent::TooFar), Some(row)) if self.is_quick => {
                self.wish.toggle(Wish::Shift(row));
                None
            }
            (intent, _) => intent,
        }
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
    fn touch_row(&mut self, layout: &Layout, began: Option<Point>, pointer: &Pointer) -> Option<Intent> {
        let start = self.pressed_at.or(began)?;
        let travel = pointer.at() - start;
        let swiping = is_rightward(travel, SWIPE);
        let is_dragging = is_rightward(travel, DRAG);
        self.drag = None;
        let row = layout.row_at(if is_dragging { start } else { pointer.at() })?;
        let unchanged = self.picked == Some(row);
        // A row that was dragged, and then put back, has not been tapped.
        self.confirming =
            unchanged && !is_dragging && (self.confirming || pointer.phase == PointerPhase::Down);
        // A row that is being picked stays under the finger, and shows its preview once that lifts.
        let is_held = began.is_none() && !self.confirming;
        self.drag = is_held.then_some(if is_dragging { travel.x } else { 0.0 });
        self.mark(row);
        (began.is_some() && (swiping || self.confirming)).then_some(Intent::Play(Input::Shift(row)))
    }
}

fn is_rightward(travel: Vec2, least: f64) -> bool {
    travel.x >= least && travel.x > travel.y.abs()
}

fn step_toward(view: &View, layout: &Layout, began: Point, pointer: &Pointer) -> Option<Intent> {
    let travel = pointer.at() - began;
    if pointer.touch && travel.hypot() >= SWIPE {
        return Some(Intent::Play(Input::Step(swipe_direction(travel))));
    }
    let here = view.here();
    let chosen = layout.cell_at(pointer.at())?;
    Some(match Direction::ALL.into_iter().find(|&direction| here.toward(direction) == chosen) {
        Some(direction) => Intent::Play(Input::Step(direction)),
        None if chosen == here => Intent::Play(Input::Stay),
        None => Intent::TooFar,
    })
}

fn swipe_direction(travel: Vec2) -> Direction {
    let sideways = if travel.x > 0.0 { Direction::Right } else { Direction::Left };
    let upright = if travel.y > 0.0 { Direction::Down } else { Direction::Up };
    if travel.x.abs() > travel.y.abs() { sideways } else { upright }
}
