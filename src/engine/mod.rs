//! What every game shares. Nothing here knows a game, a clock or a platform.

mod bank;
pub mod checksum;
pub mod control;
pub mod cue;
mod definition;
pub mod description;
mod dyn_session;
mod game;
pub mod grid;
mod interactive;
pub mod json;
pub mod lazy;
pub mod link;
pub mod mode;
pub mod music;
pub mod options;
pub mod paint;
pub mod panel;
pub mod player_text;
pub mod random;
pub mod ranking;
pub mod rating;
pub mod reader;
pub mod record;
mod refusal;
pub mod results;
mod screen;
pub mod seed;
pub mod session;
mod start;
pub mod text;
mod timeline;
pub mod ui;
mod version;
pub mod words;

pub use bank::Bank;
pub use definition::GameDefinition;
pub use dyn_session::{
    Assists, Begun, Bots, DynReplay, DynSession, Entry, Inspect, Opened, Purpose, Restore, Running,
};
pub use game::{Advice, Data, Game, Pace, Pilot, Regret, Seat, Status, TICKS_PER_SECOND};
pub use interactive::Interactive;
pub use refusal::{Refusal, ensure};
pub use screen::{Frame, NoRequest, Redraw, Reply, Scene, Screen};
pub use version::{Revision, known_version};
