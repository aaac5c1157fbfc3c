//! What the screen keeps of a trial: the flights that are raced and shown, and how the present try is going.

use crate::engine::panel::Note;
use crate::games::picoteras::rules::trial::{Medal, Run, Trial};
use crate::games::picoteras::rules::{Body, DT, Event, Forecast, View};
use crate::games::picoteras::words::trial::{self as words, Ghost};

/// A gate counts as on the path only if the habitat would outlive it by this many steps.
const AFTERWARDS: usize = 40;
/// In squares: a gate has been missed by one who came this near its edge, and is now this much farther off.
const NEAR_MISS: f64 = 3.0;
/// Outside every well nothing will bend the path back, so a wider pass is a miss too.
const NEAR_MISS_IN_THE_OPEN: f64 = 6.0;
const GONE_BY: f64 = 2.0;

#[derive(Default)]
pub struct Race {
    /// The player has started the clock.
    pub has_begun: bool,
    /// How many gates the path takes in their order, with no more thrust.
    pub on_the_path: usize,
    pub ghost: Ghost,
    /// The try that has just ended.
    pub flown: Vec<Run>,
    pub shows_par: bool,
    /// The least distance so far to the next gate's edge.
    nearest: Option<f64>,
    medal: Option<Medal>,
}

fn gap(view: &View) -> Option<f64> {
    let gate = view.gates.first()?;
    Some((gate.rail.at_step(view.clock).at - view.habitat.body.at).hypot() - gate.radius)
}

impl Race {
    /// Returns a note if a medal has just slipped away.
    pub fn observe(&mut self, view: &View, trial: &Trial, events: &[Event]) -> Option<Note> {
        for event in events {
            self.nearest = None;
            match event {
                Event::Retried => {
                    self.has_begun = false;
                    self.flown.clear();
                }
                Event::Ended(_) => self.flown = Run::trace(&trial.course, &trial.flown),
                _ => {}
            }
        }
        self.nearest = gap(view).map(|gap| gap.min(self.nearest.unwrap_or(gap)));
        let before = std::mem::replace(&mut self.medal, trial.medal_in_reach());
        before.filter(|_| self.medal < before).map(|lost| words::slipped(trial, lost))
    }

    pub fn look_ahead(&mut self, view: &View, forecast: &Forecast) {
        self.on_the_path = 0;
        let overtaken = view.trial.as_ref().map_or(usize::MAX, |trial| trial.overtaken_on(&forecast.path));
        let end = forecast.beam.or(forecast.impact()).unwrap_or(usize::MAX).min(overtaken);
        for (step, pair) in (1..end).zip(forecast.path.windows(2)).filter(|_| view.outcome.is_none()) {
            let Some(gate) = view.gates.get(self.on_the_path) else { break };
            let body = Body { at: pair[1], velocity: (pair[1] - pair[0]) / DT };
            let is_safe = step + AFTERWARDS < end || self.on_the_path + 1 == view.gates.len();
            self.on_the_path += usize::from(is_safe && gate.admits(body, view.clock + step as u32));
        }
    }

    pub fn has_missed(&self, view: &View) -> bool {
        let near = if view.well.is_some() { NEAR_MISS } else { NEAR_MISS_IN_THE_OPEN };
        let is_gone_by = |(nearest, gap): (f64, f64)| nearest < near && gap > nearest.max(0.0) + GONE_BY;
        self.on_the_path == 0 && self.nearest.zip(gap(view)).is_some_and(is_gone_by)
    }
}
