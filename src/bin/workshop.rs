//! The wasm module of Group Puzzle's workshop. It runs no level, so it holds no physics.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use curio::engine::{Interactive, json};
    use curio::games::group::rules::{Level, LevelChoice};
    use curio::games::group::{files, workshop};
    use curio::web::{Renderer, log_panics, read_js, to_js};
    use wasm_bindgen::prelude::*;

    /// The workshop's tools, keys and help.
    #[wasm_bindgen(unchecked_return_type = "Group.EditorDescription")]
    pub fn describe() -> JsValue {
        to_js(&workshop::describe())
    }

    /// A level of the campaign, or a blank one.
    #[wasm_bindgen(unchecked_return_type = "Group.Level")]
    pub fn template(number: Option<u32>) -> Result<JsValue, JsValue> {
        Ok(to_js(&number.map_or_else(|| Ok(workshop::blank()), |it| LevelChoice::Campaign(it).level())?))
    }

    /// A draft without the solutions that it keeps but cannot run, which a game or `curio check` would refuse.
    #[wasm_bindgen(unchecked_return_type = "Group.Level")]
    pub fn playable(
        #[wasm_bindgen(unchecked_param_type = "Group.Level")] level: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&read_js::<Level>(&level, "level")?.playable()))
    }

    #[wasm_bindgen(js_name = fileLimit)]
    pub fn file_limit() -> usize {
        json::MAX_FILE_BYTES
    }

    #[wasm_bindgen]
    pub struct Workshop {
        inner: workshop::Workshop,
        renderer: Renderer,
    }

    impl Workshop {
        fn parts(&mut self) -> (&mut dyn Interactive, &mut Renderer) {
            (&mut self.inner, &mut self.renderer)
        }
    }

    curio::export_interactive!(Workshop as Workshop);

    #[wasm_bindgen]
    impl Workshop {
        /// Opens the text of a level's file.
        #[wasm_bindgen(constructor)]
        pub fn new(text: &str) -> Result<Workshop, JsValue> {
            log_panics();
            Ok(Self {
                inner: workshop::Workshop::new(files::import_level(text)?)?,
                renderer: Renderer::default(),
            })
        }

        #[wasm_bindgen(unchecked_return_type = "Group.Level")]
        pub fn level(&self) -> JsValue {
            to_js(self.inner.level())
        }

        /// With the shape that is still being set down.
        #[wasm_bindgen(js_name = levelToKeep, unchecked_return_type = "Group.Level")]
        pub fn level_to_keep(&self) -> JsValue {
            to_js(&self.inner.level_to_keep())
        }

        #[wasm_bindgen(unchecked_return_type = "Group.EditorStatus")]
        pub fn status(&self) -> JsValue {
            to_js(&self.inner.status())
        }
    }
}
