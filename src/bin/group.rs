//! Group Puzzle's wasm module.

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_game!(curio::games::group::GroupPuzzle);

/// What the editor's form calls, beyond what every game exports.
#[cfg(target_arch = "wasm32")]
mod editor {
    use curio::engine::{Refusal, json};
    use curio::games::group::read_program;
    use curio::games::group::rules::MAX_FILE_BYTES;
    use curio::web::{Handle, to_js};
    use wasm_bindgen::prelude::*;

    /// Makes the form's program the game's draft, or throws and leaves the draft as it was.
    #[wasm_bindgen]
    pub fn edit(game: &mut Handle, program: JsValue) -> Result<(), JsError> {
        // By way of `Value`, since serde-wasm-bindgen alone ignores unknown fields and accepts NaN.
        let program: serde_json::Value = serde_wasm_bindgen::from_value(program)?;
        game.machine().request(&json::write(&serde_json::json!({ "edit": program })))?;
        Ok(())
    }

    /// Reads the bytes of a program's file.
    #[wasm_bindgen(js_name = readProgram)]
    pub fn read(file: &js_sys::Uint8Array) -> Result<JsValue, JsError> {
        if file.length() as usize > MAX_FILE_BYTES {
            Err(Refusal::new("larger than the limit of 1 MB"))?;
        }
        Ok(to_js(&read_program(&json::decode(&file.to_vec())?)?))
    }
}
