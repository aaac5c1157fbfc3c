//! Turns keys, clicks and swipes into steps and shifts.

use kurbo::{Point, Vec2};

use super::layout::Layout;
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::engine::grid::{Cell, Direction};
use crate::engine::reader::BoardAction;
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Input, Phase, View};

/// A finger that travels this far, in CSS pixels, has swiped.
const SWIPE: f64 = 22.0;

/// Made afresh for each phase, so that nothing held or half done carries into the next.
#[derive(Default)]
pub struct Cursor {
    pub row: i32,
    /// The player has picked the marked row, so it is shown as it would be after the shift.
    pub previewing: bool,
    pub hover: Option<Cell>,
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
                self.hover = None;
                self.hover_over(view, None);
                return None;
            }
        };
        self.hover = layout.cell_at(at).filter(|_| !pointer.touch);
        match view.phase {
            Phase::Step => step_toward(view, layout, began?, pointer),
            Phase::Shift if pointer.touch => self.touch_row(layout, began, pointer),
            Phase::Shift => {
                self.hover_over(view, layout.row_at(at));
                began.and(layout.row_at(at)).map(|row| Intent::Play(Input::Shift(row)))
            }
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
        let swiping = travel.x >= SWIPE && travel.x > travel.y.abs();
        let row = layout.row_at(if swiping { start } else { pointer.at() })?;
        let unchanged = self.picked == Some(row);
        self.confirming = unchanged && (self.confirming || pointer.phase == PointerPhase::Down);
        self.mark(row);
        (began.is_some() && (swiping || self.confirming)).then_some(Intent::Play(Input::Shift(row)))
    }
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
