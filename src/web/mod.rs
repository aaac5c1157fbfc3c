//! The browser's side of the core: what a wasm module exports, and the canvas painter.
//! Whatever is exported here lands in every game's module, so nothing here may name a game.

mod canvas;
mod css;
mod exports;
mod handle;
mod math;
mod opening;
mod performer;
mod renderer;
mod room_client;
mod sprites;
mod values;

pub use handle::Handle;
pub use opening::{RestoreHandle, begin_restore, start};
pub use performer::PerformerHandle;
pub use renderer::{Context, Renderer};
pub use values::{from_js, json_text, log_panics, parse, random_bits, read_js, to_js};

/// Smaller and quicker than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
