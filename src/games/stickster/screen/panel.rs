//! The words and buttons under the canvas.

use super::{HuntScreen, Scene, layout};
use crate::engine::panel::{Note, Panel, PanelButton};
use crate::games::stickster::action::Action;
use crate::games::stickster::rules::{ChaseView, Life, View, Way};
use crate::games::stickster::words::{self, chase, endings, pens, prompts, summary, tips};

impl HuntScreen {
    pub(super) fn build_panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        if let Some(chase) = &view.chase {
            return self.chase_panel(scene, chase);
        }
        let touch = scene.frame.touch;
        let step = scene.notes.lesson.step().filter(|_| view.lesson && !view.is_round_over());
        let was_caught = scene.notes.lesson.was_caught;
        let lesson = step.map(|step| Note::lesson(prompts::lesson(step, was_caught, view, touch)));
        Panel {
            heading: words::heading(view),
            prompt: prompts::prompt(view, touch),
            note: self.note.get().cloned().or(lesson),
            status: words::status(view),
            buttons: self.buttons(scene),
            ending: summary::ending(view).filter(|_| self.shows_ending(view)),
            ..Panel::default()
        }
    }

    fn chase_panel(&self, scene: &Scene, chase: &ChaseView) -> Panel {
        let view = scene.view;
        let touch = scene.frame.touch;
        let is_down = view.me.life != Life::Alive && view.screens < 2;
        let tip = scene.notes.tips.showing().filter(|_| !view.is_spectator && !is_down);
        let lesson = tip.map(|tip| Note::lesson(tips::tip(tip, view, touch)));
        let marked =
            self.picker.marked.and_then(|card| view.offer.get(card)).filter(|_| view.screens < 2 && !touch);
        let card = marked.map(|&pen| Note::lesson(format!("{} {{fire}} takes it.", pens::card(chase, pen))));
        Panel {
            heading: chase::heading(view, chase),
            prompt: prompts::prompt(view, touch),
            note: self.note.get().cloned().or(card).or(lesson),
            status: chase::status(view, chase),
            buttons: self.chase_buttons(scene, chase),
            ending: endings::ending(view, chase).filter(|_| self.shows_ending(view)),
            ..Panel::default()
        }
    }

    fn chase_buttons(&self, scene: &Scene, chase: &ChaseView) -> Vec<PanelButton> {
        let view = scene.view;
        let has_company = self.room.is_some() || view.roster.len() > 1;
        let chat = has_company.then(|| PanelButton::new(Action::Command, "Chat"));
        if !view.is_in_play() {
            // Two at one screen keep it throughout, so that one's pick does not move the other's cards.
            let chat = chat.filter(|_| view.offer.is_empty() || view.screens > 1);
            return pick_buttons(view).into_iter().chain(chat).collect();
        }
        // On a touch screen the pen's button is by the thumb.
        let pen = pens::in_hand(view).filter(|_| !scene.frame.touch && view.screens < 2);
        let pen = pen
            .map(|name| PanelButton { primary: chase.pen_wait == 0, ..PanelButton::new(Action::Down, name) });
        let who = (has_company && view.screens < 2).then(|| PanelButton::new(Action::Who, "Who"));
        let scores = self.scores_button(scene).filter(|_| view.roster.len() > 1);
        [pen, who, chat, scores].into_iter().flatten().collect()
    }

    fn scores_button(&self, scene: &Scene) -> Option<PanelButton> {
        let button = PanelButton::new(Action::Scores, "Scores").switched(self.shows_all_scores);
        (!layout::fits_all_scores(scene.frame, scene.view)).then_some(button)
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
        // A learner has nobody to name or to talk to.
        if view.lesson && view.screens == 1 {
            return vec![
                climb(Action::Up, "Climb up", Way::Up),
                climb(Action::Down, "Climb down", Way::Down),
            ];
        }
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
        buttons.extend(self.scores_button(scene));
        buttons
    }
}

/// The cards are on the canvas, where a screen reader cannot find them. Of two players, the panel is only the first's.
fn pick_buttons(view: &View) -> Vec<PanelButton> {
    let offer = if view.screens < 2 { &view.offer[..] } else { &[] };
    Action::PICKS
        .into_iter()
        .zip(offer)
        .map(|(action, &pen)| PanelButton::new(action, pens::title(pen)))
        .collect()
}
