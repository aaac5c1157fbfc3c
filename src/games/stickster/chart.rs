//! The floor that a player has seen, as last seen. A person's faint map and a bot's memory are the same.

use serde::{Deserialize, Serialize};

use super::rules::{Event, Location, MAX_LEVELS, TILES, Tile, View, Way};

const UNSEEN: u8 = b' ';
/// A seen tile is this letter, plus a bit for each open side, plus one of the bits below for a ladder.
const SEEN: u8 = b'(';
const LADDER_UP: u8 = 16;
const LADDER_DOWN: u8 = 32;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "Vec<String>", from = "Vec<String>")]
pub struct Chart {
    /// A level that has not been visited is empty.
    levels: Vec<Vec<u8>>,
    /// Rises with every change.
    pub revision: u64,
}

#[derive(Clone, Copy)]
pub struct KnownTile(u8);

impl KnownTile {
    fn of(tile: &Tile) -> Self {
        let sides = Way::STRAIGHT.into_iter().filter(|&way| tile.opens(way)).map(side_bit).sum::<u8>();
        let ladder = tile.ladder.map_or(0, |way| if way == Way::Up { LADDER_UP } else { LADDER_DOWN });
        Self(sides | ladder)
    }

    /// `way` is straight.
    pub fn opens(self, way: Way) -> bool {
        self.0 & side_bit(way) != 0
    }

    pub fn ladder(self) -> Option<Way> {
        match self.0 & (LADDER_UP | LADDER_DOWN) {
            LADDER_UP => Some(Way::Up),
            LADDER_DOWN => Some(Way::Down),
            _ => None,
        }
    }
}

/// Clockwise from north, for a straight way.
fn side_bit(way: Way) -> u8 {
    1 << (way as u8 / 2)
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

    /// Keeps up with a player who is given a view on every tick.
    pub fn follow(&mut self, view: &View, events: &[Event]) {
        if events.contains(&Event::RoundBegun) {
            self.forget();
        }
        if view.has_just_moved() || !events.is_empty() || self.get(view.me.at).is_none() {
            self.update(view);
        }
    }

    pub fn update(&mut self, view: &View) {
        let level = view.me.at.level;
        self.levels.resize(self.levels.len().max(level.into()), Vec::new());
        let tiles = &mut self.levels[usize::from(level) - 1];
        tiles.resize(TILES, UNSEEN);
        for tile in &view.tiles.tiles {
            let index = Location::new(tile.x, tile.y, level).index().unwrap_or(0);
            let letter = SEEN + KnownTile::of(tile).0;
            if tiles[index] != letter {
                tiles[index] = letter;
                self.revision += 1;
            }
        }
    }

    pub fn get(&self, location: Location) -> Option<KnownTile> {
        let tiles = self.levels.get(usize::from(location.level).wrapping_sub(1))?;
        tiles.get(location.index()?)?.checked_sub(SEEN).map(KnownTile)
    }
}
