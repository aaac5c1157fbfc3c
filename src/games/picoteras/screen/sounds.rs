//! Soft instruments aboard, and the thin voices of the machines.

use kurbo::Vec2;

use super::music::KEY;
use crate::engine::cue::Wave::{self, Sawtooth, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Event, Outcome, View};

fn tune(caption: &str, wave: Wave, degrees: &[i32], gap: f64, length: f64) -> Cue {
    let voice = |degree| vec![Tone::new(wave, KEY.pitch(degree), length, 0.14)];
    Cue::tune(caption, degrees, gap, &voice).echoing(0.5)
}

fn sweep(caption: &str, wave: Wave, from: i32, to: i32, length: f64, gain: f64) -> Cue {
    Cue::new(caption, [Tone::glide(wave, &KEY, [from, to], length, gain)])
}

fn blast(caption: &str, length: f64) -> Cue {
    let rumble = Tone::glide(Sine, &KEY, [-13, -27], length, 0.45);
    Cue::new(caption, [Tone::noise(800.0, 70.0, length, 0.5), rumble]).echoing(0.4)
}

pub fn of(view: &View, event: &Event) -> Option<Cue> {
    Some(match *event {
        Event::Visited(star) => {
            // The key's three major chords.
            let root = [-7, -4, -1][view.sky.stars[star].kind as usize];
            tune("a new star", Sine, &[root, root + 4, root + 7, root + 9], 0.1, 1.3)
        }
        Event::Parked => tune("in orbit", Sine, &[4], 0.0, 0.5),
        Event::SentryBuilt => {
            let degree = 1 + view.habitat.sentries as i32 / 5;
            sweep("a sentry is built", Triangle, degree, degree, 0.05, 0.05)
        }
        Event::Critical(_) => alarm(),
        Event::Contact { hostile: false } => tune("a neutral swarm", Sine, &[7, 9, 8], 0.09, 0.4),
        Event::Contact { hostile: true } => tune("a hostile swarm", Triangle, &[2, -1], 0.16, 0.5),
        Event::Hunted { .. } => tune("a hunt begins", Sawtooth, &[-12, -11, -12], 0.2, 0.6),
        Event::Attack => sweep("an attacker dives", Sawtooth, 5, -6, 0.3, 0.06),
        Event::Launch => sweep("a sentry launches", Triangle, 0, 9, 0.14, 0.1),
        Event::Kill { at, .. } => {
            let across = view.sky.offset(view.habitat.body.at, at).x;
            let burst = Tone::noise(2400.0, 400.0, 0.22, 0.3);
            Cue::new("a drone bursts", [burst]).panned((across / 8.0).clamp(-0.8, 0.8))
        }
        Event::Hit
        | Event::Rewound(_)
        | Event::Grazed
        | Event::Ended(Outcome::Lost(Defeat::Beam | Defeat::Caught)) => blast("the habitat is struck", 0.6),
        Event::Learned => tune("a task is done", Sine, &[0, 4], 0.09, 0.6),
        Event::Victory(victory) if view.fresh_victories.last() != Some(&victory) => return None,
        Event::Ended(Outcome::Won) if view.is_classic() => return None,
        Event::Victory(_) | Event::Ended(Outcome::Graduated | Outcome::Won) => {
            tune("victory", Triangle, &[-7, -3, 0, 2, 4, 7], 0.14, 1.8)
        }
        Event::Ended(Outcome::Lost(Defeat::Crash)) => blast("the habitat burns", 2.2),
        Event::Ended(Outcome::Lost(_)) => tune("the lamps go out", Sine, &[-1, -3, -6, -10], 0.3, 1.6),
        Event::Gate(index) => tune("a gate", Sine, &[index as i32, index as i32 + 4], 0.06, 0.6),
        Event::Retried => sweep("back to the start", Sine, 4, 0, 0.12, 0.1),
        Event::Settled(_) => tune("a discovery", Sine, &[-3, 1, 4, 8], 0.16, 1.6),
        Event::Chose { .. } => tune("it is decided", Triangle, &[-3, 0], 0.1, 0.7),
        Event::Crossed { .. } => sweep("the strait", Triangle, -14, 7, 1.4, 0.12),
        Event::Burnt(_) => Cue::new("a drone burns", [Tone::noise(1400.0, 300.0, 0.15, 0.2)]),
        Event::BurntOut(_) | Event::Hidden | Event::GaveUp => {
            tune("the hunt is over", Sine, &[4, 2, 7], 0.12, 0.9)
        }
        Event::Befriended(_) => tune("a swarm sings back", Sine, &[7, 9, 8, 11, 14], 0.13, 0.9),
        Event::Scoured if !view.clock.is_multiple_of(12) => return None,
        Event::Scoured => Cue::new("a beam burns", [Tone::noise(3200.0, 2400.0, 0.25, 0.3)]),
        Event::Decoy => sweep("a decoy", Triangle, 9, 2, 0.3, 0.1),
        Event::Scooped | Event::Sown(_) => tune("the hold is at work", Sine, &[0, 2, 4], 0.07, 0.5),
    })
}

/// Thrust has a sound of its own.
pub fn key(action: Action) -> Option<Cue> {
    let (from, to) = match action {
        Action::Assist => (0, 4),
        Action::Fast => (1, 8),
        Action::Slow => (1, -6),
        Action::Alert => (-4, 0),
        Action::Drive => (-7, -3),
        Action::Path | Action::Overlay | Action::Chart => (5, 5),
        _ => return None,
    };
    Some(sweep("a switch", Sine, from, to, 0.1, 0.1))
}

pub fn thrust(push: Vec2) -> Cue {
    let breath = Tone::noise(260.0, 260.0, 0.3, 0.2).swelling_for(0.06);
    Cue::new("thrusters", [breath, Tone::new(Sine, KEY.pitch(-17), 0.3, 0.07).swelling_for(0.06)])
        .panned(-0.35 * push.x)
}

pub fn orbit_closes() -> Cue {
    tune("the orbit closes", Sine, &[0, 4, 7], 0.06, 0.9)
}

pub fn lined_up() -> Cue {
    sweep("the path meets the gate", Sine, 7, 7, 0.08, 0.06)
}

pub fn alarm() -> Cue {
    tune("an alarm", Triangle, &[5, 3, 5, 3], 0.13, 0.14)
}

pub fn refusal() -> Cue {
    sweep("refused", Triangle, -10, -13, 0.14, 0.2)
}

pub fn hint() -> Cue {
    tune("a hint", Sine, &[7, 10], 0.07, 0.3)
}
