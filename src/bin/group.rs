//! Group Puzzle's wasm module.

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_game!(curio::games::group::GroupPuzzle);

/// What the editor's form and shared links call, beyond what every game exports.
#[cfg(target_arch = "wasm32")]
mod editor {
    use curio::engine::json;
    use curio::games::group::fault_words::in_players_terms;
    use curio::games::group::files::{file_text, import_program};
    use curio::games::group::sharing;
    use curio::web::{Handle, to_js};
    use wasm_bindgen::prelude::*;

    /// Makes the form's program the game's draft, or throws and leaves the draft as it was.
    #[wasm_bindgen]
    pub fn edit(game: &mut Handle, program: JsValue) -> Result<(), JsError> {
        // By way of `Value`, since serde-wasm-bindgen alone ignores unknown fields and accepts NaN.
        let program: serde_json::Value = serde_wasm_bindgen::from_value(program)?;
        let request = json::write(&serde_json::json!({ "edit": program }));
        game.session().request(&request).map_err(in_players_terms)?;
        Ok(())
    }

    /// Reads the bytes of a program's file.
    #[wasm_bindgen(js_name = readProgram)]
    pub fn read(file: &[u8]) -> Result<JsValue, JsError> {
        Ok(to_js(&import_program(file)?))
    }

    /// The most bytes that a file, or a link once unpacked, may hold.
    #[wasm_bindgen(js_name = fileLimit)]
    pub fn file_limit() -> usize {
        json::MAX_FILE_BYTES
    }

    /// Reads a link's unpacked bytes.
    #[wasm_bindgen(js_name = readSharedLevel)]
    pub fn read_shared_level(bytes: &[u8]) -> Result<JsValue, JsError> {
        Ok(to_js(&sharing::open(&file_text(bytes)?).map_err(in_players_terms)?))
    }

    #[wasm_bindgen]
    pub struct Proof(sharing::Proof);

    #[wasm_bindgen]
    impl Proof {
        /// Begins to run the solution of one of a level's goals. The level is JSON text.
        #[wasm_bindgen(constructor)]
        pub fn new(level: &str, goal: usize) -> Result<Proof, JsError> {
            Ok(Self(sharing::Proof::new(json::read(level)?, goal)?))
        }

        #[wasm_bindgen(js_name = ticksLeft)]
        pub fn ticks_left(&self) -> u32 {
            self.0.ticks_left()
        }

        /// Runs a tick, and gives the finding once there is one.
        pub fn advance(&mut self) -> JsValue {
            self.0.advance().map_or(JsValue::NULL, |finding| to_js(&finding))
        }
    }
}
