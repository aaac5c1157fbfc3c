//! Everything that the game says. Names that people typed never go where `{action}` is replaced by a key.

pub mod card;
pub mod chronicle;
pub mod ending;
pub mod help;
pub mod hints;
pub mod labels;
pub mod lesson;
pub mod notes;
pub mod odyssey;
pub mod panel;
pub mod refusals;
pub mod results;
pub mod saga;
pub mod trial;

use crate::engine::words::capitalized;

/// With a finger there are no keys, so each `{action}` is named as its button is.
pub fn for_device(text: &str, touch: bool) -> String {
    if !touch {
        return text.into();
    }
    // Every other piece lies between braces.
    let pieces = text.split(['{', '}']).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 1 { capitalized(piece) } else { piece.into() }).collect()
}
