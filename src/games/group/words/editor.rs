//! What the editor says of a program before it runs.

use crate::games::group::review::{Coaching, Flaw};

pub fn coaching(coaching: Coaching) -> &'static str {
    match coaching {
        Coaching::AddTrigger => "All units obey one program. Press “Add a trigger” to begin it.",
        Coaching::AddMove => "This trigger fires all the time. Press “+ do”, and pick Move.",
        Coaching::Run => "That is a whole program. Press Run, and watch them obey it.",
    }
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Shadowed(earlier) => {
            format!("Never runs: trigger {} always fits first. Move this one above it.", earlier + 1)
        }
        Flaw::BlocksLaterTriggers => {
            "Does nothing, but still keeps later triggers for this event from running.".into()
        }
        Flaw::SteersWithoutMove => {
            "Switching and stopping act only on Move, and the program has no Move.".into()
        }
        Flaw::TouchOutsideCollision => {
            "Touch counts only in a Collision trigger. Here it is always true.".into()
        }
    }
}
