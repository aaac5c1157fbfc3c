//! The campaign's chapters.

struct Chapter {
    name: &'static str,
    last_level: u32,
    /// The story of that level's victory.
    closing: &'static str,
}

const CHAPTERS: [Chapter; 5] = [
    Chapter {
        name: "First steps",
        last_level: 16,
        closing: "The last blueprint is signed off, and you know every piece. Below, the foundry is lit.",
    },
    Chapter {
        name: "Bodies",
        last_level: 24,
        closing: "They have been ramp, plug and bridge, and never once complained. Now the engines start.",
    },
    Chapter {
        name: "Machines",
        last_level: 32,
        closing: "Every machine has done its work. Upstairs, the drawings are pinned up side by side.",
    },
    Chapter {
        name: "Many sheets",
        last_level: 40,
        closing: "One thought has served in every place at once. Night falls, and they begin to wonder.",
    },
    Chapter {
        name: "Minds",
        last_level: 48,
        closing: "The last sheet is signed off, and the workshop is empty. They never had a thought but yours.",
    },
];

pub fn of_level(number: u32) -> &'static str {
    CHAPTERS.iter().find(|chapter| number <= chapter.last_level).map_or("", |chapter| chapter.name)
}

/// Set for the level that ends a chapter.
pub fn closing(number: u32) -> Option<&'static str> {
    CHAPTERS.iter().find(|chapter| number == chapter.last_level).map(|chapter| chapter.closing)
}
