//! The games. Each has its rules, its screen and its pilot, and imports no other.

pub mod garden;
pub mod group;
pub mod picoteras;
pub mod stickster;
pub mod swamp;

use self::garden::CrystalGarden;
use self::picoteras::Picoteras;
use self::stickster::{ScreamOfTheStickster, lazy};
use self::swamp::GhostInTheSwamp;
use crate::engine::lazy::LazyPlayer;
use crate::engine::link::InputRole;
use crate::engine::{Entry, GameDefinition};
use crate::rooms::HostedGame;

/// For the native command and the tests. A wasm module names only its own game.
pub const ALL: &[Entry] = &[
    Entry::of::<CrystalGarden>(),
    Entry::of::<group::GroupPuzzle>(),
    Entry::of::<ScreamOfTheStickster>(),
    Entry::of::<Picoteras>(),
    Entry::of::<GhostInTheSwamp>(),
];

/// For the server, and for the module with which a page hosts a room.
pub const HOSTED: &[HostedGame] = &[stickster::online::HOSTED, garden::online::HOSTED];

/// For the module that makes links, which holds no game.
pub fn input_role(game: &str, input: &serde_json::Value) -> InputRole {
    match game {
        group::GroupPuzzle::ID => group::input_role(input),
        Picoteras::ID => picoteras::input_role(input),
        _ => InputRole::Move,
    }
}

pub const LAZY_PLAYERS: &[LazyPlayer] = &[
    LazyPlayer::of::<CrystalGarden, garden::lazy::Still>("still"),
    LazyPlayer::of::<CrystalGarden, garden::lazy::Drunkard>("random"),
    LazyPlayer::of::<CrystalGarden, garden::lazy::Hoarder>("hoarder"),
    LazyPlayer::of::<CrystalGarden, garden::lazy::Walker>("walker"),
    LazyPlayer::of::<CrystalGarden, garden::lazy::TwoPly>("two-ply"),
    LazyPlayer::of::<ScreamOfTheStickster, lazy::Still>("still"),
    LazyPlayer::of::<ScreamOfTheStickster, lazy::Drunkard>("random"),
    LazyPlayer::of::<ScreamOfTheStickster, lazy::Turret>("turret"),
    LazyPlayer::of::<ScreamOfTheStickster, lazy::Greedy>("greedy"),
    LazyPlayer::of::<ScreamOfTheStickster, lazy::Gunner>("gunner"),
    LazyPlayer::of::<GhostInTheSwamp, swamp::lazy::Drunkard>("random"),
    LazyPlayer::of::<GhostInTheSwamp, swamp::lazy::Greedy>("greedy"),
    LazyPlayer::of::<GhostInTheSwamp, swamp::lazy::Bully>("bully"),
    LazyPlayer::of::<Picoteras, picoteras::pilot::lazy::Still>("still"),
    LazyPlayer::of::<Picoteras, picoteras::pilot::lazy::Straight>("straight"),
    LazyPlayer::of::<Picoteras, picoteras::pilot::lazy::Whimsical>("random"),
    LazyPlayer::of::<Picoteras, picoteras::pilot::lazy::Shaky>("shaky"),
];
