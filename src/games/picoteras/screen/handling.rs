//! What each press and touch does, which depends on the mode and on whether time is running.

use super::chart::Chart;
use super::lens::Shot;
use super::{Scene, VoyageScreen, sounds};
use crate::engine::control::{Control, Pointer, PointerPhase};
use crate::engine::panel::NoteKind;
use crate::engine::ui::{Timed, unit_vector};
use crate::engine::{Refusal, Screen};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Decision, Input, Outcome, View};
use crate::games::picoteras::words;

impl VoyageScreen {
    /// A try at a trial waits for the player's first key.
    pub(super) fn is_waiting(&self, view: &View) -> bool {
        view.trial.is_some() && view.clock == 0 && !self.race.has_begun
    }

    pub(super) fn shot(&self, scene: &Scene) -> Shot {
        let view = scene.view;
        let is_first_look =
            self.is_waiting(view) && view.trial.as_ref().is_some_and(|trial| trial.tries == 1);
        let is_finished = view.trial.is_some() && view.outcome == Some(Outcome::Won);
        if self.chart.is_open || is_first_look || is_finished {
            return Shot::Whole;
        }
        let is_in_orbit =
            self.forecast.harvests && !self.controls.is_thrusting() && !scene.frame.reduced_motion;
        // In fast-forward, a refill is over before the view could close in on it.
        let has_time = self.controls.speed() <= 1.0 || self.lens.shot == Shot::Close;
        Shot::of(view, is_in_orbit && has_time)
    }

    pub(super) fn handle(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        match control {
            Control::Press(press) if press.repeat => None,
            Control::Press(press) => self.press(scene, press.action).map(Input::deciding),
            Control::Release(action) => {
                self.controls.release(action);
                None
            }
            Control::Pointer(pointer) => self.point(scene, &pointer).map(Input::deciding),
        }
    }

    fn point(&mut self, scene: &mut Scene, pointer: &Pointer) -> Option<Decision> {
        let camera = self.camera(scene);
        if pointer.phase == PointerPhase::Down {
            if self.chart.is_open {
                self.chart.tap(&camera, pointer.at());
                return None;
            }
            if scene.view.trial.is_some() && scene.view.outcome.is_some() {
                return self.press(scene, Action::Retry).filter(|_| self.pause_left <= 0.0);
            }
            if self.is_waiting(scene.view) && self.pause_left > 0.0 {
                return None;
            }
            self.race.has_begun = true;
        }
        self.controls.point(pointer, camera.centre);
        None
    }

    fn press(&mut self, scene: &mut Scene, action: Action) -> Option<Decision> {
        let view = scene.view;
        let can_retry = view.trial.is_some() && view.clock > 0 && view.outcome != Some(Outcome::Won);
        let is_asked = view.outcome.is_none() && !view.fresh_victories.is_empty() && self.pause_left <= 0.0;
        match action {
            Action::Retry => return can_retry.then_some(Decision::Retry),
            Action::Alert if can_retry && view.is_halted() => return Some(Decision::Retry),
            Action::Continue => return is_asked.then_some(Decision::Continue),
            Action::End => return is_asked.then_some(Decision::End),
            Action::Chart | Action::Drive if view.is_classic() => {}
            Action::Chart if view.outcome.is_none() => self.turn_chart(scene),
            Action::Alert if self.chart.is_open => self.turn_chart(scene),
            Action::Arrow(way) if self.chart.is_open && view.odyssey.is_some() => {
                self.chart.move_marker(view, unit_vector(way));
            }
            _ if view.is_halted() => {}
            Action::Alert if view.trial.is_some() => self.race.has_begun |= self.pause_left <= 0.0,
            _ => self.work(scene, action),
        }
        None
    }

    fn turn_chart(&mut self, scene: &mut Scene) {
        self.chart = Chart { is_open: !self.chart.is_open, ..self.chart };
        self.controls.let_go();
        scene.cues.extend(sounds::key(Action::Chart));
    }

    fn work(&mut self, scene: &mut Scene, action: Action) {
        if self.note.get().is_some_and(|note| note.kind == NoteKind::Refusal) {
            self.note = Timed::default();
        }
        if matches!(action, Action::Arrow(_)) {
            self.race.has_begun = true;
            self.chart.is_open = false;
        }
        let objection = words::refusals::objection(scene.view, action, self.controls.is_thrusting());
        match objection {
            Some(objection) => self.refused(scene, &Refusal::new(objection)),
            None => scene.cues.extend(sounds::key(action)),
        }
        // These may be held in readiness, for a swarm or a well that is not yet in reach.
        if objection.is_none() || matches!(action, Action::Alert | Action::Drive) {
            self.controls.press(scene.view, action);
        }
    }
}
