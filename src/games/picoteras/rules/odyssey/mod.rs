//! The odyssey: three regions to be crossed ahead of the Shroud, with something at every star.

mod breed;
mod choosing;
mod fittings;
mod module;
mod region;
pub mod tale;
mod tale_file;
mod turn;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

pub use self::breed::{Breed, EARSHOT, GLARE, IN_STEP, NOTICE_RANGE, is_hidden};
pub use self::fittings::MIRROR_RANGE;
pub use self::module::{Module, Slot};
pub use self::region::{MIDDLE, REGIONS, Region, SHROUD_CENTRE, SPAN};
pub use self::tale::{Choice, Effect, Fate, Lure, Store, TALES, Tale};
use super::numbers::add_floats;
use super::{Body, Habitat, Sky, State, Tuning};
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};

/// What is at a star.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    /// `None` once it has been found.
    pub lure: Option<Lure>,
    /// What is left to harvest.
    pub stock: f64,
}

/// A choice that will return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Echo {
    pub tale: u8,
    /// Years.
    pub since: u32,
    pub due: u32,
}

/// A star's tale is drawn only as it is reached, so none of this is secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Odyssey {
    /// From 0.
    pub region: u8,
    /// The Shroud's radius.
    pub shroud: f64,
    /// One for each star. The strait's is the last.
    pub sites: Vec<Site>,
    pub bearings: u8,
    /// Lore, colonies and kinship.
    pub legacy: [u8; 3],
    pub modules: Vec<Module>,
    /// Tales, by their places in the file: those that wait for a choice, and those that have had one.
    pub waiting: Vec<u8>,
    pub told: Vec<u8>,
    pub echoes: Vec<Echo>,
    /// Points for years and energy saved.
    pub thrift: i32,
    pub is_driving: bool,
    pub decoy: Body,
    /// Steps until another decoy is ready.
    pub decoy_wait: u32,
    /// A bit for each star that the scoop has drawn on.
    pub scooped: u32,
    pub fate: Option<Fate>,
}

impl Odyssey {
    pub fn start(seed: u64) -> State {
        let habitat = Habitat { biosphere: 100.0, energy: 100.0, sentries: 8.0, ..Habitat::default() };
        let sky = Sky { side: 0.0, stars: Default::default(), features: Default::default() };
        let mut state =
            State { random: Random::new(seed), ..State::new(Tuning::with_swarm_cap(0), sky, habitat) };
        let mut odyssey = Self::default();
        let first = Region::first_star(&mut state.random);
        odyssey.enter_region(&mut state, first);
        State { odyssey: Some(odyssey), ..state }
    }

    fn enter_region(&mut self, state: &mut State, first: Vec2) {
        let layout = self.rules().lay_out(first, &mut state.random);
        self.shroud = layout.shroud;
        self.sites = layout.sites;
        self.bearings = 0;
        self.scooped = 0;
        self.decoy_wait = 0;
        state.sky = layout.sky;
        state.next_swarm_id = layout.swarms.len() as u32;
        state.swarms = layout.swarms;
        state.sentries.clear();
        state.habitat =
            Habitat { body: state.sky.first_orbit(), assist: false, thrust: Vec2::ZERO, ..state.habitat };
    }

    pub fn rules(&self) -> &'static Region {
        &REGIONS[usize::from(self.region)]
    }

    pub fn is_in_the_last_region(&self) -> bool {
        usize::from(self.region) + 1 == REGIONS.len()
    }

    pub fn bearings_owed(&self) -> u8 {
        self.rules().bearings.saturating_sub(self.bearings)
    }

    pub fn strait(&self) -> usize {
        self.sites.len() - 1
    }

    /// Until the Shroud reaches a place. They are fewer than none if it has.
    pub fn years_until_dark(&self, at: Vec2) -> f64 {
        ((at - SHROUD_CENTRE).hypot() - self.shroud) / self.rules().pace
    }

    pub fn is_dark(&self, at: Vec2) -> bool {
        self.years_until_dark(at) <= 0.0
    }

    /// Until the Shroud reaches the strait.
    pub fn years_left(&self, sky: &Sky) -> f64 {
        self.years_until_dark(sky.stars[self.strait()].at)
    }

    /// The years until there is no way on: the strait is dark, or too few stars are left to give its bearings.
    pub fn deadline(&self, sky: &Sky) -> f64 {
        let years = |star: usize| self.sites[star].lure.map(|_| self.years_until_dark(sky.stars[star].at));
        let needed = self.bearings_owed().into();
        let lasts =
            |&until: &f64| (0..self.strait()).filter(|&star| years(star) >= Some(until)).count() >= needed;
        let of_the_stars = (0..self.strait()).filter_map(years).filter(lasts).fold(0.0, f64::max);
        if needed == 0 { self.years_left(sky) } else { of_the_stars.min(self.years_left(sky)) }
    }

    /// What settling at a star would bring now.
    pub fn lure_at(&self, sky: &Sky, star: usize) -> Option<Lure> {
        let is_open = |&lure: &Lure| lure != Lure::Strait || self.bearings_owed() == 0;
        self.sites[star].lure.filter(is_open).filter(|_| !self.is_dark(sky.stars[star].at))
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.bytes([self.region, self.bearings, self.fate.map_or(0, |fate| 1 + fate as u8)])
            .bytes(self.legacy);
        sum.bytes(self.modules.iter().map(|&module| module as u8));
        sum.bytes(self.waiting.iter().copied()).int(self.decoy_wait).bytes(self.told.iter().copied());
        add_floats(sum, &[self.shroud]);
        add_floats(sum.int(self.scooped), &[self.decoy.at.x, self.decoy.at.y]);
        for site in &self.sites {
            add_floats(sum, &[site.stock]);
            sum.bytes(site.lure.map(|lure| lure as u8));
        }
        for echo in &self.echoes {
            sum.int(echo.tale).int(echo.due);
        }
    }

    pub(super) fn validate(&self, sky: &Sky) -> Result<(), Refusal> {
        ensure(usize::from(self.region) < REGIONS.len(), "region", "must be from 0 to 2")?;
        ensure((0.0..=400.0).contains(&self.shroud), "shroud", "must be from 0 to 400")?;
        let is_stocked = |site: &Site| (0.0..=100.0).contains(&site.stock);
        let fits = self.sites.len() == sky.stars.len() && self.sites.len() <= 32;
        ensure(
            fits && self.sites.iter().all(is_stocked),
            "sites",
            "must be one for each of at most 32 stars",
        )?;
        let is_counted = self.bearings <= 32 && (0..=9999).contains(&self.thrift) && self.decoy_wait <= 9999;
        ensure(is_counted && sky.holds(&self.decoy), "bearings", "it or another count is beyond any voyage")?;
        ensure(self.modules.len() <= 3, "modules", "there are three slots")?;
        let tales = self.waiting.iter().chain(&self.told).chain(self.echoes.iter().map(|echo| &echo.tale));
        let are_known = tales.clone().all(|&tale| usize::from(tale) < TALES.len());
        ensure(are_known && tales.count() <= 2 * TALES.len(), "told", "must be tales that there are")
    }
}
