//! Finds the field that a fault lies in, from where the parser stopped.
//!
//! To track the path while reading, as serde_path_to_error does, adds code to every type that can be read:
//! 15 KB of the Stickster's download. The tests hold these paths to that library's.

use super::{faults, shortened};

/// More steps of a path than any of our formats has.
const MAX_STEPS_SHOWN: usize = 12;

/// Reads a text as the type that was wanted, and gives only its fault.
pub type FindFault = fn(&str) -> Option<serde_json::Error>;

enum Step<'text> {
    Entry(usize),
    /// An object that is between its fields has none.
    Field(Option<&'text str>),
}

/// Such as `goals[0].save`. The text is valid JSON.
pub fn of(fault: &serde_json::Error, text: &str, find_fault: FindFault) -> String {
    let seen = enough_to_find(fault, text, find_fault);
    // A list or an object that is refused as it opens has no part at fault.
    let (mut steps, last_text) = steps_to_end_of(seen.strip_suffix(['[', '{']).unwrap_or(seen));
    if seen.ends_with(',') {
        // It is the list or the object that should have ended.
        steps.pop();
    }
    let message = fault.to_string();
    let bare_name = faults::is_about_a_bare_name(&message).then_some(last_text);
    steps.push(Step::Field(faults::unknown_field(&message).or(bare_name)));

    let written = |step: &Step| match step {
        Step::Entry(index) => format!("[{index}]"),
        Step::Field(Some(name)) => format!(".{}", shortened(name)),
        Step::Field(None) => String::new(),
    };
    let path: String = steps.iter().take(MAX_STEPS_SHOWN).map(written).collect();
    path.trim_start_matches('.').into()
}

/// The text up to the mark that shows the fault. The parser may stop one mark before or after it.
fn enough_to_find<'text>(fault: &serde_json::Error, text: &'text str, find_fault: FindFault) -> &'text str {
    let read = text[..super::offset(text, fault.line(), fault.column())].trim_end();
    let with_one_fewer = text[..text.floor_char_boundary(read.len().saturating_sub(1))].trim_end();
    let next_mark = text.len() - text[read.len()..].trim_start().len();
    let with_one_more = &text[..text.ceil_char_boundary(next_mark + 1)];
    let shows_fault = |start: &&str| find_fault(start).is_some_and(|fault| !fault.is_eof());
    [with_one_fewer, read, with_one_more].into_iter().find(shows_fault).unwrap_or(read)
}

/// The way into the value that the text breaks off in, and the last words that it has in quotes.
fn steps_to_end_of(text: &str) -> (Vec<Step<'_>>, &str) {
    let mut steps = Vec::new();
    let mut last_text = "";
    let mut rest = text;
    while let Some(at) = rest.find(['"', '[', '{', ']', '}', ',', ':']) {
        let mark = rest.as_bytes()[at];
        rest = &rest[at + 1..];
        match (mark, steps.last_mut()) {
            (b'"', _) => (last_text, rest) = split_at_closing_quote(rest),
            (b'[', _) => steps.push(Step::Entry(0)),
            (b'{', _) => steps.push(Step::Field(None)),
            (b',', Some(Step::Entry(index))) => *index += 1,
            (b',', Some(Step::Field(name))) => *name = None,
            (b':', Some(Step::Field(name))) => *name = Some(last_text),
            _ => drop(steps.pop()),
        }
    }
    (steps, last_text)
}

fn split_at_closing_quote(text: &str) -> (&str, &str) {
    let mut is_escaped = false;
    let closes = |letter| {
        let closes = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        closes
    };
    text.split_once(closes).unwrap_or((text, ""))
}
