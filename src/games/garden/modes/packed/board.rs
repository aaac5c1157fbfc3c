//! A board of at most 8 by 8, as bits.

use std::ops::{BitAnd, BitOr};

use crate::engine::grid::{Cell, Direction};
use crate::games::garden::rules::{Board, Line, Shade, Side};

const FIRST_ROW: u64 = 0xff;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A set of squares: a byte for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

impl BitOr for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Squares {
    pub fn of(cell: Cell) -> Self {
        Self::row(cell.y) & Self::column(cell.x)
    }

    #[inline(always)]
    pub fn row(row: i32) -> Self {
        Self(FIRST_ROW << (8 * row))
    }

    #[inline(always)]
    pub fn column(column: i32) -> Self {
        Self(FIRST_COLUMN << column)
    }

    /// In reading order.
    #[inline(always)]
    pub fn first(self) -> Cell {
        let index = self.0.trailing_zeros() as i32;
        Cell { y: index / 8, x: index % 8 }
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn toward(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Right => self.0 << 1 & !FIRST_COLUMN,
            Direction::Down => self.0 << 8,
            Direction::Left => (self.0 & !FIRST_COLUMN) >> 1,
            Direction::Up => self.0 >> 8,
        })
    }

    #[inline(always)]
    pub fn beside(self) -> Self {
        let sideways = self.toward(Direction::Right) | self.toward(Direction::Left);
        sideways | self.toward(Direction::Down) | self.toward(Direction::Up)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedBoard {
    /// For each of a shade's four bits, the squares that have it.
    pub planes: [Squares; 4],
    inside: Squares,
}

impl PackedBoard {
    pub fn of(board: &Board) -> Self {
        let mut packed = Self::default();
        for cell in board.cells() {
            packed.inside = packed.inside | Squares::of(cell);
            packed.paint(Squares::of(cell), board[cell]);
        }
        packed
    }

    #[inline(always)]
    pub fn size(&self) -> i32 {
        (self.inside & Squares::row(0)).count()
    }

    pub fn inside(&self) -> Squares {
        self.inside
    }

    pub fn border(&self) -> Squares {
        let last = self.size() - 1;
        self.inside & (Squares::row(0) | Squares::row(last) | Squares::column(0) | Squares::column(last))
    }

    #[inline(always)]
    pub fn shade(&self, square: Squares) -> Shade {
        let [ones, twos, fours, eights] = self.planes;
        let low = u8::from(ones.meets(square)) + 2 * u8::from(twos.meets(square));
        Shade(low + 4 * u8::from(fours.meets(square)) + 8 * u8::from(eights.meets(square)))
    }

    #[inline(always)]
    pub fn paint(&mut self, squares: Squares, shade: Shade) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = if shade.0 >> bit & 1 == 1 { *plane | squares } else { plane.without(squares) };
        }
    }

    #[inline(always)]
    pub fn barred_to(&self, side: Side) -> Squares {
        let [ones, twos, fours, eights] = self.planes;
        match side {
            Side::Keeper => self.inside.without(ones | twos | fours | eights),
            // White is 11, and no lesser shade has these three bits.
            Side::Foe => ones & twos & eights,
        }
    }

    #[inline(always)]
    pub fn open_to(&self, side: Side) -> Squares {
        self.inside.without(self.barred_to(side))
    }

    /// Where these squares go when their rows are shifted.
    #[inline(always)]
    pub fn ridden(&self, squares: Squares) -> Squares {
        let wrapped = Squares(squares.0 >> (self.size() - 1) & FIRST_COLUMN);
        squares.toward(Direction::Right) & self.inside | wrapped
    }

    #[inline(always)]
    pub fn rotate(&mut self, row: i32) {
        let row = Squares::row(row);
        for bit in 0..self.planes.len() {
            let plane = self.planes[bit];
            self.planes[bit] = plane.without(row) | self.ridden(plane & row);
        }
    }

    /// `squares` are those of the line.
    pub fn slide(&mut self, line: Line, squares: Squares, entering: Shade) {
        let along = if let Line::Row(_) = line { Direction::Right } else { Direction::Down };
        for plane in &mut self.planes {
            *plane = plane.without(squares) | (*plane & squares).toward(along) & self.inside;
        }
        self.paint(Squares::of(line.cell(0)), entering);
    }
}
