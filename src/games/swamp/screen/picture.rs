//! One moment of the board, which the other files here draw.

use super::layout::Layout;
use super::shapes::swell;
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::rules::{Event, World};

/// How long a figure takes to cross a cell, and an effect to fade.
pub const MOVE_MS: f64 = 140.0;
pub const EFFECT_MS: f64 = 900.0;
const BREATH_MS: f64 = 1500.0;
/// You bob and mana runs for this long after a move, then all is still.
pub const LIVELY_MS: f64 = 4.0 * BREATH_MS;

pub struct Picture<'a> {
    pub world: &'a World,
    /// In the Haunt and the puzzles, which have no fog and no treasures to carry.
    pub is_night: bool,
    pub layout: &'a Layout,
    pub analysis: &'a Analysis,
    /// The last turn, and the milliseconds since.
    pub events: &'a [Event],
    pub since: f64,
    /// Runs on from turn to turn, for what bobs and drifts.
    pub clock: f64,
    /// Nothing may travel or flash.
    pub calm: bool,
}

impl Picture<'_> {
    /// How far through an effect of this many milliseconds the turn is.
    pub fn progress(&self, length: f64) -> f64 {
        if self.calm { 1.0 } else { (self.since / length).min(1.0) }
    }

    pub fn pulse(&self) -> f64 {
        if self.calm { 0.0 } else { swell(self.clock / BREATH_MS) }
    }
}
