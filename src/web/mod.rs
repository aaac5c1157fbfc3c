//! The browser's side of the core: what a wasm module exports, and the canvas painter.
//! Whatever is exported here lands in every game's module, so nothing here may name a game.

mod canvas;
mod css;
mod easel;
mod handle;
mod math;
mod sprites;

pub use easel::{Context, Easel};
pub use handle::{Handle, RestoreHandle, begin_restore, from_js, json_text, log_panics, parse, start, to_js};

/// Smaller and quicker than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Makes a binary the wasm module of one [`GameDefinition`](crate::engine::GameDefinition).
#[macro_export]
macro_rules! export_game {
    ($title:ty) => {
        use wasm_bindgen::prelude::*;

        const ENTRY: $crate::engine::Entry = $crate::engine::Entry::of::<$title>();

        /// Begins a game. Every option, the seed too, may be left out.
        #[wasm_bindgen]
        pub fn start(options: JsValue) -> Result<$crate::web::Handle, JsError> {
            $crate::web::start(ENTRY.start, options)
        }

        /// Resumes a record, given as text or as a file's bytes.
        #[wasm_bindgen]
        pub fn restore(record: JsValue) -> Result<$crate::web::Handle, JsError> {
            begin_restore(record)?.finish()
        }

        /// As `restore`, a step at a time.
        #[wasm_bindgen(js_name = beginRestore)]
        pub fn begin_restore(record: JsValue) -> Result<$crate::web::RestoreHandle, JsError> {
            $crate::web::begin_restore(&ENTRY, &record, $crate::engine::Purpose::Play)
        }

        /// As `beginRestore`, but it finishes as the record's replay.
        #[wasm_bindgen(js_name = beginReplay)]
        pub fn begin_replay(record: JsValue) -> Result<$crate::web::RestoreHandle, JsError> {
            $crate::web::begin_restore(&ENTRY, &record, $crate::engine::Purpose::Watch)
        }

        /// Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
        #[wasm_bindgen(js_name = jsonSlip)]
        pub fn json_slip(text: &str) -> Option<String> {
            $crate::engine::json::slip_in(text)
        }

        /// The game's story, options, actions and help.
        #[wasm_bindgen]
        pub fn describe() -> JsValue {
            $crate::web::to_js(&(ENTRY.describe)())
        }
    };
}
