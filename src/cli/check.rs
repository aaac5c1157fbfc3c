use std::path::PathBuf;

use crate::engine::Refusal;
use crate::games;

const MAX_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level, a program or a map block
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<String, Refusal> {
    let verdict = super::read_text(&arguments.file, MAX_BYTES).and_then(|text| {
        let verdict = games::ALL.iter().find_map(|entry| (entry.check)(&text));
        verdict.unwrap_or_else(|| Err(Refusal::new("this is no level, program or map block")))
    });
    verdict.map_err(|refusal| refusal.within(&arguments.file.display().to_string()))
}
