//! The workshop, where a level is drawn. Its forms are in www/parts/group/workshop.
#![allow(clippy::disallowed_methods, reason = "what is drawn here is stored as plain points")]

mod action;
mod arc;
mod camera;
mod description;
mod draft;
mod goal_words;
mod goals;
mod history;
mod interactive;
mod keys;
mod picture;
mod pointing;
mod shape;
mod sheets;
mod status;
mod thing;
mod tool;
mod words;

use std::rc::Rc;

use kurbo::{Point, Vec2};
use serde::Deserialize;
use ts_rs::TS;

use self::camera::Camera;
pub use self::description::{EditorDescription, describe};
pub use self::draft::blank;
use self::draft::{fingerprint, mistakes_in, terms_of};
pub(super) use self::goals::mistakes as goal_mistakes;
use self::history::History;
use self::pointing::Gesture;
pub use self::status::EditorStatus;
use self::thing::{Thing, spot};
pub use self::tool::Tool;
use super::rules::{Fault, Level, Solution, Spot};
use super::screen::sheet::Sheet;
use super::screen::sounds;
use crate::engine::checksum::Check;
use crate::engine::cue::Cue;
use crate::engine::{Frame, Refusal};

/// The grids that points may snap to. 0 is none.
const GRIDS: [f64; 4] = [0.5, 0.1, 0.0, 1.0];
/// A level of more points is checked only when a drag ends, since the check is quadratic.
const CHECKED_LIVE: usize = 400;
const MAX_WINS_KEPT: usize = 32;

/// What the page's forms may ask.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EditorRequest {
    /// Edits in a row to one `field` are undone as one.
    Edit {
        level: Box<Level>,
        field: Option<String>,
    },
    /// Selects whatever a fault's field lies in, or else nothing.
    Reveal(String),
    /// A test run met this goal.
    Solved {
        goal: usize,
        solution: Solution,
    },
    /// Takes this sheet in hand, counted from 0.
    Sheet(usize),
    AddSheet,
    /// The one in hand.
    RemoveSheet,
    /// In CSS pixels.
    Pan(f64, f64),
    Zoom {
        factor: f64,
        x: f64,
        y: f64,
    },
}

#[derive(Clone, Copy, PartialEq)]
struct Selection {
    thing: Thing,
    handle: Option<usize>,
}

pub struct Workshop {
    history: History,
    /// The history's level, or how a drag would leave it, with the sheet in hand as its first.
    level: Rc<Level>,
    sheet: usize,
    faults: Vec<Fault>,
    /// The terms on which a test has met a goal, and which goals stand on such terms now.
    wins: Vec<Level>,
    won: Vec<bool>,
    /// Changes with anything that could change a run.
    rules: Check,
    /// Rises whenever the history's level changes.
    revision: u32,
    /// Rises whenever `level` does.
    showing: u64,
    tool: Tool,
    /// The points given so far to the tool.
    sketch: Vec<Point>,
    selection: Option<Selection>,
    /// Where the pointer or the arrow keys point, snapped.
    cursor: Option<Point>,
    gesture: Option<Gesture>,
    fingers: Vec<(i32, Point)>,
    touch: bool,
    grid: usize,
    /// Until it is moved, it fits the frame to the canvas.
    camera: Option<Camera>,
    frame: Frame,
    refusal: Option<Refusal>,
    cues: Vec<Cue>,
}

impl Workshop {
    /// Takes a level with mistakes in it, since this is the place to mend them.
    pub fn new(level: Level) -> Result<Self, Refusal> {
        level.check_limits()?;
        let level = Rc::new(level);
        Ok(Self {
            history: History::new(level.clone()),
            faults: mistakes_in(&level),
            rules: fingerprint(&level),
            wins: Vec::new(),
            won: vec![false; level.goals.len()],
            tool: if level.terrain.is_empty() { Tool::Line } else { Tool::Select },
            level,
            sheet: 0,
            revision: 0,
            showing: 0,
            sketch: Vec::new(),
            selection: None,
            cursor: None,
            gesture: None,
            fingers: Vec::new(),
            touch: false,
            grid: 0,
            camera: None,
            frame: Frame::default(),
            refusal: None,
            cues: Vec::new(),
        })
    }

    pub fn level(&self) -> &Level {
        self.history.level()
    }

    /// The level as it would be if the shape in hand were finished now, so that leaving loses none of it.
    pub fn level_to_keep(&self) -> Level {
        let mut finished = self.turned(self.level().clone());
        let is_made = self.tool.make(&mut finished, &self.sketch).is_some();
        let finished = self.turned(finished);
        if is_made && finished.check_limits().is_ok() { finished } else { self.level().clone() }
    }

    /// Where a point of the level lies on the canvas.
    pub fn on_canvas(&self, spot: Spot) -> Point {
        self.sheet().at(spot.point())
    }

    /// A refusal changes nothing.
    fn answer(&mut self, request: EditorRequest) -> Result<(), Refusal> {
        match request {
            EditorRequest::Edit { mut level, field } => {
                goals::reword(&mut level, &self.level);
                self.keep(*level, field.as_deref())?;
            }
            EditorRequest::Reveal(field) => {
                if !field.is_empty() {
                    self.pick_sheet(sheets::sheet_of(&field).0);
                }
                match self.thing_at_fault(&field) {
                    Some(thing) => self.select(Some(thing)),
                    None => self.selection = None,
                }
            }
            EditorRequest::Sheet(sheet) => self.pick_sheet(sheet),
            EditorRequest::AddSheet => self.add_sheet()?,
            EditorRequest::RemoveSheet => self.remove_sheet()?,
            EditorRequest::Solved { goal, solution } => {
                solution.validate(&self.level)?;
                let goals = self.level.goals.len();
                self.history.amend(|level| {
                    if goal < goals && level.goals.len() == goals && solution.validate(level).is_ok() {
                        level.goals[goal].solution = Some(solution.clone());
                    }
                });
                if goal < goals {
                    self.wins.drain(..self.wins.len().saturating_sub(MAX_WINS_KEPT));
                    self.wins.push(terms_of(self.history.level(), goal));
                }
                self.follow_history();
            }
            EditorRequest::Pan(x, y) => self.camera = Some(self.camera().panned(Vec2::new(x, y))),
            EditorRequest::Zoom { factor, x, y } => self.zoom(factor, Point::new(x, y)),
        }
        Ok(())
    }

    fn camera(&self) -> Camera {
        let kept = self.history.level();
        let view = self.sheet.checked_sub(1).map_or(kept.view, |further| kept.sheets[further].view);
        self.camera.unwrap_or_else(|| Camera::fitting(self.frame.bounds(), view))
    }

    fn sheet(&self) -> Sheet {
        self.camera().sheet(self.frame.bounds()).in_look(self.level.look)
    }

    fn zoom(&mut self, factor: f64, pivot: Point) {
        self.camera = Some(self.camera().zoomed(factor, pivot, self.frame.bounds()));
    }

    fn keep_in_view(&mut self, point: Point) {
        if !self.frame.bounds().contains(self.sheet().at(point)) {
            self.camera = Some(self.camera().showing(point, self.frame.bounds()));
        }
    }

    fn on_grid(&self, point: Point) -> Point {
        let grid = GRIDS[self.grid];
        spot(if grid > 0.0 { ((point.to_vec2() / grid).round() * grid).to_point() } else { point }).point()
    }

    fn select(&mut self, thing: Option<Thing>) {
        self.take_tool(Tool::Select);
        self.selection = thing.map(|thing| Selection { thing, handle: None });
        if let Some(center) = thing.map(|thing| thing.shape(&self.level).center()) {
            self.keep_in_view(center);
        }
    }

    fn take_tool(&mut self, tool: Tool) {
        self.finish_sketch();
        self.selection = self.selection.filter(|_| tool == Tool::Select);
        self.tool = tool;
    }

    /// Makes the most of the points given so far.
    fn finish_sketch(&mut self) {
        let points = std::mem::take(&mut self.sketch);
        let mut level = Level::clone(&self.level);
        if let Some(thing) = self.tool.make(&mut level, &points)
            && self.try_edit(level, None)
            && !self.tool.draws_terrain()
        {
            self.select(Some(thing));
        }
    }

    /// Shows a level without keeping it.
    fn preview(&mut self, level: Level) {
        if level != *self.level && level.check_limits().is_ok() {
            if level.point_count() <= CHECKED_LIVE {
                self.faults = mistakes_in(&self.turned(level.clone()));
            }
            self.level = Rc::new(level);
            self.showing += 1;
        }
    }

    /// Keeps a level that the tools have changed.
    fn commit(&mut self, level: Level, subject: Option<&str>) -> Result<(), Refusal> {
        self.keep(self.turned(level), subject)
    }

    fn keep(&mut self, level: Level, subject: Option<&str>) -> Result<(), Refusal> {
        level.check_limits()?;
        if level != **self.history.level() {
            self.history.record(Rc::new(level), subject);
            self.follow_history();
        }
        Ok(())
    }

    /// An edit made on the sheet, where a refusal is shown rather than thrown. Says whether it was taken.
    fn try_edit(&mut self, level: Level, subject: Option<&str>) -> bool {
        self.refusal = self.commit(level, subject).err();
        self.cues.push(if self.refusal.is_some() { sounds::refusal() } else { sounds::click() });
        self.refusal.is_none()
    }

    fn follow_history(&mut self) {
        let kept = self.history.level().clone();
        self.sheet = self.sheet.min(kept.sheets.len());
        self.level = Rc::new(self.turned(Level::clone(&kept)));
        self.faults = mistakes_in(&kept);
        self.rules = fingerprint(&kept);
        let is_won = |goal| !self.wins.is_empty() && self.wins.contains(&terms_of(&kept, goal));
        self.won = (0..self.level.goals.len()).map(is_won).collect();
        self.revision += 1;
        self.showing += 1;
        self.gesture = None;
        self.selection = self.selection.filter(|it| Thing::all(&self.level).contains(&it.thing)).map(|it| {
            let handles = it.thing.shape(&self.level).handles().len();
            Selection { handle: it.handle.filter(|&handle| handle < handles), ..it }
        });
    }

    /// The level with the selected thing given another shape.
    fn reshaped(&self, thing: Thing, shape: &shape::Shape) -> Level {
        let mut level = Level::clone(&self.level);
        thing.reshape(&mut level, shape);
        level
    }
}
