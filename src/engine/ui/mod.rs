//! What the games' screens share: shapes, notes and the measures of layout.

mod layout;
mod notes;
mod shapes;

pub use self::layout::{bar_fill, clamp_across, kept_within, square, text_width, unit_vector, wrapped};
pub use self::notes::Timed;
pub use self::shapes::Marks;
