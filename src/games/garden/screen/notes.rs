//! What the screen remembers along with the game.

use serde::{Deserialize, Serialize};

use crate::games::garden::rules::Breach;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    /// A bit for each of the lesson's prompts.
    pub(super) seen: u32,
    pub(super) showing: Option<u8>,
    /// Kept, since the board that it is worked out from is gone once the game is lost.
    #[serde(rename = "opening", default, skip_serializing_if = "Option::is_none")]
    pub(super) breach: Option<Breach>,
}
