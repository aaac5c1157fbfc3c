//! The built-in player. It imagines several games that fit what it sees, plays each a few turns ahead,
//! and takes the deed that does best over them all.

mod imagine;
mod outlook;
mod reasons;
mod search;

use serde::{Deserialize, Serialize};

use self::outlook::Outlook;
use super::rules::{Input, Swamp, View};
use crate::engine::{Advice, Pilot};

/// It remembers nothing: the view holds all that it uses.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Navigator;

impl Pilot<Swamp> for Navigator {
    type Reason = String;

    fn choose(&self, view: &View) -> Option<Advice<Input>> {
        if view.next_lesson().is_some() {
            return Some(Advice { input: Input::Next, reason: "This board is finished.".into() });
        }
        let outlook = Outlook::new(view);
        let deed = outlook.clear_run.or_else(|| search::best_deed(view, &outlook))?;
        Some(Advice { input: deed.input(), reason: reasons::reason(view, &outlook, deed).into() })
    }
}
