//! Ghost in the Swamp as a player sees, hears and handles it.

mod aids;
#[rustfmt::skip] // Each part of a drawing keeps to one line, however long its path.
mod art;
mod classic;
mod drawing;
mod effects;
mod figures;
mod fog;
mod gauges;
mod ground;
mod input;
mod layout;
mod music;
mod night;
mod palette;
mod picture;
mod pointing;
mod poster;
mod requests;
mod scenery;
mod shapes;
mod sounds;
mod tags;
mod travel;

use self::layout::Layout;
use self::picture::{EFFECT_MS, LIVELY_MS, MOVE_MS, Picture};
pub use self::poster::poster;
pub use self::requests::{Half, Request};
use self::tags::Tag;
use self::travel::Travel;
use super::action::Action;
use super::analysis::Analysis;
use super::map::Spot;
use super::modes::{Swamp, View};
use super::orientation::Orientation;
use super::pilot::Reason;
use super::rules::{Deed, Event, Input};
use super::words::board::BoardWords;
use super::words::{self, labels};
use crate::engine::control::{Control, Pointer, PointerPhase, Press};
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::engine::reader::{BoardAction, Reader};
use crate::engine::ui::square;
use crate::engine::{Advice, Redraw, Refusal, Regret, Reply, Screen};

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
    /// A losing or risky deed that has been asked for once.
    unconfirmed: Option<Deed>,
    /// The milliseconds until the warning about it can have been seen.
    unread_for: f64,
    /// A hint, a refusal or a warning, until the next move.
    note: Option<Note>,
    travel: Option<Travel>,
    /// The last step ended a travel early.
    has_halted: bool,
    /// The cell that a click would travel to.
    pointed_ground: Option<Spot>,
    /// The relic on offer that is singled out.
    chosen: usize,
    /// The `since` before which no press chooses a relic, because play was still running on.
    deaf_until: f64,
    /// How often those that you hold have been asked about, this turn.
    relics_read: usize,
    /// In a review: the deed that was played here, a better one, and why.
    review: Option<(Deed, Deed, Regret<Input>)>,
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
            // A double click, or a second look at the same place, is no change of mind.
            Control::Pointer(pointer)
                if self
                    .travel
                    .as_ref()
                    .is_some_and(|travel| layout.place(travel.goal).contains(pointer.at())) =>
            {
                None
            }
            // The board has moved on since the player looked, so this only stops the walk.
            Control::Press(Press { repeat: false, .. })
            | Control::Pointer(Pointer { phase: PointerPhase::Down, .. })
                if self.travel.take().is_some() =>
            {
                None
            }
            Control::Press(press) if self.reader.press(press, &board) => None,
            _ if !scene.view.offer.is_empty() => self.choose_relic(scene, control),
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

    fn speed(&self, _: &View) -> f64 {
        f64::from(self.travel.is_some())
    }

    fn tick(&mut self, view: &View) -> Option<Input> {
        self.travel.as_mut()?.tick(view, &self.analysis)
    }

    fn request(&mut self, scene: &mut Scene, Request::Half: Request) -> Result<Reply<Input>, Refusal> {
        Ok(Reply::answer(&Half::of(scene.view)))
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let Self { clock, moved_by_pointer, .. } = *self;
        let travel = self.travel.take();
        *self =
            Self { events: events.to_vec(), since: 0.0, clock, moved_by_pointer, ..Self::new(scene.view) };
        let is_short_of_goal = travel.as_ref().is_some_and(|travel| travel.goal != scene.view.you);
        self.travel = travel.and_then(|travel| travel.onward(scene.view, &self.analysis, events));
        self.has_halted = is_short_of_goal && self.travel.is_none() && scene.view.card.is_none();
        self.tell_turn(scene);
        scene.cues.extend(events.iter().filter_map(|event| sounds::of(event, scene.view)));
        scene.cues.extend(sounds::of_position(scene.view));
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(self.reader.announce(Note::refusal(refusal)));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        // A pilot must play on where nothing wins, but its move is no advice.
        let is_hopeless = advice.reason == Reason::NoWinLeft.to_string();
        self.focus = scene.view.deed(advice.input).ok().filter(|_| !is_hopeless);
        self.aiming = false;
        self.travel = None;
        let hint = if let Input::Pick(index) = advice.input {
            self.chosen = index.into();
            words::hints::relic(scene.view.offer[self.chosen], &advice.reason)
        } else {
            words::hints::note(self.focus, orientation(scene), advice.reason)
        };
        self.note = Some(self.reader.announce(hint));
        scene.cues.push(sounds::chime("a hint"));
    }

    fn reviewed(&mut self, scene: &mut Scene, played: Input, regret: Regret<Input>) {
        let (Ok(played), Ok(better)) = (scene.view.deed(played), scene.view.deed(regret.better.input)) else {
            return;
        };
        self.focus = Some(better);
        self.review = Some((played, better, regret));
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.tell_turn(scene);
        self.clock += elapsed.min(LIVELY_MS - self.since);
        self.since = LIVELY_MS.min(self.since + elapsed);
        self.unread_for = (self.unread_for - elapsed).max(0.0);
        let busy_for = if scene.view.outcome.is_some() { EFFECT_MS } else { MOVE_MS };
        match self.since {
            since if since < busy_for => Redraw::Busy,
            since if self.is_double_tap() || since < self.deaf_until || self.unread_for > 0.0 => {
                Redraw::Ambient
            }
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
            is_night: view.night.is_some(),
            layout: &layout,
            analysis: &self.analysis,
            events: &self.events,
            since: self.since,
            clock: self.clock,
            calm: frame.reduced_motion,
        };
        match &view.night {
            Some(night) => self.render_night(scene, &picture, night, to),
            None => self.render_classic(scene, &picture, to),
        }
        if let Some(goal) = self.travel.as_ref().map(|travel| travel.goal).or(self.pointed_ground) {
            picture.trail(to, goal);
        }
        if let Some((played, better, _)) = self.review {
            // One label is high in its cell and one low, since the two cells may be side by side, or the same.
            let is_better_above = layout.center(better.target).y < layout.center(played.target).y;
            let low = if is_better_above { 0.45 } else { -0.45 };
            for (deed, words, color, down) in [
                (played, labels::YOUR_MOVE, palette::RED, low),
                (better, labels::BETTER_MOVE, palette::SPIRIT, -low),
            ] {
                picture.ring(to, deed.target, color);
                picture.label(to, words, layout.center(deed.target) + layout.offset(0.0, down), color);
            }
        }
        self.reader.draw_cursor(to, &|cell| square(layout.center_of(cell), layout.cell));
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let orientation = orientation(scene);
        let mut panel = Panel {
            heading: words::panel::heading(view),
            status: words::panel::status(view, orientation),
            speech: Some(self.reader.speech()),
            ..Panel::default()
        };
        match &view.night {
            Some(night) => self.night_panel(scene, night, &mut panel),
            None => self.classic_panel(scene, &mut panel),
        }
        if let Some((played, better, regret)) = &self.review {
            panel.note = Some(words::hints::review(*played, *better, orientation, regret));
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

    /// While powers are armed, each has its tag, even one that a lesson would not put forward. A night has
    /// none, since its prices stand on their targets.
    fn tags(&self, view: &View, layout: &Layout) -> Vec<Tag> {
        let shows_all = self.aiming && view.night.is_none();
        tags::lay_out(view, if shows_all { &view.legal } else { &self.analysis.offered }, layout)
    }
}

fn orientation(scene: &Scene) -> Orientation {
    Layout::new(scene.frame, &scene.view.board).orientation
}
