//! The built-in player, and the lazy players that it is measured against.

mod classic;
pub mod lazy;
mod night;
mod puzzle;
mod reason;
mod weighing;

use serde::{Deserialize, Serialize};

pub use self::reason::Reason;
use super::modes::{Swamp, View};
use super::rules::Input;
use crate::engine::{Advice, Pilot, Regret};

/// It remembers nothing: the view holds all that it uses.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Navigator;

impl Pilot<Swamp> for Navigator {
    type Reason = Reason;
    const CAN_REVIEW: bool = true;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        match &view.night {
            None => classic::choose(view),
            Some(_) if !view.offer.is_empty() => night::pick(&view.offer),
            Some(night) if view.card.is_some() => puzzle::choose(night),
            Some(night) => night::choose(night),
        }
    }

    fn regret(&self, view: &View, played: &Input, ending: &View) -> Option<Regret<Input, Reason>> {
        let played = view.deed(*played).ok().filter(|_| view.night_number == ending.night_number)?;
        match &view.night {
            None => classic::regret(view, played),
            Some(night) if view.card.is_some() => puzzle::regret(night, played),
            Some(night) => night::regret(night, played),
        }
    }
}
