//! Pen on paper, and one terrible voice. A far sound is the same, duller and with an echo.

use super::viewport::heading;
use crate::engine::cue::Wave::{Noise, Sawtooth, Sine, Triangle};
use crate::engine::cue::{Ambience, Cue, Tone};
use crate::games::stickster::rules::{Event, Sound, Way};
use crate::games::stickster::words::news::caption;

fn heard(sound: Sound, near: bool, bearing: Option<Way>) -> Cue {
    let loudness = if near { 1.0 } else { 0.3 };
    let pitch = if near { 1.0 } else { 0.6 };
    let echo = if near { 0.1 } else { 1.0 };
    let tone = |wave, hz: f64, end: f64, length, gain: f64| {
        Tone::new(wave, hz * pitch, length, gain * loudness).gliding_to(end * pitch)
    };
    let tones = match sound {
        Sound::Shot => vec![tone(Sine, 900.0, 180.0, 0.09, 0.3), tone(Noise, 2600.0, 1400.0, 0.04, 0.25)],
        Sound::WallHit => {
            vec![tone(Noise, 900.0, 600.0, 0.06, 0.4), tone(Triangle, 170.0, 110.0, 0.06, 0.15)]
        }
        Sound::WallBreak => {
            vec![tone(Noise, 3200.0, 700.0, 0.35, 0.5).swelling_for(0.05), tone(Sine, 110.0, 55.0, 0.3, 0.3)]
        }
        Sound::Hit => vec![tone(Sawtooth, 620.0, 240.0, 0.16, 0.16), tone(Noise, 1500.0, 500.0, 0.12, 0.35)],
        Sound::Death => vec![tone(Noise, 1800.0, 150.0, 0.55, 0.5), tone(Triangle, 330.0, 50.0, 0.6, 0.25)],
        Sound::Climb => {
            [0.0, 0.13, 0.26].map(|delay| tone(Triangle, 300.0, 240.0, 0.06, 0.16).after(delay)).into()
        }
        Sound::Scream => {
            // Three voices a little out of tune, rising and then breaking.
            let rising =
                [700.0, 745.0, 1010.0].map(|hz| tone(Sawtooth, hz, hz * 1.7, 0.4, 0.1).swelling_for(0.12));
            let falling = [1190.0, 1265.0]
                .map(|hz| tone(Sawtooth, hz, hz * 0.45, 0.9, 0.1).after(0.2).swelling_for(0.1));
            rising
                .into_iter()
                .chain(falling)
                .chain([tone(Noise, 2400.0, 1200.0, 1.0, 0.35).swelling_for(0.15)])
                .collect()
        }
    };
    let pan = bearing.map_or(0.0, |way| heading(way).x * 0.85);
    Cue::new(caption(sound, near, bearing), tones).panned(pan).echoing(echo)
}

pub fn message() -> Cue {
    Cue::new("a message", [Tone::new(Noise, 4200.0, 0.07, 0.08)])
}

pub fn of(event: &Event) -> Option<Cue> {
    let notes = |caption: &str, notes: &[f64]| {
        let note = |(index, &hz): (usize, &f64)| {
            Tone::new(Triangle, hz, 0.45, 0.14).after(0.15 + index as f64 * 0.11)
        };
        Some(Cue::new(caption, notes.iter().enumerate().map(note)).echoing(0.4))
    };
    match *event {
        Event::Heard { sound, near, bearing, .. } => Some(heard(sound, near, bearing)),
        Event::Slain { .. } => notes("he is dead", &[293.7, 370.0, 440.0]),
        Event::RoundOver => notes("the round ends", &[587.3, 440.0, 349.2, 293.7]),
        Event::Said { .. } => Some(message()),
        _ => None,
    }
}

pub fn heartbeat() -> Cue {
    Cue::new(
        "your heart",
        [(0.0, 0.4), (0.14, 0.28)]
            .map(|(delay, gain)| Tone::new(Sine, 85.0, 0.13, gain).gliding_to(45.0).after(delay)),
    )
}

pub fn reloaded() -> Cue {
    Cue::new(
        "the gun refills",
        [0.0, 0.06].map(|delay| Tone::new(Triangle, 1100.0 + delay * 6000.0, 0.04, 0.1).after(delay)),
    )
}

pub fn empty() -> Cue {
    Cue::new("a dry click", [Tone::new(Noise, 3000.0, 0.025, 0.25)])
}

pub fn ambience() -> Ambience {
    let scratch = |hz: f64| {
        let strokes =
            [0.0, 0.12, 0.21].map(|delay| Tone::new(Noise, hz, 0.09, 0.03).gliding_to(hz * 1.5).after(delay));
        Cue::new("a pen scratches", strokes).echoing(0.8)
    };
    Ambience {
        drones: vec![
            Tone::new(Sine, 55.0, 13.0, 0.05),
            Tone::new(Sine, 77.8, 7.0, 0.02),
            Tone::new(Noise, 180.0, 9.0, 0.03),
        ],
        accents: [1900.0, 2700.0].map(scratch).into(),
    }
}
