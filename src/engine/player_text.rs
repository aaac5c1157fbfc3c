//! Names and chat, which one player types and others read.

pub const MAX_NAME: usize = 16;
pub const MAX_CHAT: usize = 200;

pub fn is_valid_name(text: &str) -> bool {
    fits(text, MAX_NAME)
}

pub fn is_valid_chat(text: &str) -> bool {
    fits(text, MAX_CHAT)
}

/// Whatever their case. Letter by letter, which spares each module the tables of `str::to_lowercase`.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

/// Drops control characters, blanks that pass for letters, and whatever would turn the text around.
pub fn cleaned(text: &str) -> String {
    let is_kept = |&letter: &char| !letter.is_control() && !sets_direction(letter) && !is_blank(letter);
    let kept: String = text.chars().filter(is_kept).collect();
    kept.trim().into()
}

fn fits(text: &str, max_letters: usize) -> bool {
    if text.len() > max_letters * char::MAX_LEN_UTF8 {
        return false;
    }
    let text = cleaned(text);
    text.chars().count() <= max_letters && text.chars().any(is_visible)
}

fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
}

/// Joiners and variation selectors shape their neighbours, so they are kept, but they show nothing alone.
fn is_visible(letter: char) -> bool {
    !letter.is_whitespace() && !matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
