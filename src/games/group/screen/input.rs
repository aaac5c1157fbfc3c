//! What keys, buttons and the pointer do to a run.

use kurbo::Point;

use super::{GroupScreen, SPEEDS, Scene, sounds};
use crate::engine::control::{Pointer, PointerPhase};
use crate::games::group::action::Action;
use crate::games::group::rules::{GoalState, Input, View};

/// How far from a unit, in CSS pixels, a finger still picks it.
const PICK_REACH: f64 = 26.0;
/// The least that this comes to, in a unit's diameters.
const LEAST_PICK_REACH: f64 = 0.8;

impl GroupScreen {
    pub(super) fn zoom(&mut self, at: Point) {
        self.lens.is_close_up = !self.lens.is_close_up;
        if self.lens.is_close_up {
            self.lens.focus = at;
        }
    }

    /// A press picks a unit. Elsewhere a tap lets it go and zooms in or out, and a drag pans.
    pub(super) fn point(&mut self, scene: &Scene, pointer: &Pointer) {
        let bounds = scene.frame.bounds();
        let level = scene.view.level.view;
        let at = self.lens.world(bounds, level, pointer.at());
        match pointer.phase {
            PointerPhase::Down => match pick(scene.view, at, self.lens.look(bounds, level).0.scale) {
                Some(number) => {
                    self.inspected = Some(number);
                    self.lens.is_close_up = true;
                }
                None => self.lens.grab(pointer.at()),
            },
            PointerPhase::Move => {
                let panned = self.lens.drag(bounds, level, pointer.at());
                self.inspected.take_if(|_| panned);
            }
            PointerPhase::Up | PointerPhase::Cancel => {
                if self.lens.release() && pointer.phase == PointerPhase::Up {
                    self.inspected = None;
                    self.zoom(at);
                }
            }
        }
    }

    pub(super) fn press(&mut self, scene: &mut Scene, action: Action) -> Option<Input> {
        let view = scene.view;
        let running = scene.view.program.is_some();
        match action {
            Action::Run => return Some(Input::Run(scene.notes.draft.clone())),
            Action::Edit => return running.then_some(Input::Stop),
            Action::Continue if view.goals[0] == GoalState::Met => {
                scene.notes.continued = true;
                self.waits_on_ending = false;
            }
            Action::Hold if running => {
                self.held = !self.held;
                self.ticks_owed = 0;
            }
            Action::Tick if running => {
                self.held = true;
                self.ticks_owed += 1;
            }
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Inspect => {
                let next = view.units.iter().find(|unit| Some(unit.number) > self.inspected);
                self.inspected = next.map(|unit| unit.number);
                self.lens.is_close_up = next.is_some();
            }
            _ => return None,
        }
        scene.cues.push(sounds::click());
        None
    }
}

/// The number of the unit under a point of the level, which is drawn at `scale`.
fn pick(view: &View, at: Point, scale: f64) -> Option<u32> {
    let reach = (PICK_REACH / scale).max(LEAST_PICK_REACH);
    let near = view.units.iter().filter(|unit| unit.at().distance(at) <= reach);
    near.min_by(|a, b| a.at().distance(at).total_cmp(&b.at().distance(at))).map(|unit| unit.number)
}
