//! The one way in for untrusted text, and the one way out. Using a single reader and writer also
//! keeps each wasm module to one copy of every type's serde code.

mod cursor;
mod reader;
mod slips;

use std::borrow::Cow;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use self::cursor::Cursor;
pub use self::cursor::shortened;
use super::Refusal;

/// The limit on any file that people write: a level, a program or a map block.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads JSON. A fault names its field and line.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let mut cursor = checked(text)?;
    T::deserialize(&mut cursor).map_err(|refusal| cursor.locate(refusal))
}

/// The members of an object, each with its value still as JSON text.
pub fn members(text: &str) -> Result<Vec<(Cow<'_, str>, &str)>, Refusal> {
    let mut cursor = checked(text)?;
    let mut members = Vec::new();
    cursor.open(b'{')?;
    while cursor.next_key()? {
        members.push((cursor.string()?, cursor.skip()));
    }
    Ok(members)
}

fn checked(text: &str) -> Result<Cursor<'_>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(IgnoredAny) => Ok(Cursor::new(text)),
        Err(fault) if fault.is_eof() => Err(Refusal::new(format!("the text is empty or cut short: {fault}"))),
        Err(fault) => {
            let reason = slip_in(text).unwrap_or_else(|| fault.to_string());
            Err(Refusal::new(format!("this is not valid JSON: {reason}")))
        }
    }
}

/// Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
pub fn slip_in(text: &str) -> Option<String> {
    let fault = serde_json::from_str::<IgnoredAny>(text).err().filter(|fault| !fault.is_eof())?;
    slips::explain(text, fault.line(), fault.column())
}

fn line_of(text: &[u8], offset: usize) -> usize {
    1 + text[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("game data has only string keys")
}

/// Decodes a file as editors save it: UTF-8, or UTF-16 in either byte order, marked or not.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => {
            return std::str::from_utf8(bytes).map(Cow::Borrowed).map_err(|fault| {
                let line = line_of(bytes, fault.valid_up_to());
                Refusal::new(format!("line {line} is not UTF-8 text; save the file as UTF-8"))
            });
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::Owned).map_err(|_| Refusal::new("the file is damaged UTF-16 text"))
}
