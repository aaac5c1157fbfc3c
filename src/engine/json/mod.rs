//! The one way in for untrusted text, and the one way out.

mod faults;
mod path;
mod slips;

use std::borrow::Cow;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use self::path::FindFault;
use super::Refusal;

/// The limit on any file that people write: a level, a program or a map block.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// How many characters of a value a message quotes.
const MAX_QUOTED: usize = 40;

pub type Object = serde_json::Map<String, serde_json::Value>;

/// Reads JSON. A fault names its field and line.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
    let find_fault: FindFault = |text| serde_json::from_str::<T>(text).err();
    loop {
        match serde_json::from_str(&text) {
            Ok(value) => return Ok(value),
            Err(fault) => text = mended(&text, &fault, find_fault)?.into(),
        }
    }
}

/// A shorter text to try in place of one that has a fault, or else the fault in words.
fn mended(text: &str, fault: &serde_json::Error, find_fault: FindFault) -> Result<String, Refusal> {
    check_syntax(text)?;
    if faults::is_about_a_fraction(fault) {
        let whole = without_zero_fractions(text);
        if whole.len() < text.len() {
            return Ok(whole);
        }
    }
    let field = path::of(fault, text, find_fault);
    Err(Refusal {
        path: Vec::from_iter((!field.is_empty()).then_some(field)),
        // Text on one line was written by a program, so its line number would tell a person nothing.
        line: text.trim().contains('\n').then(|| fault.line()),
        reason: faults::reason(fault),
    })
}

/// How many bytes the parser had read at a line and column of its own counting.
fn offset(text: &str, line: usize, column: usize) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text.ceil_char_boundary(line_start + column)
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
    kept.pop();
    kept
}

/// Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
pub fn slip_in(text: &str) -> Option<String> {
    let fault = serde_json::from_str::<IgnoredAny>(text).err().filter(|fault| !fault.is_eof())?;
    slips::explain(text, offset(text, fault.line(), fault.column()))
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("game data has only string keys")
}

/// Keeps a huge value out of a message.
pub fn shortened(text: &str) -> Cow<'_, str> {
    text.char_indices().nth(MAX_QUOTED).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}
