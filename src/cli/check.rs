use std::path::PathBuf;

use crate::engine::record::Header;
use crate::engine::{Refusal, json};
use crate::games;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level, a program, a map block, or a file of puzzles, trials or tales
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<String, Refusal> {
    let verdict = super::read_text(&arguments.file, json::MAX_FILE_BYTES).and_then(|text| {
        if Header::read(&text).is_ok() {
            return Err(Refusal::new("this is a record, not a level or a program; try `curio verify`"));
        }
        let verdict = games::ALL.iter().find_map(|entry| (entry.check)(&text));
        verdict.unwrap_or_else(|| {
            let clue = match text.lines().find(|line| !line.trim().is_empty()) {
                Some(line) => format!("it begins \"{}\"", json::shortened(line)),
                None => "it is empty".into(),
            };
            Err(Refusal::new(format!("this is no level, program, puzzle, trial, tale or map block: {clue}")))
        })
    });
    verdict.map_err(|refusal| refusal.within(&arguments.file.display().to_string()))
}
