//! What the game's page part may ask.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::swamp::modes::View;

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Which half of the board you are in, so that a dialog can stand clear of you.
    Half,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Half {
    West,
    East,
}

impl Half {
    pub fn of(view: &View) -> Self {
        if 2 * view.you.x() >= view.board.width { Self::East } else { Self::West }
    }
}
