//! What the Haunt and the puzzles say.

pub mod ending;
pub mod help;
pub mod lessons;
pub mod names;
pub mod notes;
pub mod panel;
