//! A running game as JavaScript sees it. docs/interface.md describes each call.

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{Context, Easel};
use crate::engine::record::MAX_BYTES;
use crate::engine::{DynSession, Entry, Opened, Purpose, Redraw, Refusal, Restore, Seat, ensure, json};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);

    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    pub fn parse(text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, js_name = stringify, catch)]
    fn stringify(value: &JsValue) -> Result<JsValue, JsValue>;
}

/// Fresh seeds are kept short enough to read out and type.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// A panic reaches JavaScript as a bare trap, so its message is logged on the way.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    parse(&json::write(value))
}

/// A game's own types take the same way in as its files do, so that faults are named alike.
pub fn json_text(value: &JsValue) -> Result<String, Refusal> {
    let text = stringify(value).map_err(|_| Refusal::new("expected plain data, with no cycle or BigInt"))?;
    Ok(text.as_string().unwrap_or_else(|| "null".into()))
}

/// By way of JSON, in which NaN becomes `null`.
pub fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Result<T, Refusal> {
    json_text(&value).and_then(|text| json::read(&text)).map_err(|refusal| refusal.within(name))
}

fn seat(number: Option<f64>) -> Result<Option<Seat>, Refusal> {
    let whole = number.is_none_or(|number| f64::from(number as u8) == number);
    ensure(whole, "seat", "must be a whole number from 0 to 255")?;
    Ok(number.map(|number| Seat(number as u8)))
}

pub fn start(start: fn(&str, u64) -> Opened, options: JsValue) -> Result<Handle, JsError> {
    let fresh = getrandom::u64().map_err(|_| JsError::new("this browser gives no random numbers"))?;
    let options = if options.is_null_or_undefined() { "{}".into() } else { json_text(&options)? };
    Ok(Handle::new(start(&options, fresh % FRESH_SEEDS)?))
}

pub fn begin_restore(entry: &Entry, record: &JsValue, purpose: Purpose) -> Result<RestoreHandle, JsError> {
    log_panics();
    // Sizes are checked before copying, because wasm memory never shrinks.
    let too_large =
        |length: u32| ensure(length as usize <= MAX_BYTES, "record", "larger than the limit of 16 MB");
    let begun = if let Some(bytes) = record.dyn_ref::<Uint8Array>() {
        too_large(bytes.length())?;
        (entry.begin_restore)(&json::decode(&bytes.to_vec())?, purpose)
    } else if let Some(text) = record.dyn_ref::<js_sys::JsString>() {
        too_large(text.length())?;
        (entry.begin_restore)(&String::from(text), purpose)
    } else {
        Err(Refusal::new("a record is JSON text, or the bytes of a file"))
    };
    Ok(RestoreHandle(begun?))
}

#[wasm_bindgen(js_name = Restoring)]
pub struct RestoreHandle(Box<dyn Restore>);

#[wasm_bindgen(js_class = Restoring)]
impl RestoreHandle {
    /// Does one step of the work, and says how many are left.
    pub fn advance(&mut self) -> Result<u32, JsError> {
        Ok(self.0.advance()?)
    }

    /// Does whatever is left, and frees this.
    pub fn finish(self) -> Result<Handle, JsError> {
        Ok(Handle::new(self.0.finish()?))
    }
}

#[wasm_bindgen(js_name = Game)]
pub struct Handle {
    session: Box<dyn DynSession>,
    easel: Easel,
}

impl Handle {
    fn new(session: Box<dyn DynSession>) -> Self {
        log_panics();
        Self { session, easel: Easel::default() }
    }

    /// For a game's own exports.
    pub fn session(&mut self) -> &mut dyn DynSession {
        &mut *self.session
    }
}

#[wasm_bindgen(js_class = Game)]
impl Handle {
    pub fn step(&mut self, input: JsValue, by: Option<f64>) -> Result<JsValue, JsError> {
        let input = json_text(&input).map_err(|refusal| refusal.within("input"))?;
        Ok(parse(&self.session.step(&input, seat(by)?)?))
    }

    pub fn view(&self, of: Option<f64>) -> Result<JsValue, JsError> {
        Ok(parse(&self.session.view(seat(of)?)))
    }

    pub fn suggest(&self) -> JsValue {
        parse(&self.session.suggest())
    }

    pub fn status(&self) -> String {
        self.session.status().name().into()
    }

    pub fn hash(&self) -> String {
        self.session.hash().to_string()
    }

    pub fn summary(&self) -> JsValue {
        to_js(&self.session.summary())
    }

    pub fn score(&self) -> JsValue {
        to_js(&self.session.score())
    }

    pub fn options(&self) -> JsValue {
        parse(&self.session.options())
    }

    pub fn save(&self) -> String {
        self.session.save()
    }

    pub fn undo(&mut self) -> Result<(), JsError> {
        Ok(self.session.undo()?)
    }

    pub fn redo(&mut self) -> Result<(), JsError> {
        Ok(self.session.redo()?)
    }

    pub fn hint(&mut self) {
        self.session.hint();
    }

    pub fn mark(&mut self, assist: JsValue) -> Result<(), JsError> {
        self.session.mark(from_js(assist, "assist")?);
        Ok(())
    }

    pub fn verify(&self) -> Result<JsValue, JsError> {
        Ok(to_js(&self.session.verify()?))
    }

    pub fn replay(&self, piloted: Option<bool>) -> Handle {
        Self::new(self.session.replay(piloted == Some(true)))
    }

    pub fn seek(&mut self, position: f64) -> Result<(), JsError> {
        Ok(self.session.seek(position as u32)?)
    }

    #[wasm_bindgen(js_name = prepareUndo)]
    pub fn prepare_undo(&mut self) -> u32 {
        self.session.prepare_undo()
    }

    #[wasm_bindgen(js_name = prepareSeek)]
    pub fn prepare_seek(&mut self, position: f64) -> u32 {
        self.session.prepare_seek(position as u32)
    }

    pub fn reel(&self) -> JsValue {
        to_js(&self.session.reel())
    }

    /// Pointer positions are read against the frame last rendered.
    pub fn control(&mut self, control: JsValue, screen: Option<usize>) -> Result<(), JsError> {
        self.session.control(screen.unwrap_or(0), &from_js(control, "control")?);
        Ok(())
    }

    pub fn request(&mut self, request: JsValue) -> Result<JsValue, JsError> {
        Ok(parse(&self.session.request(&json_text(&request)?)?))
    }

    pub fn speed(&self) -> f64 {
        self.session.speed()
    }

    pub fn tick(&mut self) {
        self.session.tick();
    }

    /// Returns whether the picture is still moving.
    pub fn render(&mut self, context: &Context, frame: JsValue) -> Result<bool, JsError> {
        let (frame, mut painter) = self.easel.prepare(context, frame)?;
        self.session.set_frame(frame)?;
        Ok(self.session.render(&mut painter) != Redraw::Still)
    }

    pub fn panel(&mut self) -> JsValue {
        to_js(&self.session.panel())
    }

    pub fn cues(&mut self) -> JsValue {
        to_js(&self.session.take_cues())
    }
}
