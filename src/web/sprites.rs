//! Offscreen canvases that hold what has been drawn once.

use kurbo::Size;
use web_sys::OffscreenCanvas;

/// Name, variant, and size in device pixels.
pub type Key = (&'static str, u32, [u32; 2]);

/// The cache is emptied once it holds this many screens' worth of pixels.
const MAX_SCREENS: f64 = 12.0;
const MIN_ALLOWANCE: f64 = 4e6;

#[derive(Default)]
pub struct Sprites {
    /// Sorted by key, each with its version.
    drawn: Vec<(Key, (u64, OffscreenCanvas))>,
    pixels: f64,
    screen: Size,
}

impl Sprites {
    pub fn begin_frame(&mut self, screen: Size) {
        if screen != self.screen || self.pixels > (MAX_SCREENS * screen.area()).max(MIN_ALLOWANCE) {
            *self = Self { screen, ..Self::default() };
        }
    }

    fn find(&self, key: &Key) -> Result<usize, usize> {
        self.drawn.binary_search_by(|(other, _)| other.cmp(key))
    }

    pub fn get(&self, key: &Key) -> Option<&(u64, OffscreenCanvas)> {
        self.find(key).ok().map(|index| &self.drawn[index].1)
    }

    pub fn insert(&mut self, key: Key, version: u64, canvas: OffscreenCanvas) {
        match self.find(&key) {
            Ok(index) => self.drawn[index].1 = (version, canvas),
            Err(index) => {
                self.drawn.insert(index, (key, (version, canvas)));
                self.pixels += f64::from(key.2[0]) * f64::from(key.2[1]);
            }
        }
    }
}
