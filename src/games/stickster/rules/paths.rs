//! The cheapest ways from one tile to every other tile of its level, by straight steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Location, Maze, TILES, Way};

pub struct Paths {
    level: u8,
    /// For each tile that can be reached, its cost and the first step toward it.
    routes: Vec<Option<(u32, Option<Way>)>>,
}

impl Paths {
    /// `cost` prices a step from a tile, and is `None` where there is no way.
    pub fn new(from: Location, cost: impl Fn(Location, Way) -> Option<u32>) -> Self {
        Self::from_any(&[from], 0, &|here, way, _| cost(here, way))
    }

    /// From the nearest of some tiles of one level, with `spent` already. `cost` is also told what has been spent.
    pub fn from_any(
        starts: &[Location],
        spent: u32,
        cost: &dyn Fn(Location, Way, u32) -> Option<u32>,
    ) -> Self {
        let level = starts.first().map_or(1, |start| start.level);
        let mut routes = vec![None; TILES];
        let mut frontier = BinaryHeap::new();
        for index in starts.iter().filter_map(|start| start.index()) {
            routes[index] = Some((spent, None));
            frontier.push(Reverse((spent, index)));
        }
        while let Some(Reverse((spent, index))) = frontier.pop() {
            let Some((_, first_step)) = routes[index].filter(|&(least, _)| least == spent) else { continue };
            let here = Location::at_index(index, level);
            for way in Way::STRAIGHT {
                let Some((next, price)) = here.toward(way).index().zip(cost(here, way, spent)) else {
                    continue;
                };
                if routes[next].is_none_or(|(least, _)| spent + price < least) {
                    routes[next] = Some((spent + price, first_step.or(Some(way))));
                    frontier.push(Reverse((spent + price, next)));
                }
            }
        }
        Self { level, routes }
    }

    /// Costs are steps.
    pub fn over_floor(maze: &Maze, from: Location) -> Self {
        Self::new(from, |here, way| maze.is_floor(here.toward(way)).then_some(1))
    }

    pub fn cost(&self, to: Location) -> Option<u32> {
        Some(self.routes[to.index()?]?.0)
    }

    pub fn first_step(&self, to: Location) -> Option<Way> {
        self.routes[to.index()?]?.1
    }

    /// Every tile that can be reached, with its cost.
    pub fn reached(&self) -> impl Iterator<Item = (Location, u32)> {
        let routes = Location::all(self.level).zip(&self.routes);
        routes.filter_map(|(location, route)| Some((location, (*route)?.0)))
    }

    /// The cheapest of these to reach.
    pub fn nearest(&self, places: impl IntoIterator<Item = Location>) -> Option<(Location, u32)> {
        places.into_iter().filter_map(|place| Some((place, self.cost(place)?))).min_by_key(|&(_, cost)| cost)
    }
}
