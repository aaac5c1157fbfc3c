//! What a night asks of you, and how each part of it leads to the next.

use serde::{Deserialize, Serialize};

use super::Night;
use crate::games::swamp::map::{FAR, Spot};
use crate::games::swamp::rules::{Event, Harbor, Human, Outcome, Route};

/// In steps from you: where the next thing to fetch or to face turns up.
const ERRAND: i32 = 8;
/// Each way: to the lost ghost, and on to its harbor.
const GHOST_ERRAND: i32 = 7;
/// In steps: the wait for a raft.
const RAFT_DELAY: i32 = 3;
/// A dark harbor is flagged before a lit one, so that two ghosts seldom go the same way, unless it is this much
/// farther from the right distance.
const FRESH_HARBOR_DETOUR: i32 = 4;
/// How far a lost ghost runs when it is seen.
const GHOST_FLIGHT: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Scare off whoever has the treasure. He throws it to another, until the last.
    Treasure,
    /// Have every harbor lit at once.
    Lanterns,
    /// Fetch each lost ghost, and light the flagged harbor with it.
    Ferry,
    /// Last until dawn.
    Hunt,
    /// Scare the adversary again and again.
    Duel,
    /// Scare off everyone.
    Clear,
}

impl Night {
    pub fn quarry(&self) -> Option<&Human> {
        self.humans.iter().find(|human| human.marked)
    }

    /// How much of the aim is done, and how much there is.
    pub fn progress(&self) -> (i32, i32) {
        let tonight = &self.tonight;
        match tonight.aim {
            Aim::Lanterns => (self.lanterns().count() as i32, self.harbors.len() as i32),
            Aim::Hunt if matches!(self.outcome, Some(Outcome::Won | Outcome::Cleared)) => {
                (self.turn, tonight.dawn)
            }
            Aim::Hunt => (self.turn - 1, tonight.dawn),
            Aim::Clear => (tonight.needed - self.humans.len() as i32, tonight.needed),
            Aim::Treasure | Aim::Ferry | Aim::Duel => (tonight.done, tonight.needed),
        }
    }

    pub(super) fn is_aim_met(&self) -> bool {
        let (done, needed) = self.progress();
        done >= needed
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        self.tonight.done += 1;
        events.push(Event::Advanced);
    }

    /// However a human leaves the board, he counts.
    pub(super) fn remove(&mut self, at: Spot, how: fn(Human) -> Event, events: &mut Vec<Event>) {
        let Some(index) = self.humans.iter().position(|human| human.at == at) else { return };
        let human = self.world.humans.remove(index);
        self.world.spooked += 1;
        events.push(how(human));
        if human.marked {
            self.advance(events);
        }
        if human.marked
            && self.tonight.aim == Aim::Duel
            && !self.is_aim_met()
            && let Some(at) = self.free_spot_about(ERRAND)
        {
            // He comes back dazed, so that no beam falls where none was shown.
            self.world.humans.push(Human { at, route: Route::default(), dazed: 1, ..human });
            events.push(Event::Spawned(at));
        }
    }

    /// Gives you something to make for, if the last thing is done.
    pub fn set_errand(&mut self) {
        match self.tonight.aim {
            _ if self.is_aim_met() => {}
            Aim::Treasure if self.quarry().is_none() => {
                let humans = 0..self.humans.len();
                let thief = humans.min_by_key(|&index| self.off_by(self.you, self.humans[index].at, ERRAND));
                if let Some(index) = thief {
                    self.world.humans[index].marked = true;
                }
            }
            Aim::Ferry if self.tonight.ghost.is_none() && !self.possessed => {
                let onward = |spot| self.harbor_for(spot).map_or(0, |(_, misfit)| misfit);
                self.tonight.ghost =
                    self.best_free_spot(&|spot| self.off_by(self.you, spot, GHOST_ERRAND) + onward(spot));
            }
            _ => {}
        }
    }

    /// How far two cells are from being that many steps apart.
    fn off_by(&self, from: Spot, to: Spot, steps: i32) -> i32 {
        let chart = &self.tonight.chart;
        let walk = match chart.firm.walk(from, to) {
            FAR => chart.open.walk(from, to) + RAFT_DELAY,
            walk => walk,
        };
        (if walk > FAR { from.steps_to(to) } else { walk } - steps).abs()
    }

    /// Where a ghost that is found on a cell should go, and how ill that fits.
    fn harbor_for(&self, ghost: Spot) -> Option<(Spot, i32)> {
        let misfit = |harbor: &Harbor| {
            let staleness = if harbor.lit { FRESH_HARBOR_DETOUR } else { 0 };
            Some((harbor.at, self.off_by(ghost, harbor.dock?, GHOST_ERRAND) + staleness))
        };
        self.harbors.iter().filter_map(misfit).min_by_key(|(_, misfit)| *misfit)
    }

    /// Firm ground that nobody is on or about to step onto.
    pub fn is_free(&self, spot: Spot) -> bool {
        let is_taken = |human: &Human| human.at == spot || human.route.end(human.at) == Some(spot);
        let is_empty = spot != self.you && self.tonight.decoy != Some(spot);
        self.tonight.chart.firm[spot].is_land() && is_empty && !self.humans.iter().any(is_taken)
    }

    fn free_spot_about(&self, steps: i32) -> Option<Spot> {
        self.best_free_spot(&|spot| self.off_by(self.you, spot, steps))
    }

    fn best_free_spot(&self, misfit: &dyn Fn(Spot) -> i32) -> Option<Spot> {
        let land = &self.tonight.chart.firm.mainland;
        // Ties go a different way each time, so that errands do not gather in one corner.
        let first = (self.you.index() * 7 + self.turn as usize) % land.len().max(1);
        let spots = land[first..].iter().chain(&land[..first]).copied();
        spots.filter(|&spot| self.is_free(spot)).min_by_key(|&spot| misfit(spot))
    }

    pub(super) fn find_ghost(&mut self, events: &mut Vec<Event>) {
        if self.tonight.ghost.take_if(|ghost| *ghost == self.world.you).is_none() {
            return;
        }
        self.world.possessed = true;
        events.push(Event::GhostFound);
        if self.tonight.flag.is_none() {
            self.tonight.flag = self.harbor_for(self.you).map(|(harbor, _)| harbor);
        }
        let flag = self.tonight.flag;
        self.world.harbors.iter_mut().for_each(|harbor| harbor.lit &= Some(harbor.at) != flag);
    }

    pub(super) fn deliver_ghost(&mut self, harbor: Spot, events: &mut Vec<Event>) {
        if self.possessed && self.tonight.flag.take_if(|flag| *flag == harbor).is_some() {
            self.world.possessed = false;
            self.advance(events);
        }
    }

    pub(super) fn frighten_ghost(&mut self, events: &mut Vec<Event>) {
        if self.possessed {
            self.world.possessed = false;
            self.tonight.ghost = self.free_spot_about(GHOST_FLIGHT);
            events.extend(self.tonight.ghost.map(Event::GhostFled));
        }
    }
}
