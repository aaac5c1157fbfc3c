//! Ghost in the Swamp, after Bozar's roguelike. docs/swamp.md gives the rules.

mod action;
mod analysis;
mod description;
pub mod map;
mod orientation;
mod pilot;
mod results;
pub mod rules;
mod screen;
mod words;

pub use pilot::Navigator;
pub use screen::{Half, Request, SwampScreen};

use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{GameDefinition, Refusal};

pub struct GhostInTheSwamp;

impl GameDefinition for GhostInTheSwamp {
    const ID: &'static str = "swamp";

    type Game = rules::Swamp;
    type Screen = SwampScreen;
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

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        map::check(text)
    }
}
