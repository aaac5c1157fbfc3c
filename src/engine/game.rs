use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, Revision, json};

/// Of every game whose pace is `Ticks`.
pub const TICKS_PER_SECOND: u32 = 60;

/// Anything that goes into a record.
pub trait Data: Clone + Serialize + DeserializeOwned {}
impl<T: Clone + Serialize + DeserializeOwned> Data for T {}

/// A place in a game, taken by a person or a bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Seat(pub u8);

/// How the game stands for seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// A step is a move, and can be undone.
    Turns,
    /// A step is 1/60 s.
    Ticks,
}

/// The rules. Pure: no clock, platform or global; the random generator is part of the state.
pub trait Game: Clone {
    const PACE: Pace;
    /// The newest revision. It is raised by any change of logic that alters outcomes or what a seed generates.
    /// The rules are given a game's own revision, and must go on playing each older one as they did.
    const RULES: Revision;

    type Options: Data;
    type Input: Data + PartialEq;
    type Event: Clone + Serialize;
    type View: Clone + Serialize;
    /// The whole state, tuning figures included.
    type Saved: Data;
    /// Why a step is against the rules. The game's `words` module turns it into a sentence.
    type Refused: Into<Refusal>;

    fn start(options: &Self::Options, seed: u64, revision: Revision) -> Result<Self, Refusal>;
    /// Takes at most one input a seat, in order of seat. A refusal changes nothing.
    fn step(&mut self, inputs: &[(Seat, Self::Input)]) -> Result<(), Self::Refused>;
    /// All that this seat may know.
    fn view(&self, seat: Seat) -> Self::View;
    /// The last step, as this seat perceived it.
    fn events(&self, seat: Seat) -> Vec<Self::Event>;
    fn status(&self) -> Status;
    /// Covers named gameplay fields only, so that a new field does not change it.
    fn hash(&self) -> u64;
    fn save(&self) -> Self::Saved;
    /// Refuses a state that could make any other method panic or hang.
    fn load(saved: Self::Saved, revision: Revision) -> Result<Self, Refusal>;

    /// For a game that is loaded by running it again, which takes long: the game before that, and how many
    /// steps with no input then bring it to the saved state.
    fn begin_load(saved: Self::Saved, revision: Revision) -> Result<(Self, u32), Refusal> {
        Ok((Self::load(saved, revision)?, 0))
    }

    /// All of a state that bears on play, as a JSON object. Records are held to this, since a hash covers less.
    fn substance(saved: &Self::Saved) -> String {
        json::write(saved)
    }

    /// The seat that each screen shows; always as many, and at least one. Players who take turns
    /// share a single screen, whose seat changes.
    fn screen_seats(&self) -> Vec<Seat> {
        vec![Seat(0)]
    }

    /// The seats that pilots play.
    fn bot_seats(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// Whether the last step began a new round, which gets a record of its own.
    fn begins_afresh(&self) -> bool {
        false
    }

    /// Named figures for `curio sim` to report.
    fn measures(&self) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
}

/// A pilot's choice. A screen gets it with the reason put into words.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Input, Reason = String> {
    pub input: Input,
    pub reason: Reason,
}

/// How a move compares with the pilot's own choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Regret<Input, Reason = String> {
    /// How much worse it was, on a scale of the pilot's own.
    pub amount: f32,
    pub better: Advice<Input, Reason>,
    /// The better move is proved to win, and the one that was played to lose.
    pub is_exact: bool,
}

/// The built-in player: hints, demos, bots, and proof that the game can be won.
/// Its searches are bounded by count, never by time.
pub trait Pilot<G: Game>: Data + Default {
    /// Why it chose an input. The game's `words` module displays it as one line, for a hint.
    type Reason: Display;
    /// Whether it has a `regret`, so that a lost game can be reviewed.
    const CAN_REVIEW: bool = false;

    /// Called at the start and after every step. All remembering happens here.
    fn observe(&mut self, _view: &G::View, _events: &[G::Event]) {}
    fn choose(&self, view: &G::View) -> Option<Advice<G::Input, Self::Reason>>;

    /// Judges a move from the view that its player had. `None` if it knows of no better one, or if the move
    /// had no bearing on the view that the game ended with.
    fn regret(
        &self,
        _view: &G::View,
        _played: &G::Input,
        _ending: &G::View,
    ) -> Option<Regret<G::Input, Self::Reason>> {
        None
    }
}
