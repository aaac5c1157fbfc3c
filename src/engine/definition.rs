use std::fmt::Display;

use serde_json::Value;

use super::description::Description;
use super::paint::Painter;
use super::results::{Moment, Score};
use super::{Data, Game, Pilot, Refusal, Screen, Status};

type View<T> = <<T as GameDefinition>::Game as Game>::View;
type Event<T> = <<T as GameDefinition>::Game as Game>::Event;

/// Ties a game's rules, screen and pilot together, and says how it is offered and how it counts.
pub trait GameDefinition: 'static {
    const ID: &'static str;
    /// The version of its records. Raise it when their shape changes, and teach `migrate` the step.
    const FORMAT: u32 = 1;

    type Game: Game;
    type Screen: Screen<Self::Game>;
    type Pilot: Pilot<Self::Game>;
    /// How a game ended. Results store a variant's name, so none is ever renamed. It displays as a word or two.
    type Verdict: Data + Display;

    fn describe() -> Description;
    /// Draws the picture on the game's card in the menu.
    fn poster(to: &mut dyn Painter);
    /// How a game that has just ended counts. `None` for one that does not, such as a lesson.
    fn score(view: &View<Self>) -> Option<Score<Self::Verdict>>;
    /// Picks out the events that a replay's timeline marks.
    fn moment(view: &View<Self>, event: &Event<Self>) -> Option<Moment>;

    /// Brings a record of format `from` to the next format. The record is untrusted.
    fn migrate(_record: &mut Value, _from: u32) -> Result<(), Refusal> {
        Ok(())
    }

    /// Which of a stage's goals have been met. Goal 0 is to win.
    fn goals_met(_view: &View<Self>, status: Status) -> Vec<u8> {
        Vec::from_iter((status == Status::Won).then_some(0))
    }

    /// Whether a hint that is seen now could change how the game comes out.
    fn can_use_hints(_view: &View<Self>, status: Status) -> bool {
        status == Status::Playing
    }

    /// Judges a file for `curio check`, and says what it holds. `None` if it is not of this game.
    fn check(_text: &str) -> Option<Result<String, Refusal>> {
        None
    }
}
