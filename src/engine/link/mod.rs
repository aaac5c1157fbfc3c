//! A game's play as the data of a link: what it began with and its inputs, and no state. docs/sharing.md has the format.

mod attempt;
mod packing;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::attempt::{InputRole, RoleOf};
use super::json::{self, Object};
use super::results::Assist;
use super::seed::Seed;
use super::timeline::History;
use super::{Refusal, Revision};

/// In characters. Some mail programs and proxies cut an address that is much longer.
pub const MAX_DATA: usize = 8000;
/// An hour of real time.
pub const MAX_STEPS: u32 = 216_000;
/// No larger record has a link, and to read one would hold up the page.
const MAX_RECORD_BYTES: usize = 2 << 20;

const TOO_LONG: &str = "This game is too long for a link.";

/// The fields have the names that a record gives them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Play {
    pub game: String,
    pub rules: Revision,
    pub seed: Seed,
    pub options: Object,
    pub assisted: Vec<Assist>,
    earlier_steps: u32,
    history: History<Value>,
}

impl Play {
    /// `role_of` has a game that is tried again and again cut down to its last attempt.
    pub fn of_record(record: &str, role_of: RoleOf) -> Result<Self, Refusal> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(Refusal::new(TOO_LONG));
        }
        let mut play: Self = json::read(record)?;
        if play.earlier_steps > 0 {
            return Err(Refusal::new("This game does not follow from its seed alone, so it has no link."));
        }
        attempt::keep_last(&mut play.history, |input| role_of(&play.game, input));
        Ok(play)
    }

    /// Refuses a play that `from_data` would.
    pub fn to_data(&self) -> Result<String, Refusal> {
        let data = packing::pack(self);
        Self::from_data(&data).map_err(|_| Refusal::new(TOO_LONG))?;
        Ok(data)
    }

    pub fn from_data(data: &str) -> Result<Self, Refusal> {
        if data.len() > MAX_DATA {
            return Err(Refusal::new("It is longer than the limit of 8,000 characters."));
        }
        packing::unpack(data)
    }

    /// As a game's `start` takes them.
    pub fn start_options(&self) -> String {
        let mut options = self.options.clone();
        options.insert("seed".into(), String::from(self.seed).into());
        options.insert("rules".into(), self.rules.0.into());
        json::write(&options)
    }

    /// As a game's `begin_retrace` takes it. It has no check values.
    pub fn history(&self) -> String {
        json::write(&self.history)
    }
}
