use std::path::PathBuf;

use serde_json::Value;

use crate::engine::record::{Header, MAX_BYTES};
use crate::engine::{Refusal, json};
use crate::games;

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
    let header = Header::read(&text).map_err(|refusal| other_kind_of_file(&text).unwrap_or(refusal))?;
    let entry = super::find_game(&header.game)?;
    let game = (entry.restore)(&text)?;
    let verification = game.verify()?;
    let summary = game.summary();
    let assisted = if summary.assisted.is_empty() { "" } else { " (assisted)" };
    let result =
        format!("{}{assisted} after {} steps, hash {}", summary.status.name(), summary.steps, game.hash());
    Ok(match verification.caveat {
        None => format!(
            "{}, seed {}: {result}\noptions: {}",
            entry.id,
            summary.seed.0,
            in_brief(&game.options())?
        ),
        Some(caveat) => format!("{}, start unproved: {result}\n{caveat}", entry.id),
    })
}

/// What was won matters as much as that it was. A level that a record brings with it is no campaign's.
fn in_brief(options: &str) -> Result<String, Refusal> {
    let brief = |(name, value): (String, Value)| match value {
        Value::Object(_) => format!("{name} of its own"),
        Value::String(text) => format!("{name} {text}"),
        _ => format!("{name} {value}"),
    };
    Ok(json::read::<json::Object>(options)?.into_iter().map(brief).collect::<Vec<_>>().join(", "))
}

fn other_kind_of_file(text: &str) -> Option<Refusal> {
    let contents = games::ALL.iter().find_map(|entry| (entry.check)(text))?.ok()?;
    let kind = contents.split(':').next()?;
    Some(Refusal::new(format!("this is {kind}, not a record; try `curio check`")))
}
