//! What Classic draws, in order, and what its panel says.

use super::layout::Layout;
use super::picture::{EFFECT_MS, Picture};
use super::{Scene, SwampScreen, gauges, orientation, palette, scenery, tags};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::games::swamp::rules::Outcome;
use crate::games::swamp::words::{self, notes};

impl SwampScreen {
    pub(super) fn render_classic(&self, scene: &Scene, picture: &Picture, to: &mut dyn Painter) {
        let (view, frame, layout) = (scene.view, scene.frame, picture.layout);
        let tags = self.tags(view, layout);

        scenery::draw(to, layout, view, frame.ratio);
        scenery::sailing_range(to, layout, view, &self.analysis.reach);
        scenery::harbors(to, layout, view);
        gauges::draw(to, layout, view);
        if matches!(view.outcome, None | Some(Outcome::Learned | Outcome::Caught)) {
            picture.gazes(to);
        }
        if let Some(voyage) = &self.analysis.voyage {
            picture.voyage(to, voyage);
        }
        if let Some(crossing) = &self.analysis.crossing {
            picture.course(to, crossing, palette::LANTERN);
        }
        if self.aiming {
            to.fill(&layout.board, palette::NIGHT.alpha(0.45));
        }
        match view.outcome {
            None => picture.harbor_warnings(to),
            Some(Outcome::Learned) => {}
            // The swamp sinks back, and leaves the ending to be looked at.
            Some(_) => to.fill(&layout.board, palette::NIGHT.alpha(0.5 * picture.progress(EFFECT_MS))),
        }
        tags.iter().for_each(|tag| picture.ray(to, tag.deed));
        picture.mana_thread(to);
        if !self.aiming && !self.analysis.dead_end {
            picture.steps(to, &view.legal, self.focus);
        }
        picture.humans(to);
        picture.you(to);
        picture.alerts(to);
        picture.fireflies(to);
        if view.outcome.is_none() {
            for sign in tags::closure_signs(view, layout) {
                picture.label(to, &sign.text, sign.place.center(), palette::TEXT);
            }
        }
        for &deed in view.legal.iter().filter(|deed| deed.power.is_none()) {
            picture.danger_sign(to, deed, layout.center(deed.target));
        }
        if view.is_opening() {
            picture.opening_labels(to);
        }
        picture.effects(to);
        picture.outcome(to, view.watcher());
        tags.iter().for_each(|tag| picture.tag(to, tag, self.aiming || self.focus == Some(tag.deed)));
    }

    pub(super) fn classic_panel(&self, scene: &Scene, panel: &mut Panel) {
        let view = scene.view;
        let touch = scene.frame.touch;
        let layout = Layout::new(scene.frame, &view.board);
        let orientation = layout.orientation;
        panel.ending = words::ending::of(view).filter(|_| self.since >= EFFECT_MS);
        if self.is_playing(view) {
            panel.aim = words::panel::aim(view, self.analysis.voyage.as_ref());
            panel.prompt = if self.aiming && layout.is_cramped() {
                words::panel::prompt_with_costs(view, orientation, touch)
            } else {
                words::panel::prompt(&view.legal, self.aiming, touch).into()
            };
            // On a phone a note takes the prompt's place, and while aiming the prompt matters more.
            let position_note = || self.position_note(scene).filter(|_| !self.aiming);
            panel.note = self.note.clone().or_else(position_note);
            panel.buttons.push(words::panel::powers_button(self.aiming));
        } else if view.next_lesson().is_some() {
            panel.aim = words::lesson::outcome(view).into();
            panel.note = words::lesson::note(view, &self.analysis, orientation, touch);
            panel.buttons.push(words::lesson::next_button(view));
        } else if let Some(loss) = view.outcome.filter(|&outcome| outcome != Outcome::Won) {
            panel.aim = words::ending::cause(view, loss);
        }
    }

    /// The most pressing thing to say about the position.
    fn position_note(&self, scene: &Scene) -> Option<Note> {
        let view = scene.view;
        let account = notes::account(&self.events);
        let news = account.clone().filter(|note| note.kind != NoteKind::Account);
        words::lesson::note(view, &self.analysis, orientation(scene), scene.frame.touch)
            .or(news)
            .or_else(|| notes::inspect(view, self.hovered?))
            .or_else(|| notes::warning(view, &view.legal, &self.analysis))
            .or_else(|| notes::course(view, self.analysis.voyage.as_ref()?))
            .or(account)
            .or_else(|| self.has_halted.then(notes::travel_halted))
            .or_else(|| view.is_opening().then(notes::quest))
    }
}
