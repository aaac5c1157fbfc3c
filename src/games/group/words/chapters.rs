//! The campaign's chapters.

/// Each with the number of its last level.
const CHAPTERS: [(&str, u32); 5] =
    [("First steps", 16), ("Bodies", 24), ("Machines", 32), ("Many sheets", 40), ("Minds", 48)];

pub fn of_level(number: u32) -> &'static str {
    CHAPTERS.iter().find(|&&(_, last)| number <= last).map_or("", |&(name, _)| name)
}
