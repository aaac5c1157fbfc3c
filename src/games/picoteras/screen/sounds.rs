//! Soft instruments aboard, and the thin voices of the machines.

use kurbo::Vec2;

use crate::engine::cue::Wave::{self, Noise, Sawtooth, Sine, Triangle};
use crate::engine::cue::{Ambience, Cue, Tone};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Event, Outcome, View};

fn tune(caption: &str, wave: Wave, notes: &[f64], gap: f64, length: f64) -> Cue {
    Cue::tune(caption, notes, gap, &|hz| vec![Tone::new(wave, hz, length, 0.14)]).echoing(0.5)
}

fn sweep(caption: &str, wave: Wave, from: f64, to: f64, length: f64, gain: f64) -> Cue {
    Cue::new(caption, [Tone::new(wave, from, length, gain).gliding_to(to)])
}

fn blast(caption: &str, length: f64) -> Cue {
    let roar = Tone::new(Noise, 800.0, length, 0.5).gliding_to(70.0);
    Cue::new(caption, [roar, Tone::new(Sine, 120.0, length, 0.45).gliding_to(32.0)]).echoing(0.4)
}

pub fn of(view: &View, event: &Event) -> Option<Cue> {
    Some(match *event {
        Event::Visited(star) => {
            let root = [220.0, 293.7, 392.0][view.sky.stars[star].kind as usize];
            tune("a new star", Sine, &[root, root * 1.5, root * 2.0, root * 2.5], 0.1, 1.3)
        }
        Event::Parked => tune("in orbit", Sine, &[587.3], 0.0, 0.5),
        Event::SentryBuilt => {
            let hz = 500.0 + 14.0 * view.habitat.sentries;
            sweep("a sentry is built", Triangle, hz, hz, 0.05, 0.05)
        }
        Event::Critical(_) => alarm(),
        Event::Contact { hostile: false } => {
            tune("a neutral swarm", Sine, &[880.0, 1108.7, 987.8], 0.09, 0.4)
        }
        Event::Contact { hostile: true } => tune("a hostile swarm", Triangle, &[466.2, 329.6], 0.16, 0.5),
        Event::Hunted { .. } => tune("a hunt begins", Sawtooth, &[110.0, 116.5, 110.0], 0.2, 0.6),
        Event::Attack => sweep("an attacker dives", Sawtooth, 700.0, 240.0, 0.3, 0.06),
        Event::Launch => sweep("a sentry launches", Triangle, 420.0, 1100.0, 0.14, 0.1),
        Event::Kill { at, .. } => {
            let across = view.sky.offset(view.habitat.body.at, at).x;
            sweep("a drone bursts", Noise, 2400.0, 400.0, 0.22, 0.3).panned((across / 8.0).clamp(-0.8, 0.8))
        }
        Event::Hit | Event::Rewound(_) => blast("the habitat is struck", 0.6),
        Event::Learned => tune("a task is done", Sine, &[523.3, 784.0], 0.09, 0.6),
        Event::Victory(victory) if view.fresh_victories.last() != Some(&victory) => return None,
        Event::Victory(_) | Event::Ended(Outcome::Graduated) => {
            tune("victory", Triangle, &[293.7, 440.0, 587.3, 740.0, 880.0, 1174.7], 0.14, 1.8)
        }
        Event::Ended(Outcome::Lost(Defeat::Crash)) => blast("the habitat burns", 2.2),
        Event::Ended(Outcome::Lost(_)) => {
            tune("the lamps go out", Sine, &[349.2, 293.7, 220.0, 146.8], 0.3, 1.6)
        }
        Event::Ended(Outcome::Won) => return None,
    })
}

/// Thrust has a sound of its own.
pub fn key(action: Action) -> Option<Cue> {
    let (from, to) = match action {
        Action::Assist => (440.0, 660.0),
        Action::Fast => (520.0, 1040.0),
        Action::Slow => (520.0, 260.0),
        Action::Alert => (300.0, 450.0),
        Action::Path | Action::Overlay => (740.0, 740.0),
        _ => return None,
    };
    Some(sweep("a switch", Sine, from, to, 0.1, 0.1))
}

pub fn thrust(push: Vec2) -> Cue {
    let breath = Tone::new(Noise, 260.0, 0.3, 0.2).swelling_for(0.06);
    Cue::new("thrusters", [breath, Tone::new(Sine, 73.4, 0.3, 0.07).swelling_for(0.06)])
        .panned(-0.35 * push.x)
}

pub fn orbit_closes() -> Cue {
    tune("the orbit closes", Sine, &[440.0, 587.3, 880.0], 0.06, 0.9)
}

pub fn alarm() -> Cue {
    tune("an alarm", Triangle, &[740.0, 587.3, 740.0, 587.3], 0.13, 0.14)
}

pub fn refusal() -> Cue {
    sweep("refused", Triangle, 170.0, 120.0, 0.14, 0.2)
}

pub fn hint() -> Cue {
    tune("a hint", Sine, &[880.0, 1174.7], 0.07, 0.3)
}

pub fn ambience() -> Ambience {
    let far = |&hz: &f64| {
        Cue::new("a far signal", [Tone::new(Sine, hz, 3.4, 0.022).swelling_for(1.1)]).echoing(0.9)
    };
    Ambience {
        drones: vec![
            Tone::new(Sine, 73.4, 19.0, 0.04),
            Tone::new(Sine, 110.0, 13.0, 0.022),
            Tone::new(Noise, 240.0, 23.0, 0.018),
        ],
        accents: [293.7, 329.6, 440.0, 493.9, 587.3, 740.0].iter().map(far).collect(),
    }
}
