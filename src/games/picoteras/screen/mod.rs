//! Picotéras as a player sees, hears and handles it.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod backdrop;
mod banner;
mod breeds;
mod camera;
mod chart;
mod chronicle;
mod controls;
mod craft;
mod effects;
mod features;
mod fittings;
mod gates;
mod grid;
mod guide;
mod handling;
mod instruments;
mod labels;
mod lens;
mod minimap;
mod music;
mod palette;
mod path;
mod poster;
mod race;
mod scene;
mod shapes;
mod shroud;
mod sounds;
mod stars;
mod swarms;
mod telling;
mod worlds;

use kurbo::Vec2;

use self::chart::Chart;
use self::chronicle::Chronicle;
pub use self::chronicle::{Answer, Request};
use self::controls::Controls;
use self::effects::Effects;
use self::lens::Lens;
pub use self::poster::poster;
use self::race::Race;
use super::action::Action;
use super::pilot::Navigator;
use super::rules::trial::{FlightPlan, Run};
use super::rules::{DT, Decision, Defeat, Event, FORECAST_STEPS, Forecast, Input, Outcome, View, Voyage};
use super::words;
use crate::engine::control::Control;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::{Note, Panel};
use crate::engine::ui::Timed;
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
/// A try at a trial that has failed is deaf to taps for this long, since one may have been meant as a thrust.
/// So is the next try, since one may be the second half of a double tap.
const RETRY_WAIT_MS: f64 = 500.0;
/// A chart or a waiting trial stops twinkling after this long, to spare the battery.
const LIVELY_MS: f64 = 8000.0;
/// The path is shorter in a trial, where the next two gates are all that matter.
const TRIAL_FORECAST_STEPS: usize = 1200;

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
    /// Milliseconds until an ending, a tale or a new try is offered, and until the next breath of thrust.
    pause_left: f64,
    puff_wait: f64,
    /// Milliseconds for which time has stood still, with nothing pressed.
    waited: f64,
    lens: Lens,
    chart: Chart,
    race: Race,
}

fn forecast(view: &View) -> Forecast {
    view.forecast(if view.trial.is_some() { TRIAL_FORECAST_STEPS } else { FORECAST_STEPS })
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
            forecast: forecast(view),
            travelled: Vec2::ZERO,
            note: Timed::default(),
            hint: Timed::default(),
            pause_left: 0.0,
            waited: 0.0,
            puff_wait: 0.0,
            lens: Lens::default(),
            chart: Chart { is_open: view.odyssey.is_some() && view.clock == 0, marked: None },
            race: Race::default(),
        }
    }

    fn remember(chronicle: &mut Chronicle, view: &View, events: &[Event]) {
        chronicle.record(view, events);
    }

    fn foresee(start: &mut Chronicle, latest: &Chronicle) {
        start.foresee(latest);
    }

    fn control(&mut self, scene: &mut Scene, control: Control<Action>) -> Option<Input> {
        self.waited = 0.0;
        self.handle(scene, control)
    }

    fn speed(&self, view: &View) -> f64 {
        if view.is_halted() || self.chart.is_open || self.is_waiting(view) {
            0.0
        } else {
            self.controls.speed()
        }
    }

    fn tick(&mut self, _: &View) -> Option<Input> {
        Some(self.controls.take()).filter(|input| *input != Input::default())
    }

    fn request(&mut self, scene: &mut Scene, request: Request) -> Result<Reply<Input>, Refusal> {
        if let Some((flight, trial)) = request.ghost.as_ref().zip(scene.view.trial.as_ref()) {
            let flight = Run::trace(&trial.course, &FlightPlan::read(flight)?);
            self.race.ghost = words::trial::Ghost { flight, rival: request.rival.clone() };
        }
        let input = request.choice.map(|choice| Input::deciding(Decision::Choose(choice)));
        Ok(Reply { input, ..scene.notes.answer(scene.view, request, scene.frame.touch)? })
    }

    fn observe(&mut self, scene: &mut Scene, events: &[Event]) {
        let view = scene.view;
        self.travelled += view.habitat.body.velocity * DT;
        self.controls.watch(view, events);
        // Only a replay or a program takes a step under an open chart.
        self.chart.is_open = false;
        self.note.shorten_to(end_of(self.note_steps(), view));
        self.note.expire(view.clock);
        self.hint.expire(view.clock);
        if let Some(navigator) = self.hint.get_mut() {
            navigator.observe(view, events);
        }
        if let Some(news) = view.trial.as_ref().and_then(|trial| self.race.observe(view, trial, events)) {
            self.note = Timed::new(news, end_of(NOTE_STEPS, view));
            scene.cues.push(sounds::refusal());
        }
        for event in events {
            self.effects.show(view, event);
            scene.cues.extend(sounds::of(view, event));
            if let Some(news) = words::notes::news(view, event, &self.race.ghost) {
                let steps = if matches!(event, Event::Chose { .. }) { 2 * NOTE_STEPS } else { NOTE_STEPS };
                self.note = Timed::new(news, end_of(steps, view));
            }
            match event {
                Event::Retried => {
                    self.note = Timed::default();
                    self.pause_left = RETRY_WAIT_MS;
                }
                Event::Ended(Outcome::Lost(_)) if view.trial.is_some() => self.pause_left = RETRY_WAIT_MS,
                Event::Ended(Outcome::Won) if !view.is_classic() => self.pause_left = ENDING_WAIT_MS,
                Event::Settled(star) => {
                    self.pause_left = ENDING_WAIT_MS;
                    self.chart.marked.take_if(|marked| marked == star);
                }
                Event::Crossed { .. } => self.chart = Chart { is_open: view.outcome.is_none(), marked: None },
                Event::Ended(Outcome::Lost(Defeat::Crash)) => self.pause_left = CRASH_WAIT_MS,
                Event::Ended(Outcome::Won) => self.pause_left = self.pause_left.max(FAREWELL_WAIT_MS),
                Event::Ended(_) | Event::Victory(_) => self.pause_left = ENDING_WAIT_MS,
                _ => {}
            }
        }
    }

    fn refused(&mut self, scene: &mut Scene, refusal: &Refusal) {
        self.note = Timed::new(Note::refusal(refusal), end_of(self.note_steps(), scene.view));
        scene.cues.push(sounds::refusal());
    }

    /// One step's keys are no use to a person, so a navigator stays aboard for a while and points. A trial
    /// shows its stored flight instead, or hides it again.
    fn advised(&mut self, scene: &mut Scene, _: Advice<Input>) {
        self.note = Timed::default();
        if scene.view.trial.is_some() {
            self.race.shows_par ^= true;
        } else {
            self.hint = Timed::new(Navigator::taking_over(scene.view), end_of(HINT_STEPS, scene.view));
        }
        scene.cues.push(sounds::hint());
    }

    fn animate(&mut self, scene: &mut Scene, elapsed: f64) -> Redraw {
        let view = scene.view;
        let before = std::mem::replace(&mut self.forecast, forecast(view));
        let were_on_the_path = self.race.on_the_path;
        self.race.look_ahead(view, &self.forecast);
        self.lens.aim(self.shot(scene), view, scene.frame, elapsed);
        self.effects.advance(elapsed);
        self.pause_left = (self.pause_left - elapsed).max(0.0);
        self.puff_wait = (self.puff_wait - elapsed).max(0.0);
        if view.is_halted() {
            let is_busy = self.pause_left > 0.0 || self.effects.is_busy() || self.lens.is_moving();
            return if is_busy { Redraw::Busy } else { Redraw::Still };
        }
        if were_on_the_path == 0 && self.race.on_the_path > 0 {
            scene.cues.push(sounds::lined_up());
        }
        if self.forecast.harvests && !before.harvests && view.trial.is_none() {
            scene.cues.push(sounds::orbit_closes());
            self.effects.close_orbit(view);
        }
        if self.forecast.impact_is_near() && !before.impact_is_near() {
            scene.cues.push(sounds::alarm());
        }
        if view.habitat.thrust != Vec2::ZERO && !self.chart.is_open && self.puff_wait <= 0.0 {
            self.puff_wait = PUFF_MS;
            scene.cues.push(sounds::thrust(view.habitat.thrust));
        }
        self.waited = if self.speed(view) > 0.0 { 0.0 } else { self.waited + elapsed };
        if self.waited < LIVELY_MS { Redraw::Ambient } else { Redraw::Still }
    }

    fn mood(&self, view: &View) -> Mood {
        music::mood(view, &self.forecast)
    }

    fn render(&self, scene: &Scene, to: &mut dyn Painter) {
        self.draw(scene, to);
    }

    fn panel(&self, scene: &Scene) -> Panel {
        self.tell(scene)
    }
}

impl VoyageScreen {
    /// Fast-forward would otherwise take a refusal away before it could be read.
    fn note_steps(&self) -> u32 {
        NOTE_STEPS * self.controls.speed().max(1.0) as u32
    }
}

/// The first step after this one and `steps` more.
fn end_of(steps: u32, view: &View) -> u32 {
    view.clock + steps + 1
}
