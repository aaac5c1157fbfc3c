//! Everything that the game says. A level brings its own story and hints, the catalogue of pieces has the
//! words of the cards, and the workshop has a `words` of its own.

pub(super) mod chapters;
pub mod cheap;
pub(super) mod editor;
pub(super) mod ending;
pub mod faults;
pub(super) mod files;
pub(super) mod goals;
pub(super) mod help;
pub(super) mod inspector;
pub(super) mod medals;
pub(super) mod panel;
mod refusals;
pub(super) mod results;
pub(super) mod signs;
pub mod solver;
