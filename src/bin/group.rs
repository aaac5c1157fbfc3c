//! Group Puzzle's wasm module.

fn main() {}

#[cfg(target_arch = "wasm32")]
curio::export_game!(curio::games::group::GroupPuzzle);

/// What the editor's form and shared links call, beyond what every game exports.
#[cfg(target_arch = "wasm32")]
mod editor {
    use curio::engine::json;
    use curio::games::group::words::faults::in_players_terms;
    use curio::games::group::{cheap, files, sharing, words};
    use curio::web::{Handle, json_text, read_js, to_js};
    use wasm_bindgen::prelude::*;

    /// Makes the form's program the game's draft, or throws and leaves the draft as it was.
    #[wasm_bindgen]
    pub fn edit(
        game: &mut Handle,
        #[wasm_bindgen(unchecked_param_type = "Group.Program")] program: JsValue,
    ) -> Result<(), JsValue> {
        let request = format!(r#"{{"edit":{}}}"#, json_text(&program)?);
        game.live()?.request(&request).map_err(in_players_terms)?;
        Ok(())
    }

    /// Reads a program's file.
    #[wasm_bindgen(js_name = readProgram, unchecked_return_type = "Group.Program")]
    pub fn read_program(text: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&files::import_program(text)?))
    }

    /// The most bytes that a file, or a link once unpacked, may hold.
    #[wasm_bindgen(js_name = fileLimit)]
    pub fn file_limit() -> usize {
        json::MAX_FILE_BYTES
    }

    /// Reads what a link unpacks to.
    #[wasm_bindgen(js_name = readSharedLevel, unchecked_return_type = "Group.Opened")]
    pub fn read_shared_level(text: &str) -> Result<JsValue, JsValue> {
        files::check_size(text.len())?;
        Ok(to_js(&sharing::open(text).map_err(in_players_terms)?))
    }

    #[wasm_bindgen]
    pub struct Proof(sharing::Proof);

    #[wasm_bindgen]
    impl Proof {
        /// Begins to run the solution of one of a level's goals.
        #[wasm_bindgen(constructor)]
        pub fn new(
            #[wasm_bindgen(unchecked_param_type = "Group.Level")] level: JsValue,
            goal: usize,
        ) -> Result<Proof, JsValue> {
            Ok(Self(sharing::Proof::new(read_js(&level, "level")?, goal)?))
        }

        #[wasm_bindgen(js_name = ticksLeft)]
        pub fn ticks_left(&self) -> u32 {
            self.0.ticks_left()
        }

        /// Runs a tick, and gives the finding once there is one.
        #[wasm_bindgen(unchecked_return_type = "Group.Finding | null")]
        pub fn advance(&mut self) -> JsValue {
            to_js(&self.0.advance())
        }
    }

    /// The workshop's search for cheap solutions, which it runs in a worker.
    #[wasm_bindgen]
    pub struct Search(cheap::CheapSearch);

    #[wasm_bindgen]
    impl Search {
        #[wasm_bindgen(constructor)]
        pub fn new(
            #[wasm_bindgen(unchecked_param_type = "Group.Level")] level: JsValue,
        ) -> Result<Search, JsValue> {
            Ok(Self(cheap::CheapSearch::new(&read_js(&level, "level")?).map_err(in_players_terms)?))
        }

        /// Tries one program. `false` if none was left.
        pub fn advance(&mut self) -> bool {
            self.0.advance()
        }

        #[wasm_bindgen(unchecked_return_type = "Group.SearchNews")]
        pub fn news(&self) -> JsValue {
            to_js(&words::cheap::news(&self.0))
        }
    }
}
