//! What the editor says of a program before it runs.

use crate::games::group::review::{Coaching, Flaw};
use crate::games::group::rules::{Engine, GRAVITY};

pub fn coaching(coaching: Coaching) -> &'static str {
    match coaching {
        Coaching::AddTrigger => "Write a program to roll the units home. Press “Add a trigger”.",
        Coaching::AddMove => "This trigger runs all the time. Press “+ do”, and pick Move.",
        Coaching::Run => "That is a whole program. Press Run, and watch them obey it.",
    }
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Shadowed(earlier) => {
            format!(
                "This never runs, since trigger {} always matches first. Move this one above it.",
                earlier + 1
            )
        }
        Flaw::BlocksLaterTriggers => {
            "This has no action, but it still stops later triggers for the same event.".into()
        }
        Flaw::SteersWithoutMove => {
            "Switching and stopping act only on Move, and the program has no Move.".into()
        }
        Flaw::Powerless(action) => format!("{action} does nothing on this level."),
        Flaw::TouchOutsideCollision => {
            "Touch counts only in a Collision trigger. Here it is always true.".into()
        }
    }
}

/// How a level's units move. Lengths are in a unit's widths.
pub fn abilities(engine: &Engine) -> String {
    let Engine { spin_accel, max_speed, jump_speed, dash_speed, dash_timeout, .. } = *engine;
    let height = jump_speed * jump_speed / (2.0 * f64::from(GRAVITY));
    let sentences = [
        (
            spin_accel * max_speed,
            format!("Move rolls a unit at up to {max_speed} of its widths a second."),
            "Move does not roll them.",
        ),
        (jump_speed, format!("A jump rises {height:.1} widths."), "They cannot jump."),
        (
            dash_speed,
            format!("A dash adds {dash_speed} to the speed, and recharges in {dash_timeout} s."),
            "They cannot dash.",
        ),
    ];
    sentences.map(|(strength, able, unable)| if strength > 0.0 { able } else { unable.into() }).join(" ")
}
