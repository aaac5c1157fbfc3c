//! The built-in player. It imagines several games that fit what it sees, plays each a few turns ahead,
//! and takes the deed that does best over them all.

mod evaluator;
mod imagine;
mod reason;
mod search;

use serde::{Deserialize, Serialize};

use self::evaluator::Evaluator;
pub use self::reason::Reason;
use super::rules::{Input, Swamp, View};
use crate::engine::{Advice, Pilot};

/// It remembers nothing: the view holds all that it uses.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Navigator;

impl Pilot<Swamp> for Navigator {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        if view.next_lesson().is_some() {
            return Some(Advice { input: Input::Next, reason: Reason::LessonOver });
        }
        let evaluator = Evaluator::new(view);
        let deed = evaluator.clear_run.or_else(|| search::best_deed(view, &evaluator))?;
        Some(Advice { input: deed.input(), reason: Reason::of(view, &evaluator, deed) })
    }
}
