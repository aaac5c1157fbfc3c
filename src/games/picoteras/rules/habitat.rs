//! The ring that the player flies, and its gauges.

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::numbers::pair;
use super::{Body, Kind, MAX_SENTRIES, Sky};
use crate::engine::{Refusal, ensure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habitat {
    pub body: Body,
    pub biosphere: f64,
    pub energy: f64,
    /// Counting those in flight. The fraction is a part-built one.
    pub sentries: f64,
    /// Steps until the biosphere can be harvested again.
    pub poison: u32,
    /// Steps until the next sentry may launch.
    pub reload: u32,
    pub assist: bool,
    pub alert: bool,
    /// What fired in the last step.
    #[serde(with = "pair")]
    pub thrust: Vec2,
}

impl Habitat {
    /// The gauge that a kind of star fills, in percent.
    pub fn level(&self, kind: Kind) -> f64 {
        match kind {
            Kind::Red => self.sentries.floor() * 100.0 / f64::from(MAX_SENTRIES),
            Kind::Yellow => self.biosphere,
            Kind::Blue => self.energy,
        }
    }

    /// The gauge that a kind of star fills, and the most that it holds.
    pub(super) fn gauge(&mut self, kind: Kind) -> (&mut f64, f64) {
        match kind {
            Kind::Red => (&mut self.sentries, MAX_SENTRIES.into()),
            Kind::Yellow => (&mut self.biosphere, 100.0),
            Kind::Blue => (&mut self.energy, 100.0),
        }
    }

    pub(super) fn validate(&self, sky: &Sky) -> Result<(), Refusal> {
        ensure(sky.holds(&self.body), "body", "must be in the universe, at a possible speed")?;
        ensure((0.0..=100.0).contains(&self.biosphere), "biosphere", "must be from 0 to 100")?;
        ensure((0.0..=100.0).contains(&self.energy), "energy", "must be from 0 to 100")?;
        ensure((0.0..=f64::from(MAX_SENTRIES)).contains(&self.sentries), "sentries", "must be from 0 to 32")?;
        ensure(self.thrust.hypot() < 2.0, "thrust", "must be from -1 to 1")
    }
}
