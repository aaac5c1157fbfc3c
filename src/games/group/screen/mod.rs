//! Group Puzzle as a player sees, hears and handles it. The editor's form is in www/parts/group.

mod crowd;
mod desk;
pub(super) mod drawing;
mod effects;
mod inspector;
pub(super) mod machines;
mod poster;
mod review;
pub(super) mod sheet;
pub(super) mod sounds;
mod trails;
mod words;

use kurbo::Point;

use self::desk::{Desk, Request};
pub(super) use self::effects::Effects;
pub use self::poster::poster;
use self::sheet::{CHALK, Sheet};
use self::trails::Trails;
use super::rules::{Event, GroupGame, Input, UnitView, Verdict, View};
use crate::engine::control::{Control, PointerPhase};
use crate::engine::paint::Painter;
use crate::engine::panel::{Button, Note, NoteKind, Panel};
use crate::engine::{Advice, Redraw, Refusal, Reply, Screen, json};

const SPEEDS: [(f64, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const USUAL_SPEED: usize = 2;
/// Milliseconds for which the deciding moment is left in view before its dialog opens.
const SUSPENSE: f64 = 700.0;
/// The least milliseconds between two of the crowd's sounds.
const CHATTER: f64 = 70.0;
/// How far from a unit, in CSS pixels, a finger still picks it.
const PICK_REACH: f64 = 26.0;

type Scene<'a> = crate::engine::Scene<'a, GroupGame, Desk>;

#[derive(Default)]
pub struct GroupScreen {
    speed: usize,
    held: bool,
    /// Single ticks asked for and not yet run.
    ticks_owed: u32,
    /// The run waits on its Victory or Defeat.
    awaiting: bool,
    suspense: f64,
    runs: u32,
    inspected: Option<u32>,
    /// The units a tick ago, and now.
    units: [Vec<UnitView>; 2],
    trails: Trails,
    effects: Effects,
    hush: f64,
    note: Option<Note>,
}

impl Screen<GroupGame> for GroupScreen {
    type Notes = Desk;

    fn new(_: &View) -> Self {
        Self { speed: USUAL_SPEED, ..Self::default() }
    }

    fn remember(desk: &mut Desk, view: &View, events: &[Event]) {
        desk.follow(view, events);
    }

    fn control(&mut self, scene: &mut Scene, control: &Control) -> Option<Input> {
        match control {
            Control::Press(press) if !press.repeat || press.action == "tick" => {
                self.press(scene, &press.action)
            }
            Control::Pointer(pointer) if pointer.phase == PointerPhase::Down => {
                self.inspected = pick(scene, pointer.at());
                None
            }
            _ => None,
        }
    }

    fn speed(&self, view: &View) -> f64 {
        match () {
            () if view.program.is_none() || view.over || self.awaiting => 0.0,
            () if self.held => f64::from(self.ticks_owed.min(1)),
            () => SPEEDS[self.speed].0,
        }
    }

    fn tick(&mut self, _: &View) -> Option<Input> {
        self.ticks_owed = self.ticks_owed.saturating_sub(1);
        None
    }

    fn request(&mut self, scene: &mut Scene, request: &str) -> Result<Reply<Input>, Refusal> {
        let request = json::read(request)?;
        if matches!(request, Request::Edit(_) | Request::GroupSize(_)) {
            self.note = None;
            scene.cues.push(sounds::click());
        }
        scene.notes.answer(request, scene.view, self.runs)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        if matches!(events, [Event::Started | Event::Stopped]) {
            let trails = std::mem::take(&mut self.trails);
            let runs = self.runs + u32::from(view.program.is_some());
            *self = Self { speed: self.speed, inspected: self.inspected, trails, runs, ..Self::default() };
        }
        self.units.swap(0, 1);
        self.units[1].clone_from(&view.units);
        for event in events {
            self.show(scene, event);
        }
        if view.program.is_some() {
            self.trails.follow(view);
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Some(Note::new(NoteKind::Refusal, refusal.to_string()));
        scene.cues.push(sounds::refusal());
    }

    fn advised(&mut self, scene: &mut Scene, advice: Advice<Input>) {
        scene.notes.hints = scene.notes.hints.max(1);
        self.note = Some(Note::new(NoteKind::Hint, advice.reason));
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        self.hush = (self.hush - elapsed).max(0.0);
        self.suspense = (self.suspense - elapsed).max(0.0);
        // A run that is resumed at its Victory waits there too.
        self.awaiting = scene.view.goals[0] != Verdict::Open && !scene.notes.continued;
        let lively = self.effects.age(if scene.frame.reduced_motion { f64::INFINITY } else { elapsed });
        if lively || self.suspense > 0.0 { Redraw::Busy } else { Redraw::Still }
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let (view, sheet) = (scene.view, Sheet::new(scene.frame.bounds(), scene.view.level.view));
        let rolling = self.speed(view) > 0.0 && !self.held;
        let shown =
            |unit| crowd::between(&self.units[0], unit, if rolling { scene.frame.blend } else { 1.0 });
        drawing::draw(to, &sheet, &view.level);
        if !rolling {
            self.trails.draw(to, &sheet);
        }
        machines::behind_units(to, &sheet, view, &self.effects);
        crowd::statues(to, &sheet, &view.statues);
        crowd::units(to, &sheet, view.units.iter().map(shown));
        machines::over_units(to, &sheet, view);
        self.effects.draw(to, &sheet);
        if let Some(unit) = self.inspected_unit(view) {
            inspector::draw(to, &sheet, view, &shown(unit));
        }
        if view.program.is_some() {
            let pace = if self.held {
                format!("held, tick {}", view.tally.tick)
            } else {
                SPEEDS[self.speed].1.into()
            };
            let corner = Point::new(sheet.bounds.x1, sheet.bounds.y1 - sheet.lettering(CHALK).size);
            machines::tag(to, &sheet, &format!("{} · {pace}", words::clock(view)), corner, CHALK);
        }
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let (view, desk) = (scene.view, &*scene.notes);
        let lesson =
            review::walk_through(&desk.draft, view).map(|(_, words)| Note::new(NoteKind::Lesson, words));
        let inspected = self.inspected_unit(view).map(|unit| inspector::lines(view, unit).join("; "));
        Panel {
            heading: words::heading(view),
            aim: view.level.brief.clone(),
            prompt: match view.program {
                None if view.level.brief.is_empty() => {
                    "Write the program that they will all obey, and run it."
                }
                None => &view.level.brief,
                Some(_) if view.over => "This run is over.",
                Some(_)
                    if view.number == Some(1)
                        && desk.draft.triggers.iter().all(|it| it.actions.is_empty()) =>
                {
                    "Nothing tells them what to do. Press Edit, and add an action."
                }
                Some(_) if view.number == Some(1) => {
                    "Cards light up as units obey them. A few may fall in: keep watching."
                }
                Some(_) if scene.frame.touch => "Tap a unit to inspect it.",
                Some(_) => "Click a unit, or press {inspect}, to inspect it.",
            }
            .into(),
            note: self.note.clone().filter(|_| !view.over).or(lesson),
            status: format!("{} {}", words::status(view), inspected.unwrap_or_default()),
            buttons: self.buttons(view),
            ending: words::ending(view).filter(|_| self.suspense == 0.0 && !desk.continued),
            ..Panel::default()
        }
    }
}

impl GroupScreen {
    fn inspected_unit<'a>(&self, view: &'a View) -> Option<&'a UnitView> {
        view.units.iter().find(|unit| Some(unit.number) == self.inspected)
    }

    fn press(&mut self, scene: &mut Scene, action: &str) -> Option<Input> {
        let (view, running) = (scene.view, scene.view.program.is_some());
        match action {
            "run" => return Some(Input::Run(scene.notes.draft.clone())),
            "edit" => return running.then_some(Input::Stop),
            "continue" if view.goals[0] == Verdict::Met => {
                (scene.notes.continued, self.awaiting) = (true, false)
            }
            "hold" if running => (self.held, self.ticks_owed) = (!self.held, 0),
            "tick" if running => (self.held, self.ticks_owed) = (true, self.ticks_owed + 1),
            "slower" => self.speed = self.speed.saturating_sub(1),
            "faster" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "inspect" => {
                let next = view.units.iter().find(|unit| Some(unit.number) > self.inspected);
                self.inspected = next.map(|unit| unit.number);
            }
            _ => return None,
        }
        scene.cues.push(sounds::click());
        None
    }

    fn show(&mut self, scene: &mut Scene, event: &Event) {
        let view = scene.view;
        match *event {
            Event::Started => self.trails.clear(),
            Event::Unit { number, x, y, deed } => {
                self.effects.add(deed, number, Point::new(x, y));
                self.trails.note(deed, Point::new(x, y));
                if self.hush > 0.0 {
                    return;
                }
                self.hush = CHATTER;
            }
            Event::Goal { index: 0, .. } => (self.awaiting, self.suspense) = (true, SUSPENSE),
            Event::Goal { index, verdict: Verdict::Met } => {
                let text = &view.level.goals[index as usize].text;
                self.note = Some(Note::new(NoteKind::Hint, format!("A blue star: {text}.")));
            }
            _ => {}
        }
        scene.cues.extend(sounds::of(event, view));
    }

    fn buttons(&self, view: &View) -> Vec<Button> {
        let (edit, restart) = (Button::new("edit", "Edit").primary(), Button::new("run", "Restart"));
        match view.program {
            None => vec![Button::new("run", "Run").primary()],
            Some(_) if view.over => vec![restart, edit],
            Some(_) => vec![
                Button::new("slower", "Slower"),
                Button::new("faster", "Faster"),
                Button::new("hold", "Hold").switched(self.held),
                Button::new("tick", "Tick"),
                restart,
                edit,
            ],
        }
    }
}

/// The number of the unit under a pointer.
fn pick(scene: &Scene, at: Point) -> Option<u32> {
    let sheet = Sheet::new(scene.frame.bounds(), scene.view.level.view);
    let (at, reach) = (sheet.world(at), (PICK_REACH / sheet.scale).max(0.8));
    let near = scene.view.units.iter().filter(|unit| unit.at().distance(at) <= reach);
    near.min_by(|a, b| a.at().distance(at).total_cmp(&b.at().distance(at))).map(|unit| unit.number)
}
