//! From options or a record, as JavaScript gives them, to a running game.

use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

use super::{Handle, json_text, log_panics, random_bits};
use crate::engine::record::check_size;
use crate::engine::{Begun, Opened, Purpose, Refusal, Restore, Running};

/// Fresh seeds are kept short enough to read out and type.
const FRESH_SEEDS: u64 = 1_000_000_000;

pub fn start(start: fn(&str, u64) -> Opened, options: &JsValue) -> Result<Handle, Refusal> {
    log_panics();
    let options = if options.is_null_or_undefined() { "{}".into() } else { json_text(options)? };
    Ok(Handle::new(Running::Live(start(&options, random_bits()? % FRESH_SEEDS)?)))
}

pub fn begin_restore(
    begin: fn(&str, Purpose) -> Begun,
    record: &JsValue,
    purpose: Purpose,
) -> Result<RestoreHandle, Refusal> {
    log_panics();
    // Sizes are checked before copying, because wasm memory never shrinks.
    let text = if let Some(bytes) = record.dyn_ref::<Uint8Array>() {
        check_size(bytes.length() as usize)?;
        decode(bytes).map_err(|_| Refusal::new("the record is not UTF-8 text; save the file as UTF-8"))?
    } else if let Some(text) = record.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        text.into()
    } else {
        return Err(Refusal::new("a record is JSON text, or the bytes of a file"));
    };
    Ok(RestoreHandle(begin(&text, purpose)?))
}

fn decode(bytes: &Uint8Array) -> Result<String, JsValue> {
    let encoding = match bytes.subarray(0, 2).to_vec()[..] {
        [0xff, 0xfe] => "utf-16le",
        [0xfe, 0xff] => "utf-16be",
        _ => "utf-8",
    };
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options(encoding, &options)?.decode_with_js_u8_array(bytes)
}

#[wasm_bindgen(js_name = Restoring)]
pub struct RestoreHandle(Box<dyn Restore>);

impl RestoreHandle {
    pub fn new(restore: Box<dyn Restore>) -> Self {
        log_panics();
        Self(restore)
    }
}

#[wasm_bindgen(js_class = Restoring)]
impl RestoreHandle {
    /// Does one step of the work, and says how many are left.
    pub fn advance(&mut self) -> Result<u32, JsValue> {
        Ok(self.0.advance()?)
    }

    /// Does whatever is left, and frees this.
    pub fn finish(self) -> Result<Handle, JsValue> {
        Ok(Handle::new(self.0.finish()?))
    }
}
