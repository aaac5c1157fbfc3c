//! The wasm module of Group Puzzle's workshop. It runs no level, so it holds no physics.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use curio::engine::json;
    use curio::games::group::rules::{Level, LevelChoice};
    use curio::games::group::{files, workshop};
    use curio::web::{Context, Easel, from_js, to_js};
    use wasm_bindgen::prelude::*;

    /// The workshop's tools, keys and help.
    #[wasm_bindgen]
    pub fn describe() -> JsValue {
        to_js(&workshop::describe())
    }

    /// A level of the campaign, or a blank one.
    #[wasm_bindgen]
    pub fn template(number: Option<u32>) -> Result<JsValue, JsError> {
        Ok(to_js(&number.map_or_else(|| Ok(workshop::blank()), |it| LevelChoice::Campaign(it).level())?))
    }

    /// A draft without the solutions that it keeps but cannot run, which a game or `curio check` would refuse.
    #[wasm_bindgen]
    pub fn playable(level: JsValue) -> Result<JsValue, JsError> {
        Ok(to_js(&from_js::<Level>(level, "level")?.playable()))
    }

    #[wasm_bindgen(js_name = fileLimit)]
    pub fn file_limit() -> usize {
        json::MAX_FILE_BYTES
    }

    #[wasm_bindgen]
    pub struct Workshop {
        inner: workshop::Workshop,
        easel: Easel,
    }

    #[wasm_bindgen]
    impl Workshop {
        /// Opens the bytes of a level's file.
        #[wasm_bindgen(constructor)]
        pub fn new(file: &[u8]) -> Result<Workshop, JsError> {
            let level = files::import_level(file)?;
            Ok(Self { inner: workshop::Workshop::new(level)?, easel: Easel::default() })
        }

        pub fn level(&self) -> JsValue {
            to_js(self.inner.level())
        }

        /// With the shape that is still being set down.
        #[wasm_bindgen(js_name = levelToKeep)]
        pub fn level_to_keep(&self) -> JsValue {
            to_js(&self.inner.level_to_keep())
        }

        pub fn status(&mut self) -> JsValue {
            to_js(&self.inner.status())
        }

        pub fn control(&mut self, control: JsValue) -> Result<(), JsError> {
            self.inner.control(&serde_wasm_bindgen::from_value(control)?);
            Ok(())
        }

        pub fn request(&mut self, json: &str) -> Result<(), JsError> {
            Ok(self.inner.request(json)?)
        }

        pub fn render(&mut self, context: &Context, frame: JsValue) -> Result<(), JsError> {
            self.easel
                .paint(context, frame, |to, frame| self.inner.draw(to, frame.bounds(), frame.text_scale))
        }

        /// Draws the level as a player will first see it.
        pub fn portray(&mut self, context: &Context, frame: JsValue) -> Result<(), JsError> {
            self.easel.paint(context, frame, |to, frame| self.inner.portray(to, frame.bounds()))
        }
    }
}
