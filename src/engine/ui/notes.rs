//! Making the panel's notes, and keeping one for a while.

use crate::engine::Refusal;
use crate::engine::panel::{Note, NoteKind};

impl Note {
    pub fn lesson(text: impl Into<String>) -> Self {
        Self::new(NoteKind::Lesson, text)
    }

    pub fn hint(text: impl Into<String>) -> Self {
        Self::new(NoteKind::Hint, text)
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self::new(NoteKind::Warning, text)
    }

    pub fn account(text: impl Into<String>) -> Self {
        Self::new(NoteKind::Account, text)
    }

    pub fn refusal(refusal: &Refusal) -> Self {
        Self::new(NoteKind::Refusal, refusal.to_string())
    }
}

/// Holds a note, or anything else, until a tick of the game's own clock.
pub struct Timed<T> {
    value: Option<T>,
    until: u32,
}

// Derived `Default` would ask `T` to be `Default` too.
impl<T> Default for Timed<T> {
    fn default() -> Self {
        Self { value: None, until: 0 }
    }
}

impl<T> Timed<T> {
    pub fn new(value: T, until: u32) -> Self {
        Self { value: Some(value), until }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.value.as_mut()
    }

    /// Brings the end forward to `until`, if it is later than that.
    pub fn shorten_to(&mut self, until: u32) {
        self.until = self.until.min(until);
    }

    /// Drops the value once `now` has reached its end.
    pub fn expire(&mut self, now: u32) {
        self.value.take_if(|_| now >= self.until);
    }
}
