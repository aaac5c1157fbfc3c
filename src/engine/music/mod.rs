//! Music as data, and the composer that spins it out. docs/music.md says how to write a game's music.

mod accompaniment;
mod composer;
mod composition;
mod key;
mod melody;
mod memory;
mod performer;
mod phrase;

pub use composer::Composer;
pub use composition::{
    Composition, Finale, Instrument, Layer, Mood, Reverb, Role, Section, Tune, Variation, Voice,
};
pub use key::{Chord, Key, Pitch, Scale};
pub use performer::{Beat, Performer, PlayedNote};
pub use phrase::{Phrase, WrittenNote};
