//! Why an input was not played, or a key does nothing.

use crate::engine::Refusal;
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::odyssey::Odyssey;
use crate::games::picoteras::rules::{Illegal, View};

const NO_ASSIST: &str = "There is no assist in a trial.";

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::NotSeatZero => Self::new("only seat 0 flies the habitat").within("seat"),
            Illegal::Over => Self::new("The voyage is over."),
            Illegal::NothingToDecide => Self::new("There is no victory to decide on."),
            Illegal::DecisionNeeded => Self::new("A victory waits for your decision: continue or end."),
            Illegal::NoAssist => Self::new(NO_ASSIST),
            Illegal::ChoiceNeeded => Self::new("A tale waits for your choice."),
            Illegal::NoSuchChoice => Self::new("The tale has no such choice."),
            Illegal::TooCostly => Self::new("You cannot afford that choice."),
        }
    }
}

/// Why a key will do nothing just now.
pub fn objection(view: &View, action: Action, thrusting: bool) -> Option<&'static str> {
    let has_a_drive =
        view.odyssey.as_ref().is_some_and(|it| it.modules.iter().any(|module| module.is_held()));
    let has_a_decoy = view.odyssey.as_ref().is_some_and(Odyssey::has_a_decoy_ready);
    match action {
        Action::Assist if view.trial.is_some() => Some(NO_ASSIST),
        Action::Drive if !has_a_drive => {
            Some("You have no sail, tether or drogue. An odyssey’s wrecks hold them.")
        }
        Action::Drive if view.well.is_none() => Some("The drive works only within 5 squares of a star."),
        Action::Alert if has_a_decoy && view.is_in_a_fight() => None,
        Action::Assist if view.well.is_none() => Some("The assist works only within 5 squares of a star."),
        Action::Assist if thrusting => {
            Some("Thrust overrides the assist. Let go first, then press {assist}.")
        }
        Action::Alert if view.habitat.sentries < 1.0 => Some("You have no sentries. Red dwarfs build them."),
        Action::Alert if view.target().is_none() && view.odyssey.is_some() => {
            Some("No swarm is hunting you within 8 squares.")
        }
        Action::Alert if view.target().is_none() => {
            Some("No swarm is within the sentries’ reach of 8 squares.")
        }
        _ => None,
    }
}
