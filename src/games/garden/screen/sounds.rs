//! Struck glass for the Keeper, wood for the Foe, and breath for the dark.

use super::music::KEY;
use crate::engine::cue::Wave::{Sawtooth, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::engine::grid::Cell;
use crate::games::garden::rules::{Event, Side, View};

/// A pentatonic scale with one degree for each shade, so any walk is a tune.
const GEMS: [i32; 12] = [-6, -5, -3, -2, 0, 1, 2, 4, 5, 7, 8, 9];
const TWELFTH: i32 = 11;

fn bell(degree: i32, delay: f64, length: f64) -> [Tone; 2] {
    [
        Tone::new(Sine, KEY.pitch(degree), length, 0.2).after(delay),
        Tone::new(Sine, KEY.pitch(degree + TWELFTH), length * 0.4, 0.045).after(delay),
    ]
}

fn peal(caption: &str, degrees: &[i32], gap: f64) -> Cue {
    Cue::tune(caption, degrees, gap, &|degree| bell(degree, 0.0, 1.1).into()).echoing(0.5)
}

fn slide(caption: &str, hz: f64, stop: i32, gain: f64) -> Cue {
    let scrape = Tone::noise(hz, hz * 1.8, 0.17, gain).swelling_for(0.05);
    Cue::new(caption, [scrape, Tone::new(Triangle, KEY.pitch(stop), 0.07, gain * 0.5).after(0.12)])
}

/// `before` is the game as it stood before the event.
pub fn of(event: &Event, before: &View) -> Option<Cue> {
    let pan = |cell: Cell| f64::from(2 * cell.x - before.tuning.size) / f64::from(before.tuning.size) * 0.6;
    Some(match *event {
        Event::Stepped { side, to, .. } => {
            let gem = GEMS[usize::from(before.board[to].0)];
            let knock = Tone::glide(Triangle, &KEY, [gem - 7, gem - 10], 0.16, 0.16);
            let cue = match side {
                Side::Keeper => Cue::new("a gem rings", bell(gem, 0.0, 0.5)).echoing(0.25),
                Side::Foe => Cue::new("the Foe steps", [knock]),
            };
            cue.panned(pan(to))
        }
        Event::Stayed { .. } | Event::Skipped { .. } => {
            Cue::new("a pause", [Tone::new(Sine, KEY.pitch(-3), 0.09, 0.1)])
        }
        Event::Shifted { .. } => slide("a row slides", 1300.0, -3, 0.26),
        Event::GardenShifted { .. } => slide("the Garden grinds", 380.0, -14, 0.24),
        Event::GardenBrightened { .. } => slide("the Garden glitters", 2400.0, 7, 0.16),
        Event::PortalOpened { side, number: 3, .. } => finale(side, before),
        Event::PortalOpened { side: Side::Keeper, .. } => peal("a portal opens", &[4, 7, 9, 11], 0.08),
        Event::PortalOpened { .. } => peal("the Foe opens a portal", &[0, -1, -4], 0.1),
        Event::Rogue(ref rampage) => roar(rampage.found_prey()).panned(pan(*rampage.path.first()?)),
        Event::Burst { at } => {
            let blast = Tone::noise(900.0, 120.0, 0.4, 0.5);
            let thud = Tone::glide(Sine, &KEY, [-12, -21], 0.35, 0.4);
            Cue::new("the Rogue bursts", [blast, thud]).panned(pan(at)).echoing(0.4)
        }
        Event::Turmoil { ref gems } => {
            let crack = |index| Tone::noise(5200.0, 3000.0, 0.13, 0.2).after(index as f64 * 0.07);
            Cue::new("gems shatter", (0..gems.len()).map(crack)).echoing(0.3)
        }
        Event::ClueChanged { .. } | Event::RogueShutOut => return None,
    })
}

/// Its growl and its knell are each two notes a semitone apart.
fn roar(finds_prey: bool) -> Cue {
    let length = if finds_prey { 1.6 } else { 0.8 };
    let growl = |degree| {
        let rising = Tone::glide(Sawtooth, &KEY, [degree, degree + 5], length, 0.08);
        rising.swelling_for(length * 0.6)
    };
    let breath = Tone::noise(200.0, 900.0, length, 0.3).swelling_for(length * 0.6);
    let knell = [-11, -10].into_iter().filter(|_| finds_prey).flat_map(|degree| bell(degree, 1.1, 2.2));
    Cue::new("the Rogue roars", [growl(-18), growl(-17), breath].into_iter().chain(knell)).echoing(0.4)
}

fn victory() -> Cue {
    peal("the garden sings", &[0, 2, 4, 7, 9, 11, 14], 0.13)
}

pub fn finale(winner: Side, view: &View) -> Cue {
    if winner == view.ally() { victory() } else { defeat() }
}

pub fn defeat() -> Cue {
    peal("the garden dims", &[2, 0, -2, -5, -9], 0.22)
}

pub fn marker() -> Cue {
    Cue::new("the marker moves", [Tone::new(Triangle, KEY.pitch(7), 0.035, 0.06)])
}

pub fn refusal() -> Cue {
    Cue::new("refused", [Tone::glide(Triangle, &KEY, [-9, -12], 0.13, 0.22)])
}

pub fn hint() -> Cue {
    Cue::new("a hint", bell(11, 0.0, 0.25).into_iter().chain(bell(14, 0.07, 0.3)))
}
