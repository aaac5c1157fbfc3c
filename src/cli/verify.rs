use std::path::PathBuf;

use crate::engine::Refusal;
use crate::engine::record::{Header, MAX_BYTES};

#[derive(clap::Args)]
pub struct Arguments {
    /// A saved game or replay
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<String, Refusal> {
    verify(arguments).map_err(|refusal| refusal.within(&arguments.file.display().to_string()))
}

fn verify(arguments: &Arguments) -> Result<String, Refusal> {
    let text = super::read_text(&arguments.file, MAX_BYTES)?;
    let entry = super::find_game(&Header::read(&text)?.game)?;
    let game = (entry.restore)(&text)?;
    game.verify()?;
    let summary = game.summary();
    let assisted = if summary.assisted.is_empty() { "" } else { " (assisted)" };
    let (status, steps, seed) = (summary.status.name(), summary.steps, summary.seed.0);
    Ok(format!("{}, seed {seed}: {status}{assisted} after {steps} steps, hash {}", entry.id, game.hash()))
}
