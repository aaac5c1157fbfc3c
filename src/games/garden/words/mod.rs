//! Everything that the game says.

pub mod board;
pub mod cards;
pub mod duel;
pub mod ending;
pub mod help;
pub mod hints;
pub mod lesson;
pub mod online;
pub mod panel;
pub mod proof;
pub mod puzzle;
pub mod refusals;
pub mod results;
pub mod threats;
pub mod warnings;

use super::rules::Side;

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Keeper => "Keeper",
        Side::Foe => "Foe",
    }
}
