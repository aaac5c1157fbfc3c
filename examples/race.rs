//! The tests' small game as a wasm module, so that the browser's tests can try the shell with modes and stages.

#[cfg(target_arch = "wasm32")]
#[path = "../tests/core/engine/race.rs"]
mod race;

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_game!(crate::race::Race);
