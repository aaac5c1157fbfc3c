//! Offscreen canvases that hold what has been drawn once.

use kurbo::Size;
use web_sys::OffscreenCanvas;

use crate::engine::Frame;
use crate::engine::paint::TextScale;

/// Name, variant, and size in device pixels.
pub type Key = (&'static str, u32, [u32; 2]);

/// A sprite that goes unused for this many frames is dropped, which keeps memory flat.
const IDLE_FRAMES: u32 = 600;

struct Entry {
    key: Key,
    version: u64,
    canvas: OffscreenCanvas,
    last_used: u32,
}

#[derive(Default)]
pub struct Sprites {
    /// Sorted by key.
    entries: Vec<Entry>,
    frame: u32,
    /// What the sprites were drawn for. A change in either leaves none of them fit to use.
    screen: (Size, TextScale, u32),
}

impl Sprites {
    pub fn begin_frame(&mut self, frame: &Frame) {
        let screen = (frame.bounds().size() * frame.ratio, frame.text_scale, frame.losses);
        let outdated = std::mem::replace(&mut self.screen, screen) != screen;
        self.frame = self.frame.wrapping_add(1);
        self.entries.retain(|entry| !outdated && self.frame.wrapping_sub(entry.last_used) < IDLE_FRAMES);
    }

    /// An index holds until the next `insert`.
    pub fn find(&self, key: &Key) -> Result<usize, usize> {
        // The numbers first, since they are quicker to tell apart than the names.
        self.entries.binary_search_by(|Entry { key: other, .. }| {
            (other.1, other.2, other.0).cmp(&(key.1, key.2, key.0))
        })
    }

    pub fn shows(&self, index: usize, version: u64) -> bool {
        self.entries[index].version == version
    }

    /// Counts as a use.
    pub fn canvas(&mut self, index: usize) -> &OffscreenCanvas {
        let entry = &mut self.entries[index];
        entry.last_used = self.frame;
        &entry.canvas
    }

    pub fn insert(&mut self, key: Key, version: u64, canvas: OffscreenCanvas) -> usize {
        let found = self.find(&key);
        let entry = Entry { key, version, canvas, last_used: self.frame };
        match found {
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
        found.unwrap_or_else(|index| index)
    }
}
