//! A game's music as JavaScript sees it.

use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::engine::music::{Composition, Performer};

#[wasm_bindgen(js_name = Performer)]
pub struct PerformerHandle(Performer);

impl PerformerHandle {
    pub fn new(music: &'static Composition, seed: u32) -> Self {
        Self(Performer::new(music, seed.into()))
    }
}

#[wasm_bindgen(js_class = Performer)]
impl PerformerHandle {
    #[wasm_bindgen(unchecked_return_type = "Core.Reverb")]
    pub fn reverb(&self) -> JsValue {
        to_js(&self.0.reverb())
    }

    /// `mood` is how the play stands now.
    #[wasm_bindgen(js_name = nextBeat, unchecked_return_type = "Core.Beat")]
    pub fn next_beat(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Core.Mood")] mood: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.next_beat(from_js(mood, "mood")?)))
    }
}
