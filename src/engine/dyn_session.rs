//! Any game behind object-safe traits, with its own types passed as JSON text.

use super::checksum::Check;
use super::description::Description;
use super::paint::Painter;
use super::results::{Assist, GameResult, PastGame, Score, StageReport};
use super::session::{ReplayInfo, Restoring, Retracing, Session, Setup, Summary, Verification};
use super::{GameDefinition, Interactive, Refusal, Seat, Status};

/// What can be asked of a game, live or replayed. Where a seat is optional, the default is the first screen's:
/// seat 0, unless people take turns.
pub trait Inspect {
    fn setup(&self) -> Setup;
    /// What the game was started with, defaults included.
    fn options(&self) -> String;
    fn summary(&self) -> Summary;
    fn status(&self) -> Status;
    fn view(&self, seat: Option<Seat>) -> String;
    /// The pilot's next input, or `null`.
    fn suggest(&self) -> String;
    fn hash(&self) -> Check;
    fn measures(&self) -> Vec<(&'static str, u32)>;
    /// How the game counts, once it has ended.
    fn score(&self) -> Option<Score<String>>;
    fn save(&self) -> String;
    /// Holds the start to the seed and options, then replays every step. It names the first that differs.
    fn verify(&self) -> Result<Verification, Refusal>;
    /// A copy that plays this game back from its start as it is ticked. If `piloted`, it plays on from there.
    fn replay(&self, piloted: bool) -> Box<dyn DynReplay>;
}

/// A game that is being played.
pub trait DynSession: Interactive + Inspect + Assists {
    /// Plays one input (`null` for none) and returns the seat's events.
    fn step(&mut self, input: &str, seat: Option<Seat>) -> Result<String, Refusal>;
    fn undo(&mut self) -> Result<(), Refusal>;
    /// Does one step of the work of `undo`, and says how many are left. At 0 that call is quick.
    fn prepare_undo(&mut self) -> u32;
    fn redo(&mut self) -> Result<(), Refusal>;
    /// What is stored of the game, once it has ended in a way that counts.
    fn result(&self) -> Option<GameResult>;
    fn stage_report(&self) -> StageReport;
}

/// The help that a player can have. The page reports facts, and the session decides whether they count.
pub trait Assists {
    fn mark(&mut self, assist: Assist);
    /// Shows the pilot's advice on the first screen.
    fn hint(&mut self);
    /// Follows the Game speed setting.
    fn set_speed(&mut self, percent: u32);
    /// Tells a game that has just begun what was played before it.
    fn recall_games(&mut self, played: &[PastGame]);
    /// Tells a stage that its hints or a solution have been seen, on some other occasion.
    fn recall_hints(&mut self);
}

/// A game that is being watched.
pub trait DynReplay: Interactive {
    /// The game as it stands at this position.
    fn game(&self) -> &dyn Inspect;
    fn info(&self) -> ReplayInfo;
    /// Moves as near to a position as it goes. The very next step is animated; any other is a jump.
    fn seek(&mut self, position: u32) -> Result<(), Refusal>;
    /// Does one step of the work of `seek`, and says how many are left. At 0 that call is quick.
    fn prepare_seek(&mut self, position: u32) -> u32;
    /// Does one step of the review of a lost game, and says how many are left. At 0 the replay stands before the
    /// move that mattered most and shows a better one, or at its end if the pilot knows of none.
    fn review(&mut self) -> u32;
    /// A live game that begins at this position.
    fn take_over(&self) -> Box<dyn DynSession>;
}

pub type Opened = Result<Box<dyn DynSession>, Refusal>;

/// Whether a record is to be resumed, or replayed from its start.
#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Watch,
}

/// Who plays the bots' seats as a link is played through.
#[derive(Clone, Copy)]
pub enum Bots {
    /// The link does, so it shows the game that was played, whatever has become of the pilots since.
    AsRecorded,
    /// Their pilots do, so a link cannot make them throw the game.
    Live,
}

pub enum Running {
    Live(Box<dyn DynSession>),
    Replay(Box<dyn DynReplay>),
}

/// A record that has been read, and whose game may yet have to be run again.
pub trait Restore {
    /// Does one step of the work, and says how many are left.
    fn advance(&mut self) -> Result<u32, Refusal>;
    /// Does whatever is left.
    fn finish(self: Box<Self>) -> Result<Running, Refusal>;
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
    /// Takes the options and the history of a link's play.
    pub begin_retrace: fn(&str, &str, Bots) -> Begun,
    pub poster: fn(&mut dyn Painter),
    pub check: fn(&str) -> Option<Result<String, Refusal>>,
}

impl Entry {
    pub const fn of<T: GameDefinition>() -> Self {
        Self {
            id: T::ID,
            describe: T::describe,
            start: |options, seed| Ok(Box::new(Session::<T>::start(options, seed)?)),
            restore: |record| Ok(Box::new(Restoring::<T>::begin(record, Purpose::Play)?.into_session()?)),
            begin_restore: |record, purpose| Ok(Box::new(Restoring::<T>::begin(record, purpose)?)),
            begin_retrace: |options, history, bots| {
                Ok(Box::new(Retracing::<T>::begin(options, history, bots)?))
            },
            poster: T::poster,
            check: T::check,
        }
    }
}
