//! What every game shares. Nothing here knows a game, a clock or a platform.

pub mod cabinet;
pub mod checksum;
pub mod control;
pub mod cue;
pub mod description;
mod game;
pub mod grid;
pub mod json;
mod machine;
pub mod paint;
pub mod panel;
pub mod random;
pub mod reader;
pub mod record;
mod refusal;
pub mod results;
mod screen;
pub mod seed;
mod timeline;
pub mod words;

pub use game::{Advice, Data, Game, Pace, Pilot, Seat, Status, Title};
pub use machine::{Assist, Begun, Entry, Machine, Opened, Purpose, Restore, Summary};
pub use refusal::{Refusal, ensure};
pub use screen::{Frame, Redraw, Reply, Scene, Screen};
