//! How each human chooses his next step, and takes it.

use super::{Feature, Night};
use crate::engine::grid::Direction;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Event, Human, Kind, Route};

/// After he has put a lantern out, which is your chance at him.
const ENGINEERS_REST: u8 = 5;

impl Night {
    /// A step that your move has blocked is given up, so what is left on show is what will happen.
    pub(super) fn cancel_blocked_steps(&mut self) {
        for index in 0..self.humans.len() {
            let human = &self.humans[index];
            let is_blocked =
                |to| to == self.you || self.tonight.decoy == Some(to) || self.human_at(to).is_some();
            if human.route.end(human.at).is_some_and(is_blocked) {
                self.world.humans[index].route = Route::default();
            }
        }
    }

    /// No two were bound for one cell, so the order does not matter.
    pub(super) fn take_steps(&mut self, events: &mut Vec<Event>) {
        let world = &mut self.world;
        for human in &mut world.humans {
            if let Some(step) = human.route.pop() {
                events.push(Event::Walked { from: human.at, to: human.at.toward(step) });
                human.at = human.at.toward(step);
            }
            let workplace = (human.kind == Kind::Engineer && human.dazed == 0).then_some(human.at);
            for harbor in world.harbors.iter_mut().filter(|it| it.lit && it.dock == workplace) {
                harbor.lit = false;
                human.dazed = ENGINEERS_REST;
                events.push(Event::PutOut(harbor.at));
            }
        }
    }

    /// Oldest first, since the first to choose a cell has it.
    pub(super) fn choose_steps(&mut self) {
        for index in 0..self.humans.len() {
            let human = &mut self.world.humans[index];
            human.dazed = human.dazed.saturating_sub(1);
            if human.dazed > 0 {
                continue;
            }
            if human.kind == Kind::Photographer {
                human.facing = human.facing.map(Direction::clockwise);
            }
            self.choose_step(index);
        }
    }

    /// Turns a human the way that he will go. Of ways that are as good, he goes straight on, or else to his
    /// right, to his left, or back.
    pub fn choose_step(&mut self, index: usize) {
        let human = self.humans[index];
        let ahead = human.facing.unwrap_or(Direction::Right);
        let ways = [ahead, ahead.clockwise(), ahead.clockwise().opposite(), ahead.opposite()];
        let goal = self.goal_of(&human);
        let steps_left = |way| goal.map_or(0, |goal| self.board.walk(human.at.toward(way), goal));
        let open = ways.into_iter().filter(|&way| self.may_step(&human, human.at.toward(way)));
        let step = open.min_by_key(|&way| steps_left(way));
        let human = &mut self.world.humans[index];
        human.facing = step.or(Some(ahead));
        if let Some(way) = step {
            human.route.push(way);
        }
    }

    fn goal_of(&self, human: &Human) -> Option<Spot> {
        let you = (!self.is_hidden()).then_some(self.you);
        match human.kind {
            Kind::Hunter => self.tonight.decoy.or(you),
            Kind::Performer => you.filter(|_| self.is_heard_by(human)),
            Kind::Engineer => {
                let docks = self.lanterns().filter_map(|harbor| harbor.dock);
                docks.min_by_key(|&dock| self.board.walk(human.at, dock))
            }
            _ => None,
        }
    }

    fn is_heard_by(&self, human: &Human) -> bool {
        let facing = human.at.direction_to(self.you);
        facing.is_some() && self.is_in_beam_of(&Human { facing, ..*human })
    }

    /// You are no bar to him, since you may be gone by then.
    fn may_step(&self, human: &Human, to: Spot) -> bool {
        let chart = &self.tonight.chart;
        let is_taken = |other: &Human| other.at == to || other.route.end(other.at) == Some(to);
        let is_sound = match self.feature(to) {
            None | Some(Feature::Reeds) => true,
            // Whoever you are after takes no chances with the water.
            _ if human.marked && chart.firm[human.at].is_land() => false,
            _ => chart.board_at(self.tonight.clock + 1)[chart.drifted(to)].is_land(),
        };
        human.kind != Kind::Photographer
            && self.board[to].is_land()
            && is_sound
            && self.tonight.decoy != Some(to)
            && !self.humans.iter().any(is_taken)
    }
}
