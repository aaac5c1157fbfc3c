use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::{Refusal, ensure};

pub const STEPS_A_YEAR: u32 = 60;
pub const DT: f64 = 1.0 / STEPS_A_YEAR as f64;
/// A star pulls only nearer than this. Stars are twice as far apart, so wells never overlap.
pub const WELL: f64 = 5.0;
/// A star is visited and harvested within this.
pub const RING: f64 = 2.0;
/// The orbit that a voyage begins on, and that the assist settles on.
pub const PARKING: f64 = 1.5;
/// Swarms are seen this far along each axis.
pub const RADAR: f64 = 20.0;
pub const MAX_SENTRIES: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Classic,
    Trial,
    Odyssey,
}

/// Each mode has only some of them.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    pub mode: ModeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
    /// First flight, which has a universe of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<bool>,
    /// 0 picks one from the bank by the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<u8>,
}

/// Rates are for a year, and waits in steps. Each star carries its own figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub thrust: f64,
    pub thrust_cost: f64,
    pub top_speed: f64,
    pub decay: f64,
    pub roam_speed: f64,
    pub hunt_speed: f64,
    pub attack_speed: f64,
    pub sentry_speed: f64,
    pub contact_range: f64,
    pub hunt_range: f64,
    pub standoff: f64,
    pub launch_range: f64,
    pub swarm_cap: u32,
    pub full_swarm: u32,
    pub rest: u32,
    pub growth_wait: u32,
    pub attack_wait: u32,
    pub launch_wait: u32,
    pub poison: u32,
}

impl Tuning {
    pub const fn with_swarm_cap(swarm_cap: u32) -> Self {
        Self {
            thrust: 1.0,
            thrust_cost: 2.0,
            top_speed: 5.0,
            decay: 0.25,
            roam_speed: 0.5,
            hunt_speed: 1.2,
            attack_speed: 2.0,
            sentry_speed: 4.0,
            contact_range: 7.0,
            hunt_range: 5.0,
            standoff: 4.0,
            launch_range: 8.0,
            swarm_cap,
            full_swarm: 24,
            rest: 720,
            growth_wait: 240,
            attack_wait: 120,
            launch_wait: 60,
            poison: 300,
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let rates = [
            self.thrust,
            self.thrust_cost,
            self.top_speed,
            self.decay,
            self.roam_speed,
            self.hunt_speed,
            self.attack_speed,
            self.sentry_speed,
            self.contact_range,
            self.hunt_range,
            self.standoff,
            self.launch_range,
        ];
        let waits = [self.rest, self.growth_wait, self.attack_wait, self.launch_wait, self.poison];
        let sensible = rates.iter().all(|rate| (0.01..=20.0).contains(rate));
        ensure(sensible, "tuning", "rates and ranges must be from 0.01 to 20")?;
        ensure(waits.iter().all(|wait| (1..=9999).contains(wait)), "tuning", "waits must be 1 to 9,999")?;
        ensure(self.swarm_cap <= 64, "tuning.swarm_cap", "must be at most 64")?;
        ensure((2..=64).contains(&self.full_swarm), "tuning.full_swarm", "must be from 2 to 64")
    }
}
