//! Finds the field that a fault lies in, from where the parser stopped.
//!
//! To track the path while reading, as serde_path_to_error does, adds code to every type that can be read:
//! 15 KB of the Stickster's download. The tests hold these paths to that library's.

use super::{faults, shortened};

/// More steps of a path than any of our formats has.
const MAX_STEPS: usize = 12;

/// Reads a text as the type that was wanted, and gives only its fault.
pub type FindFault = fn(&str) -> Option<serde_json::Error>;

enum Step<'text> {
    Entry(usize),
    /// An object that is between its fields has none.
    Field(Option<&'text str>),
}

/// Where in a document its text breaks off.
#[derive(Default)]
struct Position<'text> {
    /// Only the first `MAX_STEPS` are kept, since a file can be nothing but brackets.
    steps: Vec<Step<'text>>,
    depth: usize,
    /// As it was typed, without its quotes.
    last_string: &'text str,
    is_after_a_comma: bool,
}

/// Such as `goals[0].save`. The text is valid JSON.
pub fn of(fault: &serde_json::Error, text: &str, find_fault: FindFault) -> String {
    let seen = enough_to_find(fault, text, find_fault);
    // A list or an object that is refused as it opens has no part at fault.
    let mut position = Position::at_end_of(seen.strip_suffix(['[', '{']).unwrap_or(seen));
    if position.is_after_a_comma && seen.ends_with(',') {
        // The fault is in the list or the object that should have ended there.
        position.leave();
    }
    let message = fault.to_string();
    let is_bare_name = faults::is_about_a_bare_name(&message) && seen.ends_with('"');
    // serde reads a tagged enum whole before it judges it, so there this skips any objects between.
    let name = faults::unknown_field(&message).or(is_bare_name.then_some(position.last_string));
    position.enter(Step::Field(name));

    let written = |step: &Step| match step {
        Step::Entry(index) => format!("[{index}]"),
        Step::Field(Some(name)) => format!(".{}", shortened(name)),
        Step::Field(None) => String::new(),
    };
    let path: String = position.steps.iter().map(written).collect();
    path.trim_start_matches('.').into()
}

/// The text up to the mark that shows the fault. The parser may stop one mark before or after it.
fn enough_to_find<'text>(fault: &serde_json::Error, text: &'text str, find_fault: FindFault) -> &'text str {
    let read = text[..super::offset(text, fault.line(), fault.column())].trim_end();
    let one_mark_less = text[..text.floor_char_boundary(read.len().saturating_sub(1))].trim_end();
    let next_mark = text.len() - text[read.len()..].trim_start().len();
    let one_mark_more = &text[..text.ceil_char_boundary(next_mark + 1)];
    let shows_fault = |start: &&str| find_fault(start).is_some_and(|fault| !fault.is_eof());
    [one_mark_less, read, one_mark_more].into_iter().find(shows_fault).unwrap_or(read)
}

impl<'text> Position<'text> {
    fn at_end_of(text: &'text str) -> Self {
        let mut position = Self::default();
        let mut rest = text;
        while let Some(at) = rest.find(['"', '[', '{', ']', '}', ',', ':']) {
            let mark = rest.as_bytes()[at];
            rest = &rest[at + 1..];
            position.is_after_a_comma = mark == b',';
            match (mark, position.steps.get_mut(position.depth.wrapping_sub(1))) {
                (b'"', _) => (position.last_string, rest) = split_at_closing_quote(rest),
                (b'[', _) => position.enter(Step::Entry(0)),
                (b'{', _) => position.enter(Step::Field(None)),
                (b']' | b'}', _) => position.leave(),
                (b',', Some(Step::Entry(index))) => *index += 1,
                (b',', Some(Step::Field(name))) => *name = None,
                (b':', Some(Step::Field(name))) => *name = Some(position.last_string),
                _ => {}
            }
        }
        position
    }

    fn enter(&mut self, step: Step<'text>) {
        self.depth += 1;
        if self.depth <= MAX_STEPS {
            self.steps.push(step);
        }
    }

    fn leave(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.steps.truncate(self.depth);
    }
}

fn split_at_closing_quote(text: &str) -> (&str, &str) {
    let mut is_escaped = false;
    let is_closing_quote = |letter| {
        let is_quote = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_quote
    };
    text.split_once(is_closing_quote).unwrap_or((text, ""))
}
