//! Numbers that rise from one release to the next.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, ensure};

/// Which revision of its rules a game is played under. A game keeps the one that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Revision(pub u32);

impl Revision {
    pub fn known(self, newest: Self) -> Result<Self, Refusal> {
        known_version("rules", self.0, newest.0).map(|()| self)
    }
}

/// Refuses a file's version unless this release can read it.
pub fn known_version(field: &str, found: u32, newest: u32) -> Result<(), Refusal> {
    ensure(found >= 1, field, "must be at least 1")?;
    let reason = format!("made by a newer release (version {found}; this release reads up to {newest})");
    ensure(found <= newest, field, &reason)
}
