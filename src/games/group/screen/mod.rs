//! Group Puzzle as a player sees, hears and handles it. The editor's form is in www/parts/group.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod crowd;
pub(super) mod drawing;
mod effects;
mod input;
mod lens;
pub(super) mod machinery;
pub(super) mod machines;
pub(super) mod music;
mod notes;
mod poster;
mod requests;
pub(super) mod sheet;
pub(super) mod sounds;
mod trails;

use kurbo::Point;

pub(super) use self::effects::Effects;
use self::lens::Lens;
use self::notes::Notes;
pub use self::poster::poster;
use self::requests::ScreenStatus;
pub use self::requests::{Progress, Request, Review, Setting};
use self::sheet::{CHALK, Sheet};
use self::trails::Trails;
use super::action::Action;
use super::review::Coaching;
use super::rules::{Event, GoalState, GroupGame, Input, UnitView, View};
use super::words;
use crate::engine::control::Control;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::engine::{Advice, Redraw, Refusal, Reply, Screen};

const SPEEDS: [(f64, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const USUAL_SPEED: usize = 2;
/// How long the deciding moment is left in view before its dialog opens.
const ENDING_WAIT_MS: f64 = 700.0;
/// The least time between two of the crowd's sounds.
const SOUND_GAP_MS: f64 = 70.0;
const NOTE_TICKS: u32 = 600;

type Scene<'a> = crate::engine::Scene<'a, GroupGame, Notes>;

#[derive(Default)]
pub struct GroupScreen {
    speed: usize,
    held: bool,
    /// Single ticks asked for and not yet run.
    ticks_owed: u32,
    /// The run waits on its Victory or Defeat.
    waits_on_ending: bool,
    ending_wait: f64,
    /// Ticks for which the note has been up.
    note_age: u32,
    runs: u32,
    inspected: Option<u32>,
    lens: Lens,
    units_a_tick_ago: Vec<UnitView>,
    units_now: Vec<UnitView>,
    trails: Trails,
    effects: Effects,
    sound_wait: f64,
    note: Option<Note>,
}

impl Screen<GroupGame> for GroupScreen {
    const MUSIC: Option<&Composition> = Some(&music::MUSIC);

    type Notes = Notes;
    type Action = Action;
    type Request = Request;

    fn new(_: &View) -> Self {
        Self { speed: USUAL_SPEED, ..Self::default() }
    }

    fn remember(notes: &mut Notes, view: &View, events: &[Event]) {
        notes.follow(view, events);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        match control {
            Control::Press(press) if !press.repeat || press.action == Action::Tick => {
                self.press(scene, press.action)
            }
            Control::Pointer(pointer) => {
                self.point(scene, &pointer);
                None
            }
            _ => None,
        }
    }

    fn speed(&self, view: &View) -> f64 {
        if view.program.is_none() || view.over || self.waits_on_ending {
            0.0
        } else if self.held {
            f64::from(self.ticks_owed.min(1))
        } else {
            SPEEDS[self.speed].0
        }
    }

    fn tick(&mut self, _: &View) -> Option<Input> {
        self.ticks_owed = self.ticks_owed.saturating_sub(1);
        None
    }

    fn request(&mut self, scene: &mut Scene, request: Request) -> Result<Reply<Input>, Refusal> {
        if matches!(request, Request::Edit(_) | Request::GroupSize(_)) {
            self.note = None;
            scene.cues.push(sounds::click());
        }
        let view = scene.view;
        if matches!(request, Request::Zoom) {
            let start = view.level.spawners.first().map(|spawner| spawner.at.point());
            self.zoom(view.units.first().map(UnitView::at).or(start).unwrap_or_default());
        }
        let status = ScreenStatus {
            runs: self.runs,
            inspected: self.inspected_unit(view).map(|unit| words::inspector::report(view, unit)),
            close_up: Lens::helps(&whole_sheet(scene)).then_some(self.lens.is_close_up),
        };
        scene.notes.answer(request, view, status)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        if matches!(events, [Event::Started | Event::Stopped]) {
            let trails = std::mem::take(&mut self.trails);
            let runs = self.runs + u32::from(view.program.is_some());
            *self = Self { speed: self.speed, inspected: self.inspected, trails, runs, ..Self::default() };
        }
        std::mem::swap(&mut self.units_a_tick_ago, &mut self.units_now);
        self.units_now.clone_from(&view.units);
        let before = self.note.clone();
        for event in events {
            self.show(scene, event);
        }
        self.note_age = if self.note.is_some() && self.note == before { self.note_age + 1 } else { 0 };
        self.note.take_if(|_| self.note_age > NOTE_TICKS);
        if view.program.is_some() {
            self.trails.follow(view);
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(Note::refusal(refusal));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        scene.notes.hints = scene.notes.hints.max(1);
        self.note = Some(Note::hint(advice.reason));
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.sound_wait = (self.sound_wait - elapsed).max(0.0);
        self.ending_wait = (self.ending_wait - elapsed).max(0.0);
        // A run that is resumed at its Victory waits there too.
        self.waits_on_ending = scene.view.goals[0] != GoalState::Open && !scene.notes.continued;
        let motion = if scene.frame.reduced_motion { f64::INFINITY } else { elapsed };
        let lively = self.effects.advance(motion);
        let zooming = self.lens.animate(motion);
        if let Some(unit) = self.inspected_unit(scene.view) {
            self.lens.focus = crowd::between(&self.units_a_tick_ago, unit, self.blend(scene)).at();
        }
        if lively || zooming || self.ending_wait > 0.0 { Redraw::Busy } else { Redraw::Still }
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let view = scene.view;
        let (sheet, layer) = self.lens.look(scene.frame.bounds(), view.level.view);
        let sheet = lettered(scene, sheet);
        to.within(layer, |to| self.draw_level(scene, to, &sheet));
        if view.program.is_some() {
            let clock = words::signs::clock(view, (!self.held).then_some(SPEEDS[self.speed].1));
            let sheet = whole_sheet(scene);
            let corner = Point::new(sheet.bounds.x1, sheet.bounds.y1 - sheet.lettering(CHALK).size);
            machines::tag(to, &sheet, &clock, corner, CHALK);
        }
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let notes = &*scene.notes;
        let lesson = Coaching::of(&notes.draft, view).map(words::editor::coaching).map(Note::lesson);
        let inspected =
            self.inspected_unit(view).map(|unit| words::inspector::report(view, unit).to_string());
        Panel {
            heading: words::panel::heading(view),
            aim: view.level.brief.clone(),
            prompt: words::panel::prompt(view, &notes.draft, scene.frame.touch, inspected.is_some()).into(),
            note: self.note.clone().filter(|_| !view.over).or(lesson),
            status: format!("{} {}", words::panel::status(view), inspected.unwrap_or_default()),
            buttons: words::panel::buttons(view, self.held),
            ending: words::ending::of(view).filter(|_| self.ending_wait == 0.0 && !notes.continued),
            ..Panel::default()
        }
    }
}

impl GroupScreen {
    fn inspected_unit<'a>(&self, view: &'a View) -> Option<&'a UnitView> {
        view.units.iter().find(|unit| Some(unit.number) == self.inspected)
    }

    fn is_rolling(&self, view: &View) -> bool {
        self.speed(view) > 0.0 && !self.held
    }

    /// How far the units are drawn from the last tick toward this one.
    fn blend(&self, scene: &Scene) -> f64 {
        if self.is_rolling(scene.view) { scene.frame.blend } else { 1.0 }
    }

    fn draw_level(&self, scene: &Scene, to: &mut dyn Painter, sheet: &Sheet) {
        let view = scene.view;
        let blend = self.blend(scene);
        let shown = |unit| crowd::between(&self.units_a_tick_ago, unit, blend);
        drawing::draw(to, sheet, view);
        if !self.is_rolling(view) {
            self.trails.draw(to, sheet);
        }
        machinery::draw(to, sheet, view, blend);
        machines::behind_units(to, sheet, view, &self.effects);
        crowd::statues(to, sheet, &view.statues);
        crowd::units(to, sheet, view.units.iter().map(shown));
        machines::over_units(to, sheet, view);
        self.effects.draw(to, sheet);
        if let Some(unit) = self.inspected_unit(view) {
            crowd::inspected(to, sheet, view, &shown(unit));
        }
    }

    fn show(&mut self, scene: &mut Scene, event: &Event) {
        let view = scene.view;
        match *event {
            Event::Started => self.trails.clear(),
            Event::Unit { number, x, y, deed } => {
                self.effects.add(deed, number, Point::new(x, y));
                self.trails.note(deed, Point::new(x, y));
                if self.sound_wait > 0.0 {
                    return;
                }
                self.sound_wait = SOUND_GAP_MS;
            }
            Event::Goal { index: 0, .. } => {
                self.waits_on_ending = true;
                self.ending_wait = ENDING_WAIT_MS;
            }
            Event::Goal { index, verdict: GoalState::Met } => {
                self.note = Some(words::goals::star_won(&view.level.goals[index as usize]));
            }
            _ => {}
        }
        scene.cues.extend(sounds::of(event, view));
    }
}

fn whole_sheet(scene: &Scene) -> Sheet {
    lettered(scene, Sheet::new(scene.frame.bounds(), scene.view.level.view))
}

/// A portrait, as in the level list, has words only if it is large enough for them.
fn lettered(scene: &Scene, sheet: Sheet) -> Sheet {
    if scene.frame.shows("portrait") { sheet } else { sheet.lettered(scene.frame.text_scale) }
}
