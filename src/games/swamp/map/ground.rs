//! Cells and what they are made of.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::grid::{Cell, Direction};

pub const WIDTH: i32 = 21;
pub const HEIGHT: i32 = 15;
const STRIDE: i32 = 24;
/// The largest board and a border of `Edge` round it, so that rays need no bounds test.
pub const AREA: usize = (STRIDE * (HEIGHT + 2)) as usize;
pub const UNREACHED: u8 = u8::MAX;

/// A cell as one small number, which keeps the pilot's search fast. Saved as `{x, y}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Cell", try_from = "Cell")]
pub struct Spot(u16);

impl Spot {
    pub const fn new(x: i32, y: i32) -> Self {
        Self(((y + 1) * STRIDE + x + 1) as u16)
    }

    pub fn x(self) -> i32 {
        i32::from(self.0) % STRIDE - 1
    }

    pub fn y(self) -> i32 {
        i32::from(self.0) / STRIDE - 1
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn toward(self, direction: Direction) -> Self {
        const OFFSETS: [i16; 4] = [1, STRIDE as i16, -1, -STRIDE as i16];
        Self(self.0.wrapping_add_signed(OFFSETS[direction as usize]))
    }

    /// In the order of [`Direction::ALL`].
    pub fn beside(self) -> [Self; 4] {
        use Direction::{Down, Left, Right, Up};
        [self.toward(Right), self.toward(Down), self.toward(Left), self.toward(Up)]
    }

    /// Rows plus columns.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs() + (self.y() - other.y()).abs()
    }

    /// Where a line that sets out that way turns, to reach `target`. It is `target` if it need not turn.
    pub fn corner_before(self, target: Self, direction: Direction) -> Self {
        match direction {
            Direction::Left | Direction::Right => Self::new(target.x(), self.y()),
            Direction::Up | Direction::Down => Self::new(self.x(), target.y()),
        }
    }

    /// The way to another cell of the same row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.x() - self.x(), other.y() - self.y()) {
            (1.., 0) => Some(Direction::Right),
            (..=-1, 0) => Some(Direction::Left),
            (0, 1..) => Some(Direction::Down),
            (0, ..=-1) => Some(Direction::Up),
            _ => None,
        }
    }
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        Self::new(spot.x(), spot.y())
    }
}

impl TryFrom<Cell> for Spot {
    type Error = &'static str;

    fn try_from(Cell { x, y }: Cell) -> Result<Self, Self::Error> {
        let inside = (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
        inside.then(|| Self::new(x, y)).ok_or("is off the board")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Swamp,
    Mainland,
    /// Land where nobody starts, spawns or patrols.
    Islet,
    Harbor,
    Goal,
    Bush,
    Island,
    Edge,
}

impl Terrain {
    const DRAWN: [Self; 7] =
        [Self::Swamp, Self::Mainland, Self::Islet, Self::Harbor, Self::Goal, Self::Bush, Self::Island];

    pub fn symbol(self) -> u8 {
        b".-FHr#R "[self as usize]
    }

    pub fn of(symbol: u8) -> Option<Self> {
        Self::DRAWN.into_iter().find(|terrain| terrain.symbol() == symbol)
    }

    #[inline(always)]
    pub fn is_land(self) -> bool {
        matches!(self, Self::Mainland | Self::Islet)
    }

    #[inline(always)]
    pub fn is_harbor(self) -> bool {
        matches!(self, Self::Harbor | Self::Goal)
    }
}

/// A count for each cell, by [`Spot::index`].
pub type Steps = [u8; AREA];

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub width: i32,
    pub height: i32,
    cells: [Terrain; AREA],
}

impl Ground {
    /// Every cell is `Edge` until it is set.
    pub fn blank(width: i32, height: i32) -> Self {
        Self { width, height, cells: [Terrain::Edge; AREA] }
    }

    /// In reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| Spot::new(index % width, index / width))
    }

    pub fn all(&self, terrain: Terrain) -> Vec<Spot> {
        self.spots().filter(|&spot| self[spot] == terrain).collect()
    }

    pub fn count_beside(&self, spot: Spot, counts: fn(Terrain) -> bool) -> usize {
        spot.beside().iter().filter(|&&next| counts(self[next])).count()
    }

    /// Swamp that touches land or a harbor: where a dinghy may go.
    pub fn is_shore(&self, spot: Spot) -> bool {
        self[spot] == Terrain::Swamp && self.count_beside(spot, |it| it.is_land() || it.is_harbor()) > 0
    }

    /// The first cell that way which is not swamp.
    pub fn across_swamp(&self, from: Spot, direction: Direction) -> Spot {
        let mut at = from.toward(direction);
        while self[at] == Terrain::Swamp {
            at = at.toward(direction);
        }
        at
    }

    /// A harbor's only land neighbor, and the swamp opposite it.
    pub fn dock_and_berth(&self, harbor: Spot) -> Option<(Spot, Spot)> {
        let landward =
            Direction::ALL.into_iter().find(|&way| self[harbor.toward(way)] == Terrain::Mainland)?;
        let berth = harbor.toward(landward.opposite());
        let sound = self.count_beside(harbor, Terrain::is_land) == 1 && self[berth] == Terrain::Swamp;
        sound.then_some((harbor.toward(landward), berth))
    }

    /// Steps from the nearest source, through `open` cells.
    pub fn flood(&self, sources: &[Spot], open: &dyn Fn(Spot) -> bool) -> Steps {
        let mut steps = [UNREACHED; AREA];
        let mut reached = sources.to_vec();
        sources.iter().for_each(|source| steps[source.index()] = 0);
        let mut done = 0;
        while let Some(&spot) = reached.get(done) {
            for next in spot.beside() {
                if steps[next.index()] == UNREACHED && self[next] != Terrain::Edge && open(next) {
                    steps[next.index()] = (steps[spot.index()] + 1).min(UNREACHED - 1);
                    reached.push(next);
                }
            }
            done += 1;
        }
        steps
    }
}

impl Index<Spot> for Ground {
    type Output = Terrain;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &Terrain {
        &self.cells[spot.index()]
    }
}

impl IndexMut<Spot> for Ground {
    fn index_mut(&mut self, spot: Spot) -> &mut Terrain {
        &mut self.cells[spot.index()]
    }
}
