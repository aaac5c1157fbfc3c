//! When each victory is earned.

use super::{Event, Outcome, STEPS_A_YEAR, State, Victory, Voyage};

pub const SURVIVAL_YEARS: u32 = 2000;
const SURVIVAL: u32 = SURVIVAL_YEARS * STEPS_A_YEAR;

impl State {
    /// Whether each of `Victory::ALL` is true now.
    fn victories_met(&self) -> [bool; 8] {
        let Self { swarms, tally, .. } = self;
        let warrior = tally.hostiles_gone > 0 && swarms.iter().all(|swarm| !swarm.hostile && !swarm.hunting);
        let exterminator = tally.hostiles_gone + tally.neutrals_gone > 0 && swarms.is_empty();
        let explorer = self.sky.stars.iter().all(|star| star.visited);
        let conqueror = warrior && explorer;
        let all_met = !swarms.is_empty() && swarms.iter().all(|swarm| swarm.contacted);
        let diplomat = warrior && all_met && tally.neutrals_gone == 0;
        let pacifist = explorer && tally.kills == 0;
        let survivor = self.clock >= SURVIVAL;
        let philosopher = conqueror && diplomat && survivor;
        [warrior, exterminator, explorer, conqueror, diplomat, pacifist, survivor, philosopher]
    }
}

impl Voyage {
    pub(super) fn award_victories(&mut self) {
        for (victory, holds) in Victory::ALL.into_iter().zip(self.state.victories_met()) {
            if holds && !self.state.victories.contains(&victory) {
                self.state.victories.push(victory);
                self.state.fresh_victories.push(victory);
                self.events.push(Event::Victory(victory));
                if victory == Victory::Philosopher {
                    self.end(Outcome::Won);
                }
            }
        }
    }
}
