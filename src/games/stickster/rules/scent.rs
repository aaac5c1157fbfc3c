//! The Stickster's search for the nearest player, over strides and ladders.

use std::collections::VecDeque;

use super::{Location, State, TILES, Way};
use crate::engine::Seat;

/// In the order that he prefers them.
const WAYS: [Way; 6] = [Way::N, Way::E, Way::S, Way::W, Way::Up, Way::Down];

/// How he reaches a tile. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    ticks: u32,
    /// An index in `WAYS`.
    first_step: u8,
}

/// The tiles to search from, soonest first. Every stride costs the same, and so does every climb, so two
/// plain queues stay in order.
#[derive(Default)]
struct Frontier {
    by_stride: VecDeque<(u32, Location)>,
    by_ladder: VecDeque<(u32, Location)>,
}

impl Frontier {
    fn push(&mut self, way: Way, ticks: u32, location: Location) {
        let queue = if way.is_ladder() { &mut self.by_ladder } else { &mut self.by_stride };
        queue.push_back((ticks, location));
    }

    fn pop(&mut self) -> Option<(u32, Location)> {
        let soonest = |queue: &VecDeque<(u32, Location)>| queue.front().map_or(u32::MAX, |&(ticks, _)| ticks);
        if soonest(&self.by_ladder) < soonest(&self.by_stride) {
            self.by_ladder.pop_front()
        } else {
            self.by_stride.pop_front()
        }
    }
}

fn slot(location: Location) -> usize {
    (usize::from(location.level) - 1) * TILES + location.index().unwrap_or(0)
}

impl State {
    /// The first step of his quickest way to the nearest living, unshielded player. A tie goes by seat.
    pub(super) fn way_to_prey(&self) -> Option<Way> {
        let exposed = self.players.iter().filter(|player| player.is_alive() && !player.is_shielded(self.now));
        let prey: Vec<(Location, Seat)> = exposed.map(|player| (player.body.at, player.seat)).collect();
        if prey.is_empty() {
            return None;
        }
        let unreached = Route { ticks: u32::MAX, first_step: 0 };
        let mut routes = vec![unreached; TILES * usize::from(self.maze.levels())];
        let mut frontier = Frontier::default();
        routes[slot(self.stickster.body.at)].ticks = 0;
        frontier.by_stride.push_back((0, self.stickster.body.at));

        let mut nearest: Option<(u32, Seat, u8)> = None;
        while let Some((ticks, here)) = frontier.pop()
            && nearest.is_none_or(|(least, ..)| ticks <= least)
        {
            let first_step = routes[slot(here)].first_step;
            if let Some(&(_, seat)) = prey.iter().find(|(location, _)| *location == here) {
                let found = (ticks, seat, first_step);
                nearest = Some(nearest.map_or(found, |other| other.min(found)));
            }
            for (rank, way) in (0..).zip(WAYS).filter(|&(_, way)| self.is_open(here, way)) {
                let next = here.toward(way);
                let route = Route {
                    ticks: ticks + u32::from(self.tuning.his_ticks(way)),
                    first_step: if ticks == 0 { rank } else { first_step },
                };
                let known = &mut routes[slot(next)];
                if route.ticks < known.ticks {
                    frontier.push(way, route.ticks, next);
                }
                *known = route.min(*known);
            }
        }
        nearest.map(|(.., first_step)| WAYS[usize::from(first_step)])
    }

    fn is_open(&self, from: Location, way: Way) -> bool {
        if way.is_ladder() {
            self.maze.ladder(from) == Some(way)
        } else {
            self.maze.is_floor(from.toward(way))
        }
    }
}
