//! The wasm module that makes and reads the links of replays and challenges. It holds no game.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use curio::engine::link::Play;
    use curio::engine::player_text;
    use curio::games::input_role;
    use curio::web::to_js;
    use wasm_bindgen::prelude::*;

    /// A link's play, ready for its game's `beginRetrace`.
    #[wasm_bindgen]
    pub struct LinkedPlay(Play);

    #[wasm_bindgen]
    impl LinkedPlay {
        /// Throws, in words for the person who followed the link.
        #[wasm_bindgen(constructor)]
        pub fn new(data: &str) -> Result<LinkedPlay, JsValue> {
            Ok(Self(Play::from_data(data)?))
        }

        pub fn game(&self) -> String {
            self.0.game.clone()
        }

        pub fn options(&self) -> String {
            self.0.start_options()
        }

        pub fn history(&self) -> String {
            self.0.history()
        }

        #[wasm_bindgen(unchecked_return_type = "Core.Assist[]")]
        pub fn assisted(&self) -> JsValue {
            to_js(&self.0.assisted)
        }
    }

    /// The data of a record's link. Throws a sentence that says why it can have none.
    #[wasm_bindgen(js_name = linkData)]
    pub fn link_data(record: &str) -> Result<String, JsValue> {
        Ok(Play::of_record(record, input_role)?.to_data()?)
    }

    /// A name as it may be shown, if it is one that a room would take.
    #[wasm_bindgen(js_name = cleanName)]
    pub fn clean_name(name: &str) -> Option<String> {
        player_text::is_valid_name(name).then(|| player_text::cleaned(name))
    }
}
