//! What the habitat's people know.

use kurbo::Vec2;
use serde::Serialize;

use super::odyssey::{Breed, Odyssey};
use super::swarm::is_zero;
use super::trial::{Gate, Trial};
use super::{
    Body, Forecast, Habitat, Kind, Outcome, RADAR, STEPS_A_YEAR, Sky, State, Swarm, Tally, Task, Tuning,
    Victory, Well, WellFinder,
};

/// In percent. A gauge under this is low.
pub const LOW_LEVEL: f64 = 25.0;
/// Hunters within this many squares are a fight in progress.
const FIGHT_RANGE: f64 = 10.0;

/// The larger of a vector's two sides, which is how the square radar measures.
pub fn radar_distance(offset: Vec2) -> f64 {
    offset.x.abs().max(offset.y.abs())
}

/// What is known of a swarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Unknown,
    Neutral,
    Hostile,
    /// Hostile or provoked.
    Hunting,
    /// In an odyssey: it has been talked round, or it has lost you and is still blind.
    Friend,
    Baffled,
}

/// A swarm on the radar.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Blip {
    pub id: u32,
    pub stance: Stance,
    pub centre: Body,
    pub drones: u32,
    pub attackers: Vec<Body>,
    /// How far away its closest drone is.
    pub range: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breed: Option<Breed>,
    #[serde(skip_serializing_if = "is_zero")]
    pub heed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub clock: u32,
    pub year: u32,
    /// These two repeat the habitat's, for programs.
    pub energy: f64,
    pub biosphere: f64,
    pub habitat: Habitat,
    pub well: Option<Well>,
    pub sky: Sky,
    pub swarms: Vec<Blip>,
    /// Those in flight.
    pub sentries: Vec<Body>,
    pub tally: Tally,
    /// Empty after a defeat.
    pub victories: Vec<Victory>,
    pub fresh_victories: Vec<Victory>,
    pub lesson: Option<Task>,
    pub outcome: Option<Outcome>,
    pub tuning: Tuning,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
    /// A trial's, in hundredths of a second, for programs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<i32>,
    /// A trial's gates that are still to be passed, for programs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Gate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odyssey: Option<Odyssey>,
}

impl View {
    pub fn forecast(&self, steps: usize) -> Forecast {
        Forecast::new(&self.sky, &self.tuning, &self.habitat, self.clock, steps)
    }

    /// Time stands still at a victory, at a tale and at the end.
    pub fn is_halted(&self) -> bool {
        self.outcome.is_some() || !self.fresh_victories.is_empty() || self.has_a_tale()
    }

    pub fn is_classic(&self) -> bool {
        self.trial.is_none() && self.odyssey.is_none()
    }

    pub fn has_a_tale(&self) -> bool {
        self.odyssey.as_ref().is_some_and(|odyssey| !odyssey.waiting.is_empty())
    }

    pub fn multiplier(&self) -> i32 {
        let best = Victory::best_of(&self.victories).map_or(1, Victory::multiplier);
        if self.tally.score < 0 { 1 } else { best }
    }

    pub fn final_score(&self) -> i32 {
        self.tally.score * self.multiplier()
    }

    /// The swarm that a sentry launched now would fly at.
    pub fn target(&self) -> Option<&Blip> {
        let is_a_target = |blip: &&Blip| blip.stance == Stance::Hunting || blip.breed.is_none();
        let range = |index: usize| self.swarms.get(index).filter(is_a_target).map(|blip| blip.range);
        let in_reach = |index| range(index).filter(|&it| it <= self.tuning.launch_range);
        super::least(self.swarms.len(), &in_reach).map(|index| &self.swarms[index])
    }

    /// In percent.
    pub fn explored(&self) -> usize {
        100 * self.sky.visited() / self.sky.stars.len()
    }

    /// The gauge that a star is filling now.
    pub fn filling(&self) -> Option<Kind> {
        let ring = self.well.filter(|well| well.in_ring() && self.outcome.is_none())?;
        let kind = self.sky.stars[ring.star].kind;
        let is_poisoned = kind == Kind::Yellow && self.habitat.poison > 0;
        let is_stocked = |odyssey: &Odyssey| {
            odyssey.sites[ring.star].stock > 0.0 && !odyssey.is_dark(self.sky.stars[ring.star].at)
        };
        let has_some = self.trial.is_none() && self.odyssey.as_ref().is_none_or(is_stocked);
        let full = if self.odyssey.is_some() { 99.9 } else { 100.0 };
        (self.habitat.level(kind) < full && !is_poisoned && has_some).then_some(kind)
    }

    pub fn is_in_a_fight(&self) -> bool {
        self.hunters_within(FIGHT_RANGE) > 0
    }

    pub fn is_outnumbered(&self) -> bool {
        self.hunters_within(FIGHT_RANGE) > self.habitat.sentries as u32
    }

    /// The drones of every hunting swarm within a range.
    pub fn hunters_within(&self, range: f64) -> u32 {
        let near = self.swarms.iter().filter(|blip| blip.stance == Stance::Hunting && blip.range <= range);
        near.map(|blip| blip.drones + blip.attackers.len() as u32).sum()
    }
}

impl State {
    fn blip(&self, swarm: &Swarm) -> Option<Blip> {
        let here = self.habitat.body.at;
        let offset = self.sky.offset(here, swarm.centre.at);
        // The modes chart every swarm.
        let is_charted = self.trial.is_some() || self.odyssey.is_some();
        let seen = is_charted || radar_distance(offset) <= RADAR || !swarm.attackers.is_empty();
        seen.then(|| Blip {
            id: swarm.id,
            stance: match (swarm.hunting, swarm.contacted, swarm.hostile) {
                (true, ..) => Stance::Hunting,
                _ if swarm.is_friend => Stance::Friend,
                (_, _, true) if swarm.breed.is_some() && swarm.wait > 0 => Stance::Baffled,
                (_, false, _) => Stance::Unknown,
                (_, true, true) => Stance::Hostile,
                (_, true, false) => Stance::Neutral,
            },
            centre: swarm.centre,
            drones: swarm.drones,
            attackers: swarm.attackers.clone(),
            range: swarm.range(&self.sky, here),
            breed: swarm.breed,
            heed: swarm.heed,
        })
    }

    pub(super) fn view(&self, mut well_finder: WellFinder) -> View {
        let lost = matches!(self.outcome, Some(Outcome::Lost(_)));
        View {
            clock: self.clock,
            year: self.clock / STEPS_A_YEAR,
            energy: self.habitat.energy,
            biosphere: self.habitat.biosphere,
            habitat: self.habitat,
            well: well_finder.well(&self.sky, self.habitat.body.at),
            sky: self.sky.clone(),
            swarms: self.swarms.iter().filter_map(|swarm| self.blip(swarm)).collect(),
            sentries: self.sentries.iter().map(|sentry| sentry.body).collect(),
            tally: self.tally,
            victories: if lost { Vec::new() } else { self.victories.clone() },
            fresh_victories: self.fresh_victories.clone(),
            lesson: self.lesson.map(|lesson| lesson.task),
            outcome: self.outcome,
            tuning: self.tuning,
            trial: self.trial.clone(),
            par: self.trial.as_ref().map(|trial| trial.course.par().hundredths()),
            gates: self.trial.as_ref().map_or(Vec::new(), |trial| trial.gates_left().into()),
            odyssey: self.odyssey.clone(),
        }
    }
}
