//! Picotéras as a player sees, hears and handles it.

mod backdrop;
mod camera;
mod chronicle;
mod controls;
mod craft;
mod effects;
pub(super) mod endings;
mod grid;
mod guide;
mod instruments;
mod labels;
mod minimap;
mod palette;
mod path;
mod poster;
pub(super) mod sounds;
mod stars;
mod swarms;
mod words;

use kurbo::Vec2;

pub use self::chronicle::{Answer, Request};
pub use self::poster::poster;

use self::camera::Camera;
use self::chronicle::Chronicle;
use self::controls::Controls;
use self::effects::Effects;
use self::guide::Guide;
use self::instruments::Banner;
use self::labels::Labels;
use super::action::Action;
use super::pilot::Navigator;
use super::rules::{DT, Decision, Defeat, Event, FORECAST_STEPS, Forecast, Input, Outcome, View, Voyage};
use crate::engine::control::Control;
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::engine::{Advice, Pilot, Redraw, Refusal, Reply, Screen};

/// In steps: how long a hint guides, and a refusal stays.
const HINT_STEPS: u32 = 900;
const NOTE_STEPS: u32 = 270;
/// Milliseconds between the breaths of a thruster.
const PUFF: f64 = 110.0;

type Scene<'a> = crate::engine::Scene<'a, Voyage, Chronicle>;

pub struct Bridge {
    controls: Controls,
    effects: Effects,
    /// Made afresh for each frame drawn, not for each step.
    forecast: Forecast,
    /// The whole way flown, unwrapped, so that the far stars never jump at the seam.
    travelled: Vec2,
    /// Each of these lasts until the step given.
    note: Option<(Note, u32)>,
    hint: Option<(Navigator, u32)>,
    /// Milliseconds until an ending is announced, and until the next breath of thrust.
    ending_wait: f64,
    puff_wait: f64,
}

impl Screen<Voyage> for Bridge {
    type Notes = Chronicle;
    type Action = Action;
    type Request = Request;

    fn new(view: &View) -> Self {
        Self {
            controls: Controls::default(),
            effects: Effects::default(),
            forecast: view.forecast(FORECAST_STEPS),
            travelled: Vec2::ZERO,
            note: None,
            hint: None,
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
        let longest = self.note_steps();
        if let Some((_, until)) = &mut self.note {
            *until = (*until).min(view.clock + longest);
        }
        self.note.take_if(|(_, until)| view.clock > *until);
        self.hint.take_if(|(_, until)| view.clock > *until);
        if let Some((navigator, _)) = &mut self.hint {
            navigator.observe(view, events);
        }
        for event in events {
            self.effects.show(view, event);
            scene.cues.extend(sounds::of(view, event));
            self.note =
                words::news(view, event).map(|note| (note, view.clock + NOTE_STEPS)).or(self.note.take());
            match event {
                Event::Ended(Outcome::Lost(Defeat::Crash)) => self.ending_wait = 1400.0,
                Event::Ended(Outcome::Won) => self.ending_wait = self.ending_wait.max(200.0),
                Event::Ended(_) | Event::Victory(_) => self.ending_wait = 900.0,
                _ => {}
            }
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        let steps = self.note_steps();
        self.note = Some((Note::new(NoteKind::Refusal, refusal.to_string()), scene.view.clock + steps));
        scene.cues.push(sounds::refusal());
    }

    /// One step's keys are no use to a person, so a navigator stays aboard for a while and points.
    fn advised(&mut self, scene: &mut Scene, _: Advice<Input>) {
        self.hint = Some((Navigator::boarding(scene.view), scene.view.clock + HINT_STEPS));
        scene.cues.push(sounds::hint());
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        let view = scene.view;
        let before = std::mem::replace(&mut self.forecast, view.forecast(FORECAST_STEPS));
        self.effects.advance(elapsed);
        self.ending_wait = (self.ending_wait - elapsed).max(0.0);
        self.puff_wait = (self.puff_wait - elapsed).max(0.0);
        if view.is_halted() {
            return if self.ending_wait > 0.0 || self.effects.is_busy() {
                Redraw::Busy
            } else {
                Redraw::Still
            };
        }
        if self.forecast.harvests && !before.harvests {
            scene.cues.push(sounds::orbit_closes());
            self.effects.close_orbit(view);
        }
        if words::impact_is_near(&self.forecast) && !words::impact_is_near(&before) {
            scene.cues.push(sounds::alarm());
        }
        if view.habitat.thrust != Vec2::ZERO && self.puff_wait <= 0.0 {
            self.puff_wait = PUFF;
            scene.cues.push(sounds::thrust(view.habitat.thrust));
        }
        Redraw::Ambient
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        let (view, frame) = (scene.view, scene.frame);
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
        let heading = words::heading(view, scene.notes);
        let status =
            words::status(view) + &self.guide(view).map(|guide| guide.in_words()).unwrap_or_default();
        let base = Panel { heading, status, ..Panel::default() };
        if view.is_halted() {
            let ending = (self.ending_wait <= 0.0).then(|| endings::ending(view, scene.notes));
            let aim = ending.as_ref().map(|ending| ending.title.clone()).unwrap_or_default();
            return Panel { ending, aim, buttons: self.controls.buttons(view), ..base };
        }
        let said = |text: &str| words::for_device(text, scene.frame.touch);
        let note = self.note.as_ref().map(|(note, _)| note.clone());
        let note = note
            .or_else(|| self.hint_note(view))
            .or_else(|| words::standing_note(view, &self.forecast, scene.frame.touch));
        Panel {
            aim: words::aim(view),
            prompt: said(words::prompt(view, &self.forecast, scene.frame.touch)),
            note: note.map(|note| Note::new(note.kind, said(&note.text))),
            buttons: self.controls.buttons(view),
            ..base
        }
    }
}

impl Bridge {
    fn press(&mut self, scene: &mut Scene, action: Action) {
        self.note.take_if(|(note, _)| note.kind == NoteKind::Refusal);
        let objection = words::objection(scene.view, action, self.controls.is_thrusting());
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
        let (navigator, _) = self.hint.as_ref()?;
        // Such a fight cannot be won, and the standing warning says to flee.
        let advice = navigator.choose(view).filter(|it| !(it.input.alert && words::is_outnumbered(view)))?;
        let arrived = view.well.is_some_and(|well| well.star == navigator.goal(view));
        let helm = match self.guide(view) {
            _ if advice.input.alert || (advice.input.assist && arrived) => "",
            Some(guide) if guide.shows_a_burn() => " Thrust along the gold arrow.",
            Some(_) if !arrived => " Coast for now.",
            _ => "",
        };
        Some(Note::new(NoteKind::Hint, [&*advice.reason, helm].concat()))
    }

    fn guide(&self, view: &View) -> Option<Guide> {
        match (view.lesson, &self.hint) {
            (Some(stage), _) => Guide::in_lesson(view, &self.forecast, stage),
            (None, Some((navigator, _))) => Some(Guide::toward(view, &self.forecast, navigator.goal(view))),
            (None, None) => None,
        }
    }
}
