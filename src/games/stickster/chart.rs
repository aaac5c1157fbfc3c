//! The floor that a player has seen, as last seen. A person's faint map and a bot's memory are the same.

use serde::{Deserialize, Serialize};

use super::rules::{MAX_LEVELS, Place, TILES, Tile, View, Way};

const UNSEEN: u8 = b' ';
/// A seen tile is this letter, plus a bit for each open side, plus 16 or 32 for a ladder up or down.
const SEEN: u8 = b'(';

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "Vec<String>", from = "Vec<String>")]
pub struct Chart {
    /// A level that has not been visited is empty.
    levels: Vec<Vec<u8>>,
    /// Rises with every change.
    pub revision: u64,
}

#[derive(Clone, Copy)]
pub struct Known(u8);

impl Known {
    fn of(tile: &Tile) -> Self {
        let sides =
            (0..).zip(Way::STRAIGHT).fold(0, |bits, (bit, way)| bits | u8::from(tile.opens(way)) << bit);
        Self(sides | tile.ladder.map_or(0, |way| if way == Way::Up { 16 } else { 32 }))
    }

    /// `way` is straight.
    pub fn opens(self, way: Way) -> bool {
        self.0 >> (way as u8 / 2) & 1 == 1
    }

    pub fn ladder(self) -> Option<Way> {
        [None, Some(Way::Up), Some(Way::Down), None][usize::from(self.0 >> 4 & 3)]
    }
}

impl From<Chart> for Vec<String> {
    fn from(chart: Chart) -> Self {
        chart.levels.iter().map(|tiles| tiles.iter().copied().map(char::from).collect()).collect()
    }
}

impl From<Vec<String>> for Chart {
    /// A level that makes no sense is forgotten.
    fn from(levels: Vec<String>) -> Self {
        let read = |text: String| {
            if text.len() == TILES && text.is_ascii() { text.into_bytes() } else { Vec::new() }
        };
        Self { levels: levels.into_iter().take(MAX_LEVELS.into()).map(read).collect(), revision: 0 }
    }
}

impl Chart {
    pub fn forget(&mut self) {
        self.levels.clear();
        self.revision += 1;
    }

    pub fn note(&mut self, view: &View) {
        let level = view.me.at.level;
        self.levels.resize(self.levels.len().max(level.into()), Vec::new());
        let tiles = &mut self.levels[usize::from(level) - 1];
        tiles.resize(TILES, UNSEEN);
        for tile in &view.tiles.tiles {
            let (index, letter) =
                (Place::new(tile.x, tile.y, level).index().unwrap_or(0), SEEN + Known::of(tile).0);
            self.revision += u64::from(std::mem::replace(&mut tiles[index], letter) != letter);
        }
    }

    pub fn get(&self, place: Place) -> Option<Known> {
        let tiles = self.levels.get(usize::from(place.level).wrapping_sub(1))?;
        tiles.get(place.index()?)?.checked_sub(SEEN).map(Known)
    }
}
