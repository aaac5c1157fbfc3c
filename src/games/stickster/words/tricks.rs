//! His tricks.

use crate::games::stickster::rules::Trick;

/// Its name, what he does, and how to answer it.
fn entry(trick: Trick) -> [&'static str; 3] {
    match trick {
        Trick::Footprints => {
            ["Footprints", "He follows your wet footprints.", "Keep moving, and double back to fool him."]
        }
        Trick::ThrownScream => [
            "The thrown scream",
            "He throws a hollow scream, and your tracker believes it.",
            "Run toward it, not away.",
        ],
        Trick::Tar => ["Tar", "He drips tar, which slows you down.", "Keep off the ways that he has come."],
        Trick::Erasing => {
            ["Erasing", "He rubs out walls to come straight at you.", "No wall is safe, so run."]
        }
        Trick::Mimicry => [
            "The mimic",
            "He takes the shape of a friend or a stray.",
            "If your tracker has no signal, shoot first.",
        ],
        Trick::Silence => {
            ["Silence", "He goes silent, and drops off your tracker.", "Keep to long corridors, and watch."]
        }
        Trick::Splitting => {
            ["Splitting", "He splits in two, to head you off.", "His other half is weak: shoot it."]
        }
        Trick::Fury => {
            ["The last page", "He fights with every trick.", "There is no ladder: kill him to get out."]
        }
    }
}

pub fn title(trick: Trick) -> &'static str {
    entry(trick)[0]
}

pub fn explained(trick: Trick) -> String {
    entry(trick)[1..].join(" ")
}

/// Over the next page's trick, while pens are picked.
pub fn coming(floor: u8, trick: Trick) -> String {
    format!("Next, on page {}: {}", floor + 1, title(trick).to_ascii_lowercase())
}
