//! What the screen remembers along with the game.

use serde::{Deserialize, Serialize};

use crate::games::group::rules::{Event, Program, View};

/// The player's side of a level, saved with the game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    /// The program being written.
    pub draft: Program,
    /// How many hints have been shown.
    pub hints: u32,
    /// This run's Victory has been seen and played past.
    pub continued: bool,
}

impl Notes {
    /// A program that is run becomes the draft, even if it came from outside the editor.
    pub fn follow(&mut self, view: &View, events: &[Event]) {
        if let (Some(program), [Event::Started]) = (&view.program, events) {
            self.draft = (**program).clone();
            self.continued = false;
        }
    }
}
