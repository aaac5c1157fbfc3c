//! The Text size setting, as the canvas follows it.

use serde::Deserialize;
use ts_rs::TS;

/// How many times their usual size the player wants words to be.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(transparent)]
pub struct TextScale(f64);

impl TextScale {
    pub const USUAL: Self = Self(1.0);

    pub fn is_valid(self) -> bool {
        (1.0..=2.0).contains(&self.0)
    }

    /// Enlarges a measure that words are laid out by, as far as `room` allows, and never shrinks it.
    /// Plates and cards take their size from the same measure, so the words cannot outgrow them.
    pub fn grow(self, usual: f64, room: f64) -> f64 {
        (usual * self.0).min(room.max(usual))
    }
}

impl Default for TextScale {
    fn default() -> Self {
        Self::USUAL
    }
}
