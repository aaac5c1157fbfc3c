//! Numbers as people read them.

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
