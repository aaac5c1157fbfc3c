//! How the Haunt and the puzzles are shown, and how a relic is picked.

#[rustfmt::skip] // Each part of a drawing keeps to one line, however long its path.
mod art;
mod gauges;
mod marks;
mod offer;
mod scenery;

use self::offer::OfferLayout;
use super::LIVELY_MS;
use super::layout::PORTRAIT;
use super::palette::NIGHT;
use super::picture::{EFFECT_MS, Picture};
use super::{Scene, SwampScreen, sounds};
use crate::engine::control::{Control, PointerPhase};
use crate::engine::grid::Direction;
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::games::swamp::action::Action;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::night::{Night, Relic};
use crate::games::swamp::rules::{Deed, Event, Input, Outcome};
use crate::games::swamp::words::{
    self,
    night::{ending, lessons, notes, panel},
};

/// Whoever presses sooner than this after a press that was ignored has not seen the cards yet.
const PAUSE_BEFORE_A_PICK_MS: f64 = 400.0;

impl SwampScreen {
    /// The last blow is shown first, which also keeps a second tap from picking a relic unread.
    fn shows_offer(&self, view: &View) -> bool {
        !view.offer.is_empty() && self.since >= EFFECT_MS
    }

    pub(super) fn choose_relic(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let count = scene.view.offer.len();
        let mut choose = |screen: &mut Self, index: usize| {
            let relic: Relic = scene.view.offer[index];
            if std::mem::replace(&mut screen.chosen, index) != index {
                screen.reader.say(format!("{}: {}", relic.name(), relic.effect()));
                scene.cues.push(sounds::chime("a relic"));
            }
        };
        let is_press = match control {
            Control::Press(press) => !press.repeat,
            Control::Pointer(pointer) => pointer.phase == PointerPhase::Down,
            Control::Release(_) => false,
        };
        let is_deaf = !self.shows_offer(scene.view) || self.since < self.deaf_until;
        if is_deaf && is_press {
            self.deaf_until = LIVELY_MS.min(self.since + PAUSE_BEFORE_A_PICK_MS);
        }
        match control {
            _ if is_deaf => None,
            Control::Press(press) if press.repeat => None,
            Control::Press(press) => match press.action {
                Action::Arrow(way) => {
                    let is_onward = matches!(way, Direction::Right | Direction::Down);
                    choose(self, (self.chosen + if is_onward { 1 } else { count - 1 }) % count);
                    None
                }
                _ => Some(Input::Pick(self.chosen as u8)),
            },
            Control::Pointer(pointer) => {
                let cards = OfferLayout::new(scene.frame).cards;
                choose(self, cards[..count].iter().position(|card| card.contains(pointer.at()))?);
                self.moved_by_pointer = pointer.phase == PointerPhase::Down;
                self.moved_by_pointer.then_some(Input::Pick(self.chosen as u8))
            }
            Control::Release(_) => None,
        }
    }

    /// The deeds whose whole effect is drawn.
    fn previewed(&self, view: &View) -> Vec<Deed> {
        let powers = view.legal.iter().copied().filter(|deed| self.aiming && deed.power.is_some());
        self.focus.map_or_else(|| powers.collect(), |deed| vec![deed])
    }

    pub(super) fn render_night(&self, scene: &Scene, picture: &Picture, night: &Night, to: &mut dyn Painter) {
        let (view, layout) = (scene.view, picture.layout);
        let is_playing = view.outcome.is_none();
        let previewed = self.previewed(view);
        let forecasts: Vec<_> = previewed.iter().filter_map(|&deed| self.analysis.forecast(deed)).collect();

        scenery::draw(to, layout, night);
        picture.rafts(to, night, self.events.iter().any(|event| matches!(event, Event::Acted { .. })));
        super::scenery::harbors(to, layout, night);
        if is_playing || view.outcome == Some(Outcome::Caught) {
            picture.beams(to, night);
        }
        if self.aiming || !is_playing {
            let depth = if is_playing { 0.3 } else { 0.4 * picture.progress(EFFECT_MS) };
            to.fill(&layout.board, NIGHT.alpha(depth));
        }
        if is_playing {
            picture.harbor_warnings(to);
            view.legal.iter().filter(|deed| deed.power.is_some()).for_each(|&deed| picture.ray(to, deed));
            picture.mana_thread(to);
            picture.steps(to, if self.aiming { &[] } else { &view.legal }, self.focus);
            picture.next_steps(to, night, &forecasts);
        }
        picture.props(to, night);
        picture.humans(to);
        picture.you(to);
        picture.reeds_in_front(to, night);
        picture.tokens(to, night);
        if scene.frame.shows(PORTRAIT) {
            return;
        }
        for (&deed, forecast) in previewed.iter().zip(&forecasts).filter(|_| self.review.is_none()) {
            picture.preview(to, night, deed, forecast);
        }
        if is_playing && night.turn == 1 && self.events.iter().all(|event| *event == Event::Dusk) {
            picture.dusk_labels(to, night);
        }
        gauges::draw(to, layout, view, night);
        picture.effects(to);
        for (deed, forecast) in &self.analysis.forecasts {
            let is_cheaper = |other: &Deed| {
                other.target == deed.target && other.power == deed.power && other.cost < deed.cost
            };
            if !view.legal.iter().any(is_cheaper) && self.review.is_none() {
                picture.price(to, *deed, forecast, self.focus == Some(*deed));
            }
        }
        picture.outcome(to, view.watcher());
        if self.shows_offer(view) {
            OfferLayout::new(scene.frame).draw(to, scene.frame, view, self.chosen);
        }
    }

    pub(super) fn night_panel(&self, scene: &Scene, night: &Night, panel: &mut Panel) {
        let view = scene.view;
        let touch = scene.frame.touch;
        panel.ending = ending::of(view).filter(|_| self.since >= EFFECT_MS);
        match view.offer.get(self.chosen) {
            Some(&relic) => {
                panel.aim = panel::PICK_A_RELIC.into();
                panel.prompt = panel::offer_prompt(touch).into();
                panel.note = self.note.clone();
                panel.buttons.push(panel::take_button(relic));
            }
            None if view.outcome.is_some() => panel.aim = ending::cause(view),
            None => {
                panel.aim = panel::aim(night);
                panel.prompt = words::panel::prompt(&view.legal, self.aiming, touch).into();
                panel.note = self.note.clone().or_else(|| self.night_note(view, night));
                panel.buttons.push(words::panel::powers_button(self.aiming));
            }
        }
    }

    /// What a deed would do, where a night can say.
    pub(super) fn preview_note(&self, view: &View, deed: Deed) -> Option<Note> {
        notes::preview(view.night.as_ref()?, deed, self.analysis.forecast(deed)?)
    }

    /// The most pressing thing to say about the position.
    fn night_note(&self, view: &View, night: &Night) -> Option<Note> {
        self.focus
            .and_then(|deed| self.preview_note(view, deed))
            .or_else(|| notes::inspect(night, self.hovered?))
            .or_else(|| self.is_doomed(view).then(notes::doomed))
            .or_else(|| notes::mishap(night, &self.events))
            .or_else(|| notes::warning(night).filter(|_| night.mana < 1))
            .or_else(|| self.has_halted.then(words::notes::travel_halted))
            .or_else(|| lessons::note(view))
            .or_else(|| notes::warning(night))
            .or_else(|| notes::account(night, &self.events))
            .or_else(|| words::notes::account(&self.events))
    }
}
