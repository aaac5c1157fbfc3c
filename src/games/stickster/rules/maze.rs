//! The levels: how they are dug, and what each tile is.

use serde::{Deserialize, Serialize};

use super::{Place, TILES, Way};
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};

pub const MAX_LEVELS: u8 = 6;
const ROOMS: usize = 8;
const ROOM_SPACING: i32 = 6;
const SHORTCUTS: usize = 20;
const WALL_STRENGTH: u8 = 5;

/// A tile is one letter, so that a saved level can be read. A wall is the digit of its hits.
const FRESH_WALL: u8 = b'0';
const FLOOR: u8 = b'.';
const ROOM: u8 = b',';
const LADDER_UP: u8 = b'<';
const LADDER_DOWN: u8 = b'>';

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", from = "Vec<String>")]
pub struct Maze {
    levels: Vec<Vec<u8>>,
}

impl From<Maze> for Vec<String> {
    fn from(maze: Maze) -> Self {
        maze.levels.iter().map(|tiles| tiles.iter().copied().map(char::from).collect()).collect()
    }
}

impl From<Vec<String>> for Maze {
    fn from(levels: Vec<String>) -> Self {
        Self { levels: levels.into_iter().map(String::into_bytes).collect() }
    }
}

impl Maze {
    pub fn levels(&self) -> u8 {
        self.levels.len() as u8
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.levels.iter().flatten().copied()
    }

    /// Anywhere beyond the maze is wall.
    fn tile(&self, place: Place) -> u8 {
        let level = self.levels.get(usize::from(place.level).wrapping_sub(1));
        level.zip(place.index()).map_or(FRESH_WALL, |(tiles, index)| tiles[index])
    }

    fn set(&mut self, place: Place, tile: u8) {
        if let Some(index) = place.index() {
            self.levels[usize::from(place.level) - 1][index] = tile;
        }
    }

    pub fn is_floor(&self, place: Place) -> bool {
        !self.tile(place).is_ascii_digit()
    }

    pub fn is_room(&self, place: Place) -> bool {
        self.tile(place) == ROOM
    }

    /// The hits that a wall has taken.
    pub fn cracks(&self, place: Place) -> u8 {
        if self.is_floor(place) { 0 } else { self.tile(place) - FRESH_WALL }
    }

    pub fn ladder(&self, place: Place) -> Option<Way> {
        match self.tile(place) {
            LADDER_UP => Some(Way::Up),
            LADDER_DOWN => Some(Way::Down),
            _ => None,
        }
    }

    /// Hits a wall, and says whether it fell.
    pub fn hit(&mut self, wall: Place) -> bool {
        if wall.is_inside_the_rim() {
            let hits = self.cracks(wall) + 1;
            self.set(wall, if hits >= WALL_STRENGTH { FLOOR } else { FRESH_WALL + hits });
        }
        self.is_floor(wall)
    }

    /// Whether a diagonal step from `from` would slip between two walls that touch at a corner.
    pub fn is_pinched(&self, from: Place, east: i32, north: i32) -> bool {
        east != 0 && north != 0 && !self.is_floor(from.moved(east, 0)) && !self.is_floor(from.moved(0, north))
    }

    /// A bit for each compass neighbour that is floor; a corner counts only if both sides by it do.
    pub fn border(&self, place: Place) -> u8 {
        let open = |way: Way| self.is_floor(place.toward(way));
        let counts =
            |way: &Way| open(*way) && (!way.is_diagonal() || (open(way.turned(1)) && open(way.turned(7))));
        Way::COMPASS.into_iter().filter(counts).fold(0, |bits, way| bits | 1 << way as u8)
    }

    /// Digs a new lowest level, and joins it to the one above.
    pub fn deepen(&mut self, random: &mut Random) {
        self.levels.push(vec![FRESH_WALL; TILES]);
        let level = self.levels();
        self.dig_passages(level, random);

        let crossings = Place::all(level).filter(|place| place.x % 2 == 0 && place.y % 2 == 0);
        let mut sites: Vec<Place> =
            crossings.clone().filter(|it| (4..=38).contains(&it.x) && (4..=38).contains(&it.y)).collect();
        for _ in 0..ROOMS {
            let Some(center) = random.take(&mut sites) else { break };
            sites.retain(|site| site.distance(center) >= ROOM_SPACING);
            (0..25).for_each(|tile| self.set(center.moved(tile % 5 - 2, tile / 5 - 2), ROOM));
        }

        let is_thin_wall =
            |it: &Place| it.is_inside_the_rim() && (it.x + it.y) % 2 == 1 && !self.is_floor(*it);
        let mut walls: Vec<Place> = Place::all(level).filter(is_thin_wall).collect();
        (0..SHORTCUTS).filter_map(|_| random.take(&mut walls)).for_each(|wall| self.set(wall, FLOOR));

        for quarter in (0..4).filter(|_| level > 1) {
            let fits = |it: &Place| {
                i32::from(it.x > 20) + 2 * i32::from(it.y > 20) == quarter
                    && self.ladder(it.toward(Way::Up)).is_none()
            };
            if let Some(&foot) = random.pick(&crossings.clone().filter(fits).collect::<Vec<_>>()) {
                self.set(foot, LADDER_UP);
                self.set(foot.toward(Way::Up), LADDER_DOWN);
            }
        }
    }

    /// A random depth-first walk over the tiles whose coordinates are both even.
    fn dig_passages(&mut self, level: u8, random: &mut Random) {
        let mut trail = vec![Place::new(2 * random.roll(1..=20), 2 * random.roll(1..=20), level)];
        while let Some(&here) = trail.last() {
            self.set(here, FLOOR);
            let fresh = |way: &Way| {
                let next = here.toward(*way).toward(*way);
                next.is_inside_the_rim() && !self.is_floor(next)
            };
            match random.pick(&Way::STRAIGHT.into_iter().filter(fresh).collect::<Vec<_>>()) {
                Some(&way) => {
                    self.set(here.toward(way), FLOOR);
                    trail.push(here.toward(way).toward(way));
                }
                None => drop(trail.pop()),
            }
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure((1..=MAX_LEVELS.into()).contains(&self.levels.len()), "maze", "must have 1 to 6 levels")?;
        ensure(self.levels.iter().all(|tiles| tiles.len() == TILES), "maze", "a level is 41 by 41 tiles")?;
        for place in (1..=self.levels()).flat_map(Place::all) {
            let sound = match self.tile(place) {
                tile if !place.is_inside_the_rim() => tile == FRESH_WALL,
                LADDER_UP => self.tile(place.toward(Way::Up)) == LADDER_DOWN,
                LADDER_DOWN => self.tile(place.toward(Way::Down)) == LADDER_UP,
                tile => b"01234.,".contains(&tile),
            };
            if !sound {
                return Err(Refusal::new(format!(
                    "maze: {place} is an unknown tile, a gap in the rim or half a ladder"
                )));
            }
        }
        Ok(())
    }
}
