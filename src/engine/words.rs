//! Numbers and names as people read them.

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
