//! What the panel says just now, and where the guide points.

use super::controls::Moment;
use super::guide::Guide;
use super::{Scene, VoyageScreen};
use crate::engine::Pilot;
use crate::engine::panel::{Note, Panel};
use crate::engine::words::paragraph;
use crate::games::picoteras::pilot::Reason;
use crate::games::picoteras::rules::{Outcome, View};
use crate::games::picoteras::words::{self, for_device, hints};

impl VoyageScreen {
    pub(super) fn tell(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let touch = scene.frame.touch;
        let guide = self.guide(view).map(|guide| guide.in_words());
        let moment = Moment {
            is_charting: self.chart.is_open,
            is_waiting: self.is_waiting(view),
            // The picture stands still behind a dialog, so a tale waits until the view has closed in.
            can_decide: self.pause_left <= 0.0 && !self.lens.is_moving() && !self.effects.is_busy(),
            has_missed: self.race.has_missed(view),
        };
        let base = Panel {
            heading: words::panel::heading(view, scene.notes.habitat_name(&view.sky)),
            status: paragraph([words::panel::status(view)].into_iter().chain(guide)),
            buttons: self.controls.buttons(view, moment),
            ..Panel::default()
        };
        let is_between_tries = view.trial.is_some() && view.outcome != Some(Outcome::Won);
        if view.is_halted() && !view.has_a_tale() && !is_between_tries {
            let ending = (self.pause_left <= 0.0).then(|| match (&view.trial, &view.odyssey) {
                (Some(trial), _) => words::trial::ending(trial),
                (_, Some(odyssey)) => words::saga::ending(view, odyssey),
                _ => words::ending::of(view, scene.notes.has_cancelled_victory()),
            });
            let aim = ending.as_ref().map(|ending| ending.title.clone()).unwrap_or_default();
            return Panel { ending, aim, ..base };
        }
        let (aim, prompt, note) = self.advice(scene);
        Panel {
            aim,
            prompt: for_device(&prompt, touch),
            note: note.map(|note| Note::new(note.kind, for_device(&note.text, touch))),
            ..base
        }
    }

    /// The panel's aim, prompt and note.
    fn advice(&self, scene: &Scene) -> (String, String, Option<Note>) {
        let (view, forecast, touch) = (scene.view, &self.forecast, scene.frame.touch);
        let news = self.note.get().cloned().or_else(|| self.hint_note(view));
        if let Some(trial) = &view.trial {
            let is_waiting = self.is_waiting(view);
            let trouble = words::trial::trouble(view, trial, forecast, self.race.has_missed(view));
            let note =
                trouble.or(news).or_else(|| self.race.shows_par.then(|| Note::hint(words::trial::PAR_LINE)));
            let prompt = words::trial::prompt(trial, is_waiting, self.race.on_the_path > 0, touch);
            return (words::trial::aim(view, trial, is_waiting), prompt, note);
        }
        let Some(odyssey) = &view.odyssey else {
            let note = news.or_else(|| words::notes::position_note(view, forecast, touch));
            return (words::panel::aim(view), words::panel::prompt(view, forecast, touch).into(), note);
        };
        let aim = words::odyssey::aim(view, odyssey);
        if self.chart.is_open {
            return (
                aim,
                words::odyssey::chart_prompt(view, odyssey, self.chart.marked, touch),
                self.hint_note(view),
            );
        }
        let danger = words::odyssey::danger(view, odyssey, forecast).filter(|_| !view.has_a_tale());
        let note =
            if forecast.impact_is_near() || view.is_in_a_fight() { danger.or(news) } else { news.or(danger) };
        (aim, words::odyssey::prompt(view, odyssey, forecast).into(), note)
    }

    fn hint_note(&self, view: &View) -> Option<Note> {
        let navigator = self.hint.get()?;
        let reason = navigator.choose(view)?.reason;
        let arrived = view.well.is_some_and(|well| well.star == navigator.goal(view));
        let steering = match (reason, self.guide(view)) {
            // Such a fight cannot be won, and the warning says to flee.
            (Reason::Fight, _) if view.is_outnumbered() && view.is_classic() => return None,
            (Reason::Fight | Reason::UseAssist | Reason::KeepPace | Reason::Choose(_), _) => "",
            (_, Some(guide)) if guide.shows_a_burn() => hints::THRUST,
            (_, Some(_)) if !arrived => hints::COAST,
            _ => "",
        };
        Some(hints::note(reason, steering))
    }

    pub(super) fn guide(&self, view: &View) -> Option<Guide> {
        match (view.lesson, self.hint.get()) {
            (Some(task), _) => Guide::in_lesson(view, &self.forecast, task),
            (None, Some(navigator)) => Some(Guide::toward(view, &self.forecast, navigator.goal(view))),
            (None, None) => None,
        }
    }
}
