//! Names the slips that people make when they type JSON, which a parser only calls unexpected.

const SMART_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const SMART_QUOTE: &str = "a smart quote; use a straight one (\")";

/// The parser stopped at the last letter of the first `read` bytes.
pub fn explain(text: &str, read: usize) -> Option<String> {
    let stop = text.floor_char_boundary(read.saturating_sub(1));
    let before = text[..stop].trim_end();
    let on_line = |offset: usize| 1 + text[..offset].matches('\n').count();
    let after_a_comma = before.strip_suffix(',');
    let is_in_a_text = before.replace("\\\"", "").matches('"').count() % 2 == 1;
    let slip = match (text[stop..].chars().next()?, after_a_comma) {
        (close @ (']' | '}'), Some(earlier)) => {
            let line = on_line(earlier.len());
            return Some(format!("line {line} has a trailing comma before {close}; remove it"));
        }
        ('0'..='9', Some(earlier)) if earlier.ends_with(|letter: char| letter.is_ascii_digit()) => {
            "a comma in a number; write 1.5 for one and a half, and 1500 for fifteen hundred"
        }
        ('\0', _) => "a zero byte, as UTF-16 with no byte-order mark has; save the file as UTF-8",
        ('\'', _) => "a single quote; use a straight double one (\")",
        ('`', _) => "the ``` that fences code in a chat; remove it",
        ('N' | 'I', _) if text[stop..].starts_with("NaN") || text[stop..].starts_with("Infinity") => {
            "NaN or Infinity; put a number there"
        }
        ('/' | '#', _) => "a comment; remove it",
        ('\u{a0}' | '\u{202f}', _) => "a no-break space; use an ordinary one",
        ('−' | '–', _) => "a dash in place of a minus sign; use a hyphen (-)",
        (letter, _) if SMART_QUOTES.contains(&letter) => SMART_QUOTE,
        // One that closes a text is taken for part of it, so the parser stops at the end of that line.
        _ if is_in_a_text && before.rsplit('"').next()?.contains(SMART_QUOTES) => SMART_QUOTE,
        _ => return None,
    };
    Some(format!("line {} has {slip}", on_line(stop)))
}
