//! An odyssey's strategy: which star to make for, and what to choose there.

use kurbo::Vec2;

use super::helm::{self, CRUISE};
use crate::games::picoteras::rules::odyssey::{Breed, Choice, Effect, Lure, Module, Odyssey, Store};
use crate::games::picoteras::rules::{Blip, Kind, Stance, View, least};

// Worths are in points, and waits in years.
const A_STOP: f64 = 60.0;
const A_SQUARE: f64 = 2.5;
/// For each square by which a star is nearer the strait.
const HEADWAY: f64 = 0.8;
const PRESENT_GOAL: f64 = 20.0;
const A_DETOUR: f64 = 20.0;
const A_GUARDING_DRONE: f64 = 2.0;
/// Leaving one orbit and settling into the next, beside the flight between.
const OVERHEAD: f64 = 14.0;
const MARGIN: f64 = 25.0;
/// A gauge is worth more for each point by which it is under this.
const COMFORT: f64 = 55.0;
/// For the square of that shortfall.
const DISCOMFORT: f64 = 0.09;
const FEW_SENTRIES: f64 = 12.0;
const A_NEEDED_SENTRY: f64 = 5.0;
const A_SPARE_SENTRY: f64 = 2.0;
const A_POINT_OF_ITS_CALLING: f64 = 45.0;
const A_POINT_OF_ANOTHER_LEGACY: f64 = 25.0;
const A_YEAR: f64 = 1.5;
const A_YEAR_WITH_STOPS_OWED: f64 = 2.2;
const A_YEAR_LATE: f64 = 5.0;
const AN_ECHO: f64 = 20.0;
const AN_AMBUSH: f64 = -50.0;
const A_WANTED_LURE: f64 = 25.0;
const ENERGY_FOR_A_FLIGHT: f64 = 10.0;
const LEGACIES: [(Store, Lure); 3] =
    [(Store::Lore, Lure::Ruin), (Store::Colonies, Lure::World), (Store::Kinship, Lure::Signal)];

/// The legacy that it has most of, and so builds its ending on.
fn calling(view: &View, odyssey: &Odyssey) -> (Store, Lure) {
    let lack = |index: usize| Some(-f64::from(odyssey.amount(&view.habitat, LEGACIES[index].0)));
    LEGACIES[least(LEGACIES.len(), &lack).unwrap_or(0)]
}

fn worth_of_change(view: &View, odyssey: &Odyssey, store: Store, change: f64) -> f64 {
    let now = f64::from(odyssey.amount(&view.habitat, store));
    let comfort = |level: f64| {
        let lack = (COMFORT - level).max(0.0);
        level.min(100.0) - lack * lack * DISCOMFORT
    };
    match store {
        Store::Life | Store::Energy => comfort(now + change) - comfort(now),
        Store::Sentries => change * if now < FEW_SENTRIES { A_NEEDED_SENTRY } else { A_SPARE_SENTRY },
        _ if calling(view, odyssey).0 == store => change * A_POINT_OF_ITS_CALLING,
        _ => change * A_POINT_OF_ANOTHER_LEGACY,
    }
}

const fn worth_of_module(module: Module) -> f64 {
    match module {
        Module::Vault | Module::Mirror => 75.0,
        Module::Tether | Module::Slings => 35.0,
        _ => 60.0,
    }
}

fn worth_of_choice(view: &View, odyssey: &Odyssey, choice: &Choice) -> f64 {
    let worth = |&effect: &Effect| match effect {
        Effect::Change(store, change) => worth_of_change(view, odyssey, store, change.into()),
        Effect::Needs(..) => 0.0,
        Effect::Years(years) => {
            -f64::from(years) * if odyssey.bearings_owed() > 0 { A_YEAR_WITH_STOPS_OWED } else { A_YEAR }
        }
        Effect::Fit(module) => {
            worth_of_module(module) - odyssey.fitted(module.slot()).map_or(0.0, worth_of_module)
        }
        Effect::Echo(..) => AN_ECHO,
        Effect::Ambush(_) => AN_AMBUSH,
        Effect::End(fate) => fate.points().into(),
    };
    choice.effects.iter().map(worth).sum()
}

/// The index of the best that can be afforded.
pub fn choose(view: &View, odyssey: &Odyssey, choices: &[Choice]) -> usize {
    let cost = |index: usize| {
        let choice = &choices[index];
        odyssey.can_afford(&view.habitat, choice).then(|| -worth_of_choice(view, odyssey, choice))
    };
    least(choices.len(), &cost).unwrap_or(0)
}

fn gap_from_way(from: Vec2, to: Vec2, at: Vec2) -> f64 {
    let way = to - from;
    let share = ((at - from).dot(way) / way.hypot2().max(0.01)).clamp(0.0, 1.0);
    (from + way * share - at).hypot()
}

/// `None` if it holds nothing, or there is no time for it.
fn worth_of_star(view: &View, odyssey: &Odyssey, index: usize) -> Option<f64> {
    let sky = &view.sky;
    let lure = odyssey.lure_at(sky, index)?;
    let here = view.habitat.body.at;
    let star = sky.stars[index];
    let strait = sky.stars[odyssey.strait()].at;
    let distance = (star.at - here).hypot();
    let onward = (strait - star.at).hypot();
    let arrival = distance / CRUISE + OVERHEAD / 2.0;
    let stops_owed = f64::from(odyssey.bearings_owed().saturating_sub(1));
    let lateness =
        arrival + onward / CRUISE + OVERHEAD * (1.0 + stops_owed) + MARGIN - odyssey.years_left(sky);
    if odyssey.years_until_dark(star.at) < arrival + 2.0 || (lateness > 0.0 && odyssey.bearings_owed() == 0) {
        return None;
    }
    let store = Store::filled_by(star.kind);
    let mut worth = A_STOP + worth_of_change(view, odyssey, store, odyssey.sites[index].stock);
    worth +=
        HEADWAY * ((strait - here).hypot() - onward) - A_SQUARE * distance - A_YEAR_LATE * lateness.max(0.0);
    // The flight itself takes energy, which matters most when there is little.
    if star.kind != Kind::Blue {
        worth += worth_of_change(view, odyssey, Store::Energy, -ENERGY_FOR_A_FLIGHT);
    }
    if lure == calling(view, odyssey).1 || (lure == Lure::Wreck && odyssey.modules.len() < 3) {
        worth += A_WANTED_LURE;
    }
    for feature in sky.features.iter() {
        if gap_from_way(here, star.at, feature.rail.centre) < helm::berth(feature) {
            worth -= A_DETOUR;
        }
    }
    for blip in view.swarms.iter().filter(|blip| blip.stance == Stance::Hostile) {
        if gap_from_way(here, star.at, blip.centre.at) < odyssey.notice_range() + 1.0 {
            worth -= A_GUARDING_DRONE * f64::from(blip.drones.min(16));
        }
    }
    Some(worth)
}

pub fn hunters(view: &View, breed: Breed) -> Option<&Blip> {
    view.swarms
        .iter()
        .find(|blip| blip.stance == Stance::Hunting && blip.breed == Some(breed) && blip.drones > 0)
}

/// The star to make for, given the present one.
pub fn goal(view: &View, odyssey: &Odyssey, present: usize) -> usize {
    let is_hounded = hunters(view, Breed::Hounds).is_some() && !odyssey.has(Module::Mirror);
    if let Some(well) = view.well.filter(|well| well.in_ring() && well.star == present) {
        let has_time = odyssey.years_until_dark(view.habitat.body.at) > 3.0;
        let is_hiding = hunters(view, Breed::Watchers).is_some();
        if has_time && !is_hounded && (view.filling().is_some() || is_hiding) {
            return well.star;
        }
    }
    let cost = |index: usize| {
        let worth = worth_of_star(view, odyssey, index)? + if index == present { PRESENT_GOAL } else { 0.0 };
        (worth > 0.0 || odyssey.bearings_owed() > 0).then_some(-worth)
    };
    least(odyssey.strait(), &cost).unwrap_or(odyssey.strait())
}
