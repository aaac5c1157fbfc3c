//! serde speaks of `u8`, sequences and variants. This says the same to someone who knows only JSON.

use super::shortened;

const FRACTION: &str = "invalid type: floating point";
const BARE_NAME: &str = "invalid type: unit variant";

/// How serde's name for a type begins, and ours.
const TYPES: [(&str, &str); 21] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65,535"),
    ("u32", "a whole number from 0 to 4,294,967,295"),
    ("u64", "a whole number, 0 or more"),
    ("usize", "a whole number, 0 or more"),
    ("i8", "a whole number from -128 to 127"),
    ("i16", "a whole number from -32,768 to 32,767"),
    ("i32", "a whole number of at most nine digits"),
    ("i64", "a whole number"),
    ("f32", "a number"),
    ("f64", "a number"),
    ("a boolean", "true or false"),
    ("a string", "text"),
    ("variant identifier", "text"),
    ("a sequence", "a list"),
    ("an array", "a list"),
    ("a tuple", "a list"),
    ("tuple ", "a list"),
    ("a map", "an object"),
    ("struct ", "an object"),
    ("internally tagged", "an object"),
];

/// serde_json's complaints about text that is valid JSON.
const COMPLAINTS: [(&str, &str); 8] = [
    (BARE_NAME, "needs a value: {\"name\": value}"),
    ("invalid length", "has too few entries"),
    ("trailing characters", "has too many entries"),
    ("expected value", "expected one name in quotes, with its value if it takes one: {\"name\": value}"),
    ("number out of range", "expected a number of ordinary size"),
    ("recursion limit", "nested more than 128 deep"),
    ("lone leading surrogate", "this text has a broken \\u escape"),
    ("unexpected end of hex escape", "this text has a broken \\u escape"),
];

pub fn is_about_a_fraction(fault: &serde_json::Error) -> bool {
    fault.to_string().starts_with(FRACTION)
}

/// The name was given without the value that it takes.
pub fn is_about_a_bare_name(message: &str) -> bool {
    message.starts_with(BARE_NAME)
}

pub fn unknown_field(message: &str) -> Option<&str> {
    message.strip_prefix("unknown field `")?.split_once("`, ").map(|(name, _)| name)
}

pub fn reason(fault: &serde_json::Error) -> String {
    let message = fault.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    in_plain_words(message).unwrap_or_else(|| message.into())
}

fn look_up(table: &[(&str, &'static str)], message: &str) -> Option<&'static str> {
    table.iter().find(|(start, _)| message.starts_with(start)).map(|&(_, words)| words)
}

fn in_plain_words(message: &str) -> Option<String> {
    if message.starts_with("invalid length") && message.contains("expected struct ") {
        return Some("expected an object, found a list".into());
    }
    if let Some(words) = look_up(&COMPLAINTS, message) {
        return Some(words.into());
    }
    if let Some(field) = message.strip_prefix("missing field ") {
        return Some(format!("the field \"{}\" is missing", field.trim_matches('`')));
    }
    if let Some(field) = message.strip_prefix("duplicate field ") {
        return Some(format!("the field \"{}\" is given twice", field.trim_matches('`')));
    }
    if message.starts_with("unknown field ") && message.ends_with("there are no fields") {
        return Some("unknown field; this takes none".into());
    }
    let (found, wanted) = message.rsplit_once(", expected ")?;
    let known = wanted.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    if found.starts_with("unknown field ") {
        return Some(format!("unknown field; the known ones are: {known}"));
    }
    if let Some(name) = found.strip_prefix("unknown variant ") {
        return Some(format!("\"{}\" is not one of {known}", shortened(name.trim_matches('`'))));
    }
    let (_, found) = found.strip_prefix("invalid ")?.split_once(": ")?;
    Some(format!("expected {}, found {}", look_up(&TYPES, wanted).unwrap_or(wanted), value_in_words(found)))
}

fn value_in_words(found: &str) -> String {
    match (found, found.strip_prefix("string ")) {
        ("sequence", _) => "a list".into(),
        ("map", _) => "an object".into(),
        ("unit value", _) => "null".into(),
        (_, Some(quoted)) => shortened(quoted).into(),
        _ => shortened(found.split('`').nth(1).unwrap_or(found)).into(),
    }
}
