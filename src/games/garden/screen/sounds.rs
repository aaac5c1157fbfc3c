//! Struck glass for the Keeper, wood for the Foe, and breath for the dark.

use crate::engine::cue::Wave::{Noise, Sawtooth, Sine, Triangle};
use crate::engine::cue::{Ambience, Cue, Tone};
use crate::engine::grid::Cell;
use crate::games::garden::rules::{Event, Side, View};

/// A pentatonic scale with one note for each shade, so any walk is a tune.
const SCALE: [f64; 12] = [196.0, 220.0, 261.6, 293.7, 329.6, 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0];

fn bell(hz: f64, delay: f64, length: f64) -> [Tone; 2] {
    [
        Tone::new(Sine, hz, length, 0.2).after(delay),
        Tone::new(Sine, hz * 2.76, length * 0.4, 0.045).after(delay),
    ]
}

fn peal(caption: &str, notes: &[f64], gap: f64) -> Cue {
    Cue::tune(caption, notes, gap, &|hz| bell(hz, 0.0, 1.1).into()).echoing(0.5)
}

fn slide(caption: &str, hz: f64, gain: f64) -> Cue {
    let scrape = Tone::new(Noise, hz, 0.17, gain).gliding_to(hz * 1.8).swelling_for(0.05);
    Cue::new(caption, [scrape, Tone::new(Triangle, hz / 5.0, 0.07, gain * 0.5).after(0.12)])
}

/// `before` is the game as it stood before the event.
pub fn of(event: &Event, before: &View) -> Option<Cue> {
    let pan = |cell: Cell| f64::from(2 * cell.x - before.tuning.size) / f64::from(before.tuning.size) * 0.6;
    Some(match *event {
        Event::Stepped { side, to, .. } => {
            let hz = SCALE[usize::from(before.board[to].0)];
            let knock = Tone::new(Triangle, hz / 2.0, 0.16, 0.16).gliding_to(hz / 2.6);
            let cue = match side {
                Side::Keeper => Cue::new("a gem rings", bell(hz, 0.0, 0.5)).echoing(0.25),
                Side::Foe => Cue::new("the Foe steps", [knock]),
            };
            cue.panned(pan(to))
        }
        Event::Stayed { .. } | Event::Skipped { .. } => {
            Cue::new("a pause", [Tone::new(Sine, 247.0, 0.09, 0.1)])
        }
        Event::Shifted { .. } => slide("a row slides", 1300.0, 0.26),
        Event::GardenShifted { .. } => slide("the Garden grinds", 380.0, 0.24),
        Event::PortalOpened { side: Side::Keeper, number: 3, .. } => {
            peal("the garden sings", &[392.0, 523.3, 659.3, 784.0, 1046.5, 1318.5, 1568.0], 0.13)
        }
        Event::PortalOpened { side: Side::Keeper, .. } => {
            peal("a portal opens", &[523.3, 659.3, 784.0, 1046.5], 0.08)
        }
        Event::PortalOpened { number: 3, .. } => defeat(),
        Event::PortalOpened { .. } => peal("the Foe opens a portal", &[311.1, 261.6, 185.0], 0.1),
        Event::Rogue(ref rampage) => roar(rampage.found_keeper).panned(pan(*rampage.path.first()?)),
        Event::Burst { at } => {
            let blast = Tone::new(Noise, 900.0, 0.4, 0.5).gliding_to(120.0);
            let thud = Tone::new(Sine, 110.0, 0.35, 0.4).gliding_to(40.0);
            Cue::new("the Rogue bursts", [blast, thud]).panned(pan(at)).echoing(0.4)
        }
        Event::Turmoil { ref gems } => {
            let crack =
                |index| Tone::new(Noise, 5200.0, 0.13, 0.2).gliding_to(3000.0).after(index as f64 * 0.07);
            Cue::new("gems shatter", (0..gems.len()).map(crack)).echoing(0.3)
        }
        Event::ClueChanged { .. } => return None,
    })
}

fn roar(finds_keeper: bool) -> Cue {
    let length = if finds_keeper { 1.6 } else { 0.8 };
    let growl =
        |hz: f64| Tone::new(Sawtooth, hz, length, 0.08).gliding_to(hz * 1.7).swelling_for(length * 0.6);
    let breath = Tone::new(Noise, 200.0, length, 0.3).gliding_to(900.0).swelling_for(length * 0.6);
    let knell = [110.0, 116.5].into_iter().filter(|_| finds_keeper).flat_map(|hz| bell(hz, 1.1, 2.2));
    Cue::new("the Rogue roars", [growl(55.0), growl(58.5), breath].into_iter().chain(knell)).echoing(0.4)
}

pub fn defeat() -> Cue {
    peal("the garden dims", &[392.0, 311.1, 261.6, 196.0, 130.8], 0.22)
}

pub fn marker() -> Cue {
    Cue::new("the marker moves", [Tone::new(Triangle, 740.0, 0.035, 0.06)])
}

pub fn refusal() -> Cue {
    Cue::new("refused", [Tone::new(Triangle, 150.0, 0.13, 0.22).gliding_to(105.0)])
}

pub fn hint() -> Cue {
    Cue::new("a hint", bell(1046.5, 0.0, 0.25).into_iter().chain(bell(1318.5, 0.07, 0.3)))
}

pub fn ambience() -> Ambience {
    let chime = |&hz: &f64| Cue::new("a far chime", [Tone::new(Sine, hz * 2.0, 2.4, 0.03)]).echoing(0.9);
    Ambience {
        drones: vec![
            Tone::new(Sine, 98.0, 11.0, 0.03),
            Tone::new(Sine, 146.8, 17.0, 0.02),
            Tone::new(Noise, 500.0, 13.0, 0.02),
        ],
        accents: SCALE[5..].iter().map(chime).collect(),
    }
}
