//! Tin toys in a workshop.

use super::music::KEY;
use crate::engine::cue::Wave::{self, Sine, Triangle};
use crate::engine::cue::{Cue, Tone};
use crate::games::group::rules::{Deed, Event, GoalState, Stir, View};

/// Each unit has a degree of its own, so a crowd coming home plays a tune.
const UNITS: [i32; 6] = [0, 1, 2, 4, 5, 7];

fn run_of(caption: &str, degrees: &[i32], gap: f64) -> Cue {
    let toy = |degree| vec![Tone::new(Triangle, KEY.pitch(degree), 0.38, 0.16)];
    Cue::tune(caption, degrees, gap, &toy).echoing(0.3)
}

fn slide(wave: Wave, from: i32, to: i32, length: f64, gain: f64) -> Tone {
    Tone::glide(wave, &KEY, [from, to], length, gain)
}

fn of_deed(deed: Deed, number: u32) -> Cue {
    let own = UNITS[(number as usize + UNITS.len() - 1) % UNITS.len()];
    let one = |caption: &str, tone: Tone| Cue::new(caption, [tone]);
    match deed {
        Deed::Born => one("a unit drops", slide(Sine, own - 7, own, 0.09, 0.14)),
        Deed::Jumped => one("a jump", slide(Sine, own - 7, own - 1, 0.13, 0.07)),
        Deed::Dashed => one("a dash", Tone::noise(700.0, 3000.0, 0.2, 0.3).swelling_for(0.04)),
        Deed::Switched => one("a turn", Tone::new(Triangle, KEY.pitch(own - 3), 0.05, 0.08)),
        Deed::Signalled => run_of("a signal", &[9, 9], 0.1),
        Deed::Sprang => one("a spring", slide(Triangle, -14, 2, 0.32, 0.2)),
        Deed::Froze => one("a unit freezes", slide(Sine, 15, 12, 0.4, 0.1)).echoing(0.5),
        Deed::Saved => run_of("a unit is home", &[own, own + 4], 0.07),
        Deed::Spiked => {
            Cue::new("a pop", [Tone::noise(1800.0, 1800.0, 0.09, 0.4), slide(Sine, -5, -18, 0.14, 0.2)])
        }
        Deed::Fell => one("a unit falls", slide(Sine, own, own - 14, 0.45, 0.1)),
    }
}

fn of_stir(stir: Stir) -> Cue {
    let knock =
        |degree, gain| [slide(Sine, degree, degree - 4, 0.12, gain), Tone::noise(500.0, 300.0, 0.05, gain)];
    match stir {
        Stir::Thudded => Cue::new("a crate thuds", knock(-17, 0.25)),
        Stir::Fell => Cue::new("a crate falls", [slide(Triangle, -9, -21, 0.45, 0.1)]),
        Stir::Tipped => Cue::new("a see-saw knocks", knock(-10, 0.16)),
        Stir::SetOff => Cue::new("a lift hums", [slide(Triangle, -14, -10, 0.45, 0.07).swelling_for(0.15)]),
        Stir::Arrived => Cue::new("a lift rings", [Tone::new(Sine, KEY.pitch(11), 0.4, 0.06)]).echoing(0.3),
        Stir::Flapped => Cue::new("a flap clicks", [Tone::noise(2200.0, 1400.0, 0.04, 0.14)]),
    }
}

/// How far to the left or right something at `x` is heard.
fn pan(view: &View, x: f64) -> f64 {
    let across = (x - view.level.view.0) / view.level.view.2;
    (across - 0.5).clamp(-0.6, 0.6)
}

pub fn of(event: &Event, view: &View) -> Option<Cue> {
    Some(match *event {
        Event::Started => run_of("the run starts", &[-3, 0], 0.07),
        Event::Stopped => run_of("the run stops", &[-3, -6], 0.06),
        Event::Unit { number, x, deed, .. } => of_deed(deed, number).panned(pan(view, x)),
        Event::Machine { x, stir, .. } => of_stir(stir).panned(pan(view, x)),
        Event::Gate { .. } => {
            let clank =
                [Tone::new(Triangle, KEY.pitch(-16), 0.2, 0.3), Tone::noise(900.0, 900.0, 0.08, 0.25)];
            Cue::new("a gate clanks", clank).echoing(0.3)
        }
        Event::FinishesOpened => run_of("the doors open", &[-3, -1, 1], 0.06),
        Event::Goal { index: 0, verdict: GoalState::Met } => run_of("victory", &[0, 2, 4, 7, 9], 0.1),
        Event::Goal { verdict: GoalState::Met, .. } => run_of("a star", &[7, 9, 11], 0.07),
        Event::Goal { index: 0, .. } => run_of("defeat", &[-5, -6, -9], 0.17),
        Event::SheetWon => run_of("a sheet is won", &[2, 4, 7], 0.08),
        Event::Goal { .. } | Event::Sheet { .. } => return None,
    })
}

pub fn click() -> Cue {
    Cue::new("a click", [Tone::new(Triangle, KEY.pitch(5), 0.04, 0.07)])
}

pub fn refusal() -> Cue {
    Cue::new("refused", [slide(Triangle, -12, -15, 0.13, 0.2)])
}
