//! Picotéras, after Fuchikoma71's PICO-8 game. docs/picoteras.md gives the rules.

mod action;
mod description;
mod pilot;
mod results;
pub mod rules;
mod screen;
mod words;

pub use action::Action;
pub use pilot::{Aim, Navigator};
pub use screen::{Answer, Request, VoyageScreen};

use crate::engine::GameDefinition;
use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};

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
}
