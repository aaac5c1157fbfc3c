//! Crystal Garden as a player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod animation;
mod backdrop;
mod bloom;
mod board;
mod cards;
mod characters;
mod choosing;
mod cursor;
mod drawing;
mod effects;
mod figures;
mod gesture;
mod glass;
mod handling;
mod layout;
mod lesson;
mod music;
mod notes;
mod omens;
mod palette;
mod panes;
mod poster;
mod previews;
mod quick;
mod sounds;
mod strip;
pub mod switches;

use std::borrow::Cow;

use self::animation::Animation;
use self::cursor::Cursor;
use self::notes::Notes;
pub use self::poster::poster;
use self::quick::Wish;
use super::action::Action;
use super::rules::{Breach, Clue, Event, Garden, Input, Notebook, Outcome, Phase, Side, View};
use super::words;
use super::words::board::BoardWords;
use crate::engine::control::Control;
use crate::engine::grid::Cell;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::engine::reader::Reader;
use crate::engine::{Advice, Frame, NoRequest, Redraw, Refusal, Regret, Screen};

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
    /// What has happened since the player last chose.
    told: Vec<Event>,
    reader: Reader,
    hinted: Option<Input>,
    /// In a review, the move that was played.
    mistake: Option<Input>,
    /// A move that loses at once, and that has been asked for once.
    warned_of: Option<Input>,
    /// In a duel, the row that the other side has just shifted.
    last_shift: Option<(Side, i32)>,
    /// The garden's level of bloom before the last step, and after it.
    bloom: [i32; 2],
    /// For the input that this screen has just given.
    sent: Sent,
    /// The rest of a quick turn.
    follow_up: Option<Input>,
    /// Milliseconds since the last move.
    since_move: f64,
}

/// How an input came about, which decides how it is shown and what follows it.
#[derive(Clone, Copy)]
enum Sent {
    Plainly,
    /// A step, with what was asked of the shift.
    Quickly(Wish),
    AsFollowUp,
    /// A shift, of a row that the finger had already moved by this share of a square.
    Dragged(f64),
}

/// The view as the player has chosen to see it. With the notebook hidden, it knows only the clue that is on show.
fn as_seen<'a>(view: &'a View, frame: &Frame) -> Cow<'a, View> {
    match &view.notebook {
        Some(Notebook { clue, .. }) if frame.shows(switches::NO_NOTEBOOK) => {
            let fits = |&cell: &Cell| Clue::about(cell, view.figure(view.side).at, &view.board) == *clue;
            let notebook = Some(Notebook { clue: *clue, candidates: Vec::new() });
            Cow::Owned(View { notebook, targets: view.board.cells().filter(fits).collect(), ..view.clone() })
        }
        _ => Cow::Borrowed(view),
    }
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
            told: Vec::new(),
            reader: Reader::default(),
            hinted: None,
            mistake: None,
            warned_of: None,
            last_shift: None,
            bloom: [bloom::level(view); 2],
            sent: Sent::Plainly,
            follow_up: None,
            since_move: 0.0,
        }
    }

    fn remember(notes: &mut Notes, view: &View, _: &[Event]) {
        notes.advance_lesson(view);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        self.handle(scene, control)
    }

    fn follow_up(&mut self) -> Option<Input> {
        let input = self.follow_up.take()?;
        self.sent = Sent::AsFollowUp;
        Some(input)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        let Self { latest: before, animation, sent, told, bloom: [_, bloom], .. } =
            std::mem::replace(self, Self::new(view));
        // In a room, the other side's shift is told and shown with its step.
        let sent = if before.is_waiting() && before.phase == Phase::Shift { Sent::AsFollowUp } else { sent };
        let is_new_turn = view.turn != before.turn || view.outcome.is_some();
        self.bloom = [bloom, if is_new_turn { bloom::level(view) } else { bloom }];
        scene.notes.breach = Breach::find(&before, events, view);
        // Nobody has had time to read of a quick turn's step, so it is told again with the rest.
        self.told = [if let Sent::AsFollowUp = sent { &told[..] } else { &[] }, events].concat();
        self.reader = Reader::new(BoardWords::of(&as_seen(view, scene.frame)).turn(&self.told));
        self.last_shift = events.iter().find_map(|event| match *event {
            Event::Shifted { side, row } if view.duel.is_some() && side != view.mover => Some((side, row)),
            _ => None,
        });
        if let Some(Outcome::Resigned(loser)) = view.outcome {
            let is_won = view.is_you(loser.other());
            return scene.cues.push(if is_won {
                sounds::finale(loser.other(), view)
            } else {
                sounds::defeat()
            });
        }
        // Between two players the screen has changed hands, and the old notebook is not this side's.
        let is_same_side = before.side == view.side;
        let notebook = if is_same_side { before.notebook.clone() } else { None };
        match sent {
            Sent::AsFollowUp if animation.is_busy() && is_same_side => {
                self.animation = animation.followed_by(events)
            }
            _ => self.animation.begin(View { notebook, side: view.side, ..before }, events, scene.cues),
        }
        match sent {
            Sent::Dragged(share) => self.animation.skip_to(share),
            Sent::Quickly(wish) => {
                // A lesson's prompt must not be passed over unread.
                let is_teaching = view.lesson && scene.notes.lesson(view).is_some();
                self.follow_up = wish.granted(&as_seen(view, scene.frame)).filter(|_| !is_teaching);
                wish.row().into_iter().for_each(|row| self.cursor.mark(row));
            }
            Sent::Plainly | Sent::AsFollowUp => {}
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.sent = Sent::Plainly;
        self.note = Some(self.reader.announce(Note::refusal(refusal)));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.show_advice(scene, advice.input, words::hints::note(scene.view, advice.reason));
        // The hint's shift must not be skipped for the player.
        self.cursor.wish = Wish::Choose;
        scene.cues.push(sounds::hint());
    }

    fn reviewed(&mut self, scene: &mut Scene, played: Input, regret: Regret<Input>) {
        self.show_advice(scene, regret.better.input, words::hints::review(scene.view, played, &regret));
        self.mistake = Some(played);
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
        self.draw(scene, to);
    }

    fn panel(&self, scene: &Scene) -> Panel {
        self.make_panel(scene)
    }
}

impl GardenScreen {
    fn finish_animation(&mut self, scene: &mut Scene) {
        self.animation.advance(f64::INFINITY, scene.view, scene.cues);
    }

    fn show_advice(&mut self, scene: &mut Scene, input: Input, note: Note) {
        self.finish_animation(scene);
        self.start_reader(scene);
        if let Input::Shift(row) = input {
            self.cursor.mark(row);
        }
        self.note = Some(self.reader.announce(note));
        self.hinted = Some(input);
        self.since_move = self.since_move.min(BREATH_MS);
    }

    /// A new screen has had no frame to tell it whether the notebook is hidden, so its reader starts here.
    fn start_reader(&mut self, scene: &Scene) {
        if self.reader.is_new() {
            self.reader = Reader::new(BoardWords::of(&as_seen(scene.view, scene.frame)).turn(&[]));
        }
    }
}
