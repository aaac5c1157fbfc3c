//! The levels: how they are dug, and what each tile is.

use serde::{Deserialize, Serialize};

use super::location::ROOM_RADIUS;
use super::{Location, SIDE, TILES, Way};
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};

pub const MAX_LEVELS: u8 = 6;
const ROOM_SPACING: i32 = 6;
const WALL_STRENGTH: u8 = 5;

/// A tile is one letter, so that a saved level can be read. A wall is the digit of its hits.
const FRESH_WALL: u8 = b'0';
/// The rim of a page that is smaller than its level, and all beyond it.
const SOLID: u8 = b'#';
const FLOOR: u8 = b'.';
const ROOM: u8 = b',';
const LADDER_UP: u8 = b'<';
const LADDER_DOWN: u8 = b'>';

/// How a level is dug. Passages cross where both coordinates are even.
#[derive(Clone, Copy)]
pub struct Plan {
    /// An odd number of tiles, rim included.
    pub side: i32,
    pub rooms: usize,
    pub shortcuts: usize,
}

const CLASSIC: Plan = Plan { side: SIDE, rooms: 8, shortcuts: 20 };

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
    fn tile(&self, location: Location) -> u8 {
        let level = self.levels.get(usize::from(location.level).wrapping_sub(1));
        level.zip(location.index()).map_or(FRESH_WALL, |(tiles, index)| tiles[index])
    }

    fn set(&mut self, location: Location, tile: u8) {
        if let Some(index) = location.index() {
            self.levels[usize::from(location.level) - 1][index] = tile;
        }
    }

    pub fn is_floor(&self, location: Location) -> bool {
        !matches!(self.tile(location), SOLID | b'0'..=b'9')
    }

    /// Whether it is a wall that can fall.
    pub fn is_inner_wall(&self, location: Location) -> bool {
        location.is_inside_the_rim() && self.tile(location).is_ascii_digit()
    }

    pub fn is_room(&self, location: Location) -> bool {
        self.tile(location) == ROOM
    }

    /// The hits that a wall has taken.
    pub fn cracks(&self, location: Location) -> u8 {
        if self.is_inner_wall(location) { self.tile(location) - FRESH_WALL } else { 0 }
    }

    pub fn ladder(&self, location: Location) -> Option<Way> {
        match self.tile(location) {
            LADDER_UP => Some(Way::Up),
            LADDER_DOWN => Some(Way::Down),
            _ => None,
        }
    }

    /// Hits a wall, and says whether it fell.
    pub fn hit(&mut self, wall: Location) -> bool {
        if self.is_inner_wall(wall) {
            let hits = self.cracks(wall) + 1;
            self.set(wall, if hits >= WALL_STRENGTH { FLOOR } else { FRESH_WALL + hits });
        }
        self.is_floor(wall)
    }

    pub fn build_wall(&mut self, floor: Location) {
        self.set(floor, FRESH_WALL);
    }

    /// Takes a wall away, unless it is the outer one.
    pub fn clear(&mut self, wall: Location) {
        if self.is_inner_wall(wall) {
            self.set(wall, FLOOR);
        }
    }

    /// Whether a diagonal step from `from` would slip between two walls that touch at a corner.
    pub fn is_pinched(&self, from: Location, east: i32, north: i32) -> bool {
        east != 0 && north != 0 && !self.is_floor(from.moved(east, 0)) && !self.is_floor(from.moved(0, north))
    }

    /// A bit for each compass neighbour that is floor; a corner counts only if both sides by it do.
    pub fn border(&self, location: Location) -> u8 {
        let open = |way: Way| self.is_floor(location.toward(way));
        let counts = |way: &Way| {
            open(*way) && (!way.is_diagonal() || (open(way.half_right()) && open(way.half_left())))
        };
        Way::COMPASS.into_iter().filter(counts).fold(0, |bits, way| bits | 1 << way as u8)
    }

    /// A maze of one level, which may be smaller than Classic's.
    pub fn page(plan: Plan, random: &mut Random) -> Self {
        let mut maze = Self::default();
        maze.dig_level(plan, random);
        maze
    }

    /// Digs a new lowest level, and joins it to the one above.
    pub fn deepen(&mut self, random: &mut Random) {
        self.dig_level(CLASSIC, random);
        if self.levels() > 1 {
            self.add_ladders(self.levels(), random);
        }
    }

    fn dig_level(&mut self, plan: Plan, random: &mut Random) {
        let level = self.levels() + 1;
        let is_beyond = |it: Location| it.is_inside_the_rim() && it.x.max(it.y) >= plan.side;
        self.levels
            .push(Location::all(level).map(|it| if is_beyond(it) { SOLID } else { FRESH_WALL }).collect());
        self.dig_passages(level, plan, random);
        self.dig_rooms(level, plan, random);
        self.dig_shortcuts(level, plan, random);
    }

    /// A random depth-first walk over the crossings.
    fn dig_passages(&mut self, level: u8, plan: Plan, random: &mut Random) {
        let x = 2 * random.roll(1..=plan.side / 2);
        let y = 2 * random.roll(1..=plan.side / 2);
        let mut trail = vec![Location::new(x, y, level)];
        while let Some(&here) = trail.last() {
            self.set(here, FLOOR);
            let fresh = |way: &Way| self.is_inner_wall(here.toward(*way).toward(*way));
            match random.pick(&Way::STRAIGHT.into_iter().filter(fresh).collect::<Vec<_>>()) {
                Some(&way) => {
                    self.set(here.toward(way), FLOOR);
                    trail.push(here.toward(way).toward(way));
                }
                None => drop(trail.pop()),
            }
        }
    }

    fn dig_rooms(&mut self, level: u8, plan: Plan, random: &mut Random) {
        let clear_of_rim = 2 + ROOM_RADIUS..plan.side - ROOM_RADIUS;
        let has_space = |site: &Location| clear_of_rim.contains(&site.x) && clear_of_rim.contains(&site.y);
        let mut sites: Vec<Location> = crossings(level).filter(has_space).collect();
        for _ in 0..plan.rooms {
            let Some(center) = random.take(&mut sites) else { break };
            sites.retain(|site| site.distance(center) >= ROOM_SPACING);
            for location in center.room_around() {
                self.set(location, ROOM);
            }
        }
    }

    /// Opens walls that lie between two crossings.
    fn dig_shortcuts(&mut self, level: u8, plan: Plan, random: &mut Random) {
        let is_thin_wall = |it: &Location| self.is_inner_wall(*it) && (it.x + it.y) % 2 == 1;
        let mut walls: Vec<Location> = Location::all(level).filter(is_thin_wall).collect();
        for wall in (0..plan.shortcuts).filter_map(|_| random.take(&mut walls)) {
            self.set(wall, FLOOR);
        }
    }

    /// One ladder up from each quarter of the level.
    fn add_ladders(&mut self, level: u8, random: &mut Random) {
        for (is_east, is_north) in [(false, false), (true, false), (false, true), (true, true)] {
            let is_in_quarter = |it: &Location| (it.x > SIDE / 2) == is_east && (it.y > SIDE / 2) == is_north;
            let is_clear_above = |it: &Location| self.ladder(it.toward(Way::Up)).is_none();
            let sites: Vec<Location> =
                crossings(level).filter(is_in_quarter).filter(is_clear_above).collect();
            if let Some(&foot) = random.pick(&sites) {
                self.set(foot, LADDER_UP);
                self.set(foot.toward(Way::Up), LADDER_DOWN);
            }
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure((1..=MAX_LEVELS.into()).contains(&self.levels.len()), "maze", "must have 1 to 6 levels")?;
        ensure(self.levels.iter().all(|tiles| tiles.len() == TILES), "maze", "a level is 41 by 41 tiles")?;
        for location in (1..=self.levels()).flat_map(Location::all) {
            let is_valid = match self.tile(location) {
                tile if !location.is_inside_the_rim() => tile == FRESH_WALL,
                LADDER_UP => self.tile(location.toward(Way::Up)) == LADDER_DOWN,
                LADDER_DOWN => self.tile(location.toward(Way::Down)) == LADDER_UP,
                FLOOR | ROOM | SOLID => true,
                wall => (FRESH_WALL..FRESH_WALL + WALL_STRENGTH).contains(&wall),
            };
            if !is_valid {
                let reason = format!("{location} is an unknown tile, a gap in the rim or half a ladder");
                return Err(Refusal::new(reason).within("maze"));
            }
        }
        Ok(())
    }
}

fn crossings(level: u8) -> impl Iterator<Item = Location> {
    Location::all(level).filter(|location| location.x % 2 == 0 && location.y % 2 == 0)
}
