//! The generated levels. `cargo run --example group_bank` mined them, so the page only has to build one.

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::{Level, Par, Program};
use crate::engine::json;

/// One entry a line. A seed picks its line, so none may be added, moved or changed.
const ENTRIES: &str = include_str!("../../../../assets/group/bank/entries.jsonl");
/// One program a line. Many entries share one.
const PROGRAMS: &str = include_str!("../../../../assets/group/bank/programs.jsonl");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub course: Course,
    pub best: Par,
    /// The lines of the programs with the fewest pieces, the least time and the fewest losses, counted from 0.
    pub programs: [usize; 3],
}

pub fn size() -> u32 {
    ENTRIES.lines().count() as u32
}

/// Seeds that follow each other pick entries that do.
pub fn index_of(seed: u64) -> u32 {
    (seed % u64::from(size())) as u32
}

pub fn entry(index: u32) -> Option<Entry> {
    ENTRIES.lines().nth(index as usize).map(|line| json::read(line).expect("the tests read the whole bank"))
}

impl Entry {
    pub fn solutions(&self) -> [Program; 3] {
        self.programs.map(|line| {
            let text = PROGRAMS.lines().nth(line).unwrap_or_default();
            json::read(text).expect("the tests read the whole bank")
        })
    }
}

pub fn level(index: u32) -> Option<Level> {
    let entry = entry(index)?;
    let [smallest, ..] = entry.solutions();
    Some(Level { id: format!("generated-{index}"), ..entry.course.solved_by(smallest) })
}
