//! The four rays that run from you on land, and who sees you along them.

use super::{Human, Kind, World};
use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Terrain};

#[derive(Clone, Copy)]
pub enum Hit<'a> {
    AlongLand(&'a Human),
    AcrossSwamp(&'a Human),
    Harbor(Spot),
}

impl<'a> Hit<'a> {
    pub fn human(self) -> Option<&'a Human> {
        match self {
            Self::AlongLand(human) | Self::AcrossSwamp(human) => Some(human),
            Self::Harbor(_) => None,
        }
    }
}

impl World {
    pub(super) fn ray(&self, direction: Direction) -> Option<Hit<'_>> {
        if self.underfoot().is_land() { self.ray_from(self.you, direction) } else { None }
    }

    pub fn ray_from(&self, from: Spot, direction: Direction) -> Option<Hit<'_>> {
        let mut at = from.toward(direction);
        if self.board[at].is_land() {
            while self.board[at].is_land() {
                if let Some(human) = self.human_at(at) {
                    return Some(Hit::AlongLand(human));
                }
                at = at.toward(direction);
            }
            return None;
        }
        at = self.board.across_swamp(from, direction);
        match self.board[at] {
            Terrain::Harbor | Terrain::Goal => Some(Hit::Harbor(at)),
            Terrain::Mainland => self.human_at(at).map(Hit::AcrossSwamp),
            _ => None,
        }
    }

    /// Whether `spot` holds the human or harbor that a power aimed that way would meet.
    pub fn is_first_in_line(&self, spot: Spot, direction: Direction) -> bool {
        self.ray(direction).is_some_and(|hit| match hit {
            Hit::AlongLand(human) | Hit::AcrossSwamp(human) => human.at == spot,
            Hit::Harbor(at) => at == spot,
        })
    }

    /// The human who charges your mana bar, if any ray hits one.
    pub fn charger(&self) -> Option<&Human> {
        Direction::ALL.into_iter().find_map(|direction| self.ray(direction)?.human())
    }

    pub fn sight_of(&self, human: &Human) -> i32 {
        self.tuning.sight[human.kind as usize]
    }

    /// The way from him to you, if a land ray hits him within his sight.
    fn line_from(&self, human: &Human) -> Option<Direction> {
        if self.board.walk(human.at, self.you) > self.sight_of(human) {
            return None;
        }
        let direction = self.you.direction_to(human.at)?;
        matches!(self.ray(direction)?, Hit::AlongLand(first) if first.at == human.at)
            .then(|| direction.opposite())
    }

    pub fn is_seen_by(&self, human: &Human) -> bool {
        human.facing.is_some() && self.line_from(human) == human.facing
    }

    pub fn watcher(&self) -> Option<&Human> {
        self.humans.iter().find(|human| self.is_seen_by(human))
    }

    /// Alerts those who notice you, and says whether you are seen.
    pub(super) fn work_out_sight(&mut self) -> bool {
        let mut seen = false;
        for index in 0..self.humans.len() {
            if let Some(line) = self.line_from(&self.humans[index]) {
                let human = &mut self.humans[index];
                let faces_you = human.facing == Some(line);
                if faces_you || human.kind == Kind::Performer {
                    human.alert = Some(self.you);
                }
                seen |= faces_you;
            }
        }
        seen
    }

    /// The cells on which he would notice you, were he to look that way.
    pub fn gaze(&self, human: &Human, direction: Direction) -> Vec<Spot> {
        let is_clear = |spot| self.board[spot].is_land() && self.human_at(spot).is_none();
        let mut cells = Vec::new();
        let mut at = human.at.toward(direction);
        while (cells.len() as i32) < self.sight_of(human) && is_clear(at) {
            cells.push(at);
            if at == self.you {
                break;
            }
            at = at.toward(direction);
        }
        cells
    }
}
