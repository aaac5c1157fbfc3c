//! Offscreen canvases that hold what has been drawn once.

use kurbo::Size;
use web_sys::OffscreenCanvas;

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
    screen: Size,
}

impl Sprites {
    pub fn begin_frame(&mut self, screen: Size) {
        let resized = std::mem::replace(&mut self.screen, screen) != screen;
        self.frame = self.frame.wrapping_add(1);
        self.entries.retain(|entry| !resized && self.frame.wrapping_sub(entry.last_used) < IDLE_FRAMES);
    }

    fn find(&self, key: &Key) -> Result<usize, usize> {
        // The numbers first, since they are quicker to tell apart than the names.
        self.entries.binary_search_by(|Entry { key: other, .. }| {
            (other.1, other.2, other.0).cmp(&(key.1, key.2, key.0))
        })
    }

    /// A sprite's canvas, and the version that it shows.
    pub fn get(&mut self, key: &Key) -> Option<(&OffscreenCanvas, u64)> {
        let index = self.find(key).ok()?;
        let entry = &mut self.entries[index];
        entry.last_used = self.frame;
        Some((&entry.canvas, entry.version))
    }

    pub fn insert(&mut self, key: Key, version: u64, canvas: OffscreenCanvas) {
        let entry = Entry { key, version, canvas, last_used: self.frame };
        match self.find(&key) {
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
    }
}
