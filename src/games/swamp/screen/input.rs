//! Turns keys, clicks and taps into moves and powers.

use super::layout::Layout;
use super::picture::MOVE_MS;
use super::pointing::{Pick, Pointing};
use super::{Scene, SwampScreen, orientation, sounds};
use crate::engine::control::{Pointer, PointerPhase, Press};
use crate::engine::panel::NoteKind;
use crate::engine::reader::BoardAction;
use crate::engine::{Refusal, Screen};
use crate::games::swamp::action::Action;
use crate::games::swamp::rules::{Danger, Input};
use crate::games::swamp::words::{notes, refusals};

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
            return self.attempt(scene, input);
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
        let pick =
            Pointing { view, layout, tags: &tags, aiming: self.aiming }.pick(pointer.at(), pointer.touch);
        match pointer.phase {
            PointerPhase::Down => {
                let input = self.tap(scene, pick, pointer.touch);
                self.moved_by_pointer |= input.is_some();
                return input;
            }
            PointerPhase::Move if !pointer.touch => {
                self.hovered = pick.thing;
                let hinted = self.note.as_ref().is_some_and(|note| note.kind == NoteKind::Hint);
                if !hinted {
                    self.focus = pick.input.and_then(|input| view.deed(input).ok());
                }
            }
            PointerPhase::Cancel if !pointer.touch => self.hovered = None,
            _ => {}
        }
        None
    }

    /// A finger cannot hover, so its first tap on a thing reads it, unless there is a safe deed to do there.
    fn tap(&mut self, scene: &mut Scene, Pick { thing, input }: Pick, touch: bool) -> Option<Input> {
        let view = scene.view;
        let deed = input.and_then(|input| view.deed(input).ok());
        let power = deed.and_then(|deed| deed.power);
        if power.is_some() && self.is_double_tap() {
            return None;
        }
        let is_first_look = touch && thing.is_some() && self.tapped != thing;
        let inspection = thing.and_then(|thing| notes::inspect(view, thing));
        self.tapped = thing;
        self.note = inspection.clone();
        self.reader.put_away();
        match (deed, power, inspection) {
            (None, _, Some(_)) if is_first_look => None,
            (Some(deed), Some(power), Some(inspection))
                if is_first_look && self.analysis.danger(deed) == Danger::Risky =>
            {
                self.focus = Some(deed);
                self.note = Some(notes::risky_target(&inspection, power));
                None
            }
            _ => self.attempt(scene, input?),
        }
    }

    /// Passes an input on, unless it is illegal, or loses at once and has been asked for only once.
    fn attempt(&mut self, scene: &mut Scene, input: Input) -> Option<Input> {
        let view = scene.view;
        let unconfirmed = self.unconfirmed.take();
        match view.deed(input).map(|deed| (deed, self.analysis.danger(deed))) {
            Ok((deed, Danger::Fatal(outcome))) if unconfirmed != Some(deed) => {
                self.unconfirmed = Some(deed);
                self.focus = Some(deed);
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
