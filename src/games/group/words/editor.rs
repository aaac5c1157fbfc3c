//! What the editor says of a program before it runs.

use crate::games::group::review::{Coaching, Flaw};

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
        Flaw::TouchOutsideCollision => {
            "Touch counts only in a Collision trigger. Here it is always true.".into()
        }
    }
}
