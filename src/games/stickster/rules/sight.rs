//! What can be seen from a tile.

use serde::Serialize;

use super::{Location, Maze, Way};

pub const RANGE: i32 = 7;

/// A row of bits for each y in range, the southwest corner first.
pub type SeenRows = [u16; 2 * RANGE as usize + 1];

/// A floor tile in view. Walls are never listed: they show only as its border.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tile {
    pub x: i32,
    pub y: i32,
    /// A bit for each open neighbour, clockwise from north: one of 47 states.
    pub border: u8,
    /// The hits on the walls to the north, east, south and west.
    pub cracks: [u8; 4],
    pub ladder: Option<Way>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Sight {
    pub tiles: Vec<Tile>,
    #[serde(skip)]
    pub from: Location,
    #[serde(skip)]
    seen: SeenRows,
}

impl Tile {
    pub fn opens(&self, way: Way) -> bool {
        !way.is_ladder() && self.border >> way as u8 & 1 == 1
    }
}

/// Whether a walk along the line meets only floor, with halves rounded down, or else up.
fn is_clear(maze: &Maze, from: Location, east: i32, north: i32, halves_up: bool) -> bool {
    let steps = east.abs().max(north.abs());
    let along =
        |total: i32, step: i32| (2 * total * step + steps - i32::from(!halves_up)).div_euclid(2 * steps);
    let mut here = from;
    (1..=steps).all(|step| {
        let next = from.moved(along(east, step), along(north, step));
        let last = std::mem::replace(&mut here, next);
        maze.is_floor(next) && !maze.is_pinched(last, next.x - last.x, next.y - last.y)
    })
}

impl Sight {
    /// Whether one tile can be seen from another on its level.
    pub fn reaches(maze: &Maze, from: Location, to: Location) -> bool {
        let is_clear = |halves_up| is_clear(maze, from, to.x - from.x, to.y - from.y, halves_up);
        maze.is_floor(to) && from.distance(to) <= RANGE && (is_clear(false) || is_clear(true))
    }

    pub fn new(maze: &Maze, from: Location) -> Self {
        Self::gather(from, |east, north| {
            let location = from.moved(east, north);
            Self::reaches(maze, from, location).then(|| Tile {
                x: location.x,
                y: location.y,
                border: maze.border(location),
                cracks: Way::STRAIGHT.map(|way| maze.cracks(location.toward(way))),
                ladder: maze.ladder(location),
            })
        })
    }

    /// Asks `look` for the tile at each offset in range, row by row from the southwest.
    pub fn gather(from: Location, mut look: impl FnMut(i32, i32) -> Option<Tile>) -> Self {
        let mut sight = Self { tiles: Vec::new(), from, seen: Default::default() };
        for north in -RANGE..=RANGE {
            for east in -RANGE..=RANGE {
                if let Some(tile) = look(east, north) {
                    sight.seen[(north + RANGE) as usize] |= 1 << (east + RANGE);
                    sight.tiles.push(tile);
                }
            }
        }
        sight
    }

    pub fn rows(&self) -> SeenRows {
        self.seen
    }

    pub fn sees(&self, location: Location) -> bool {
        let is_in_range = location.level == self.from.level && self.from.distance(location) <= RANGE;
        is_in_range && Self::is_set(&self.seen, location.x - self.from.x, location.y - self.from.y)
    }

    /// Whether a wall is the border of a tile in sight.
    pub fn borders(&self, wall: Location) -> bool {
        Way::STRAIGHT.iter().any(|&way| self.sees(wall.toward(way)))
    }

    /// The bit for an offset that is in range.
    pub fn is_set(rows: &SeenRows, east: i32, north: i32) -> bool {
        rows[(north + RANGE) as usize] >> (east + RANGE) & 1 == 1
    }

    pub fn tile(&self, location: Location) -> Option<&Tile> {
        self.tiles.iter().find(|tile| (tile.x, tile.y) == (location.x, location.y))
    }
}
