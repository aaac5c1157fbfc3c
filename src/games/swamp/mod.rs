//! Ghost in the Swamp, after Bozar's roguelike. docs/swamp.md and docs/swamp-modes.md give the rules.

mod action;
mod analysis;
mod description;
pub mod map;
pub mod modes;
mod orientation;
mod pilot;
pub mod proof;
mod results;
pub mod rules;
mod screen;
pub mod words;

pub use pilot::{Navigator, lazy};
pub use screen::{Half, Request, SwampScreen};

use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{GameDefinition, Refusal, Status};

pub struct GhostInTheSwamp;

impl GameDefinition for GhostInTheSwamp {
    const ID: &'static str = "swamp";

    type Game = modes::Swamp;
    type Screen = SwampScreen;
    type Pilot = Navigator;
    type Verdict = results::Verdict;

    fn describe() -> Description {
        description::describe()
    }

    fn poster(to: &mut dyn Painter) {
        screen::poster(to);
    }

    fn score(view: &modes::View) -> Option<Score<Self::Verdict>> {
        results::score(view)
    }

    fn moment(view: &modes::View, event: &rules::Event) -> Option<Moment> {
        words::results::moment(view, event)
    }

    fn goals_met(view: &modes::View, _: Status) -> Vec<u8> {
        (0..results::stars(view)).collect()
    }

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        proof::check(text).or_else(|| map::check(text))
    }
}
