//! The real server, over real sockets on loopback. Long waits are skipped on its clock.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../core/rooms/hosted_race.rs"]
mod hosted_race;
#[path = "../core/engine/race.rs"]
#[allow(dead_code, reason = "a room needs only the rules")]
mod race_game;

mod command;
mod connections;
mod crowds;
mod duel;
mod files;
mod nginx;
mod play;
mod race;
mod rooms;
mod support;
