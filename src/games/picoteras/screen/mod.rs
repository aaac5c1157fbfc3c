//! Picotéras as a player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod backdrop;
mod banner;
mod camera;
mod chronicle;
mod controls;
mod craft;
mod effects;
mod grid;
mod guide;
mod instruments;
mod labels;
mod minimap;
mod music;
mod palette;
mod path;
mod poster;
mod shapes;
mod sounds;
mod stars;
mod swarms;

use kurbo::Vec2;

use self::banner::Banner;
use self::camera::Camera;
use self::chronicle::Chronicle;
pub use self::chronicle::{Answer, Request};
use self::controls::Controls;
use self::effects::Effects;
use self::guide::Guide;
use self::labels::Labels;
pub use self::poster::poster;
use super::action::Action;
use super::pilot::{Navigator, Reason};
use super::rules::{DT, Decision, Defeat, Event, FORECAST_STEPS, Forecast, Input, Outcome, View, Voyage};
use super::words::{self, for_device, hints};
use crate::engine::control::Control;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::engine::ui::Timed;
use crate::engine::words::paragraph;
use crate::engine::{Advice, Pilot, Redraw, Refusal, Reply, Screen};

/// How many more steps a hint guides for, and a note stays.
const HINT_STEPS: u32 = 900;
const NOTE_STEPS: u32 = 270;
/// Between the breaths of a thruster.
const PUFF_MS: f64 = 110.0;
/// How long an ending is watched before it is announced: a crash, the close of a won voyage, and any other.
const CRASH_WAIT_MS: f64 = 1400.0;
const FAREWELL_WAIT_MS: f64 = 200.0;
const ENDING_WAIT_MS: f64 = 900.0;

type Scene<'a> = crate::engine::Scene<'a, Voyage, Chronicle>;

pub struct VoyageScreen {
    controls: Controls,
    effects: Effects,
    /// Made afresh for each frame drawn, not for each step.
    forecast: Forecast,
    /// The whole way flown, unwrapped, so that the far stars never jump at the seam.
    travelled: Vec2,
    note: Timed<Note>,
    hint: Timed<Navigator>,
    /// Milliseconds until an ending is announced, and until the next breath of thrust.
    ending_wait: f64,
    puff_wait: f64,
}

impl Screen<Voyage> for VoyageScreen {
    const MUSIC: Option<&Composition> = Some(&music::MUSIC);

    type Notes = Chronicle;
    type Action = Action;
    type Request = Request;

    fn new(view: &View) -> Self {
        Self {
            controls: Controls::new(),
            effects: Effects::default(),
            forecast: view.forecast(FORECAST_STEPS),
            travelled: Vec2::ZERO,
            note: Timed::default(),
            hint: Timed::default(),
            ending_wait: 0.0,
            puff_wait: 0.0,
        }
    }

    fn remember(chronicle: &mut Chronicle, view: &View, events: &[Event]) {
        chronicle.record(view, events);
    }

    fn foresee(start: &mut Chronicle, latest: &Chronicle) {
        start.foresee(latest);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        let view = scene.view;
        match control {
            Control::Press(press) if press.repeat => {}
            Control::Press(press) if view.is_halted() => {
                let decision = match press.action {
                    Action::Continue => Decision::Continue,
                    Action::End => Decision::End,
                    _ => return None,
                };
                let asked = view.outcome.is_none() && self.ending_wait <= 0.0;
                return asked.then(|| Input { decision: Some(decision), ..Input::default() });
            }
            Control::Press(press) => self.press(scene, press.action),
            Control::Release(action) => self.controls.release(action),
            Control::Pointer(pointer) => self.controls.point(&pointer, scene.frame.bounds().center()),
        }
        None
    }

    fn speed(&self, view: &View) -> f64 {
        if view.is_halted() { 0.0 } else { self.controls.speed() }
    }

    fn tick(&mut self, _: &View) -> Option<Input> {
        Some(self.controls.take()).filter(|input| *input != Input::default())
    }

    fn request(&mut self, scene: &mut Scene, request: Request) -> Result<Reply<Input>, Refusal> {
        scene.notes.answer(scene.view, request)
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        self.travelled += view.habitat.body.velocity * DT;
        self.controls.watch(view, events);
        self.note.shorten_to(end_of(self.note_steps(), view));
        self.note.expire(view.clock);
        self.hint.expire(view.clock);
        if let Some(navigator) = self.hint.get_mut() {
            navigator.observe(view, events);
        }
        for event in events {
            self.effects.show(view, event);
            scene.cues.extend(sounds::of(view, event));
            if let Some(news) = words::notes::news(view, event) {
                self.note = Timed::new(news, end_of(NOTE_STEPS, view));
            }
            match event {
                Event::Ended(Outcome::Lost(Defeat::Crash)) => self.ending_wait = CRASH_WAIT_MS,
                Event::Ended(Outcome::Won) => self.ending_wait = self.ending_wait.max(FAREWELL_WAIT_MS),
                Event::Ended(_) | Event::Victory(_) => self.ending_wait = ENDING_WAIT_MS,
                _ => {}
            }
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Timed::new(Note::refusal(refusal), end_of(self.note_steps(), scene.view));
        scene.cues.push(sounds::refusal());
    }

    /// One step's keys are no use to a person, so a navigator stays aboard for a while and points.
    fn advised(&mut self, scene: &mut Scene, _: Advice<Input>) {
        self.hint = Timed::new(Navigator::taking_over(scene.view), end_of(HINT_STEPS, scene.view));
        scene.cues.push(sounds::hint());
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        let view = scene.view;
        let before = std::mem::replace(&mut self.forecast, view.forecast(FORECAST_STEPS));
        self.effects.advance(elapsed);
        self.ending_wait = (self.ending_wait - elapsed).max(0.0);
        self.puff_wait = (self.puff_wait - elapsed).max(0.0);
        if view.is_halted() {
            let is_busy = self.ending_wait > 0.0 || self.effects.is_busy();
            return if is_busy { Redraw::Busy } else { Redraw::Still };
        }
        if self.forecast.harvests && !before.harvests {
            scene.cues.push(sounds::orbit_closes());
            self.effects.close_orbit(view);
        }
        if self.forecast.impact_is_near() && !before.impact_is_near() {
            scene.cues.push(sounds::alarm());
        }
        if view.habitat.thrust != Vec2::ZERO && self.puff_wait <= 0.0 {
            self.puff_wait = PUFF_MS;
            scene.cues.push(sounds::thrust(view.habitat.thrust));
        }
        Redraw::Ambient
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view, &self.forecast)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let view = scene.view;
        let frame = scene.frame;
        let camera = Camera::new(view, frame, self.effects.shake(frame));

        backdrop::draw(to, &camera, self.travelled - view.habitat.body.velocity * camera.lag);
        stars::wells(to, &camera);
        grid::draw(to, &camera);
        stars::bodies(to, &camera);
        let shows_path = view.outcome.is_none() && self.controls.shows_path;
        let marks = if shows_path { path::draw(to, &camera, &self.forecast) } else { Vec::new() };
        let swarms = swarms::draw(to, &camera);
        craft::draw(to, &camera);

        let banner = Banner::of(&camera, &self.forecast).filter(|_| !view.is_halted());
        let guide = self.guide(view).filter(|_| !view.is_halted());
        let mut taken = vec![craft::extent(&camera)];
        taken.extend(banner.as_ref().map(|banner| banner.area));
        taken.extend(guide.as_ref().and_then(|guide| guide.extent(&camera)));
        if self.controls.shows_data {
            taken.extend(instruments::blocks(&camera));
            taken.push(minimap::area(&camera));
        }
        let mut labels = Labels::new(&camera, taken);
        craft::label(&camera).iter().chain(&marks).chain(&swarms).for_each(|label| labels.write(to, label));
        if self.controls.shows_data {
            stars::names(to, &camera, scene.notes, &mut labels);
        }
        self.effects.draw(to, &camera);
        if self.controls.shows_data {
            instruments::draw(to, &camera, self.controls.speed());
            minimap::draw(to, &camera);
        }
        banner.inspect(|banner| banner.draw(to, &camera));
        guide.inspect(|guide| guide.draw(to, &camera));
    }

    fn panel(&self, scene: &Scene) -> Panel {
        let view = scene.view;
        let touch = scene.frame.touch;
        let guide = self.guide(view).map(|guide| guide.in_words());
        let base = Panel {
            heading: words::panel::heading(view, scene.notes.habitat_name(&view.sky)),
            status: paragraph([words::panel::status(view)].into_iter().chain(guide)),
            buttons: self.controls.buttons(view),
            ..Panel::default()
        };
        if view.is_halted() {
            let ending = (self.ending_wait <= 0.0)
                .then(|| words::ending::of(view, scene.notes.has_cancelled_victory()));
            let aim = ending.as_ref().map(|ending| ending.title.clone()).unwrap_or_default();
            return Panel { ending, aim, ..base };
        }
        let note = self.note.get().cloned().or_else(|| self.hint_note(view));
        let note = note.or_else(|| words::notes::position_note(view, &self.forecast, touch));
        Panel {
            aim: words::panel::aim(view),
            prompt: for_device(words::panel::prompt(view, &self.forecast, touch), touch),
            note: note.map(|note| Note::new(note.kind, for_device(&note.text, touch))),
            ..base
        }
    }
}

impl VoyageScreen {
    fn press(&mut self, scene: &mut Scene, action: Action) {
        if self.note.get().is_some_and(|note| note.kind == NoteKind::Refusal) {
            self.note = Timed::default();
        }
        let objection = words::refusals::objection(scene.view, action, self.controls.is_thrusting());
        match objection {
            Some(objection) => self.refused(scene, &Refusal::new(objection)),
            None => scene.cues.extend(sounds::key(action)),
        }
        // Alert may be held in readiness for a swarm that is not yet in reach.
        if objection.is_none() || action == Action::Alert {
            self.controls.press(scene.view, action);
        }
    }

    /// Fast-forward would otherwise take a refusal away before it could be read.
    fn note_steps(&self) -> u32 {
        NOTE_STEPS * self.controls.speed().max(1.0) as u32
    }

    fn hint_note(&self, view: &View) -> Option<Note> {
        let navigator = self.hint.get()?;
        let reason = navigator.choose(view)?.reason;
        let arrived = view.well.is_some_and(|well| well.star == navigator.goal(view));
        let steering = match (reason, self.guide(view)) {
            // Such a fight cannot be won, and the warning says to flee.
            (Reason::Fight, _) if view.is_outnumbered() => return None,
            (Reason::Fight | Reason::UseAssist, _) => "",
            (_, Some(guide)) if guide.shows_a_burn() => hints::THRUST,
            (_, Some(_)) if !arrived => hints::COAST,
            _ => "",
        };
        Some(hints::note(reason, steering))
    }

    fn guide(&self, view: &View) -> Option<Guide> {
        match (view.lesson, self.hint.get()) {
            (Some(task), _) => Guide::in_lesson(view, &self.forecast, task),
            (None, Some(navigator)) => Some(Guide::toward(view, &self.forecast, navigator.goal(view))),
            (None, None) => None,
        }
    }
}

/// The first step after this one and `steps` more.
fn end_of(steps: u32, view: &View) -> u32 {
    view.clock + steps + 1
}
