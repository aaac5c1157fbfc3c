//! Scream of the Stickster, after Lummox JR's BYOND game. docs/stickster.md gives the rules.

mod action;
mod chart;
mod description;
mod lesson;
pub mod modes;
pub mod online;
mod pilot;
mod results;
pub mod rules;
mod screen;
pub mod solution;
mod standing;
mod tips;
pub mod words;

pub use action::Action;
pub use pilot::{Companion, lazy};
pub use screen::{HuntScreen, NextStep, Request};

use crate::engine::GameDefinition;
use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};

pub struct ScreamOfTheStickster;

impl GameDefinition for ScreamOfTheStickster {
    const ID: &'static str = "stickster";

    type Game = rules::Hunt;
    type Screen = HuntScreen;
    type Pilot = Companion;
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

    fn moment(view: &rules::View, event: &rules::Event) -> Option<Moment> {
        words::results::moment(view, event)
    }
}
