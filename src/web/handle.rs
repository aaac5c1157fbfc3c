//! A game or a replay as JavaScript sees it. docs/interface.md describes each call.

use wasm_bindgen::prelude::*;

use super::{Renderer, from_js, json_text, parse, read_js, to_js};
use crate::engine::{DynReplay, DynSession, Inspect, Interactive, Refusal, Running, Seat, ensure};

#[wasm_bindgen(js_name = Game)]
pub struct Handle {
    running: Running,
    renderer: Renderer,
}

impl Handle {
    pub(super) fn new(running: Running) -> Self {
        Self { running, renderer: Renderer::default() }
    }

    fn parts(&mut self) -> (&mut dyn Interactive, &mut Renderer) {
        match &mut self.running {
            Running::Live(session) => (&mut **session, &mut self.renderer),
            Running::Replay(replay) => (&mut **replay, &mut self.renderer),
        }
    }

    fn game(&self) -> &dyn Inspect {
        match &self.running {
            Running::Live(session) => &**session,
            Running::Replay(replay) => replay.game(),
        }
    }

    pub fn live(&mut self) -> Result<&mut dyn DynSession, Refusal> {
        match &mut self.running {
            Running::Live(session) => Ok(&mut **session),
            Running::Replay(_) => {
                Err(Refusal::new("A replay takes no input, and cannot be changed. Take it over first."))
            }
        }
    }

    fn watched(&mut self) -> Result<&mut dyn DynReplay, Refusal> {
        match &mut self.running {
            Running::Live(_) => Err(Refusal::new("Only a replay can seek, or be taken over.")),
            Running::Replay(replay) => Ok(&mut **replay),
        }
    }
}

fn read_seat(number: Option<f64>) -> Result<Option<Seat>, Refusal> {
    let whole = number.is_none_or(|number| f64::from(number as u8) == number);
    ensure(whole, "seat", "must be a whole number from 0 to 255")?;
    Ok(number.map(|number| Seat(number as u8)))
}

crate::export_interactive!(Handle as Game);

/// What a game and a replay both answer.
#[wasm_bindgen(js_class = Game)]
impl Handle {
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn view(&self, seat: Option<f64>) -> Result<JsValue, JsValue> {
        Ok(parse(&self.game().view(read_seat(seat)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn suggest(&self) -> JsValue {
        parse(&self.game().suggest())
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.game().status())
    }

    pub fn hash(&self) -> String {
        self.game().hash().to_string()
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.game().summary())
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Setup")]
    pub fn setup(&self) -> JsValue {
        to_js(&self.game().setup())
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, unknown>")]
    pub fn options(&self) -> JsValue {
        parse(&self.game().options())
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Score<string> | null")]
    pub fn score(&self) -> JsValue {
        to_js(&self.game().score())
    }

    pub fn save(&self) -> String {
        self.game().save()
    }

    #[wasm_bindgen(unchecked_return_type = "Core.Verification")]
    pub fn verify(&self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.game().verify()?))
    }

    pub fn replay(&self, piloted: Option<bool>) -> Handle {
        Self::new(Running::Replay(self.game().replay(piloted == Some(true))))
    }
}

/// What only a live game does.
#[wasm_bindgen(js_class = Game)]
impl Handle {
    #[wasm_bindgen(unchecked_return_type = "unknown[]")]
    pub fn step(&mut self, input: JsValue, seat: Option<f64>) -> Result<JsValue, JsValue> {
        let input = json_text(&input).map_err(|refusal| refusal.within("input"))?;
        Ok(parse(&self.live()?.step(&input, read_seat(seat)?)?))
    }

    pub fn undo(&mut self) -> Result<(), JsValue> {
        Ok(self.live()?.undo()?)
    }

    /// Does one step of the work of `undo`, and says how many are left.
    #[wasm_bindgen(js_name = prepareUndo)]
    pub fn prepare_undo(&mut self) -> Result<u32, JsValue> {
        Ok(self.live()?.prepare_undo())
    }

    pub fn redo(&mut self) -> Result<(), JsValue> {
        Ok(self.live()?.redo()?)
    }

    pub fn hint(&mut self) -> Result<(), JsValue> {
        self.live()?.hint();
        Ok(())
    }

    pub fn mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Core.Assist")] assist: JsValue,
    ) -> Result<(), JsValue> {
        self.live()?.mark(read_js(&assist, "assist")?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, percent: u32) -> Result<(), JsValue> {
        self.live()?.set_speed(percent);
        Ok(())
    }

    /// One that is damaged is passed over, so that it keeps no new game from starting.
    #[wasm_bindgen(js_name = recallGames)]
    pub fn recall_games(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Core.PastGame[]")] played: Vec<JsValue>,
    ) -> Result<(), JsValue> {
        let played: Vec<_> = played.into_iter().filter_map(|game| from_js(game, "played").ok()).collect();
        self.live()?.recall_games(&played);
        Ok(())
    }

    #[wasm_bindgen(js_name = recallHints)]
    pub fn recall_hints(&mut self) -> Result<(), JsValue> {
        self.live()?.recall_hints();
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Core.GameResult | null")]
    pub fn result(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.live()?.result()))
    }

    #[wasm_bindgen(js_name = stageReport, unchecked_return_type = "Core.StageReport")]
    pub fn stage_report(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.live()?.stage_report()))
    }
}

/// What only a replay does.
#[wasm_bindgen(js_class = Game)]
impl Handle {
    /// A live game gives `null`.
    #[wasm_bindgen(unchecked_return_type = "Core.ReplayInfo")]
    pub fn reel(&mut self) -> JsValue {
        to_js(&self.watched().ok().map(|replay| replay.info()))
    }

    pub fn seek(&mut self, position: f64) -> Result<(), JsValue> {
        Ok(self.watched()?.seek(position as u32)?)
    }

    /// Does one step of the work of `seek`, and says how many are left.
    #[wasm_bindgen(js_name = prepareSeek)]
    pub fn prepare_seek(&mut self, position: f64) -> Result<u32, JsValue> {
        Ok(self.watched()?.prepare_seek(position as u32))
    }

    /// Does one step of the review of a lost game, and says how many are left.
    pub fn review(&mut self) -> Result<u32, JsValue> {
        Ok(self.watched()?.review())
    }

    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self) -> Result<Handle, JsValue> {
        Ok(Self::new(Running::Live(self.watched()?.take_over())))
    }
}
