//! A human's action: where he makes for, his step, and whom he bumps into.

use super::{Event, Kind, Route, State};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{FAR, Spot};

impl State {
    /// Returns the index of the next to act, which a collision may shift.
    pub fn human_acts(&mut self, index: usize, events: &mut Vec<Event>) -> usize {
        let mut human = self.world.humans[index];
        let from = human.at;
        let alert = human.alert.take();
        if human.kind == Kind::Engineer {
            for harbor in self.world.harbors.iter_mut().filter(|it| it.lit && it.dock == Some(from)) {
                harbor.lit = false;
                events.push(Event::PutOut(harbor.at));
            }
        } else if let Some(noticed) = alert {
            human.route = self.route(from, noticed);
        }
        if human.route.is_empty() {
            let destination =
                if human.kind == Kind::Engineer { self.draw_dock(from) } else { self.follow_rumor(from) };
            human.route = destination.map_or(human.route, |to| self.route(from, to));
        }
        let mut onward = human.route;
        if let Some(step) = onward.pop() {
            human.facing = Some(step);
            if from.toward(step) != self.world.you {
                human.at = from.toward(step);
                human.route = onward;
            }
        }
        let bumped =
            self.world.humans.iter().position(|other| other.at == human.at).filter(|&it| it != index);
        self.world.humans[index] = human;
        let loser = bumped.map(|bumped| {
            let other = &self.world.humans[bumped];
            let outranked = other.kind < human.kind
                || other.kind == human.kind && other.route.length > human.route.length;
            if other.alert.is_none() && outranked { bumped } else { index }
        });
        if human.at != from && loser != Some(index) {
            events.push(Event::Walked { from, to: human.at });
        }
        let Some(loser) = loser else { return index + 1 };
        events.push(Event::Collided(self.world.remove_human(loser)));
        self.world.add_drag();
        index + usize::from(loser > index)
    }

    /// A shortest walk, with ties rolled at each step. Empty where no land joins the two.
    pub fn route(&mut self, from: Spot, to: Spot) -> Route {
        let board = &self.world.board;
        let mut route = Route::default();
        let mut at = from;
        let mut left = board.walk(from, to);
        while left > 0 && left < FAR && route.length < Route::LONGEST {
            left -= 1;
            let mut nearer = Direction::ALL;
            let mut count = 0;
            for way in Direction::ALL {
                if board.walk(at.toward(way), to) == left {
                    nearer[count] = way;
                    count += 1;
                }
            }
            let step = nearer[if count > 1 { self.random.below(count as u32) as usize } else { 0 }];
            route.push(step);
            at = at.toward(step);
        }
        route
    }

    fn follow_rumor(&mut self, from: Spot) -> Option<Spot> {
        self.rumors.pop().filter(|&rumor| rumor != from).or_else(|| {
            let mut others = self.world.board.waypoints.clone();
            others.retain(|&waypoint| waypoint != from);
            self.random.pick(&others).copied()
        })
    }

    fn draw_dock(&mut self, from: Spot) -> Option<Spot> {
        let world = &self.world;
        let is_claimed = |dock| {
            world.humans.iter().any(|it| it.kind == Kind::Engineer && it.route.end(it.at) == Some(dock))
        };
        let mut urgent: Vec<Spot> =
            world.harbors.iter().filter_map(|it| it.dock.filter(|_| it.lit)).collect();
        urgent.retain(|&dock| !is_claimed(dock));
        if let Some(&dock) = self.random.pick(&urgent) {
            self.deck.retain(|&other| other != dock);
            self.deck.push(dock);
        }
        // Without this, a board whose only dock is his own would be drawn from for ever.
        world.board.docks.iter().find(|&&dock| dock != from)?;
        loop {
            match self.deck.pop() {
                Some(dock) if dock != from => return Some(dock),
                Some(_) => {}
                None => {
                    let mut docks = world.board.docks.clone();
                    while let Some(dock) = self.random.take(&mut docks) {
                        self.deck.push(dock);
                    }
                }
            }
        }
    }
}
