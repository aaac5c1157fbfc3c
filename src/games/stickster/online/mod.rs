//! Online rooms, with no socket and no clock: what is said, who decides, and what a player is shown.
//! docs/online.md describes the protocol.

pub mod client;
mod code;
mod glimpse;
pub mod room;
pub mod wire;

pub use code::Code;
pub use glimpse::{Glimpse, Noticed};

pub use super::screen::page::pen;
