//! Any game behind one object-safe interface, with its own types passed as JSON text.

use serde::{Deserialize, Serialize};

use super::checksum::Check;
use super::control::Control;
use super::cue::Cue;
use super::description::Description;
use super::paint::Painter;
use super::panel::Panel;
use super::results::Score;
use super::seed::Seed;
use super::session::{ReplayInfo, Restoring, Session, Verification};
use super::{Frame, GameDefinition, Redraw, Refusal, Seat, Status};

/// Why a result does not count as unaided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    Undo,
    Hint,
    RepeatedSeed,
    TakenOver,
    Slowed,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub seed: Seed,
    pub steps: u32,
    pub status: Status,
    pub assisted: Vec<Assist>,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// Where a seat is optional, the default is the first screen's: seat 0, unless people take turns.
pub trait DynSession {
    /// Plays one input (`null` for none) and returns the seat's events.
    fn step(&mut self, input: &str, seat: Option<Seat>) -> Result<String, Refusal>;
    fn view(&self, seat: Option<Seat>) -> String;
    /// The pilot's next input, or `null`.
    fn suggest(&self) -> String;
    fn status(&self) -> Status;
    fn hash(&self) -> Check;
    fn measures(&self) -> Vec<(&'static str, u32)>;
    fn summary(&self) -> Summary;
    /// How the game counts, once it has ended.
    fn score(&self) -> Option<Score>;
    /// What the game was started with, defaults included.
    fn options(&self) -> String;
    fn save(&self) -> String;

    fn undo(&mut self) -> Result<(), Refusal>;
    fn redo(&mut self) -> Result<(), Refusal>;
    /// Shows the pilot's advice on the first screen.
    fn hint(&mut self);
    fn mark(&mut self, assist: Assist);
    /// Holds the start to the seed and options, then replays every step. It names the first that differs.
    fn verify(&self) -> Result<Verification, Refusal>;
    /// A copy that plays this game back from its start as it is ticked. If `piloted`, it plays on from there.
    fn replay(&self, piloted: bool) -> Box<dyn DynSession>;
    /// Moves a replay as near to a position as it goes. The very next step is animated; any other is a jump.
    fn seek(&mut self, position: u32) -> Result<(), Refusal>;
    /// Does one step of the work of `undo` or `seek`, and says how many are left. At 0 that call is quick.
    fn prepare_undo(&mut self) -> u32;
    fn prepare_seek(&mut self, position: u32) -> u32;
    /// `None` unless this is a replay.
    fn reel(&self) -> Option<ReplayInfo>;

    /// Sets the frame that `control`, `render` and `panel` work with.
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal>;
    /// A control for a screen that there is not goes to the last one. A pointer goes to every screen,
    /// measured from that screen's own corner.
    fn control(&mut self, screen: usize, control: &Control);
    /// Passes a page part's request to the first screen.
    fn request(&mut self, request: &str) -> Result<String, Refusal>;
    /// Ticks wanted for each 1/60 s.
    fn speed(&self) -> f64;
    fn tick(&mut self);
    fn render(&mut self, to: &mut dyn Painter) -> Redraw;
    fn panel(&mut self) -> Panel;
    /// The sounds due since the last call.
    fn take_cues(&mut self) -> Vec<Cue>;
}

pub type Opened = Result<Box<dyn DynSession>, Refusal>;

/// Whether a record is to be resumed, or replayed from its start.
#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Watch,
}

/// A record that has been read, and whose game may yet have to be run again.
pub trait Restore {
    /// Does one step of the work, and says how many are left.
    fn advance(&mut self) -> Result<u32, Refusal>;
    /// Does whatever is left.
    fn finish(self: Box<Self>) -> Opened;
}

pub type Begun = Result<Box<dyn Restore>, Refusal>;

/// The ways into a game, for code that does not know which game it is.
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: &'static str,
    pub describe: fn() -> Description,
    /// Takes options as a JSON object, and the seed to use if they name none.
    pub start: fn(&str, u64) -> Opened,
    pub restore: fn(&str) -> Opened,
    pub begin_restore: fn(&str, Purpose) -> Begun,
    pub poster: fn(&mut dyn Painter),
    pub check: fn(&str) -> Option<Result<String, Refusal>>,
}

impl Entry {
    pub const fn of<T: GameDefinition>() -> Self {
        Self {
            id: T::ID,
            describe: T::describe,
            start: |options, seed| Ok(Box::new(Session::<T>::start(options, seed)?)),
            restore: |record| Box::new(Restoring::<T>::begin(record, Purpose::Play)?).finish(),
            begin_restore: |record, purpose| Ok(Box::new(Restoring::<T>::begin(record, purpose)?)),
            poster: T::poster,
            check: T::check,
        }
    }
}
