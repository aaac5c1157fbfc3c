//! The words and buttons under the canvas.

use super::{HuntScreen, Scene, layout};
use crate::engine::panel::{Note, Panel, PanelButton};
use crate::games::stickster::action::Action;
use crate::games::stickster::rules::Way;
use crate::games::stickster::words::{self, prompts, summary};

impl HuntScreen {
    pub(super) fn build_panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let touch = scene.frame.touch;
        let step = scene.notes.lesson.step().filter(|_| view.lesson && !view.is_round_over());
        let lesson = step.map(|step| Note::lesson(prompts::lesson(step, view, touch)));
        Panel {
            heading: words::heading(view),
            prompt: prompts::prompt(view, touch),
            note: self.note.get().cloned().or(lesson),
            status: words::status(view),
            buttons: self.buttons(scene),
            ending: summary::ending(view).filter(|_| self.shows_ending()),
            ..Panel::default()
        }
    }

    fn buttons(&self, scene: &Scene) -> Vec<PanelButton> {
        let view = scene.view;
        let chat = PanelButton::new(Action::Command, "Chat");
        if view.is_round_over() {
            return match self.room {
                Some(_) => vec![chat],
                None => vec![PanelButton::new(Action::Result, "Result"), summary::next_round_button()],
            };
        }
        let climb = |action, label, way| PanelButton {
            primary: view.ladder_here() == Some(way),
            ..PanelButton::new(action, label)
        };
        let mut buttons = if scene.frame.touch && view.screens == 2 {
            vec![
                PanelButton::new(Action::Who, "Who (Blue)"),
                PanelButton::new(Action::Who2, "Who (Green)"),
                chat,
            ]
        } else {
            let who = PanelButton::new(Action::Who, "Who");
            vec![climb(Action::Up, "Up", Way::Up), climb(Action::Down, "Down", Way::Down), who, chat]
        };
        if !layout::fits_all_scores(scene.frame, view) {
            buttons.push(PanelButton::new(Action::Scores, "Scores").switched(self.shows_all_scores));
        }
        buttons
    }
}
