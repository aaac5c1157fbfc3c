//! The best that is known of a level's green goal.

use serde::{Deserialize, Serialize};

use crate::engine::json;

/// One line for each campaign level, in order. `cargo run --example group_campaign` writes it.
const PARS: &str = include_str!("../../../../assets/group/pars.jsonl");

/// Each figure may be a different program's. Time and losses are those on the tick when the goal is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    #[serde(rename = "par")]
    pub pieces: u32,
    #[serde(rename = "par_ticks")]
    pub ticks: u32,
    #[serde(rename = "par_losses")]
    pub losses: u32,
}

impl Par {
    /// Of the campaign's level `number`, counted from 1.
    pub fn of_level(number: u32) -> Option<Self> {
        let line = PARS.lines().nth(number.checked_sub(1)? as usize)?;
        Some(json::read(line).expect("the tests read every par"))
    }
}
