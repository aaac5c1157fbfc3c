//! Ghost in the Swamp as a player sees, hears and handles it.

mod aids;
#[rustfmt::skip] // Each part of a drawing keeps to one line, however long its path.
mod art;
mod drawing;
mod effects;
mod figures;
mod fog;
mod gauges;
mod ground;
mod input;
mod layout;
mod music;
mod palette;
mod picture;
mod pointing;
mod poster;
mod requests;
mod scenery;
mod shapes;
mod sounds;
mod tags;

use self::layout::Layout;
use self::picture::{EFFECT_MS, LIVELY_MS, MOVE_MS, Picture};
pub use self::poster::poster;
pub use self::requests::{Half, Request};
use self::tags::Tag;
use super::action::Action;
use super::analysis::Analysis;
use super::map::Spot;
use super::orientation::Orientation;
use super::rules::{Deed, Event, Input, Outcome, Swamp, View};
use super::words::board::BoardWords;
use super::words::{self, notes};
use crate::engine::control::Control;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::engine::reader::{BoardAction, Reader};
use crate::engine::ui::square;
use crate::engine::{Advice, Redraw, Refusal, Reply, Screen};

/// A tap this soon after a move by pointer is the second half of a double tap, and aimed at no new tag.
const DOUBLE_TAP_MS: f64 = 300.0;

type Scene<'a> = crate::engine::Scene<'a, Swamp, ()>;

#[derive(Default)]
pub struct SwampScreen {
    analysis: Analysis,
    events: Vec<Event>,
    /// In milliseconds, as in `Picture`.
    since: f64,
    clock: f64,
    /// The next direction means a power.
    aiming: bool,
    /// What the pointer or a hint singles out.
    focus: Option<Deed>,
    hovered: Option<Spot>,
    /// The thing that the last tap read about.
    tapped: Option<Spot>,
    /// The last move was asked for by pointer.
    moved_by_pointer: bool,
    /// A losing deed that has been asked for once.
    unconfirmed: Option<Deed>,
    /// A hint, a refusal or a warning, until the next move.
    note: Option<Note>,
    reader: Reader,
}

impl Screen<Swamp> for SwampScreen {
    const MUSIC: Option<&Composition> = Some(&music::MUSIC);

    type Notes = ();
    type Action = Action;
    type Request = Request;

    fn new(view: &View) -> Self {
        Self { analysis: Analysis::new(view), since: EFFECT_MS, ..Self::default() }
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let layout = Layout::new(scene.frame, &scene.view.board);
        let playing = self.is_playing(scene.view);
        let board =
            BoardWords { view: scene.view, orientation: layout.orientation, analysis: &self.analysis };
        match control {
            Control::Press(press) if self.reader.press(press, &board) => None,
            Control::Press(press) if !playing && press.repeat => None,
            Control::Press(press) if !playing => {
                // Any key skips the rest of the last effect, and any but a direction goes on.
                self.since = self.since.max(EFFECT_MS);
                let goes_on = press.action.direction().is_none() && scene.view.next_lesson().is_some();
                goes_on.then_some(Input::Next)
            }
            Control::Press(press) => self.press(scene, press),
            Control::Pointer(pointer) if playing => self.point(scene, &layout, &pointer),
            _ => None,
        }
    }

    fn request(&mut self, scene: &mut Scene, Request::Half: Request) -> Result<Reply<Input>, Refusal> {
        Ok(Reply::answer(&Half::of(scene.view)))
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let Self { clock, moved_by_pointer, .. } = *self;
        *self =
            Self { events: events.to_vec(), since: 0.0, clock, moved_by_pointer, ..Self::new(scene.view) };
        self.tell_turn(scene);
        scene.cues.extend(events.iter().filter_map(|event| sounds::of(event, scene.view)));
        scene.cues.extend(sounds::of_position(scene.view));
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(self.reader.announce(Note::refusal(refusal)));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        self.focus = scene.view.deed(advice.input).ok();
        self.aiming = false;
        let hint = words::hints::note(self.focus, orientation(scene), advice.reason);
        self.note = Some(self.reader.announce(hint));
        scene.cues.push(sounds::chime("a hint"));
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.tell_turn(scene);
        self.clock += elapsed.min(LIVELY_MS - self.since);
        self.since = LIVELY_MS.min(self.since + elapsed);
        let busy_for = if scene.view.outcome.is_some() { EFFECT_MS } else { MOVE_MS };
        match self.since {
            since if since < busy_for => Redraw::Busy,
            _ if self.is_double_tap() => Redraw::Ambient,
            since if since < LIVELY_MS && !scene.frame.reduced_motion => Redraw::Ambient,
            _ => Redraw::Still,
        }
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let view = scene.view;
        let frame = scene.frame;
        let layout = Layout::new(frame, &view.board);
        let picture = Picture {
            world: view,
            layout: &layout,
            analysis: &self.analysis,
            events: &self.events,
            since: self.since,
            clock: self.clock,
            calm: frame.reduced_motion,
        };
        let tags = self.tags(view, &layout);

        scenery::draw(to, &layout, view, frame.ratio);
        scenery::sailing_range(to, &layout, view, &self.analysis.reach);
        scenery::harbors(to, &layout, view);
        gauges::draw(to, &layout, view);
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
            for sign in tags::closure_signs(view, &layout) {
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
        picture.outcome(to);
        tags.iter().for_each(|tag| picture.tag(to, tag, self.aiming || self.focus == Some(tag.deed)));
        self.reader.draw_cursor(to, &|cell| square(layout.center_of(cell), layout.cell));
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let touch = scene.frame.touch;
        let layout = Layout::new(scene.frame, &view.board);
        let orientation = layout.orientation;
        let mut panel = Panel {
            heading: words::panel::heading(view),
            status: words::panel::status(view, orientation),
            speech: Some(self.reader.speech()),
            ending: words::ending::of(view).filter(|_| self.since >= EFFECT_MS),
            ..Panel::default()
        };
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
        Panel { note: self.reader.note().or(panel.note), ..panel }
    }
}

impl SwampScreen {
    /// Once a turn. It waits for a frame, which tells whether the board is turned on its side.
    fn tell_turn(&mut self, scene: &Scene) {
        if self.reader.is_new() {
            self.reader = Reader::new(self.board_words(scene).turn(&self.events));
        }
    }

    fn board_words<'a>(&'a self, scene: &'a Scene) -> BoardWords<'a> {
        BoardWords { view: scene.view, orientation: orientation(scene), analysis: &self.analysis }
    }

    fn is_playing(&self, view: &View) -> bool {
        view.outcome.is_none() && !self.analysis.dead_end
    }

    fn is_double_tap(&self) -> bool {
        self.moved_by_pointer && self.since < DOUBLE_TAP_MS
    }

    /// While powers are armed, each has its tag, even one that a lesson would not put forward.
    fn tags(&self, view: &View, layout: &Layout) -> Vec<Tag> {
        tags::lay_out(view, if self.aiming { &view.legal } else { &self.analysis.offered }, layout)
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
            .or_else(|| view.is_opening().then(notes::quest))
    }
}

fn orientation(scene: &Scene) -> Orientation {
    Layout::new(scene.frame, &scene.view.board).orientation
}
