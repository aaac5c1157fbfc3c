//! Pen on paper, and one terrible voice. A far sound is the same, duller and with an echo.

use super::music::KEY;
use super::viewport::heading;
use crate::engine::cue::Wave::{Sawtooth, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::games::stickster::rules::{ChaseNews, Event, Monster, Sound, Stance, View, Way};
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
        Sound::Splash => vec![
            tone(Sine, 0, 14, 0.11, 0.3),
            noise(1100.0, 3400.0, 0.16, 0.25),
            tone(Sine, 11, 18, 0.06, 0.12).after(0.12),
        ],
        Sound::Gulp => [-7, -4, 0]
            .into_iter()
            .zip([0.0, 0.09, 0.18])
            .map(|(from, delay)| tone(Sine, from, from + 5, 0.08, 0.3).after(delay))
            .collect(),
        Sound::Tear => {
            // Paper gives in jerks, each longer than the last, over a growl.
            let jerks = [(0.0, 0.07), (0.1, 0.09), (0.22, 0.13), (0.38, 0.4)];
            let rips = jerks.map(|(delay, length)| noise(1500.0, 4600.0, length, 0.4).after(delay));
            rips.into_iter().chain([tone(Sawtooth, -21, -14, 0.8, 0.12).swelling_for(0.4)]).collect()
        }
        Sound::Hush => {
            vec![noise(5200.0, 2600.0, 0.9, 0.22).swelling_for(0.35), tone(Sine, 7, -14, 1.0, 0.1)]
        }
        Sound::Scribble => {
            [0.0, 0.07, 0.14, 0.21].map(|delay| noise(2800.0, 4400.0, 0.05, 0.28).after(delay)).into()
        }
        // It has the scream's shape, but no breath and no rasp, and it answers itself.
        Sound::Echo => {
            let cry = |(delay, gain)| {
                [
                    tone(Sine, 7, 14, 0.35, gain).swelling_for(0.12).after(delay),
                    tone(Triangle, 15, 6, 0.7, gain).after(delay + 0.2),
                ]
            };
            [(0.0, 0.2), (0.35, 0.1), (0.7, 0.05)].into_iter().flat_map(cry).collect()
        }
        Sound::Scream => {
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

fn notes(caption: &str, degrees: &[i32]) -> Cue {
    Cue::tune(caption, degrees, 0.11, &|degree| vec![Tone::new(Triangle, KEY.pitch(degree), 0.45, 0.14)])
        .echoing(0.4)
}

fn of_event(view: &View, event: &Event) -> Option<Cue> {
    Some(match *event {
        Event::Heard { sound, near, bearing, .. } => heard(sound, near, bearing),
        Event::Slain { .. } => notes("he is dead", &[-2, 0, 2]),
        Event::RoundOver => notes("the round ends", &[7, 4, 2, 0]),
        Event::RoundBegun => {
            let swish = Tone::noise(700.0, 3600.0, 0.4, 0.3).swelling_for(0.25);
            Cue::new("a page turns", [swish, Tone::noise(1200.0, 400.0, 0.12, 0.3).after(0.42)])
        }
        Event::Said { .. } => message(),
        Event::Chase { news } => return of_news(view, news),
        Event::Killed { .. } => return None,
    })
}

fn of_news(view: &View, news: ChaseNews) -> Option<Cue> {
    const OCTAVE: i32 = 7;
    let chase = view.chase.as_ref()?;
    Some(match news {
        // The notes climb an octave as the ladder comes nearer to opening. In a Skirmish a rival's blot has none.
        ChaseNews::Gathered { by } if chase.needed > 0 || by == view.seat() => {
            let degree =
                2 + OCTAVE * i32::from(chase.done.min(chase.needed)) / i32::from(chase.needed.max(1));
            notes("a blot is gathered", &[degree, degree + 2])
        }
        ChaseNews::Gathered { .. } => return None,
        ChaseNews::LadderOpened => notes("the ladder opens", &[5, 7, 9, 12, 14, 16]),
        ChaseNews::StrayFound { .. } => notes("a stray joins you", &[9, 7, 12]),
        ChaseNews::TrickShown(_) => notes("he has a new trick", &[-7, -6, -7, -3]),
        ChaseNews::Spared { .. } => notes("he lets go", &[1, 0, -3]),
        ChaseNews::TwinSlain { .. } => notes("half of him is dead", &[-2, 0]),
        ChaseNews::Redrawn { .. } => notes("someone is redrawn", &[-2, 2, 5, 9]),
        ChaseNews::PageLeft { .. } => notes("down the ladder", &[12, 9, 5, 2, -2]),
        ChaseNews::Picked { .. } => {
            let click = Tone::noise(3400.0, 2600.0, 0.025, 0.35);
            Cue::new("a pen clicks", [click, click.after(0.08)])
        }
    })
}

/// His claws on the paper at each stride of a charge. They are heard only of one who is seen.
fn footfall(view: &View, him: &Monster) -> Option<Cue> {
    let has_set_out = him.body.set_out + 1 == view.now && him.body.from != him.body.at;
    (view.chase.is_some() && him.stance == Stance::Charging && has_set_out).then(|| {
        let thud = Tone::glide(Triangle, &KEY, [-13, -20], 0.09, 0.3);
        let scratch = Tone::noise(3600.0, 1800.0, 0.04, 0.2);
        Cue::new("he charges", [thud, scratch.after(0.05), scratch.after(0.11)])
    })
}

/// All that a tick has brought.
pub fn of(view: &View, events: &[Event]) -> Vec<Cue> {
    let mut cues: Vec<Cue> = events.iter().filter_map(|event| of_event(view, event)).collect();
    cues.extend(view.monsters().filter_map(|him| footfall(view, him)));
    cues
}

pub fn heartbeat() -> Cue {
    let thump = |(delay, gain)| Tone::glide(Sine, &KEY, [-14, -20], 0.13, gain).after(delay);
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
