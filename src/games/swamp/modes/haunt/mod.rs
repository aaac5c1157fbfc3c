//! The Haunt: five nights, with a relic picked after each. Its only dice lay out the maps, bring in
//! newcomers and choose the relics on offer.

mod maps;
mod script;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::maps::Waters;
pub use self::script::{NIGHTS, PARS, PERFORMERS_NIGHT, RANKS, Script, Twist};
use super::night::{Aim, Night, Relic};
use crate::engine::checksum::Checksum;
use crate::engine::grid::Direction;
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::{Event, Human, Illegal, Input, Kind, MAX_HUMANS, Outcome};

pub const OFFER: usize = 3;
/// A newcomer arrives at least this many rows and columns from you, and no more often than this.
const ARRIVAL_CLEARANCE: i32 = 4;
const ARRIVAL_TURNS: i32 = 2;
const GAIN: [i32; 4] = [40, 50, 60, 70];
const THIN_GAIN: [i32; 4] = [30, 40, 50, 60];
const MAX_COUNT: i32 = 100_000;

/// What lasts from night to night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub rank: u8,
    /// From 1.
    pub night: u8,
    /// Decides the order of the nights.
    pub plan: u32,
    pub offer: Vec<Relic>,
    /// Over the nights before this one.
    pub turns: i32,
    pub sightings: i32,
    pub unseen_nights: i32,
    /// Over the whole run.
    pub steps: i32,
    pub powers: i32,
}

#[derive(Clone, Debug)]
pub struct Haunt {
    pub night: Night,
    pub run: Run,
    pub random: Random,
}

impl Run {
    pub fn script(&self) -> Script {
        Script::of(self.plan, self.rank, self.night)
    }

    pub fn par(&self) -> i32 {
        PARS[usize::from(self.rank) - 1]
    }

    pub fn next_script(&self) -> Option<Script> {
        (self.night < NIGHTS).then(|| Script::of(self.plan, self.rank, self.night + 1))
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.bytes([self.rank, self.night]).int(self.plan).bytes(self.offer.iter().map(|&relic| relic as u8));
        for count in [self.turns, self.sightings, self.unseen_nights, self.steps, self.powers] {
            sum.int(count);
        }
    }

    pub fn validate(&self, night: &Night) -> Result<(), Refusal> {
        ensure((1..=RANKS).contains(&self.rank), "rank", "must be from 1 to 8")?;
        ensure((1..=NIGHTS).contains(&self.night), "night", "must be from 1 to 5")?;
        let counts = [self.turns, self.sightings, self.unseen_nights, self.steps, self.powers];
        let are_modest = counts.iter().all(|count| (0..=MAX_COUNT).contains(count));
        ensure(are_modest, "counts", "are too large")?;
        let is_earned = night.tonight.relics.len() < usize::from(self.night)
            && (night.outcome != Some(Outcome::Won) || self.night == NIGHTS);
        ensure(is_earned, "night", "is too early for these relics, or for a win")?;
        let is_between_nights = night.outcome == Some(Outcome::Cleared);
        let is_sound = if is_between_nights {
            self.night < NIGHTS && (1..=OFFER).contains(&self.offer.len())
        } else {
            self.offer.is_empty()
        };
        ensure(is_sound, "offer", "is up to three relics between nights, and otherwise empty")
    }
}

impl Haunt {
    pub fn new(rank: u8, seed: u64) -> Self {
        let plan = Random::new(seed).below(u32::MAX);
        let run = Run {
            rank,
            night: 1,
            plan,
            offer: Vec::new(),
            turns: 0,
            sightings: 0,
            unseen_nights: 0,
            steps: 0,
            powers: 0,
        };
        Self::at_dusk(run, &[])
    }

    /// Each night has dice of its own, so a seed's maps are the same however it is played.
    pub fn at_dusk(run: Run, relics: &[Relic]) -> Self {
        let mut random = Random::new(u64::from(run.plan) << 8 | u64::from(run.night));
        let script = run.script();
        let chart = script.waters.chart(if script.aim == Aim::Lanterns { 4 } else { 3 }, &mut random);
        // At a crossing, since in a dead end someone could corner you before you had a choice.
        let crossings = chart.firm.mainland.iter().copied();
        let crossings: Vec<Spot> =
            crossings.filter(|&it| chart.firm.count_beside(it, Terrain::is_land) > 2).collect();
        let you = *random.pick(&crossings).unwrap_or(&chart.firm.mainland[0]);
        let mut night = Night::new(chart, you, script.aim, script.dawn, relics);
        night.tonight.needed = script.needed;
        night.tonight.drain = if Twist::HardStares.is_at(run.rank) { night.most_mana() } else { 1 };
        let tuning = Rc::make_mut(&mut night.world.tuning);
        tuning.gain = if Twist::ThinMana.is_at(run.rank) { THIN_GAIN } else { GAIN }.into();
        tuning.sight.iter_mut().for_each(|sight| *sight += i32::from(Twist::SharpEyes.is_at(run.rank)));

        let mut haunt = Self { night, run, random };
        if let Some(kind) = script.adversary {
            haunt.bring_in(kind, true);
        }
        script.cast.iter().for_each(|&kind| haunt.bring_in(kind, false));
        haunt.night.set_errand();
        haunt
    }

    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) -> Result<(), Illegal> {
        if !self.run.offer.is_empty() {
            let Input::Pick(index) = input else { return Err(Illegal::MustPick) };
            self.take(*self.run.offer.get(usize::from(index)).ok_or(Illegal::NotOnOffer)?);
            events.push(Event::Dusk);
            return Ok(());
        }
        let deed = self.night.deed(input)?;
        let turn = self.night.turn;
        self.night.play(deed, events);
        self.run.powers += i32::from(deed.power.is_some());
        self.run.steps += i32::from(deed.power.is_none());
        match self.night.outcome {
            Some(Outcome::Won) if self.run.night < NIGHTS => self.make_offer(),
            None if self.night.turn > turn && turn % ARRIVAL_TURNS == 0 => self.replace_someone(events),
            _ => {}
        }
        Ok(())
    }

    fn make_offer(&mut self) {
        let mut random = Random::new(u64::from(self.run.plan) << 8 | u64::from(NIGHTS + self.run.night));
        let mut relics: Vec<Relic> = Relic::all().filter(|&relic| !self.night.has(relic)).collect();
        self.run.offer = (0..OFFER).filter_map(|_| random.take(&mut relics)).collect();
        self.night.world.outcome = Some(Outcome::Cleared);
    }

    fn take(&mut self, relic: Relic) {
        let Self { night, run, .. } = &*self;
        let sightings = night.tonight.sightings;
        let run = Run {
            night: run.night + 1,
            offer: Vec::new(),
            turns: run.turns + night.turn,
            sightings: run.sightings + sightings,
            unseen_nights: run.unseen_nights + i32::from(sightings == 0),
            ..*run
        };
        let spooked = night.spooked;
        *self = Self::at_dusk(run, &[&night.tonight.relics[..], &[relic]].concat());
        self.night.world.spooked = spooked;
    }

    fn replace_someone(&mut self, events: &mut Vec<Event>) {
        let script = self.run.script();
        let mut missing = [&script.cast, script.reinforcements(self.night.progress().0)].concat();
        let is_extra = |human: &&Human| human.marked && self.night.tonight.aim == Aim::Duel;
        for human in self.night.humans.iter().filter(|human| !is_extra(human)) {
            if let Some(part) = missing.iter().position(|&kind| kind == human.kind) {
                missing.remove(part);
            }
        }
        let count = self.night.humans.len();
        if let Some(&kind) = self.random.pick(&missing).filter(|_| count < MAX_HUMANS) {
            self.bring_in(kind, false);
        }
        events.extend(self.night.humans.get(count).map(|human| Event::Spawned(human.at)));
        self.night.set_errand();
    }

    fn bring_in(&mut self, kind: Kind, marked: bool) {
        let night = &mut self.night;
        let mut spots = night.tonight.chart.firm.mainland.clone();
        spots.retain(|&spot| {
            // A Photographer never leaves his cell, so it must not be one that you need.
            let is_needed = night.board.docks.contains(&spot) || night.tonight.ghost == Some(spot);
            spot.steps_to(night.you) >= ARRIVAL_CLEARANCE && night.is_free(spot) && !is_needed
        });
        let Some(&at) = self.random.pick(&spots) else { return };
        let facing = self.random.pick(&Direction::ALL).copied();
        night.world.humans.push(Human { facing, marked, ..Human::new(kind, at) });
        night.choose_step(night.humans.len() - 1);
    }
}
