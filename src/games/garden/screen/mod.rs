//! Crystal Garden as a player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod animation;
mod backdrop;
mod board;
mod cards;
mod cursor;
mod effects;
mod figures;
mod glass;
mod layout;
mod lesson;
mod music;
mod notes;
mod palette;
mod panes;
mod poster;
mod previews;
mod sounds;
mod strip;

use std::f64::consts::TAU;

use self::animation::Animation;
use self::board::Picture;
use self::cursor::{Cursor, Intent};
use self::layout::Layout;
use self::notes::Notes;
pub use self::poster::poster;
use super::action::Action;
use super::rules::{Breach, Event, Garden, Input, Outcome, Phase, Side, View};
use super::words::board::BoardWords;
use super::words::panel::Medium;
use super::words::{self, warnings};
use crate::engine::control::{Control, Pointer, PointerPhase, Press};
use crate::engine::grid::Cell;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::engine::reader::Reader;
use crate::engine::{Advice, NoRequest, Redraw, Refusal, Screen};

/// Portals and figures breathe for this long after a move, then all is still.
const BREATHING_MS: f64 = 3.0 * BREATH_MS;
const BREATH_MS: f64 = 1500.0;
/// A click this soon after a step is the second half of a double-click, and not a shift.
const DOUBLE_CLICK_MS: f64 = 300.0;

type Scene<'a> = crate::engine::Scene<'a, Garden, Notes>;

pub struct GardenScreen {
    animation: Animation,
    /// The game after the last step, from which the next step's events begin.
    latest: View,
    cursor: Cursor,
    /// A hint or a refusal, until the next move.
    note: Option<Note>,
    account: String,
    reader: Reader,
    hinted: Option<Input>,
    /// Milliseconds since the last move.
    since_move: f64,
}

impl Screen<Garden> for GardenScreen {
    const MUSIC: Option<&Composition> = Some(&music::MUSIC);

    type Notes = Notes;
    type Action = Action;
    type Request = NoRequest;

    fn new(view: &View) -> Self {
        Self {
            animation: Animation::new(view),
            latest: view.clone(),
            cursor: Cursor::new(view),
            note: None,
            account: String::new(),
            reader: Reader::new(BoardWords::of(view).turn(&[])),
            hinted: None,
            since_move: 0.0,
        }
    }

    fn remember(notes: &mut Notes, view: &View, _: &[Event]) {
        notes.advance_lesson(view);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let view = scene.view;
        let marked_row = self.cursor.row;
        let intent = match control {
            Control::Press(press) => self.press(scene, press),
            Control::Pointer(pointer) => self.point(scene, &pointer),
            Control::Release(_) => None,
        };
        if self.cursor.row != marked_row {
            scene.cues.push(sounds::marker());
            self.note.take_if(|note| note.kind == NoteKind::Refusal);
            if let Control::Press(_) = control {
                self.reader.say(BoardWords { view, marked_row: self.cursor.row }.marker());
            }
        }
        match intent? {
            Intent::Play(input) => Some(input),
            Intent::TooFar => {
                self.refused(scene, &Refusal::new(words::refusals::TOO_FAR));
                None
            }
        }
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let before = std::mem::replace(self, Self::new(scene.view)).latest;
        scene.notes.breach = Breach::find(&before, events, scene.view);
        self.account = words::panel::account(scene.view, events, Medium::Written);
        self.reader = Reader::new(BoardWords::of(scene.view).turn(events));
        if let Some(Outcome::Resigned(_)) = scene.view.outcome {
            scene.cues.push(sounds::defeat());
        } else {
            // Between two players the screen has changed hands, and the old notebook is not this side's.
            let notebook = if before.side == scene.view.side { before.notebook.clone() } else { None };
            self.animation.begin(View { notebook, side: scene.view.side, ..before }, events, scene.cues);
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(self.reader.announce(Note::refusal(refusal)));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.finish_animation(scene);
        if let Input::Shift(row) = advice.input {
            self.cursor.mark(row);
        }
        self.note = Some(self.reader.announce(words::hints::note(scene.view, advice.reason)));
        self.hinted = Some(advice.input);
        self.since_move = self.since_move.min(BREATH_MS);
        scene.cues.push(sounds::hint());
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.animation.advance(elapsed, scene.view, scene.cues);
        self.since_move = BREATHING_MS.min(self.since_move + elapsed);
        let lively_for = if scene.frame.reduced_motion { DOUBLE_CLICK_MS } else { BREATHING_MS };
        if self.animation.is_busy() {
            Redraw::Busy
        } else if self.since_move < lively_for {
            Redraw::Ambient
        } else {
            Redraw::Still
        }
    }

    /// It follows the picture, so as not to give away how a move comes out.
    fn mood(&self, _: &View) -> Mood {
        music::mood(&self.animation.shown)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let shown = &self.animation.shown;
        let frame = scene.frame;
        let layout = Layout::new(frame, shown.tuning.size);
        let calm = frame.reduced_motion;
        let breath = 0.5 - 0.5 * (TAU * self.since_move / BREATH_MS).cos();
        let picture = Picture {
            view: shown,
            layout: &layout,
            numerals: frame.shows("numerals"),
            // With reduced motion each event still has its moment, but nothing travels.
            moving: self.animation.now().map(|(event, progress)| (event, if calm { 1.0 } else { progress })),
            pulse: if calm { 0.0 } else { breath },
        };
        let choosing = (picture.moving.is_none() && shown.outcome.is_none()).then_some(shown.phase);
        let shifted = self.after_marked_shift(shown).filter(|_| choosing.is_some() && self.cursor.previewing);
        let preview = Picture { view: shifted.as_ref().unwrap_or(shown), ..picture };

        picture.backdrop(to, frame);
        match layout.strip {
            Some(strip) => picture.strip(to, strip, preview.view),
            None => picture.cards(to, preview.view),
        }
        preview.panes(to);
        if choosing == Some(Phase::Shift) {
            picture.marker(to, self.cursor.row, shifted.is_some());
        }
        picture.portals(to);
        picture.figures(to);
        picture.candidates(to);
        picture.effects(to, calm);
        let offers_ride = || self.offers_shift(shown) && self.cursor.row == shown.here().y;
        match choosing {
            Some(Phase::Step) => picture.steps(to, self.cursor.hover, self.hinted),
            Some(Phase::Shift) if offers_ride() => picture.ride(to),
            _ => {}
        }
        if choosing == Some(Phase::Shift) && !shown.two_players {
            preview.foe_reply(to);
        }
        self.reader.draw_cursor(to, &|cell| layout.square(cell));
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let mut speech = self.reader.speech();
        if let Some(lesson) = scene.notes.lesson().filter(|_| speech.serial == 0) {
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
        Panel {
            phases: words::panel::phases(view),
            prompt: words::panel::prompt(view, self.cursor.row, scene.frame.touch),
            aim: words::panel::aim(view, Medium::Written),
            note: self.reader.note().or(self.note.clone()).or_else(|| self.position_note(scene)),
            buttons: words::panel::buttons(view, self.cursor.row, self.offers_shift(view)),
            questions: words::panel::questions(view),
            ..base
        }
    }
}

impl GardenScreen {
    fn finish_animation(&mut self, scene: &mut Scene) {
        self.animation.advance(f64::INFINITY, scene.view, scene.cues);
    }

    fn press(&mut self, scene: &mut Scene, press: Press<Action>) -> Option<Intent> {
        let view = scene.view;
        if !press.repeat {
            self.finish_animation(scene);
        }
        let was_read = self.reader.press(press, &BoardWords { view, marked_row: self.cursor.row });
        if was_read || view.outcome.is_some() {
            return None;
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
        if view.outcome.is_some() || (is_down && self.is_double_click(view, pointer)) {
            return None;
        }
        self.cursor.point(view, &Layout::new(scene.frame, view.tuning.size), pointer)
    }

    /// The most pressing thing to say about the position.
    fn position_note(&self, scene: &Scene) -> Option<Note> {
        let view = scene.view;
        let shifted = self.after_marked_shift(view);
        let previewed = shifted.as_ref().filter(|_| self.cursor.previewing);
        let warning = match previewed {
            Some(previewed) => warnings::after_shift(previewed),
            None => warnings::as_it_stands(view)
                .or_else(|| warnings::after_offered_shift(view, shifted.as_ref()?)),
        };
        warning
            .or_else(|| scene.notes.lesson().map(Note::lesson))
            .or_else(|| warnings::after_slide(previewed.unwrap_or(view)))
            .or_else(|| (!self.account.is_empty()).then(|| Note::account(&self.account)))
    }

    fn is_double_click(&self, view: &View, pointer: &Pointer) -> bool {
        let on_the_figure = self.cursor.hover.is_none_or(|cell| cell == view.here());
        !pointer.touch && view.phase == Phase::Shift && self.since_move < DOUBLE_CLICK_MS && on_the_figure
    }

    /// Whether shifting the marked row is the move to put forward, rather than skipping.
    fn offers_shift(&self, view: &View) -> bool {
        let Some(shifted) = self.after_marked_shift(view) else { return false };
        let endangers =
            view.mover == Side::Keeper && !view.keeper_is_in_danger() && shifted.keeper_is_in_danger();
        let is_unwise = self.hinted == Some(Input::Skip) || endangers || leads_astray(view, &shifted);
        self.cursor.previewing || !is_unwise
    }

    /// The game as shifting the marked row would leave it.
    fn after_marked_shift(&self, view: &View) -> Option<View> {
        let row = self.cursor.row;
        (view.phase == Phase::Shift && !view.is_held(row)).then(|| view.after_shift(row))
    }
}

/// Whether a shift would carry the mover away from the next corner, or else from the nearest ring.
fn leads_astray(view: &View, shifted: &View) -> bool {
    let rings = view.rings().iter().copied();
    let goals = view.next_corner(view.mover).into_iter().chain(rings);
    let way_from = |cell: Cell| goals.clone().map(|goal| goal.steps_to(cell)).min();
    way_from(shifted.here()) > way_from(view.here())
}
