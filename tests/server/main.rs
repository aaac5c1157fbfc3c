//! The real server, over real sockets on loopback. Long waits are skipped on its clock.
#![cfg(not(target_arch = "wasm32"))]

mod command;
mod connections;
mod crowds;
mod files;
mod nginx;
mod play;
mod rooms;
mod support;
