//! What keys, buttons and the pointer do to a run.

use kurbo::Point;

use super::sheet::Sheet;
use super::{GroupScreen, SPEEDS, Scene, UnitId, layout, sounds, unit_width};
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::games::group::action::Action;
use crate::games::group::rules::{GoalState, Input, View};

/// How far from a unit, in CSS pixels, a finger still picks it.
const PICK_REACH: f64 = 26.0;
/// The least that this comes to, in a unit's diameters.
const LEAST_PICK_REACH: f64 = 0.8;
/// How many ticks a key moves the timeline, and how many with Shift.
const STRIDE: isize = 6;
const LONG_STRIDE: isize = 60;

impl GroupScreen {
    pub(super) fn zoom(&mut self, at: Point) {
        self.lens.is_close_up = !self.lens.is_close_up;
        self.lens.follows_crowd = false;
        if self.lens.is_close_up {
            self.lens.focus = at;
        }
    }

    /// A press picks a unit. Elsewhere a tap lets it go and zooms in or out, and a drag pans.
    pub(super) fn point(&mut self, scene: &Scene, pointer: &Pointer) {
        let bounds = scene.frame.bounds();
        let view = self.on_show(scene.view);
        let sheets = layout::sheets(scene.frame, view, 1.0);
        let unit = unit_width(&sheets);
        let at = self.lens.under(bounds, unit, pointer.at());
        match pointer.phase {
            PointerPhase::Down => match pick(view, &sheets, at, self.lens.look(bounds, unit).0) {
                Some(picked) => {
                    self.inspected = Some(picked);
                    self.lens.is_close_up = true;
                }
                None => self.lens.grab(pointer.at()),
            },
            PointerPhase::Move => {
                let panned = self.lens.drag(bounds, unit, pointer.at());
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

    pub(super) fn press(
        &mut self,
        scene: &mut Scene,
        Press { action, shift, .. }: Press<Action>,
    ) -> Option<Input> {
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
            Action::Earlier | Action::Later if !running => {
                let ticks = if shift { LONG_STRIDE } else { STRIDE };
                self.last_run.go_by(if action == Action::Later { ticks } else { -ticks });
                return None;
            }
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Inspect => {
                let next = unit_ids(self.on_show(view)).find(|&unit| Some(unit) > self.inspected);
                self.inspected = next;
                self.lens.is_close_up = next.is_some();
            }
            _ => return None,
        }
        scene.cues.push(sounds::click());
        None
    }
}

fn unit_ids(view: &View) -> impl Iterator<Item = UnitId> {
    let sheets = view.each_sheet().iter().enumerate();
    sheets.flat_map(|(sheet, view)| view.units.iter().map(move |unit| UnitId { sheet, number: unit.number }))
}

/// The unit under a point of the whole picture, which is shown `zoom` times as large.
fn pick(view: &View, sheets: &[Sheet], at: Point, zoom: f64) -> Option<UnitId> {
    let sheet = sheets.iter().position(|sheet| sheet.bounds.contains(at))?;
    let reach = (PICK_REACH / (sheets[sheet].scale * zoom)).max(LEAST_PICK_REACH);
    let at = sheets[sheet].world(at);
    let near = view.each_sheet()[sheet].units.iter().filter(|unit| unit.at().distance(at) <= reach);
    let nearest = near.min_by(|a, b| a.at().distance(at).total_cmp(&b.at().distance(at)))?;
    Some(UnitId { sheet, number: nearest.number })
}
