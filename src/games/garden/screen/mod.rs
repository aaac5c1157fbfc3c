//! Crystal Garden as a player sees, hears and handles it.

mod backdrop;
mod board;
mod cards;
mod cursor;
mod effects;
mod figures;
mod glass;
mod layout;
mod lesson;
mod notes;
mod opening;
mod palette;
mod panes;
mod playback;
mod poster;
mod previews;
mod reading;
pub(super) mod sounds;
mod strip;
mod words;

pub use self::poster::poster;

use self::board::Picture;
use self::cursor::{Cursor, Intent};
use self::layout::Layout;
use self::notes::Notes;
use self::opening::Opening;
use self::playback::Playback;
use self::reading::Reading;
use super::action::Action;
use super::rules::{Event, Garden, Input, Outcome, Phase, Side, View};
use crate::engine::control::{Control, Pointer, PointerPhase};
use crate::engine::grid::Cell;
use crate::engine::paint::Painter;
use crate::engine::panel::{self, Note, NoteKind, Panel};
use crate::engine::reader::Reader;
use crate::engine::{Advice, NoRequest, Redraw, Refusal, Screen};

/// Portals and figures breathe for this many milliseconds after a move, then all is still.
const BREATHING: f64 = 3.0 * BREATH;
const BREATH: f64 = 1500.0;
/// A click this soon after a step is the second half of a double-click, and not a shift.
const DOUBLE_CLICK: f64 = 300.0;

type Scene<'a> = crate::engine::Scene<'a, Garden, Notes>;

pub struct GardenScreen {
    playback: Playback,
    /// The game after the last step, from which the next step's events begin.
    latest: View,
    cursor: Cursor,
    /// A hint or a refusal, until the next move.
    note: Option<Note>,
    account: String,
    reader: Reader,
    hinted: Option<Input>,
    /// Milliseconds since the last move.
    rest: f64,
}

impl Screen<Garden> for GardenScreen {
    type Notes = Notes;
    type Action = Action;
    type Request = NoRequest;

    fn new(view: &View) -> Self {
        Self {
            playback: Playback::new(view),
            latest: view.clone(),
            cursor: Cursor::new(view),
            note: None,
            account: String::new(),
            reader: Reader::new(Reading::of(view).turn(&[])),
            hinted: None,
            rest: 0.0,
        }
    }

    fn remember(notes: &mut Notes, view: &View, _: &[Event]) {
        notes.advance_lesson(view);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let (view, marked) = (scene.view, self.cursor.row);
        let deliberate = match control {
            Control::Press(press) => !press.repeat,
            Control::Pointer(pointer) => pointer.phase == PointerPhase::Down,
            Control::Release(_) => false,
        };
        if deliberate {
            self.playback.advance(f64::INFINITY, view, scene.cues);
        }
        match control {
            Control::Press(press) if self.reader.press(press, &Reading { view, marked_row: marked }) => {
                return None;
            }
            Control::Pointer(_) if deliberate => self.reader.put_away(),
            _ => {}
        }
        let intent = match control {
            _ if view.outcome.is_some() => None,
            Control::Pointer(pointer) if deliberate && self.is_double_click(view, &pointer) => None,
            Control::Press(press) => self.cursor.press(view, press),
            Control::Pointer(pointer) => {
                self.cursor.point(view, &Layout::new(scene.frame, view.tuning.size), &pointer)
            }
            Control::Release(_) => None,
        };
        if self.cursor.row != marked {
            scene.cues.push(sounds::marker());
            self.note.take_if(|note| note.kind == NoteKind::Refusal);
        }
        if self.cursor.row != marked && matches!(control, Control::Press(_)) {
            self.reader.say(Reading { view, marked_row: self.cursor.row }.marker());
        }
        match intent? {
            Intent::Play(input) => Some(input),
            Intent::TooFar => {
                self.refused(scene, &Refusal::new("Step to a square beside you, or pick yourself to stay."));
                None
            }
        }
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let before = std::mem::replace(self, Self::new(scene.view)).latest;
        scene.notes.opening = Opening::find(&before, events, scene.view);
        self.account = words::account(scene.view, events, None);
        self.reader = Reader::new(Reading::of(scene.view).turn(events));
        if let Some(Outcome::Resigned(_)) = scene.view.outcome {
            scene.cues.push(sounds::lament());
        } else {
            // Between two players the screen has changed hands, and the old notebook is not this side's.
            let notebook = if before.side == scene.view.side { before.notebook.clone() } else { None };
            self.playback.begin(View { notebook, side: scene.view.side, ..before }, events, scene.cues);
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(Note::new(NoteKind::Refusal, refusal.to_string()));
        self.reader.say(refusal.to_string());
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.playback.advance(f64::INFINITY, scene.view, scene.cues);
        if let Input::Shift(row) = advice.input {
            self.cursor.mark(row);
        }
        let danger = words::warning(scene.view).map_or("", |_| " Beware: the Rogue may come this turn.");
        let hint = format!("{}{danger}", advice.reason);
        self.reader.say(hint.clone());
        self.note = Some(Note::new(NoteKind::Hint, hint));
        (self.hinted, self.rest) = (Some(advice.input), self.rest.min(BREATH));
        scene.cues.push(sounds::hint());
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.playback.advance(elapsed, scene.view, scene.cues);
        self.rest = BREATHING.min(self.rest + elapsed);
        let restless = if scene.frame.reduced_motion { DOUBLE_CLICK } else { BREATHING };
        match self.playback.is_busy() {
            true => Redraw::Busy,
            false if self.rest < restless => Redraw::Ambient,
            false => Redraw::Still,
        }
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let (shown, frame) = (&self.playback.shown, scene.frame);
        let layout = Layout::new(frame, shown.tuning.size);
        let calm = frame.reduced_motion;
        let picture = Picture {
            view: shown,
            layout: &layout,
            numerals: frame.shows("numerals"),
            // With reduced motion each event still has its moment, but nothing travels.
            moving: self.playback.now().map(|(event, progress)| (event, if calm { 1.0 } else { progress })),
            pulse: if calm { 0.0 } else { 0.5 - 0.5 * (std::f64::consts::TAU * self.rest / BREATH).cos() },
        };
        let choosing = (picture.moving.is_none() && shown.outcome.is_none()).then_some(shown.phase);
        let shifted = self.after_marked_shift(shown).filter(|_| choosing.is_some() && self.cursor.previewing);
        let preview = Picture { view: shifted.as_ref().unwrap_or(shown), ..picture };

        picture.backdrop(to, frame);
        match layout.strip {
            Some(strip) => picture.strip(to, strip, preview.view),
            None => picture.cards(to, &preview),
        }
        preview.panes(to);
        if choosing == Some(Phase::Shift) {
            picture.marker(to, self.cursor.row, shifted.is_some());
        }
        picture.portals(to);
        picture.figures(to);
        picture.candidates(to);
        picture.effects(to, calm);
        match choosing {
            Some(Phase::Step) => picture.steps(to, self.cursor.hover, self.hinted),
            Some(Phase::Shift)
                if self.offers_shift(shown) && self.cursor.row == shown.figure(shown.mover).at.y =>
            {
                picture.ride(to)
            }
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
            heading: words::heading(view),
            status: words::status(view),
            speech: Some(speech),
            ..Panel::default()
        };
        if view.outcome.is_some() {
            let ending = words::ending(view, scene.notes.opening).filter(|_| !self.playback.is_busy());
            return Panel { ending, ..base };
        }
        let lesson = || scene.notes.lesson().map(|text| Note::new(NoteKind::Lesson, text));
        let shifted = self.after_marked_shift(view);
        let previewed = shifted.as_ref().filter(|_| self.cursor.previewing);
        let warning = || match previewed {
            Some(previewed) => words::shift_warning(previewed),
            None => words::warning(view).or_else(|| words::ride_warning(view, shifted.as_ref()?)),
        };
        let slide_warning = || words::slide_warning(previewed.unwrap_or(view));
        let account = || (!self.account.is_empty()).then(|| Note::new(NoteKind::Account, &self.account));
        let phase = |(label, phase)| panel::Phase { label, current: view.phase == phase };
        Panel {
            phases: [("Step", Phase::Step), ("Shift", Phase::Shift)].map(phase).into(),
            prompt: words::prompt(view, self.cursor.row, scene.frame.touch),
            aim: words::aim(view),
            note: self
                .reader
                .note()
                .or(self.note.clone())
                .or_else(warning)
                .or_else(lesson)
                .or_else(slide_warning)
                .or_else(account),
            buttons: words::buttons(view, self.cursor.row, self.offers_shift(view)),
            questions: words::questions(view),
            ..base
        }
    }
}

impl GardenScreen {
    fn is_double_click(&self, view: &View, pointer: &Pointer) -> bool {
        let on_the_figure = self.cursor.hover.is_none_or(|cell| cell == view.figure(view.mover).at);
        !pointer.touch && view.phase == Phase::Shift && self.rest < DOUBLE_CLICK && on_the_figure
    }

    /// Whether shifting the marked row is the move to put forward, rather than skipping.
    fn offers_shift(&self, view: &View) -> bool {
        let Some(shifted) = self.after_marked_shift(view) else { return false };
        let endangers = || {
            view.mover == Side::Keeper && words::warning(view).is_none() && words::warning(&shifted).is_some()
        };
        self.cursor.previewing
            || !(self.hinted == Some(Input::Skip) || endangers() || leads_astray(view, &shifted))
    }

    /// The game as shifting the marked row would leave it.
    fn after_marked_shift(&self, view: &View) -> Option<View> {
        (view.phase == Phase::Shift && !view.is_held(self.cursor.row)).then(|| {
            let mut shifted = view.clone();
            shifted.imagine_shift(self.cursor.row);
            shifted
        })
    }
}

/// Whether a shift would carry the mover away from the next corner, or else from the nearest ring.
fn leads_astray(view: &View, shifted: &View) -> bool {
    let figure = view.figure(view.mover);
    let rings = view.notebook.iter().flat_map(|notebook| notebook.candidates.iter().copied());
    let goals = figure.next_corner(view.mover, &view.board).into_iter().chain(rings);
    let way_from = |cell: Cell| goals.clone().map(|goal| goal.steps_to(cell)).min();
    way_from(shifted.figure(view.mover).at) > way_from(figure.at)
}
