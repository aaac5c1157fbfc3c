//! Pen on paper, and one terrible voice. A far sound is the same, duller and with an echo.

use super::music::KEY;
use super::viewport::heading;
use crate::engine::cue::Wave::{Sawtooth, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::games::stickster::rules::{Event, Sound, Way};
use crate::games::stickster::words::news::caption;

fn heard(sound: Sound, near: bool, bearing: Option<Way>) -> Cue {
    let loudness = if near { 1.0 } else { 0.3 };
    let degrees_down = if near { 0 } else { 5 };
    let brightness = if near { 1.0 } else { 0.6 };
    let echo = if near { 0.1 } else { 1.0 };
    let tone = |wave, from: i32, to: i32, length, gain: f64| {
        Tone::new(wave, KEY.pitch(from - degrees_down), length, gain * loudness)
            .gliding_to(KEY.pitch(to - degrees_down))
    };
    let noise = |hz: f64, end_hz: f64, length, gain: f64| {
        Tone::noise(hz * brightness, end_hz * brightness, length, gain * loudness)
    };
    let tones = match sound {
        Sound::Shot => vec![tone(Sine, 10, -6, 0.09, 0.3), noise(2600.0, 1400.0, 0.04, 0.25)],
        Sound::WallHit => vec![noise(900.0, 600.0, 0.06, 0.4), tone(Triangle, -7, -11, 0.06, 0.15)],
        Sound::WallBreak => {
            vec![noise(3200.0, 700.0, 0.35, 0.5).swelling_for(0.05), tone(Sine, -11, -18, 0.3, 0.3)]
        }
        Sound::Hit => vec![tone(Sawtooth, 7, -3, 0.16, 0.16), noise(1500.0, 500.0, 0.12, 0.35)],
        Sound::Death => vec![noise(1800.0, 150.0, 0.55, 0.5), tone(Triangle, 0, -19, 0.6, 0.25)],
        Sound::Climb => [0.0, 0.13, 0.26].map(|delay| tone(Triangle, -1, -3, 0.06, 0.16).after(delay)).into(),
        Sound::Splash | Sound::Gulp | Sound::Tear | Sound::Hush | Sound::Scribble => {
            vec![noise(1500.0, 500.0, 0.12, 0.3)]
        }
        Sound::Scream | Sound::Echo => {
            // Three voices, a semitone and a tritone apart, rising and then breaking.
            let rising = [7, 8, 11].map(|from| tone(Sawtooth, from, from + 6, 0.4, 0.1).swelling_for(0.12));
            let falling =
                [14, 15].map(|from| tone(Sawtooth, from, from - 9, 0.9, 0.1).after(0.2).swelling_for(0.1));
            let breath = noise(2400.0, 1200.0, 1.0, 0.35).swelling_for(0.15);
            rising.into_iter().chain(falling).chain([breath]).collect()
        }
    };
    let pan = bearing.map_or(0.0, |way| heading(way).x * 0.85);
    Cue::new(caption(sound, near, bearing), tones).panned(pan).echoing(echo)
}

pub fn message() -> Cue {
    Cue::new("a message", [Tone::noise(4200.0, 4200.0, 0.07, 0.08)])
}

pub fn of(event: &Event) -> Option<Cue> {
    let notes = |caption: &str, degrees: &[i32]| {
        let note = |(index, &degree): (usize, &i32)| {
            Tone::new(Triangle, KEY.pitch(degree), 0.45, 0.14).after(0.15 + index as f64 * 0.11)
        };
        Some(Cue::new(caption, degrees.iter().enumerate().map(note)).echoing(0.4))
    };
    match *event {
        Event::Heard { sound, near, bearing, .. } => Some(heard(sound, near, bearing)),
        Event::Slain { .. } => notes("he is dead", &[-2, 0, 2]),
        Event::RoundOver => notes("the round ends", &[7, 4, 2, 0]),
        Event::Said { .. } => Some(message()),
        _ => None,
    }
}

pub fn heartbeat() -> Cue {
    let thump =
        |(delay, gain)| Tone::new(Sine, KEY.pitch(-14), 0.13, gain).gliding_to(KEY.pitch(-20)).after(delay);
    Cue::new("your heart", [(0.0, 0.4), (0.14, 0.28)].map(thump))
}

pub fn reloaded() -> Cue {
    Cue::tune("the gun refills", &[11, 14], 0.06, &|degree| {
        vec![Tone::new(Triangle, KEY.pitch(degree), 0.04, 0.1)]
    })
}

pub fn empty() -> Cue {
    Cue::new("a dry click", [Tone::noise(3000.0, 3000.0, 0.025, 0.25)])
}
