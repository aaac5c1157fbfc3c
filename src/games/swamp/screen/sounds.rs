//! Planks, water, breath and a ship's bell.

use crate::engine::cue::Wave::{Noise, Sawtooth, Sine, Triangle};
use crate::engine::cue::{Ambience, Cue, Tone};
use crate::games::swamp::rules::{Event, Outcome, Power, World};

fn tune(caption: &str, notes: &[f64], gap: f64) -> Cue {
    let bell = |hz: f64| vec![Tone::new(Triangle, hz, 0.7, 0.16), Tone::new(Sine, hz * 2.01, 0.35, 0.05)];
    Cue::tune(caption, notes, gap, &bell).echoing(0.45)
}

fn pair(caption: &str, first: Tone, second: Tone) -> Cue {
    Cue::new(caption, [first, second]).echoing(0.2)
}

fn slide(hz: f64, end_hz: f64, length: f64, gain: f64) -> Tone {
    Tone::new(Sine, hz, length, gain).gliding_to(end_hz)
}

fn rush(hz: f64, end_hz: f64, length: f64) -> Tone {
    Tone::new(Noise, hz, length, 0.2).gliding_to(end_hz).swelling_for(length / 4.0)
}

pub fn of(event: &Event, world: &World) -> Option<Cue> {
    Some(match *event {
        Event::Acted { deed, .. } => match deed.power {
            None if world.boat.is_some() => {
                pair("water laps", rush(900.0, 400.0, 0.25), slide(260.0, 420.0, 0.08, 0.06))
            }
            None | Some(Power::Land) => {
                let hz = 150.0 + 14.0 * f64::from(world.turn % 3);
                pair("a plank creaks", slide(hz, hz * 0.7, 0.09, 0.2), Tone::new(Noise, 1100.0, 0.04, 0.07))
            }
            Some(Power::Spook) => {
                let wail = slide(190.0, 430.0, 0.4, 0.22).swelling_for(0.08);
                let yelp = Tone::new(Triangle, 900.0, 0.22, 0.1).gliding_to(1500.0).after(0.14);
                pair("a wail and a yelp", wail, yelp)
            }
            Some(Power::Light) => tune("a lantern catches", &[440.0, 659.3, 880.0], 0.07),
            Some(_) => pair("wings beat", rush(500.0, 2600.0, 0.28), slide(700.0, 1400.0, 0.2, 0.08)),
        },
        Event::Recovered(_) => tune("a treasure is won", &[440.0, 523.3, 659.3, 880.0, 1046.5], 0.1),
        Event::Collided(_) => pair("humans collide", slide(120.0, 60.0, 0.16, 0.2), rush(300.0, 200.0, 0.1)),
        Event::PutOut(_) => {
            pair("a lantern is put out", rush(2600.0, 500.0, 0.45), slide(440.0, 220.0, 0.4, 0.08))
        }
        Event::DinghyCame(_) => tune("a dinghy's bell", &[784.0, 784.0], 0.2),
        Event::Charged { mana: 1.., .. } => {
            pair("mana", slide(880.0, 1320.0, 0.12, 0.1), slide(1760.0, 1760.0, 0.3, 0.04).after(0.1))
        }
        _ => return None,
    })
}

/// How the turn leaves you, if that makes a sound.
pub fn of_position(world: &World) -> Option<Cue> {
    let cry = Tone::new(Sawtooth, 520.0, 0.09, 0.04);
    Some(match world.outcome {
        Some(Outcome::Won) => {
            tune("a shanty", &[293.7, 440.0, 440.0, 587.3, 523.3, 659.3, 740.0, 880.0], 0.16)
        }
        Some(Outcome::Learned) => tune("well done", &[587.3, 740.0, 880.0], 0.13),
        Some(Outcome::Sunk) => {
            pair("the boat goes down", rush(1200.0, 120.0, 1.2), slide(300.0, 50.0, 1.2, 0.2))
        }
        Some(_) => tune("a lament", &[349.2, 329.6, 277.2, 220.0], 0.24),
        None if world.watcher().is_some() => pair("you are seen", cry, cry.gliding_to(740.0).after(0.1)),
        None => return None,
    })
}

pub fn refusal() -> Cue {
    pair("refused", slide(140.0, 110.0, 0.1, 0.18), slide(120.0, 90.0, 0.12, 0.16).after(0.09))
}

pub fn chime(caption: &str) -> Cue {
    tune(caption, &[987.8], 0.0)
}

pub fn ambience() -> Ambience {
    let croak = Tone::new(Sawtooth, 95.0, 0.12, 0.025).gliding_to(130.0);
    let chirp = Tone::new(Sine, 4200.0, 0.05, 0.012);
    let hoot = slide(390.0, 350.0, 0.35, 0.035).swelling_for(0.08);
    Ambience {
        drones: vec![
            Tone::new(Noise, 320.0, 9.0, 0.05),
            Tone::new(Sine, 73.4, 13.0, 0.04),
            Tone::new(Sine, 110.0, 17.0, 0.025),
        ],
        accents: vec![
            pair("a frog", croak, croak.after(0.2)).panned(-0.5),
            pair("a cricket", chirp, chirp.after(0.1)).panned(0.6),
            pair("an owl", hoot, hoot.after(0.5)).echoing(0.7),
        ],
    }
}
