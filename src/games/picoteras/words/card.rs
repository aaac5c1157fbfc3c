//! A tale as the page shows it: its choices, and exactly what each costs.

use serde::Serialize;
use ts_rs::TS;

use super::for_device;
use super::odyssey::{amount, described, module};
use crate::engine::words::{counted, listed};
use crate::games::picoteras::rules::View;
use crate::games::picoteras::rules::odyssey::{Effect, Lure, Odyssey, Store, TALES};

/// In years: the least that it takes to reach another star.
const TIME_TO_LEAVE: f64 = 15.0;

#[derive(Serialize, TS)]
pub struct Card {
    /// Where it is, or what it comes from.
    origin: String,
    title: &'static str,
    text: &'static str,
    choices: Vec<Offer>,
    /// What the habitat has now.
    stores: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Offer {
    label: &'static str,
    is_open: bool,
    /// Each with its tone: "gain", "cost", "lack" or "plain". `{action}` stands for that action's key.
    terms: Vec<(String, &'static str)>,
}

fn terms(view: &View, odyssey: &Odyssey, effect: Effect, touch: bool) -> Vec<(String, &'static str)> {
    let cost = if odyssey.can_meet(&view.habitat, effect) { "cost" } else { "lack" };
    // At the Loom, the voyage ends before the Shroud is judged again.
    let is_at_the_loom = |&tale: &u8| {
        odyssey.is_in_the_last_region() && matches!(TALES[usize::from(tale)].place, Some((_, Lure::Strait)))
    };
    let must_fly_on = !odyssey.waiting.last().is_some_and(is_at_the_loom);
    vec![match effect {
        Effect::Change(store, change @ 0..) => (format!("+{}", amount(change, store)), "gain"),
        Effect::Change(store, change) => (format!("−{}", amount(-change, store)), cost),
        Effect::Needs(store, least) => {
            (format!("needs {}", amount(least, store)), if cost == "lack" { cost } else { "gain" })
        }
        Effect::Years(years @ 0..)
            if must_fly_on && f64::from(years) + TIME_TO_LEAVE > odyssey.deadline(&view.sky) =>
        {
            (format!("takes {}, which you cannot spare", counted(years, "year")), "lack")
        }
        Effect::Years(years @ 0..) => (format!("takes {}", counted(years, "year")), "cost"),
        Effect::Years(years) => (format!("drives the Shroud back {}", counted(-years, "year")), "gain"),
        Effect::Echo(..) => ("this will be remembered".into(), "plain"),
        Effect::Ambush(breed) => (format!("{} attack", breed.id()), "cost"),
        Effect::End(fate) => (format!("+{} points", fate.points()), "plain"),
        Effect::Fit(new) if odyssey.has(new) => (format!("you have the {} already", module(new).0), "plain"),
        Effect::Fit(new) => {
            let old =
                odyssey.fitted(new.slot()).map(|old| (format!("replaces your {}", module(old).0), "cost"));
            return [(for_device(&described(new), touch), "gain")].into_iter().chain(old).collect();
        }
    }]
}

impl Card {
    pub fn of(view: &View, odyssey: &Odyssey, star_name: &str, touch: bool) -> Option<Self> {
        let tale = odyssey.tale()?;
        let origin = match (odyssey.echo_of(), tale.place) {
            (Some(year), _) => format!("Because of your choice in year {year}"),
            (_, Some((_, lure))) if lure != Lure::Strait => {
                format!("A {} at {star_name}, year {}", lure.id(), view.year)
            }
            _ => format!("{star_name}, year {}", view.year),
        };
        let offers = tale.choices.iter().map(|choice| Offer {
            label: choice.label,
            is_open: odyssey.can_afford(&view.habitat, choice),
            terms: choice.effects.iter().flat_map(|&effect| terms(view, odyssey, effect, touch)).collect(),
        });
        let gauges = Store::ALL[..3].iter().map(|&store| amount(odyssey.amount(&view.habitat, store), store));
        let years = format!("{} left.", counted(odyssey.years_left(&view.sky).max(0.0) as u32, "year"));
        let stores =
            gauges.chain([years, "For an ending:".into()]).chain(progress(view, odyssey).take(3)).collect();
        Some(Self { origin, title: tale.title, text: tale.text, choices: offers.collect(), stores })
    }
}

/// How far the habitat is from what each ending asks: lore, kinship and colonies first.
fn progress(view: &View, odyssey: &Odyssey) -> impl Iterator<Item = String> {
    let loom = TALES.iter().find(|tale| tale.place == Some((2, Lure::Strait)));
    loom.map_or(&[][..], |tale| &tale.choices).iter().filter_map(|choice| match choice.effects.first() {
        Some(&Effect::Needs(store, least)) => {
            Some(format!("{} of {}", odyssey.amount(&view.habitat, store), amount(least, store)))
        }
        _ => None,
    })
}

/// The endings' demands, and the modules.
pub fn holdings(view: &View, odyssey: &Odyssey, touch: bool) -> Vec<String> {
    let endings = format!("Each of these opens an ending at the Loom: {}.", listed(progress(view, odyssey)));
    let fitted = odyssey.modules.iter().map(|&it| for_device(&described(it), touch));
    [endings].into_iter().chain(fitted).collect()
}
