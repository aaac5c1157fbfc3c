//! Locations and directions. x runs east and y north, from 1 to 41; level 1 is on top.

use serde::{Deserialize, Serialize};

pub const SIDE: i32 = 41;
pub const TILES: usize = (SIDE * SIDE) as usize;
/// A room reaches this many tiles from its centre.
pub const ROOM_RADIUS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub x: i32,
    pub y: i32,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    N,
    Ne,
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
    Up,
    Down,
}

impl Way {
    /// Clockwise from north.
    pub const COMPASS: [Self; 8] =
        [Self::N, Self::Ne, Self::E, Self::Se, Self::S, Self::Sw, Self::W, Self::Nw];
    pub const STRAIGHT: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// East and north.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::N => (0, 1),
            Self::Ne => (1, 1),
            Self::E => (1, 0),
            Self::Se => (1, -1),
            Self::S => (0, -1),
            Self::Sw => (-1, -1),
            Self::W => (-1, 0),
            Self::Nw => (-1, 1),
            Self::Up | Self::Down => (0, 0),
        }
    }

    pub fn is_ladder(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Ne | Self::Se | Self::Sw | Self::Nw)
    }

    pub fn half_right(self) -> Self {
        self.turned(1)
    }

    pub fn right(self) -> Self {
        self.turned(2)
    }

    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    pub fn left(self) -> Self {
        self.turned(6)
    }

    pub fn half_left(self) -> Self {
        self.turned(7)
    }

    /// Clockwise.
    fn turned(self, eighths: usize) -> Self {
        Self::COMPASS[(self as usize + eighths) % Self::COMPASS.len()]
    }

    /// The way whose parts have these signs.
    pub fn of(east: i32, north: i32) -> Option<Self> {
        Self::COMPASS.into_iter().find(|way| way.delta() == (east.signum(), north.signum()))
    }

    /// Diagonal unless one axis is over twice the other.
    pub fn bearing(east: i32, north: i32) -> Option<Self> {
        let kept = |own: i32, other: i32| if other.abs() > 2 * own.abs() { 0 } else { own };
        Self::of(kept(east, north), kept(north, east))
    }
}

impl Location {
    pub const fn new(x: i32, y: i32, level: u8) -> Self {
        Self { x, y, level }
    }

    pub fn moved(self, east: i32, north: i32) -> Self {
        Self { x: self.x + east, y: self.y + north, ..self }
    }

    pub fn toward(self, way: Way) -> Self {
        match way {
            Way::Up => Self { level: self.level.saturating_sub(1), ..self },
            Way::Down => Self { level: self.level + 1, ..self },
            _ => self.moved(way.delta().0, way.delta().1),
        }
    }

    /// The larger of the two axes, whatever the levels.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Whether `other` is next to this tile, or in the quarter that lies this way from it.
    pub fn has_in_front(self, facing: Way, other: Self) -> bool {
        let (east, north) = facing.delta();
        let ahead = (other.x - self.x) * east + (other.y - self.y) * north;
        self.distance(other) <= ahead.max(1)
    }

    /// Both axes added together.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub fn bearing(self, other: Self) -> Option<Way> {
        Way::bearing(other.x - self.x, other.y - self.y)
    }

    pub fn is_inside_the_rim(self) -> bool {
        (2..SIDE).contains(&self.x) && (2..SIDE).contains(&self.y)
    }

    /// Its position among its level's tiles, if it is one.
    pub fn index(self) -> Option<usize> {
        let inside = (1..=SIDE).contains(&self.x) && (1..=SIDE).contains(&self.y);
        inside.then(|| ((self.y - 1) * SIDE + self.x - 1) as usize)
    }

    pub fn at_index(index: usize, level: u8) -> Self {
        Self::new(index as i32 % SIDE + 1, index as i32 / SIDE + 1, level)
    }

    /// The tiles of a room that has this as its centre.
    pub fn room_around(self) -> impl Iterator<Item = Self> {
        let offsets = || -ROOM_RADIUS..=ROOM_RADIUS;
        offsets().flat_map(move |north| offsets().map(move |east| self.moved(east, north)))
    }

    pub fn all(level: u8) -> impl Iterator<Item = Self> + Clone {
        (0..TILES).map(move |index| Self::at_index(index, level))
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}-{}-{}", self.x, self.y, self.level)
    }
}
