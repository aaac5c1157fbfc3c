//! Picotéras, after Fuchikoma71's PICO-8 game. docs/picoteras.md gives the rules.

mod action;
mod description;
pub mod pilot;
pub mod proof;
mod results;
pub mod rules;
mod screen;
mod words;

pub use action::Action;
pub use pilot::{Aim, Navigator};
pub use screen::{Answer, Request, VoyageScreen};

use crate::engine::description::Description;
use crate::engine::link::InputRole;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{GameDefinition, Refusal, Status};

pub struct Picoteras;

impl GameDefinition for Picoteras {
    const ID: &'static str = "picoteras";

    type Game = rules::Voyage;
    type Screen = VoyageScreen;
    type Pilot = Navigator;
    type Verdict = results::Verdict;

    fn describe() -> Description {
        description::describe()
    }

    fn poster(to: &mut dyn Painter) {
        screen::poster(to);
    }

    fn score(view: &rules::View) -> Option<Score<Self::Verdict>> {
        results::score(view)
    }

    fn moment(_: &rules::View, event: &rules::Event) -> Option<Moment> {
        words::results::moment(event)
    }

    fn goals_met(view: &rules::View, _: Status) -> Vec<u8> {
        let medal = view.trial.as_ref().and_then(rules::trial::Trial::medal);
        (0..medal.map_or(0, |medal| medal as u8 + 1)).collect()
    }

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        proof::check(text)
    }
}

/// Each try at a trial is an attempt.
pub fn input_role(input: &serde_json::Value) -> InputRole {
    if input["decision"] == "retry" { InputRole::Reset } else { InputRole::Move }
}
