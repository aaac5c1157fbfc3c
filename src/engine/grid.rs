//! Square cells, counted from the top left.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// First, so that cells sort in reading order.
    pub y: i32,
    pub x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        }
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    pub fn toward(self, direction: Direction) -> Self {
        match direction {
            Direction::Right => Self::new(self.x + 1, self.y),
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Left => Self::new(self.x - 1, self.y),
            Direction::Up => Self::new(self.x, self.y - 1),
        }
    }

    /// Rows plus columns.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

/// Saved as a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Vec<T>>", try_from = "Vec<Vec<T>>")]
pub struct Grid<T: Clone> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        Self { width, height, values: vec![value; (width * height) as usize] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    pub fn on_border(&self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x == self.width - 1 || cell.y == self.height - 1
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The cells that share an edge with `cell`, in the order of [`Direction::ALL`].
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let (columns, rows) = (0..self.width, 0..self.height);
        let around = Direction::ALL.into_iter().map(move |direction| cell.toward(direction));
        around.filter(move |next| columns.contains(&next.x) && rows.contains(&next.y))
    }

    /// Spreads from `sources` through `open` cells. Lists each with its steps, nearest first.
    pub fn flood(
        &self,
        sources: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Vec<(Cell, u32)> {
        let mut seen = Grid::filled(self.width, self.height, false);
        let mut enters = |cell: &Cell| open(*cell) && !std::mem::replace(&mut seen[*cell], true);
        let mut reached: Vec<_> = sources.into_iter().filter(&mut enters).map(|cell| (cell, 0)).collect();
        let mut next = 0;
        while let Some(&(cell, steps)) = reached.get(next) {
            reached.extend(self.beside(cell).filter(&mut enters).map(|cell| (cell, steps + 1)));
            next += 1;
        }
        reached
    }
}

impl<T: Clone> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.contains(cell));
        &self.values[(cell.y * self.width + cell.x) as usize]
    }
}

impl<T: Clone> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.contains(cell));
        &mut self.values[(cell.y * self.width + cell.x) as usize]
    }
}

impl<T: Clone> From<Grid<T>> for Vec<Vec<T>> {
    fn from(grid: Grid<T>) -> Self {
        grid.values.chunks(grid.width as usize).map(<[T]>::to_vec).collect()
    }
}

impl<T: Clone> TryFrom<Vec<Vec<T>>> for Grid<T> {
    type Error = String;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, String> {
        let width = rows.first().map(Vec::len).filter(|&width| width > 0).ok_or("the grid is empty")?;
        if let Some(odd) = rows.iter().position(|row| row.len() != width) {
            return Err(format!("row {odd} has {} cells, but row 0 has {width}", rows[odd].len()));
        }
        Ok(Self { width: width as i32, height: rows.len() as i32, values: rows.concat() })
    }
}
