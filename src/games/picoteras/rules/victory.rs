use serde::{Deserialize, Serialize};

use super::{Event, Outcome, STEPS_A_YEAR, State, Voyage};

const SURVIVAL: u32 = 2000 * STEPS_A_YEAR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    Warrior,
    Exterminator,
    Explorer,
    Conqueror,
    Diplomat,
    Pacifist,
    Survivor,
    Philosopher,
}

impl Victory {
    pub const ALL: [Self; 8] = [
        Self::Warrior,
        Self::Exterminator,
        Self::Explorer,
        Self::Conqueror,
        Self::Diplomat,
        Self::Pacifist,
        Self::Survivor,
        Self::Philosopher,
    ];

    /// The one that is worth most. Of equals, it is the last earned.
    pub fn best_of(victories: &[Self]) -> Option<Self> {
        victories.iter().copied().max_by_key(|victory| victory.multiplier())
    }

    /// Results store this as the victory's trophy, so it never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Warrior => "Warrior",
            Self::Exterminator => "Exterminator",
            Self::Explorer => "Explorer",
            Self::Conqueror => "Conqueror",
            Self::Diplomat => "Diplomat",
            Self::Pacifist => "Pacifist",
            Self::Survivor => "Survivor",
            Self::Philosopher => "Philosopher",
        }
    }

    pub const fn multiplier(self) -> i32 {
        match self {
            Self::Warrior | Self::Exterminator | Self::Explorer | Self::Conqueror => 2,
            Self::Diplomat | Self::Pacifist | Self::Survivor => 4,
            Self::Philosopher => 8,
        }
    }
}

impl State {
    /// Whether each of `Victory::ALL` is true now.
    fn standing(&self) -> [bool; 8] {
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
        for (victory, holds) in Victory::ALL.into_iter().zip(self.state.standing()) {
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
