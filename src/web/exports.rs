//! The exports that several modules or classes have alike. In their TypeScript types, `Core` is www/types/core.d.ts.

/// Gives a class the calls of [`Interactive`](crate::engine::Interactive), which the shell's `GameView` makes.
/// It needs a `renderer`, and the method `parts`, which lends that and the `dyn Interactive`.
#[macro_export]
macro_rules! export_interactive {
    ($class:ident as $js_class:ident) => {
        #[wasm_bindgen(js_class = $js_class)]
        impl $class {
            /// Pointer positions are read against the frame last rendered.
            pub fn control(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Core.Control")] control: JsValue,
                screen: Option<usize>,
            ) -> Result<(), JsValue> {
                let control = $crate::web::read_js(&control, "control")?;
                self.parts().0.control(screen.unwrap_or(0), &control);
                Ok(())
            }

            #[wasm_bindgen(unchecked_return_type = "unknown")]
            pub fn request(&mut self, request: JsValue) -> Result<JsValue, JsValue> {
                let request = $crate::web::json_text(&request)?;
                Ok($crate::web::parse(&self.parts().0.request(&request)?))
            }

            pub fn speed(&mut self) -> f64 {
                self.parts().0.speed()
            }

            pub fn tick(&mut self) {
                self.parts().0.tick();
            }

            /// Returns whether the picture is still moving.
            pub fn render(
                &mut self,
                context: &$crate::web::Context,
                #[wasm_bindgen(unchecked_param_type = "Partial<Core.Frame>")] frame: JsValue,
            ) -> Result<bool, JsValue> {
                let (interactive, renderer) = self.parts();
                let (frame, mut painter) = renderer.prepare(context, &frame)?;
                interactive.set_frame(frame)?;
                Ok(interactive.render(&mut painter) != $crate::engine::Redraw::Still)
            }

            #[wasm_bindgen(unchecked_return_type = "Core.Panel")]
            pub fn panel(&mut self) -> JsValue {
                $crate::web::to_js(&self.parts().0.panel())
            }

            #[wasm_bindgen(unchecked_return_type = "Core.Cue[]")]
            pub fn cues(&mut self) -> JsValue {
                $crate::web::to_js(&self.parts().0.take_cues())
            }

            /// Begins a performance of its music, if it has any. The same seed gives the same notes.
            pub fn music(&mut self, seed: u32) -> Option<$crate::web::PerformerHandle> {
                self.parts().0.music().map(|music| $crate::web::PerformerHandle::new(music, seed))
            }

            #[wasm_bindgen(unchecked_return_type = "Core.Mood")]
            pub fn mood(&mut self) -> JsValue {
                $crate::web::to_js(&self.parts().0.mood())
            }
        }
    };
}

/// Makes a binary the wasm module of one [`GameDefinition`](crate::engine::GameDefinition).
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        mod game_exports {
            use wasm_bindgen::prelude::*;
            use $crate::engine::{Bots, Entry, Purpose, json, ranking};
            use $crate::web::{self, Handle, RestoreHandle, from_js, to_js};

            const ENTRY: Entry = Entry::of::<$game>();

            /// Begins a game. Every option, the seed too, may be left out.
            #[wasm_bindgen]
            pub fn start(
                #[wasm_bindgen(unchecked_param_type = "Record<string, unknown>")] options: JsValue,
            ) -> Result<Handle, JsValue> {
                Ok(web::start(ENTRY.start, &options)?)
            }

            /// Resumes a record, given as text or as a file's bytes.
            #[wasm_bindgen]
            pub fn restore(record: JsValue) -> Result<Handle, JsValue> {
                begin_restore(record)?.finish()
            }

            /// As `restore`, a step at a time.
            #[wasm_bindgen(js_name = beginRestore)]
            pub fn begin_restore(record: JsValue) -> Result<RestoreHandle, JsValue> {
                Ok(web::begin_restore(ENTRY.begin_restore, &record, Purpose::Play)?)
            }

            /// As `beginRestore`, but it finishes as the record's replay.
            #[wasm_bindgen(js_name = beginReplay)]
            pub fn begin_replay(record: JsValue) -> Result<RestoreHandle, JsValue> {
                Ok(web::begin_restore(ENTRY.begin_restore, &record, Purpose::Watch)?)
            }

            /// Plays a link's history from the start that its options give, a step at a time. Both are JSON text.
            #[wasm_bindgen(js_name = beginRetrace)]
            pub fn begin_retrace(
                options: &str,
                history: &str,
                has_live_bots: bool,
            ) -> Result<RestoreHandle, JsValue> {
                let bots = if has_live_bots { Bots::Live } else { Bots::AsRecorded };
                Ok(RestoreHandle::new((ENTRY.begin_retrace)(options, history, bots)?))
            }

            /// The game's story, modes, options, actions and help.
            #[wasm_bindgen(unchecked_return_type = "Core.Description")]
            pub fn describe() -> JsValue {
                to_js(&(ENTRY.describe)().published())
            }

            /// Says how each of this game's results stands. They come newest first.
            #[wasm_bindgen(unchecked_return_type = "Core.Standing[]")]
            pub fn rank(
                #[wasm_bindgen(unchecked_param_type = "Core.StoredResult[]")] results: JsValue,
            ) -> Result<JsValue, JsValue> {
                Ok(to_js(&ranking::rank::<$game>(&from_js::<Vec<_>>(results, "results")?)))
            }

            /// 1 if `ours` is the better in that mode, -1 if `theirs` is, and 0 for a tie.
            #[wasm_bindgen]
            pub fn compare(
                mode: &str,
                #[wasm_bindgen(unchecked_param_type = "Core.FinalScore")] ours: JsValue,
                #[wasm_bindgen(unchecked_param_type = "Core.FinalScore")] theirs: JsValue,
            ) -> Result<i8, JsValue> {
                let description = (ENTRY.describe)();
                Ok(description.mode_named(mode).compare(from_js(ours, "ours")?, from_js(theirs, "theirs")?)
                    as i8)
            }

            /// Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
            #[wasm_bindgen(js_name = jsonSlip)]
            pub fn json_slip(text: &str) -> Option<String> {
                json::slip_in(text)
            }
        }
    };
}
