//! Values and errors on their way between Rust and JavaScript. scripts/types gives their TypeScript types.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::engine::{Refusal, json};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);

    /// For a game's own views, events and answers, which the session has written as a record would hold them.
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    pub fn parse(text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, js_name = stringify, catch)]
    fn stringify(value: &JsValue) -> Result<JsValue, JsValue>;
}

/// A panic reaches JavaScript as a bare trap, so its message is logged on the way.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("what the page is given is plain data")
}

/// For what the shell has made. It lets unknown fields and NaN through, so nothing else comes this way.
pub fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Result<T, Refusal> {
    serde_wasm_bindgen::from_value(value).map_err(|fault| Refusal::new(fault.to_string()).within(name))
}

/// For what a person or a program has made. It is read as a file is, so that faults are found and named alike.
pub fn json_text(value: &JsValue) -> Result<String, Refusal> {
    let text = stringify(value).map_err(|_| Refusal::new("expected plain data, with no cycle or BigInt"))?;
    Ok(text.as_string().unwrap_or_else(|| "null".into()))
}

pub fn read_js<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Refusal> {
    json_text(value).and_then(|text| json::read(&text)).map_err(|refusal| refusal.within(name))
}

/// An `Error` whose `message` says it all, and whose `path` and `reason` give the two halves.
impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.to_string());
        js_sys::Object::assign(&error, &to_js(&refusal).unchecked_into()).into()
    }
}

pub fn random_bits() -> Result<u64, Refusal> {
    getrandom::u64().map_err(|_| Refusal::new("this browser gives no random numbers"))
}
