//! Tin toys in a workshop.

use crate::engine::cue::Wave::{Noise, Sine, Triangle};
use crate::engine::cue::{Ambience, Cue, Tone};
use crate::games::group::rules::{Deed, Event, GoalState, View};

/// Each unit has a note of its own, so a crowd coming home plays a tune.
const SCALE: [f64; 6] = [523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];

fn run_of(caption: &str, notes: &[f64], gap: f64) -> Cue {
    Cue::tune(caption, notes, gap, &|hz| vec![Tone::new(Triangle, hz, 0.38, 0.16)]).echoing(0.3)
}

fn of_deed(deed: Deed, number: u32) -> Cue {
    let hz = SCALE[(number as usize + SCALE.len() - 1) % SCALE.len()];
    let one = |caption: &str, tone: Tone| Cue::new(caption, [tone]);
    match deed {
        Deed::Born => one("a unit drops", Tone::new(Sine, hz / 2.0, 0.09, 0.14).gliding_to(hz)),
        Deed::Jumped => one("a jump", Tone::new(Sine, hz / 2.0, 0.13, 0.07).gliding_to(hz * 0.9)),
        Deed::Dashed => {
            one("a dash", Tone::new(Noise, 700.0, 0.2, 0.3).gliding_to(3000.0).swelling_for(0.04))
        }
        Deed::Switched => one("a turn", Tone::new(Triangle, hz * 0.75, 0.05, 0.08)),
        Deed::Signalled => run_of("a signal", &[1318.5, 1318.5], 0.1),
        Deed::Sprang => one("a spring", Tone::new(Triangle, 130.0, 0.32, 0.2).gliding_to(620.0)),
        Deed::Froze => {
            one("a unit freezes", Tone::new(Sine, 2400.0, 0.4, 0.1).gliding_to(1700.0)).echoing(0.5)
        }
        Deed::Saved => run_of("a unit is home", &[hz, hz * 1.5], 0.07),
        Deed::Spiked => {
            let thud = Tone::new(Sine, 320.0, 0.14, 0.2).gliding_to(90.0);
            Cue::new("a pop", [Tone::new(Noise, 1800.0, 0.09, 0.4), thud])
        }
        Deed::Fell => one("a unit falls", Tone::new(Sine, hz, 0.45, 0.1).gliding_to(hz / 4.0)),
    }
}

pub fn of(event: &Event, view: &View) -> Option<Cue> {
    Some(match *event {
        Event::Started => run_of("the run starts", &[392.0, 523.3], 0.07),
        Event::Stopped => run_of("the run stops", &[392.0, 293.7], 0.06),
        Event::Unit { number, x, deed, .. } => {
            let across = (x - view.level.view.0) / view.level.view.2;
            of_deed(deed, number).panned((across - 0.5).clamp(-0.6, 0.6))
        }
        Event::Gate { .. } => {
            let clank = [Tone::new(Triangle, 110.0, 0.2, 0.3), Tone::new(Noise, 900.0, 0.08, 0.25)];
            Cue::new("a gate clanks", clank).echoing(0.3)
        }
        Event::FinishesOpened => run_of("the doors open", &[440.0, 554.4, 659.3], 0.06),
        Event::Goal { index: 0, verdict: GoalState::Met } => {
            run_of("victory", &[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.1)
        }
        Event::Goal { verdict: GoalState::Met, .. } => run_of("a star", &[1046.5, 1318.5, 1568.0], 0.07),
        Event::Goal { index: 0, .. } => run_of("defeat", &[329.6, 293.7, 220.0], 0.17),
        Event::Goal { .. } => return None,
    })
}

pub fn click() -> Cue {
    Cue::new("a click", [Tone::new(Triangle, 880.0, 0.04, 0.07)])
}

pub fn refusal() -> Cue {
    Cue::new("refused", [Tone::new(Triangle, 165.0, 0.13, 0.2).gliding_to(120.0)])
}

pub fn ambience() -> Ambience {
    let tock = |hz| {
        Cue::new("a far tool", [0.0, 0.22].map(|delay| Tone::new(Triangle, hz, 0.05, 0.02).after(delay)))
            .echoing(0.7)
    };
    Ambience {
        drones: vec![Tone::new(Sine, 110.0, 9.0, 0.018), Tone::new(Noise, 260.0, 6.0, 0.02)],
        accents: [620.0, 830.0, 1240.0].map(tock).into(),
    }
}
