//! The one format of saved games and replays. docs/records.md describes it.

use serde::{Deserialize, Serialize};

use super::checksum::Check;
use super::results::Assist;
use super::seed::Seed;
use super::timeline::History;
pub use super::timeline::MAX_STEPS;
use super::{Data, Game, GameDefinition, Refusal, Revision, Seat, ensure, json, known_version};

pub const MAX_BYTES: usize = 16 << 20;
/// Over a year of play without a break. It leaves the count of steps room to go on.
pub const MAX_EARLIER_STEPS: u32 = 2_000_000_000;

/// What can be read of a record from any release, whatever else has changed.
#[derive(Deserialize)]
pub struct Header {
    pub format: u32,
    pub game: String,
    pub rules: Revision,
}

impl Header {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        check_size(text.len())?;
        json::read(text).map_err(|refusal| refusal.within("not a record"))
    }
}

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    ensure(bytes <= MAX_BYTES, "record", "larger than the limit of 16 MB")
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game, Notes: Data, Options: Data> {
    pub format: u32,
    pub game: String,
    pub rules: Revision,
    pub seed: Seed,
    pub options: Options,
    pub assisted: Vec<Assist>,
    /// Steps played before `start`, whose inputs were dropped to stay within the limits.
    pub earlier_steps: u32,
    pub start: Snapshot<G, Notes>,
    pub history: History<G::Input>,
    pub latest: Snapshot<G, Notes>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<G: Game, Notes: Data> {
    pub state: G::Saved,
    pub hash: Check,
    /// One for each screen.
    pub notes: Vec<Notes>,
    /// JSON within JSON, since a memory that can no longer be read is simply dropped.
    #[serde(default)]
    pub pilots: Vec<(Seat, String)>,
}

/// The options are read by name, since a record may be older than some of them.
impl<G: Game, Notes: Data> Record<G, Notes, json::Object> {
    pub fn read<T: GameDefinition<Game = G>>(text: &str) -> Result<Self, Refusal> {
        let header = Header::read(text)?;
        let other = format!("this is a record of \"{}\", not of \"{}\"", header.game, T::ID);
        ensure(header.game == T::ID, "game", &other)?;
        known_version("format", header.format, T::FORMAT)?;
        header.rules.known(G::RULES)?;
        let record: Self = if header.format == T::FORMAT {
            json::read(text)?
        } else {
            json::read(&migrated::<T>(text, header.format)?)?
        };
        ensure(record.earlier_steps <= MAX_EARLIER_STEPS, "earlier_steps", "must be at most 2,000,000,000")?;
        Ok(record)
    }
}

fn migrated<T: GameDefinition>(text: &str, format: u32) -> Result<String, Refusal> {
    let mut record = json::read(text)?;
    for from in format..T::FORMAT {
        T::migrate(&mut record, from)?;
    }
    Ok(json::write(&record))
}
