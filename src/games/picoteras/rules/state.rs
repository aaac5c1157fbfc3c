//! The whole state of a voyage: what is saved, hashed and checked.

use serde::{Deserialize, Serialize};

use super::numbers::add_floats;
use super::odyssey::Odyssey;
use super::trial::Trial;
use super::{Body, Habitat, Lesson, Outcome, Sky, Swarm, Tuning, Victory};
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};

/// Far beyond any voyage, and far short of overflow.
const MAX_COUNT: u32 = 2_000_000_000;

/// A sentry in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentry {
    pub body: Body,
    /// The id of the swarm that it is after.
    pub swarm: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: i32,
    /// Drones that sentries have destroyed, of either nature.
    pub kills: u32,
    pub hits: u32,
    /// Swarms that are gone, by any cause.
    pub hostiles_gone: u32,
    pub neutrals_gone: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tuning: Tuning,
    pub sky: Sky,
    pub random: Random,
    /// Steps flown.
    pub clock: u32,
    pub habitat: Habitat,
    pub swarms: Vec<Swarm>,
    pub next_swarm_id: u32,
    pub sentries: Vec<Sentry>,
    pub tally: Tally,
    /// Every one earned. A defeat cancels them, but they stay listed here.
    pub victories: Vec<Victory>,
    /// Those just earned. Time stands still until they are answered.
    pub fresh_victories: Vec<Victory>,
    pub lesson: Option<Lesson>,
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odyssey: Option<Odyssey>,
}

fn add_counts(sum: &mut Checksum, counts: &[u32]) {
    for &count in counts {
        sum.int(count);
    }
}

fn add_body(sum: &mut Checksum, body: &Body) {
    add_floats(sum, &[body.at.x, body.at.y, body.velocity.x, body.velocity.y]);
}

impl State {
    /// At year 0, with no swarm.
    pub(super) fn new(tuning: Tuning, sky: Sky, habitat: Habitat) -> Self {
        Self {
            tuning,
            sky,
            random: Random::new(0),
            clock: 0,
            habitat,
            swarms: Vec::new(),
            next_swarm_id: 0,
            sentries: Vec::new(),
            tally: Tally::default(),
            victories: Vec::new(),
            fresh_victories: Vec::new(),
            lesson: None,
            outcome: None,
            trial: None,
            odyssey: None,
        }
    }

    pub fn hash(&self) -> u64 {
        let sum = &mut Checksum::default();
        let habitat = &self.habitat;
        let tally = &self.tally;
        self.random.add_to(sum);
        for star in self.sky.stars.iter() {
            add_floats(sum, &[star.at.x, star.at.y]);
            sum.bytes([star.kind as u8, star.visited.into()]);
        }
        add_body(sum, &habitat.body);
        add_floats(sum, &[self.sky.side, habitat.biosphere, habitat.energy, habitat.sentries]);
        add_counts(sum, &[self.clock, habitat.poison, habitat.reload, habitat.assist.into()]);
        for swarm in &self.swarms {
            add_body(sum, &swarm.centre);
            swarm.attackers.iter().for_each(|attacker| add_body(sum, attacker));
            add_counts(sum, &[swarm.id, swarm.drones, swarm.losses, swarm.star, swarm.wait]);
            add_counts(sum, &[swarm.hostile.into(), swarm.contacted.into(), swarm.hunting.into()]);
            if let Some(breed) = swarm.breed {
                add_counts(
                    sum,
                    &[breed as u32, swarm.heed, swarm.is_friend.into(), swarm.is_outwitted.into()],
                );
            }
        }
        for sentry in &self.sentries {
            add_body(sum.int(sentry.swarm), &sentry.body);
        }
        sum.int(tally.score);
        add_counts(sum, &[tally.kills, tally.hits, tally.hostiles_gone, tally.neutrals_gone]);
        for &victory in self.victories.iter().chain(&self.fresh_victories) {
            sum.int(victory as u32);
        }
        let task = self.lesson.map_or(0, |lesson| 1 + lesson.task as u32);
        let outcome = match self.outcome {
            None => 0,
            Some(Outcome::Won) => 1,
            Some(Outcome::Graduated) => 2,
            Some(Outcome::Lost(defeat)) => 3 + defeat as u32,
        };
        add_counts(sum, &[task, outcome]);
        if let Some(trial) = &self.trial {
            add_counts(sum, &[trial.tries, trial.run.passed as u32]);
        }
        if let Some(odyssey) = &self.odyssey {
            odyssey.add_to(sum);
        }
        sum.finish()
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let Self { sky, tally, .. } = self;
        self.tuning.validate()?;
        sky.validate()?;
        self.habitat.validate(sky).map_err(|refusal| refusal.within("habitat"))?;
        if let Some(lesson) = &self.lesson {
            lesson.safe_orbit.validate(sky).map_err(|refusal| refusal.within("lesson.safe_orbit"))?;
        }
        if let Some(odyssey) = &self.odyssey {
            odyssey.validate(sky).map_err(|refusal| refusal.within("odyssey"))?;
            let is_alone =
                self.lesson.is_none() && self.victories.is_empty() && self.fresh_victories.is_empty();
            ensure(is_alone, "odyssey", "has no lesson and none of Classic's victories")?;
        }
        ensure(self.clock.max(self.next_swarm_id) <= MAX_COUNT, "clock", "is beyond any voyage")?;
        let counts =
            [tally.score.unsigned_abs(), tally.kills, tally.hits, tally.hostiles_gone, tally.neutrals_gone];
        ensure(counts.iter().all(|&count| count <= MAX_COUNT / 10), "tally", "is beyond any voyage")?;
        ensure(self.swarms.len() <= 64, "swarms", "there can be at most 64")?;
        for swarm in &self.swarms {
            swarm.validate(sky).map_err(|refusal| refusal.within("swarms"))?;
        }
        let flying = self.sentries.iter().all(|sentry| sky.holds(&sentry.body));
        ensure(flying, "sentries", "must be in the universe")?;
        ensure(self.sentries.len() as f64 <= self.habitat.sentries, "sentries", "more fly than are built")?;
        ensure(self.victories.len().max(self.fresh_victories.len()) <= 8, "victories", "there are only 8")
    }
}
