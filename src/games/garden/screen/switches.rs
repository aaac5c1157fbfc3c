//! The names of the display switches, which are stored.

pub const NUMERALS: &str = "numerals";
pub const QUICK_TURNS: &str = "quick_turns";
pub const NO_NOTEBOOK: &str = "no_notebook";
/// The shell sets this for a stage's picture in a list.
pub const PORTRAIT: &str = "portrait";
