//! The one way in for untrusted text, and the one way out.

mod faults;
mod slips;

use std::borrow::Cow;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::Refusal;

/// The limit on any file that people write: a level, a program or a map block.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// How many characters of a value a message quotes.
const MAX_QUOTED: usize = 40;

pub type Object = serde_json::Map<String, serde_json::Value>;

type Fault = serde_path_to_error::Error<serde_json::Error>;

/// Reads JSON. A fault names its field and line.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    parse(text).or_else(|fault| {
        check_syntax(text)?;
        let is_about_a_fraction = faults::is_about_a_fraction(fault.inner());
        let retried = if is_about_a_fraction { parse(&without_zero_fractions(text)) } else { Err(fault) };
        retried.map_err(|fault| locate(&fault, text))
    })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut json = serde_json::Deserializer::from_str(text);
    let mut track = serde_path_to_error::Track::new();
    let value = T::deserialize(serde_path_to_error::Deserializer::new(&mut json, &mut track));
    value.and_then(|value| json.end().map(|()| value)).map_err(|fault| Fault::new(track.path(), fault))
}

fn locate(fault: &Fault, text: &str) -> Refusal {
    // Text on one line was written by a program, so its line number would tell a person nothing.
    let line = text.trim().contains('\n').then(|| fault.inner().line());
    Refusal { line, ..faults::refusal_at(fault.path(), fault.inner()) }
}

/// Its fault is told in place of any field's, since a slip of typing makes what follows it look wrong too.
fn check_syntax(text: &str) -> Result<(), Refusal> {
    let Err(fault) = serde_json::from_str::<IgnoredAny>(text) else { return Ok(()) };
    if fault.is_eof() {
        return Err(Refusal::new(format!("the text is empty or cut short: {fault}")));
    }
    let reason = slip_in(text).unwrap_or_else(|| fault.to_string());
    Err(Refusal::new(format!("this is not valid JSON: {reason}")))
}

/// Some programs write 3 as `3.0`, which serde_json does not take for a whole number.
fn without_zero_fractions(text: &str) -> String {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let mut kept = String::with_capacity(text.len());
    for letter in text.chars().chain([' ']) {
        if !is_quoted && matches!(letter, ',' | ']' | '}' | ' ' | '\t' | '\r' | '\n') {
            let whole = kept.trim_end_matches('0').strip_suffix('.');
            kept.truncate(whole.map_or(kept.len(), str::len));
        }
        is_quoted ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        kept.push(letter);
    }
    kept
}

/// Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
pub fn slip_in(text: &str) -> Option<String> {
    let fault = serde_json::from_str::<IgnoredAny>(text).err().filter(|fault| !fault.is_eof())?;
    slips::explain(text, fault.line(), fault.column())
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("game data has only string keys")
}

/// Keeps a huge value out of a message.
pub fn shortened(text: &str) -> Cow<'_, str> {
    text.char_indices().nth(MAX_QUOTED).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}
