//! What is worked out once a turn, for the picture and the words to share.

use super::map::Spot;
use super::modes::View;
use super::modes::night::{Forecast, Night};
use super::rules::{Danger, Deed, Outcome, Voyage, lessons};

#[derive(Default)]
pub struct Analysis {
    /// Where you can sail, with the mana left there, or a dinghy's safe steps.
    pub reach: Vec<(Spot, i32)>,
    pub voyage: Option<Voyage>,
    /// In the dinghy's lesson: the way to the harbor, while there is one.
    pub crossing: Option<Vec<Deed>>,
    /// The legal deeds that are put forward with a pip or a tag. A lesson leaves out those that lead astray.
    pub offered: Vec<Deed>,
    pub dead_end: bool,
    /// At night, for each legal deed.
    pub forecasts: Vec<(Deed, Forecast)>,
    dangers: Vec<(Deed, Danger)>,
}

impl Analysis {
    pub fn new(view: &View) -> Self {
        if let Some(night) = &view.night {
            return Self::of_night(night, &view.legal);
        }
        let sailing = !view.underfoot().is_land() && view.outcome.is_none();
        let is_crossing = view.lesson == lessons::DINGHY && view.outcome.is_none();
        let crossing = is_crossing.then(|| view.way_to_a_lantern()).flatten();
        Self {
            offered: crossing.as_ref().map_or(&view.legal[..], |deeds| &deeds[..1]).to_vec(),
            crossing,
            reach: if sailing { view.reach() } else { Vec::new() },
            voyage: view.best_voyage(),
            dead_end: view.is_dead_end(),
            forecasts: Vec::new(),
            dangers: view.legal.iter().map(|&deed| (deed, view.danger(deed))).collect(),
        }
    }

    /// A deed is risky if it costs mana beyond its price. Dawn is no danger, since it is no slip of the hand.
    fn of_night(night: &Night, legal: &[Deed]) -> Self {
        let forecasts: Vec<_> = legal.iter().map(|&deed| (deed, night.forecast(deed))).collect();
        let danger = |deed: Deed, forecast: &Forecast| match forecast.outcome {
            Some(loss @ (Outcome::Caught | Outcome::Sunk | Outcome::Trapped)) => Danger::Fatal(loss),
            _ if forecast.toll > 0 || deed.power.is_none() && deed.cost > 0 => Danger::Risky,
            _ => Danger::Safe,
        };
        let dangers = forecasts.iter().map(|(deed, forecast)| (*deed, danger(*deed, forecast))).collect();
        Self { forecasts, dangers, ..Self::default() }
    }

    pub fn forecast(&self, deed: Deed) -> Option<&Forecast> {
        self.forecasts.iter().find(|(known, _)| *known == deed).map(|(_, forecast)| forecast)
    }

    pub fn danger(&self, deed: Deed) -> Danger {
        self.dangers.iter().find(|(known, _)| *known == deed).map_or(Danger::Safe, |(_, danger)| *danger)
    }
}
