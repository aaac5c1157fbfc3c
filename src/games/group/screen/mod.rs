//! Group Puzzle as a player sees, hears and handles it. The editor's form is in www/parts/group.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod badge;
pub(super) mod colors;
mod crowd;
pub(super) mod drawing;
mod effects;
mod input;
mod last_run;
pub(super) mod layout;
mod lens;
pub(super) mod machinery;
pub(super) mod machines;
pub(super) mod music;
mod notes;
mod paper;
mod poster;
mod requests;
pub(super) mod sheet;
mod sheet_scene;
pub(super) mod sounds;
mod trails;

use kurbo::{Point, Vec2};

pub(super) use self::effects::Effects;
use self::last_run::LastRun;
use self::lens::Lens;
use self::notes::Notes;
pub use self::poster::poster;
use self::requests::ScreenStatus;
pub use self::requests::{Progress, Request, Review, Setting};
use self::sheet::Sheet;
use self::sheet_scene::{SheetScene, Showing};
use super::action::Action;
use super::review::Coaching;
use super::rules::{Event, GoalState, GroupGame, Input, MAX_SHEETS, UnitView, View};
use super::words;
use super::words::inspector::Report;
use crate::engine::control::Control;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::{Layer, Painter};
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

/// Each sheet numbers its own units.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct UnitId {
    sheet: usize,
    number: u32,
}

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
    inspected: Option<UnitId>,
    lens: Lens,
    sheets: [SheetScene; MAX_SHEETS],
    last_run: LastRun,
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
            Control::Press(press) if !press.repeat || press.action.repeats() => self.press(scene, press),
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
        let sheets = layout::sheets(scene.frame, view, 1.0);
        match request {
            Request::Zoom => {
                let start = view.level.spawners.first().map(|spawner| sheets[0].at(spawner.at.point()));
                self.zoom(crowd_center(self.on_show(view), &sheets).or(start).unwrap_or_default());
                self.lens.follows_crowd = true;
            }
            Request::Scrub(position) if view.program.is_none() => self.last_run.go_to(position as usize),
            Request::GroupSize(_) => self.last_run.go_to(0),
            _ => {}
        }
        let status = ScreenStatus {
            runs: self.runs,
            inspected: self.report(view),
            close_up: Lens::helps(unit_width(&sheets)).then_some(self.lens.is_close_up),
            timeline: if view.program.is_none() { self.last_run.status() } else { None },
        };
        scene.notes.answer(request, view, status)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        if matches!(events, [Event::Started | Event::Stopped]) {
            self.begin_afresh(view);
        }
        for (sheet, view) in self.sheets.iter_mut().zip(view.each_sheet()) {
            sheet.follow(view);
        }
        self.last_run.follow(view, events);
        let before = self.note.clone();
        let mut sheet = 0;
        for event in events {
            match *event {
                Event::Sheet { index } => sheet = index as usize,
                _ => self.show(scene, sheet, event),
            }
        }
        self.note_age = if self.note.is_some() && self.note == before { self.note_age + 1 } else { 0 };
        self.note.take_if(|_| self.note_age > NOTE_TICKS);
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
        let mut lively = false;
        for sheet in &mut self.sheets {
            lively |= sheet.effects.advance(motion);
        }
        let zooming = self.lens.animate(motion);
        self.aim_lens(scene, elapsed);
        if lively || zooming || self.ending_wait > 0.0 { Redraw::Busy } else { Redraw::Still }
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let view = self.on_show(scene.view);
        let whole = layout::sheets(scene.frame, view, 1.0);
        let (zoom, layer) = self.lens.look(scene.frame.bounds(), unit_width(&whole));
        if whole.len() > 1 {
            to.fill(&scene.frame.bounds(), whole[0].colors.desk);
        }
        to.within(layer, |to| {
            for (index, sheet) in layout::sheets(scene.frame, view, zoom).iter().enumerate() {
                let inspected = self.inspected.filter(|unit| unit.sheet == index).map(|unit| unit.number);
                let showing = Showing { blend: self.blend(scene), inspected };
                let own = &view.each_sheet()[index];
                if whole.len() == 1 {
                    self.sheets[index].draw(to, sheet, own, showing);
                } else {
                    to.within(Layer::clipped(sheet.bounds), |to| {
                        self.sheets[index].draw(to, sheet, own, showing);
                        badge::draw(to, sheet, own);
                    });
                }
            }
        });
        if let Some(sheet) = whole.last().filter(|_| scene.view.program.is_some()) {
            let clock = words::signs::clock(view, (!self.held).then_some(SPEEDS[self.speed].1));
            let color = sheet.colors.line;
            let corner = Point::new(sheet.bounds.x1, sheet.bounds.y1 - sheet.lettering(color).size);
            machines::tag(to, sheet, &clock, corner, color);
        }
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let notes = &*scene.notes;
        let lesson = Coaching::of(&notes.draft, view).map(words::editor::coaching).map(Note::lesson);
        let inspected = self.report(view).map(|report| report.to_string());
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
    /// As a run starts or stops. What the last run left behind stays until the next one.
    fn begin_afresh(&mut self, view: &View) {
        let old = std::mem::take(self);
        let has_started = view.program.is_some();
        self.speed = old.speed;
        self.inspected = old.inspected;
        self.runs = old.runs + u32::from(has_started);
        for (sheet, old) in self.sheets.iter_mut().zip(old.sheets) {
            sheet.trails = old.trails;
            if has_started {
                sheet.trails.clear();
            }
        }
        if !has_started {
            self.last_run = old.last_run;
        }
    }

    /// The moment of the last run that the timeline is at, or else the game as it is.
    fn on_show<'a>(&'a self, view: &'a View) -> &'a View {
        self.last_run.moment().unwrap_or(view)
    }

    fn inspected_unit<'a>(&'a self, view: &'a View) -> Option<(usize, &'a UnitView)> {
        let UnitId { sheet, number } = self.inspected?;
        let units = &self.on_show(view).each_sheet().get(sheet)?.units;
        Some((sheet, units.iter().find(|unit| unit.number == number)?))
    }

    fn report(&self, view: &View) -> Option<Report> {
        let (sheet, unit) = self.inspected_unit(view)?;
        Some(words::inspector::report(self.on_show(view), sheet, unit))
    }

    /// How far the units are drawn from the last tick toward this one, while the run is rolling.
    fn blend(&self, scene: &Scene) -> Option<f64> {
        (self.speed(scene.view) > 0.0 && !self.held).then_some(scene.frame.blend)
    }

    fn aim_lens(&mut self, scene: &Scene, elapsed: f64) {
        let sheets = layout::sheets(scene.frame, scene.view, 1.0);
        let blend = self.blend(scene);
        if let Some((sheet, unit)) = self.inspected_unit(scene.view) {
            self.lens.focus = sheets[sheet].at(self.sheets[sheet].between_ticks(unit, blend).at());
        } else if self.lens.follows_crowd
            && let Some(center) = crowd_center(self.on_show(scene.view), &sheets)
        {
            // Without a run there are no further frames to drift in.
            self.lens.drift_to(center, if blend.is_some() { elapsed } else { f64::INFINITY });
        }
    }

    fn show(&mut self, scene: &mut Scene, sheet: usize, event: &Event) {
        let view = scene.view;
        match *event {
            Event::Unit { number, x, y, deed } => {
                self.sheets[sheet].note(deed, number, Point::new(x, y));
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
        scene.cues.extend(sounds::of(event, &view.each_sheet()[sheet]));
    }
}

/// In CSS pixels, on the sheet that is drawn smallest.
fn unit_width(sheets: &[Sheet]) -> f64 {
    sheets.iter().map(|sheet| sheet.scale).fold(f64::INFINITY, f64::min)
}

/// The middle of the units on the first sheet that is still to be won. Those that move count for most.
fn crowd_center(view: &View, sheets: &[Sheet]) -> Option<Point> {
    const WEIGHT_AT_REST: f64 = 0.05;
    let peopled = view.each_sheet().iter().zip(sheets).filter(|(view, _)| !view.units.is_empty());
    let (view, sheet) = peopled.min_by_key(|(view, _)| view.goals[0] == GoalState::Met)?;
    let weight = |unit: &UnitView| WEIGHT_AT_REST + unit.speed().min(1.0);
    let sum = view.units.iter().fold(Vec2::ZERO, |sum, unit| sum + unit.at().to_vec2() * weight(unit));
    Some(sheet.at((sum / view.units.iter().map(weight).sum::<f64>()).to_point()))
}
