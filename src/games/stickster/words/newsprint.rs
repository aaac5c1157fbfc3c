//! What is printed on the page that was torn from a newspaper.

pub const HEADLINES: [&str; 6] = [
    "STILL AT LARGE",
    "Doodle missing",
    "Screams heard",
    "NO LINE IS SAFE",
    "Ink runs short",
    "“He came back”",
];
