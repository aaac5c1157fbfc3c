//! What every game shares. Nothing here knows a game, a clock or a platform.

pub mod checksum;
pub mod control;
pub mod cue;
pub mod description;
mod dyn_session;
mod game;
pub mod grid;
pub mod json;
pub mod paint;
pub mod panel;
pub mod random;
pub mod reader;
pub mod record;
mod refusal;
pub mod results;
mod screen;
pub mod seed;
pub mod session;
mod timeline;
pub mod ui;
pub mod words;

pub use dyn_session::{Assist, Begun, DynSession, Entry, Opened, Purpose, Restore, Summary};
pub use game::{Advice, Data, Game, GameDefinition, Pace, Pilot, Seat, Status};
pub use refusal::{Refusal, ensure};
pub use screen::{Frame, NoRequest, Redraw, Reply, Scene, Screen};
