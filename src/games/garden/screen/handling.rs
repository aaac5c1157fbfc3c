//! Takes a key or a touch to the reader or the cursor, and passes on the move that comes of it.

use super::cursor::Intent;
use super::layout::Layout;
use super::{DOUBLE_CLICK_MS, GardenScreen, Scene, Sent, as_seen, sounds, switches};
use crate::engine::control::{Control, Pointer, PointerPhase, Press};
use crate::engine::panel::NoteKind;
use crate::engine::{Refusal, Screen};
use crate::games::garden::action::Action;
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Illegal, Input, Phase, View};
use crate::games::garden::words::board::BoardWords;
use crate::games::garden::words::{online, refusals};

impl GardenScreen {
    pub(super) fn handle(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        self.start_reader(scene);
        let view = scene.view;
        let (marked_row, wish) = (self.cursor.row, self.cursor.wish);
        let dragged = self.cursor.dragged(&Layout::new(scene.frame, view.tuning.size));
        self.cursor.is_quick = scene.frame.shows(switches::QUICK_TURNS);
        let intent = match control {
            Control::Press(press) => self.press(scene, press),
            Control::Pointer(pointer) => self.point(scene, &pointer),
            Control::Release(_) => None,
        };
        if self.cursor.row != marked_row {
            scene.cues.push(sounds::marker());
            self.note.take_if(|note| note.kind == NoteKind::Refusal);
            self.warned_of = None;
            if let Control::Press(_) = control {
                self.reader.say(BoardWords { view, marked_row: self.cursor.row }.marker());
            }
        }
        if self.cursor.wish != wish {
            scene.cues.push(sounds::marker());
            self.note.take_if(|note| note.kind == NoteKind::Refusal);
            self.reader.say(self.cursor.wish.prompt());
        }
        let refusal = match intent? {
            Intent::OutOfTurn => Refusal::new(online::out_of_turn(view)),
            Intent::TooFar => Refusal::new(refusals::TOO_FAR),
            Intent::WrongWay => Refusal::new(refusals::WRONG_WAY),
            Intent::RowHeld => Illegal::RowHeld(view.mover.other()).into(),
            // Presses that run on into a warning do not answer it, however many there are.
            Intent::Play(input) if self.warned_of == Some(input) && self.since_move < DOUBLE_CLICK_MS => {
                self.since_move = 0.0;
                return None;
            }
            Intent::Play(input) if self.needs_second_thoughts(&as_seen(view, scene.frame), input) => {
                self.since_move = 0.0;
                refusals::fatal(view, input)
            }
            Intent::Play(input) => {
                self.sent = match (input, dragged) {
                    (Input::Step(_) | Input::Stay, _) if self.cursor.is_quick => {
                        Sent::Quickly(self.cursor.wish)
                    }
                    (Input::Shift(_), Some(share)) => Sent::Dragged(share),
                    _ => Sent::Plainly,
                };
                return Some(input);
            }
        };
        self.refused(scene, &refusal);
        None
    }

    /// A game is not lost to a slip of the hand: a move that loses at once must be asked for twice, unless every
    /// move does.
    fn needs_second_thoughts(&mut self, view: &View, input: Input) -> bool {
        let loses = |&input: &Input| forecast::is_fatal(view, input) || forecast::ends_in_defeat(view, input);
        let is_a_slip = loses(&input) && !forecast::legal_inputs(view).iter().all(loses);
        is_a_slip && self.warned_of.replace(input) != Some(input)
    }

    fn press(&mut self, scene: &mut Scene, press: Press<Action>) -> Option<Intent> {
        let view = scene.view;
        if !press.repeat {
            self.finish_animation(scene);
        }
        let words = BoardWords { view: &as_seen(view, scene.frame), marked_row: self.cursor.row };
        if self.reader.press(press, &words) || view.outcome.is_some() {
            return None;
        }
        if view.is_waiting() {
            return (!press.repeat).then_some(Intent::OutOfTurn);
        }
        self.cursor.press(view, press)
    }

    fn point(&mut self, scene: &mut Scene, pointer: &Pointer) -> Option<Intent> {
        let view = scene.view;
        let is_down = pointer.phase == PointerPhase::Down;
        if is_down {
            self.finish_animation(scene);
            self.reader.put_away();
        }
        let layout = Layout::new(scene.frame, view.tuning.size);
        if view.outcome.is_some() || (is_down && self.is_double_click(view, &layout, pointer)) {
            return None;
        }
        if view.is_waiting() {
            return is_down.then_some(Intent::OutOfTurn);
        }
        self.cursor.point(view, &layout, pointer)
    }

    /// Its second half lands on the figure that the first has just moved, or answers a warning unread.
    fn is_double_click(&self, view: &View, layout: &Layout, pointer: &Pointer) -> bool {
        let is_on_figure = layout.cell_at(pointer.at()) == Some(view.here());
        let would_act = match view.phase {
            Phase::Shift => !pointer.touch,
            Phase::Step => self.cursor.is_quick && !self.told.is_empty(),
        };
        self.since_move < DOUBLE_CLICK_MS && (is_on_figure && would_act || self.warned_of.is_some())
    }
}
