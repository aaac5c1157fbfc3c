//! Crystal Garden, after Keith Bergman's TI-99/4A game. docs/garden.md gives the rules.

mod action;
mod description;
mod pilot;
mod results;
pub mod rules;
mod screen;
mod words;

pub use pilot::LookAhead;
pub use screen::GardenScreen;

use crate::engine::GameDefinition;
use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};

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

    fn moment(_: &rules::View, event: &rules::Event) -> Option<Moment> {
        words::results::moment(event)
    }
}
