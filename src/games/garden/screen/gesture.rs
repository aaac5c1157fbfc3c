//! A press of a finger or a mouse button, from where it began to where it is.

use kurbo::{Point, Vec2};

use crate::engine::grid::Direction;

/// A press that travels this far, in CSS pixels, has swiped.
const SWIPE: f64 = 22.0;
/// A row begins to follow it after this far.
const DRAG: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Gesture {
    pub start: Point,
    pub at: Point,
    /// The farthest that it has pulled to the right.
    reach: f64,
}

impl Gesture {
    pub fn new(start: Point) -> Self {
        Self { start, at: start, reach: 0.0 }
    }

    pub fn moved_to(self, at: Point) -> Self {
        let moved = Self { at, ..self };
        Self { reach: self.reach.max(moved.pull()), ..moved }
    }

    fn travel(&self) -> Vec2 {
        self.at - self.start
    }

    /// How far it is to the right, if that is the way that it has mostly gone.
    pub fn pull(&self) -> f64 {
        let travel = self.travel();
        if travel.x > travel.y.abs() { travel.x } else { 0.0 }
    }

    pub fn is_dragging(&self) -> bool {
        self.pull() >= DRAG
    }

    pub fn is_swipe_right(&self) -> bool {
        self.pull() >= SWIPE
    }

    /// It went far enough to shift a row, and then came back.
    pub fn is_put_back(&self) -> bool {
        self.reach >= SWIPE && !self.is_swipe_right()
    }

    pub fn swipe(&self) -> Option<Direction> {
        let travel = self.travel();
        let sideways = if travel.x > 0.0 { Direction::Right } else { Direction::Left };
        let upright = if travel.y > 0.0 { Direction::Down } else { Direction::Up };
        (travel.hypot() >= SWIPE).then_some(if travel.x.abs() > travel.y.abs() { sideways } else { upright })
    }

    /// Where its row is. A drag keeps hold of the row that it began on.
    pub fn grip(&self) -> Point {
        if self.is_dragging() { self.start } else { self.at }
    }
}
