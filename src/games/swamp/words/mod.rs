//! Everything that the game says. Directions are as they lie on the screen.

pub mod board;
pub mod ending;
pub mod gauges;
pub mod help;
pub mod hints;
pub mod labels;
pub mod lesson;
mod names;
pub mod night;
pub mod notes;
pub mod panel;
pub mod proof;
pub mod refusals;
pub mod results;
