//! Why an input was not played, or a key does nothing.

use crate::engine::Refusal;
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Illegal, View};

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::NotSeatZero => Self::new("only seat 0 flies the habitat").within("seat"),
            Illegal::Over => Self::new("The voyage is over."),
            Illegal::NothingToDecide => Self::new("There is no victory to decide on."),
            Illegal::DecisionNeeded => Self::new("A victory waits for your decision: continue or end."),
        }
    }
}

/// Why a key will do nothing just now.
pub fn objection(view: &View, action: Action, thrusting: bool) -> Option<&'static str> {
    match action {
        Action::Assist if view.well.is_none() => Some("The assist works only within 5 squares of a star."),
        Action::Assist if thrusting => {
            Some("Thrust overrides the assist. Let go first, then press {assist}.")
        }
        Action::Alert if view.habitat.sentries < 1.0 => Some("You have no sentries. Red dwarfs build them."),
        Action::Alert if view.target().is_none() => {
            Some("No swarm is within the sentries’ reach of 8 squares.")
        }
        _ => None,
    }
}
