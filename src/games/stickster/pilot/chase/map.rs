//! A page as a pilot knows it: what it has seen, and hopeful guesses at the rest.

use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{ChaseView, Location, Paths, Way};

/// A step over floor that has been seen. Other costs are in proportion.
pub const STEP: u32 = 2;
/// Passages are dug between crossings, so a tile with both coordinates odd is floor only in a room.
const UNSEEN_PASSAGE: u32 = 4;
const UNSEEN_PILLAR: u32 = 12;
/// It may have fallen since, so a way through it is better than none.
pub const WALL: u32 = 200;

pub struct Map<'a> {
    chart: &'a Chart,
    side: i32,
}

impl<'a> Map<'a> {
    pub fn new(chart: &'a Chart, chase: &ChaseView) -> Self {
        Self { chart, side: chase.side.into() }
    }

    /// Whether a straight step is known to be open.
    pub fn opens(&self, from: Location, way: Way) -> bool {
        self.chart.get(from).is_some_and(|known| known.opens(way))
    }

    pub fn is_wall(&self, from: Location, way: Way) -> bool {
        let to = from.toward(way);
        let is_closed = |at: Location, way| self.chart.get(at).map(|known| !known.opens(way));
        let is_bordered =
            || Way::STRAIGHT.iter().any(|&side| is_closed(to.toward(side), side.opposite()) == Some(true));
        is_closed(from, way).unwrap_or_else(|| self.chart.get(to).is_none() && is_bordered())
    }

    /// `None` at the page's rim.
    pub fn cost(&self, from: Location, way: Way, wall: u32) -> Option<u32> {
        let to = from.toward(way);
        let inside = 2..self.side;
        (inside.contains(&to.x) && inside.contains(&to.y)).then(|| match (to.x % 2, to.y % 2) {
            _ if self.is_wall(from, way) => wall,
            _ if self.opens(from, way) || self.chart.get(to).is_some() => STEP,
            (0, 0) => STEP,
            (1, 1) => UNSEEN_PILLAR,
            _ => UNSEEN_PASSAGE,
        })
    }

    pub fn paths(&self, from: Location) -> Paths {
        Paths::new(from, |here, way| self.cost(here, way, WALL))
    }

    /// The tiles straight ahead that are known to be open.
    pub fn ray(&self, from: Location, way: Way) -> impl Iterator<Item = Location> {
        crate::games::stickster::pilot::routes::ray(self.chart, from, way)
    }

    /// The ways out of a tile that are not known to be walls.
    pub fn exits(&self, at: Location) -> impl Iterator<Item = Way> {
        Way::STRAIGHT.into_iter().filter(move |&way| self.cost(at, way, WALL).is_some_and(|cost| cost < WALL))
    }
}
