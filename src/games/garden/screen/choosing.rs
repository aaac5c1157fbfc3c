//! What the screen puts forward while the player chooses: the panel, its note, and the button that leads.

use super::quick::Wish;
use super::{GardenScreen, Scene, as_seen, switches};
use crate::engine::grid::Cell;
use crate::engine::panel::{Note, Panel};
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Input, Phase, Side, View};
use crate::games::garden::words::board::BoardWords;
use crate::games::garden::words::panel::Medium;
use crate::games::garden::words::{self, threats, warnings};

impl GardenScreen {
    pub(super) fn make_panel(&self, scene: &Scene) -> Panel {
        let view = &*as_seen(scene.view, scene.frame);
        let lesson = scene.notes.lesson(view).or_else(|| words::online::lesson(view));
        let mut speech = self.reader.speech();
        if self.reader.is_new() {
            speech.text = BoardWords::of(view).turn(&[]);
        }
        if let Some(lesson) =
            lesson.filter(|_| speech.serial == 0 && (view.puzzle.is_none() || view.turn == 1))
        {
            speech.text = format!("{} {lesson}", speech.text);
        }
        let base = Panel {
            heading: words::panel::heading(view),
            status: words::panel::status(view),
            speech: Some(speech),
            ..Panel::default()
        };
        if view.outcome.is_some() {
            let ending = words::ending::of(view, scene.notes.breach).filter(|_| !self.animation.is_busy());
            return Panel { ending, ..base };
        }
        if view.is_waiting() {
            let note = self.reader.note().or(self.note.clone()).or(lesson.map(Note::lesson));
            return Panel {
                // On a phone a note takes the prompt's place, and whose turn it is must always show.
                aim: words::online::waiting(view),
                prompt: words::panel::aim(view, Medium::Written),
                note: note.or_else(|| self.account(view)),
                ..base
            };
        }
        let mut panel = Panel {
            phases: words::panel::phases(view),
            prompt: words::panel::prompt(view, self.cursor.row, scene.frame.touch),
            aim: words::panel::aim(view, Medium::Written),
            note: self.reader.note().or(self.note.clone()).or_else(|| self.position_note(view, lesson)),
            buttons: words::panel::buttons(view, self.cursor.row, self.offers_shift(view)),
            questions: words::panel::questions(view),
            ..base
        };
        if view.company.is_some() {
            panel.aim = words::online::own_turn(&panel.aim);
        }
        if view.phase == Phase::Step && scene.frame.shows(switches::QUICK_TURNS) {
            let wish = self.cursor.wish;
            panel.buttons.insert(0, words::panel::quick_button(wish != Wish::Skip));
            panel.prompt = wish.prompt();
        }
        panel
    }

    /// The most pressing thing to say about the position.
    fn position_note(&self, view: &View, lesson: Option<&str>) -> Option<Note> {
        let shifted = self.after_marked_shift(view);
        let previewed = shifted.as_ref().filter(|_| self.cursor.previewing);
        let warning = match previewed {
            Some(previewed) => warnings::after_shift(previewed),
            None if view.is_classic() => warnings::as_it_stands(view)
                .or_else(|| warnings::after_offered_shift(view, shifted.as_ref()?)),
            // A puzzle's first line tells what its danger is, and the board shows it.
            None if view.phase == Phase::Step && view.turn == 1 && lesson.is_some() => None,
            None => warnings::as_it_stands(view),
        };
        warning
            .or_else(|| words::puzzle::shut_portal(view))
            .or_else(|| lesson.map(Note::lesson))
            .or_else(|| warnings::after_slide(previewed.unwrap_or(view)))
            .or_else(|| threats::caution(view))
            .or_else(|| self.account(view))
    }

    fn account(&self, view: &View) -> Option<Note> {
        let account = words::panel::account(view, &self.told, Medium::Written);
        (!account.is_empty()).then(|| Note::account(account))
    }

    /// Whether shifting the marked row is the move to put forward, rather than skipping.
    pub(super) fn offers_shift(&self, view: &View) -> bool {
        let Some(shifted) = self.after_marked_shift(view) else { return false };
        let endangers = if view.is_classic() {
            view.mover == Side::Keeper && !view.keeper_is_in_danger() && shifted.keeper_is_in_danger()
        } else {
            forecast::ends_in_defeat(view, Input::Shift(self.cursor.row))
        };
        let is_unwise = self.hinted == Some(Input::Skip) || endangers || leads_astray(view, &shifted);
        self.cursor.previewing && (view.is_classic() || !endangers) || !is_unwise
    }

    /// The game as shifting the marked row would leave it.
    pub(super) fn after_marked_shift(&self, view: &View) -> Option<View> {
        let row = self.cursor.row;
        (view.phase == Phase::Shift && !view.is_held(row)).then(|| view.after_shift(row))
    }
}

/// Whether a shift would carry the mover away from the nearest square where its next portal may be.
fn leads_astray(view: &View, shifted: &View) -> bool {
    let way_from = |cell: Cell| view.targets.iter().map(|goal| goal.steps_to(cell)).min();
    way_from(shifted.here()) > way_from(view.here())
}
