//! The games. Each has its rules, its screen and its pilot, and imports no other.

pub mod garden;
pub mod group;
pub mod picoteras;
pub mod stickster;
pub mod swamp;

use crate::engine::Entry;

/// For the native command and the tests. A wasm module names only its own game.
pub const ALL: &[Entry] = &[
    Entry::of::<garden::CrystalGarden>(),
    Entry::of::<group::GroupPuzzle>(),
    Entry::of::<stickster::ScreamOfTheStickster>(),
    Entry::of::<picoteras::Picoteras>(),
    Entry::of::<swamp::GhostInTheSwamp>(),
];
