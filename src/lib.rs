//! Curio Arcade's core. Imports point down this list, never up, and no game imports another.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;

#[cfg(not(target_arch = "wasm32"))]
pub mod server;

#[cfg(target_arch = "wasm32")]
pub mod web;

pub mod games;

pub mod rooms;

pub mod engine;
