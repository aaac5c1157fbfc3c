//! Turns keys, clicks and taps into moves and powers.

use super::layout::Layout;
use super::picture::MOVE_MS;
use super::pointing::{Pick, Pointing};
use super::travel::{Travel, is_cut_off};
use super::{DOUBLE_TAP_MS, Scene, SwampScreen, orientation, sounds};
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::engine::panel::{Note, NoteKind};
use crate::engine::reader::BoardAction;
use crate::engine::{Refusal, Screen};
use crate::games::swamp::action::Action;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::night::Relic;
use crate::games::swamp::rules::{Danger, Deed, Event, Input};
use crate::games::swamp::words::{night, notes, refusals};

/// A held key takes its next step once this much of the last has been shown.
const REPEAT_MS: f64 = MOVE_MS * 0.7;

impl SwampScreen {
    pub(super) fn press(&mut self, scene: &mut Scene, press: Press<Action>) -> Option<Input> {
        let view = scene.view;
        self.moved_by_pointer = false;
        let Some(direction) = press.action.direction().map(|way| orientation(scene).on_board(way)) else {
            if press.action == Action::Power && !press.repeat {
                self.toggle_aiming(scene);
            }
            return None;
        };
        let input = if press.shift || self.aiming { Input::Power(direction) } else { Input::Move(direction) };
        if !press.repeat {
            return if self.answers_unread(view.deed(input).ok()) {
                None
            } else {
                self.attempt(scene, input)
            };
        }
        // A held key walks on only while there is nothing to decide.
        let uneventful = view.underfoot().is_land() && view.legal.iter().all(|deed| deed.power.is_none());
        let safe = view.deed(input).is_ok_and(|deed| self.analysis.danger(deed) == Danger::Safe);
        (uneventful && safe && view.dinghy.is_none() && self.since >= REPEAT_MS).then_some(input)
    }

    fn toggle_aiming(&mut self, scene: &mut Scene) {
        if scene.view.legal.iter().all(|deed| deed.power.is_none()) {
            return self.refused(scene, &Refusal::new(refusals::NO_POWER_HERE));
        }
        self.aiming = !self.aiming;
        self.note = None;
        self.reader.say(self.board_words(scene).aiming(self.aiming));
        scene.cues.push(sounds::chime("powers"));
    }

    pub(super) fn point(&mut self, scene: &mut Scene, layout: &Layout, pointer: &Pointer) -> Option<Input> {
        let view = scene.view;
        let tags = self.tags(view, layout);
        let pointing = Pointing { view, analysis: &self.analysis, layout, tags: &tags, aiming: self.aiming };
        let pick = pointing.pick(pointer.at(), pointer.touch);
        let [.., relics] = layout.gauges;
        match pointer.phase {
            PointerPhase::Down if relics.contains(pointer.at()) && !view.relics.is_empty() => {
                self.note = Some(self.next_relic_note(&view.relics));
            }
            PointerPhase::Down => {
                let input = self.tap(scene, pick, pointer.touch);
                self.moved_by_pointer |= input.is_some();
                let goal = pick.ground.filter(|_| matches!(input, Some(Input::Move(_))));
                self.travel = goal.map(|goal| Travel::new(view, goal));
                return input;
            }
            PointerPhase::Move if !pointer.touch => {
                self.hovered = pick.thing.or(pick.ground.filter(|_| view.night.is_some()));
                self.pointed_ground = pick.ground.filter(|_| !self.aiming && view.card.is_none());
                let hinted = self.note.as_ref().is_some_and(|note| note.kind == NoteKind::Hint);
                if !hinted {
                    self.focus = pick.input.and_then(|input| view.deed(input).ok());
                }
            }
            PointerPhase::Cancel if !pointer.touch => (self.hovered, self.pointed_ground) = (None, None),
            _ => {}
        }
        None
    }

    /// Each tap reads the next, since a phone's panel has room for one.
    fn next_relic_note(&mut self, relics: &[Relic]) -> Note {
        let index = self.relics_read % relics.len();
        self.relics_read += 1;
        night::notes::relic(relics, index)
    }

    /// A finger cannot hover, so its first tap on a thing reads it, unless there is a safe deed to do there.
    fn tap(&mut self, scene: &mut Scene, Pick { thing, input, ground }: Pick, touch: bool) -> Option<Input> {
        let view = scene.view;
        let deed = input.and_then(|input| view.deed(input).ok());
        let power = deed.and_then(|deed| deed.power);
        // Only a step leaves the same thing under the pointer.
        let changes_the_aim = |event: &Event| {
            matches!(event, Event::Dusk | Event::Acted { deed: Deed { power: Some(_), .. }, .. })
        };
        let is_aimed_anew = power.is_some() || self.events.iter().any(changes_the_aim);
        if is_aimed_anew && self.is_double_tap() || self.answers_unread(deed) {
            return None;
        }
        let is_first_look = touch && thing.is_some() && self.tapped != thing;
        let inspection = thing.and_then(|thing| match &view.night {
            Some(night) => night::notes::inspect(night, thing),
            None => notes::inspect(view, thing),
        });
        self.tapped = thing;
        self.note = inspection.clone();
        self.reader.put_away();
        match (deed, power, inspection) {
            (None, _, Some(_)) if is_first_look => None,
            (Some(deed), Some(power), Some(inspection))
                if is_first_look && self.analysis.danger(deed) == Danger::Risky =>
            {
                self.ask_about(deed);
                let warning = self.preview_note(view, deed).unwrap_or(inspection);
                self.note = Some(notes::risky_target(&warning, power));
                None
            }
            (None, ..) if view.run.is_some() && ground.is_some_and(|goal| is_cut_off(view, goal)) => {
                self.refused(scene, &Refusal::new(refusals::NO_WALK));
                None
            }
            // The player named a far cell, and not this step toward it.
            (Some(deed), None, _)
                if ground.is_some_and(|goal| goal != deed.target)
                    && self.analysis.danger(deed) == Danger::Risky
                    && self.unconfirmed != Some(deed) =>
            {
                self.ask_about(deed);
                self.note = Some(self.reader.announce(notes::risky_start()));
                None
            }
            _ => self.attempt(scene, input?),
        }
    }

    fn ask_about(&mut self, deed: Deed) {
        (self.unconfirmed, self.focus) = (Some(deed), Some(deed));
        self.unread_for = DOUBLE_TAP_MS;
    }

    /// Presses that run on into a warning do not answer it, however many there are.
    fn answers_unread(&mut self, deed: Option<Deed>) -> bool {
        let is_unread = self.unread_for > 0.0 && deed == self.unconfirmed;
        if is_unread {
            self.unread_for = DOUBLE_TAP_MS;
        }
        is_unread
    }

    /// At night a danger is exact, so where every deed loses there is nothing to ask about.
    pub(super) fn is_doomed(&self, view: &View) -> bool {
        view.night.is_some()
            && view.legal.iter().all(|&deed| matches!(self.analysis.danger(deed), Danger::Fatal(_)))
    }

    /// Passes an input on, unless it is illegal, or loses at once and has been asked for only once.
    fn attempt(&mut self, scene: &mut Scene, input: Input) -> Option<Input> {
        let view = scene.view;
        let unconfirmed = self.unconfirmed.take();
        match view.deed(input).map(|deed| (deed, self.analysis.danger(deed))) {
            Ok((deed, Danger::Fatal(outcome))) if unconfirmed != Some(deed) && !self.is_doomed(view) => {
                self.ask_about(deed);
                self.note = Some(self.reader.announce(notes::confirm_loss(outcome)));
                scene.cues.push(sounds::refusal());
                None
            }
            Ok(_) => Some(input),
            Err(illegal) => {
                let instead = view.legal.iter().find(|deed| Input::Move(deed.direction) == input);
                let refusal = match instead.and_then(|deed| deed.power) {
                    Some(power) => refusals::with_alternative(illegal, power, scene.frame.touch),
                    None => illegal.into(),
                };
                self.refused(scene, &refusal);
                None
            }
        }
    }
}
