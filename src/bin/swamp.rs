//! Ghost in the Swamp's wasm module.

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_game!(curio::games::swamp::GhostInTheSwamp);
