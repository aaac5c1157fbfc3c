//! Planks, water, breath and a ship's bell.

use super::music::KEY;
use crate::engine::cue::Wave::{Sawtooth, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::{Event, Outcome, Power, World};

fn tune(caption: &str, degrees: &[i32], gap: f64) -> Cue {
    let bell = |degree| {
        let octave = Tone::new(Sine, KEY.pitch(degree + 7), 0.35, 0.05);
        vec![Tone::new(Triangle, KEY.pitch(degree), 0.7, 0.16), octave]
    };
    Cue::tune(caption, degrees, gap, &bell).echoing(0.45)
}

fn pair(caption: &str, first: Tone, second: Tone) -> Cue {
    Cue::new(caption, [first, second]).echoing(0.2)
}

fn slide(from: i32, to: i32, length: f64, gain: f64) -> Tone {
    Tone::glide(Sine, &KEY, [from, to], length, gain)
}

fn rush(hz: f64, end_hz: f64, length: f64) -> Tone {
    Tone::noise(hz, end_hz, length, 0.2).swelling_for(length / 4.0)
}

pub fn of(event: &Event, world: &World) -> Option<Cue> {
    Some(match *event {
        Event::Acted { deed, .. } => match deed.power {
            None if world.boat.is_some() => {
                pair("water laps", rush(900.0, 400.0, 0.25), slide(-1, 4, 0.08, 0.06))
            }
            None | Some(Power::Land) => {
                let plank = world.turn % 3 - 7;
                let scuff = Tone::noise(1100.0, 1100.0, 0.04, 0.07);
                pair("a plank creaks", slide(plank, plank - 3, 0.09, 0.2), scuff)
            }
            Some(Power::Spook) => {
                let wail = slide(-4, 4, 0.4, 0.22).swelling_for(0.08);
                let yelp = Tone::glide(Triangle, &KEY, [11, 17], 0.22, 0.1).after(0.14);
                pair("a wail and a yelp", wail, yelp)
            }
            Some(Power::Light) => tune("a lantern catches", &[4, 8, 11], 0.07),
            Some(_) => pair("wings beat", rush(500.0, 2600.0, 0.28), slide(9, 16, 0.2, 0.08)),
        },
        Event::Recovered(_) => tune("a treasure is won", &[4, 6, 8, 11, 13], 0.1),
        Event::Collided(_) => pair("humans collide", slide(-9, -16, 0.16, 0.2), rush(300.0, 200.0, 0.1)),
        Event::PutOut(_) => pair("a lantern is put out", rush(2600.0, 500.0, 0.45), slide(4, -3, 0.4, 0.08)),
        Event::DinghyCame(_) => tune("a dinghy's bell", &[10, 10], 0.2),
        Event::Charged { mana: 1.., .. } => {
            pair("mana", slide(11, 15, 0.12, 0.1), slide(18, 18, 0.3, 0.04).after(0.1))
        }
        Event::Seen(_) => seen(),
        Event::Dunked(_) | Event::Waded => {
            pair("a splash", rush(2200.0, 300.0, 0.4), slide(2, -9, 0.2, 0.14))
        }
        Event::TideTurned => pair("the tide turns", rush(300.0, 900.0, 1.0), slide(-14, -10, 0.8, 0.08)),
        Event::Advanced | Event::GhostFound | Event::Spared => tune("a bright chime", &[6, 9, 13], 0.08),
        Event::Dusk => tune("an owl, at dusk", &[4, 2], 0.3),
        _ => return None,
    })
}

fn seen() -> Cue {
    let cry = Tone::new(Sawtooth, KEY.pitch(6), 0.09, 0.04);
    pair("you are seen", cry, cry.gliding_to(KEY.pitch(9)).after(0.1))
}

/// How the turn leaves you, if that makes a sound.
pub fn of_position(view: &View) -> Option<Cue> {
    Some(match view.outcome {
        Some(Outcome::Won) => tune("a shanty", &[0, 4, 4, 7, 6, 8, 9, 13], 0.16),
        Some(Outcome::Learned | Outcome::Cleared) => tune("well done", &[6, 9, 11], 0.13),
        Some(Outcome::Sunk) => pair("the boat goes down", rush(1200.0, 120.0, 1.2), slide(0, -18, 1.2, 0.2)),
        Some(_) => tune("a lament", &[2, 1, -1, -3], 0.24),
        None if view.night.is_none() && view.watcher().is_some() => seen(),
        None => return None,
    })
}

pub fn refusal() -> Cue {
    pair("refused", slide(-7, -10, 0.1, 0.18), slide(-9, -12, 0.12, 0.16).after(0.09))
}

pub fn chime(caption: &str) -> Cue {
    tune(caption, &[11], 0.0)
}
