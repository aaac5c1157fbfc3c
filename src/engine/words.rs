//! Numbers, names and places as people read them.

use super::grid::Cell;

/// A count and what it counts, as in "1 turn" or "3 turns".
pub fn counted(count: impl Into<i64>, thing: &str) -> String {
    let count = count.into();
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A count with its thousands marked, as in 1,944.
pub fn thousands(count: impl Into<i64>) -> String {
    match count.into() {
        count @ -999..=999 => count.to_string(),
        count => format!("{},{:03}", thousands(count / 1000), (count % 1000).abs()),
    }
}

/// Keeps a person's own words in one piece, in their place in a sentence, if they are written right to left.
pub fn isolated(text: &str) -> String {
    let runs_leftward = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.chars().any(runs_leftward) { format!("\u{2068}{text}\u{2069}") } else { text.into() }
}

/// Counted from 1, as people do.
pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.y + 1, cell.x + 1)
}

/// As in "2 up and 5 right".
pub fn bearing(from: Cell, to: Cell) -> String {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let sideways = format!("{} {}", across.abs(), if across < 0 { "left" } else { "right" });
    let upright = format!("{} {}", down.abs(), if down < 0 { "up" } else { "down" });
    match (across, down) {
        (0, 0) => "here".into(),
        (_, 0) => sideways,
        (0, _) => upright,
        _ => format!("{upright} and {sideways}"),
    }
}

/// Joins sentences into a paragraph, and leaves out the empty ones. One that starts with a name such as a
/// `place` gets a capital, and one without a full stop gets that.
pub fn paragraph(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in sentences {
        let sentence = sentence.as_ref();
        if sentence.is_empty() {
            continue;
        }
        if !text.is_empty() {
            text.push(' ');
        }
        text += &capitalized(sentence);
        if !sentence.ends_with(['.', '!', '?']) {
            text.push('.');
        }
    }
    text
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// As in "a, b, c".
pub fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    items.into_iter().map(Into::into).collect::<Vec<_>>().join(", ")
}
