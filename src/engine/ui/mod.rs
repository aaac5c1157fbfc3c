//! What the games' screens share: shapes, notes and the measures of layout.

mod layout;
mod notes;
mod shapes;
mod text;

pub use self::layout::{bar_fill, clamp_across, kept_within, square, unit_vector};
pub use self::notes::Timed;
pub use self::shapes::Marks;
pub use self::text::{Typesetting, text_width, wrapped};
