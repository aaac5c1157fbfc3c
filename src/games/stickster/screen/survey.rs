//! What a player knows of a level's floor and walls: what is in sight, laid over what they remember.

use std::ops::RangeInclusive;

use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Location, Sight, TILES, Way};

/// A tile that is known to be floor.
#[derive(Clone, Copy)]
pub struct Floor {
    /// A bit for each side that is a wall, clockwise from north.
    walls: u8,
    pub ladder: Option<Way>,
}

pub struct Survey {
    level: u8,
    tiles: Vec<Option<Floor>>,
}

fn side_bit(way: Way) -> u8 {
    1 << (way as u8 / 2)
}

impl Floor {
    fn new(opens: &dyn Fn(Way) -> bool, ladder: Option<Way>) -> Self {
        Self { walls: Way::STRAIGHT.into_iter().filter(|&way| !opens(way)).map(side_bit).sum(), ladder }
    }
}

impl Survey {
    pub fn new(chart: &Chart, sight: &Sight) -> Self {
        let level = sight.from.level;
        let remembered = |index| {
            let known = chart.get(Location::at_index(index, level))?;
            Some(Floor::new(&|way| known.opens(way), known.ladder()))
        };
        let mut survey = Self { level, tiles: (0..TILES).map(remembered).collect() };
        for tile in &sight.tiles {
            let here = survey.location(tile.x, tile.y);
            survey.set(here, Some(Floor::new(&|way| tile.opens(way), tile.ladder)));
            // A wall may have been drawn on what is remembered as floor.
            for way in Way::STRAIGHT.into_iter().filter(|&way| !tile.opens(way)) {
                survey.set(here.toward(way), None);
            }
        }
        survey
    }

    fn set(&mut self, location: Location, floor: Option<Floor>) {
        if let Some(index) = location.index() {
            self.tiles[index] = floor;
        }
    }

    pub fn location(&self, x: i32, y: i32) -> Location {
        Location::new(x, y, self.level)
    }

    pub fn floor(&self, location: Location) -> Option<Floor> {
        self.tiles[location.index()?]
    }

    /// Whether a known tile has a wall on that side. One that has since been seen as floor has fallen.
    pub fn has_wall(&self, location: Location, way: Way) -> bool {
        let was_wall = self.floor(location).is_some_and(|floor| floor.walls & side_bit(way) != 0);
        was_wall && self.floor(location.toward(way)).is_none()
    }

    pub fn floors(&self, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Vec<Location> {
        let mut floors = Vec::new();
        for y in rows {
            let row = columns.clone().map(|x| self.location(x, y));
            floors.extend(row.filter(|&location| self.floor(location).is_some()));
        }
        floors
    }

    /// It changes with anything that is known of these tiles.
    pub fn fingerprint(&self, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> u64 {
        let mut sum = 0;
        for y in rows {
            for x in columns.clone() {
                let figure = self.floor(self.location(x, y)).map_or(0, |floor| {
                    1 + u64::from(floor.walls) + 16 * floor.ladder.map_or(0, |way| way as u64)
                });
                sum = stirred(sum, figure);
            }
        }
        sum
    }

    /// Whether a straight line from one tile to another crosses only known floor.
    pub fn is_clear(&self, from: Location, to: Location) -> bool {
        let steps = from.distance(to);
        [0, 1].into_iter().any(|rounding| {
            let along = |total: i32, step: i32| (2 * total * step + steps - rounding).div_euclid(2 * steps);
            let passed = |step| from.moved(along(to.x - from.x, step), along(to.y - from.y, step));
            (1..=steps).all(|step| self.floor(passed(step)).is_some())
        })
    }
}

/// Adds a figure to a fingerprint. Thousands are added in a frame, so it is one multiplication.
pub fn stirred(sum: u64, figure: u64) -> u64 {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    (sum.rotate_left(5) ^ figure).wrapping_mul(ODD_AND_IRREGULAR)
}
