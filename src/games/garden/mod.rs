//! Crystal Garden, after Keith Bergman's TI-99/4A game. docs/garden.md and docs/garden-modes.md give the rules.

mod action;
mod description;
pub mod modes;
pub mod online;
mod pilot;
pub mod proof;
mod results;
pub mod rules;
mod screen;
pub mod words;

pub use pilot::{LookAhead, lazy};
pub use screen::GardenScreen;

use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{GameDefinition, Refusal, Status};

pub struct CrystalGarden;

impl GameDefinition for CrystalGarden {
    const ID: &'static str = "garden";

    type Game = rules::Garden;
    type Screen = GardenScreen;
    type Pilot = LookAhead;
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

    fn goals_met(view: &rules::View, _: Status) -> Vec<u8> {
        (0..results::stars(view)).collect()
    }

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        proof::check(text)
    }
}
