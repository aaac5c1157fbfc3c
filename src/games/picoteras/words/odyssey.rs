//! The names of an odyssey's things, and what its panel and its labels say.

use super::lesson::ASSIST_AT_WORK;
use crate::engine::panel::Note;
use crate::engine::words::{capitalized, counted};
use crate::games::picoteras::rules::odyssey::{Breed, Effect, Lure, Module, Odyssey, Store, TALES};
use crate::games::picoteras::rules::{
    Blip, Event, FeatureKind, Forecast, Kind, LOW_LEVEL, Stance, Star, View,
};

pub const REGION_NAMES: [&str; 3] = ["the Near Fields", "the Veil", "the Black Stars"];
/// In years. The Shroud is warned of from this near.
pub const SHROUD_WARNING: f64 = 12.0;
/// In years. The loss of the stars that a strait needs is warned of from this near.
const WANING: f64 = 45.0;
/// In squares, beyond its reach. Something new is explained from this near.
const IN_SIGHT: f64 = 3.0;

/// Its name, and what it does.
pub const fn module(module: Module) -> (&'static str, &'static str) {
    match module {
        Module::Sail => ("light sail", "Hold {drive} in a well, and starlight pushes you outward for free."),
        Module::Tether => {
            ("tether", "Hold {drive} in a well to swing round the star at any speed, for free.")
        }
        Module::Drogue => ("drogue", "Hold {drive} in a well to brake for free."),
        Module::Torch => (
            "torch",
            "Your thrusters push nearly twice as hard, and go half as far again on the same energy.",
        ),
        Module::Decoy => (
            "decoy",
            "{alert} also drops a beacon that hunters chase for 10 years. Drop it in a ring to burn hounds. Another takes 25 years.",
        ),
        Module::Slings => {
            ("slings", "Above a speed of 1.5, each sentry that you launch takes two more drones.")
        }
        Module::Mirror => ("burning glass", "Inside a star’s ring, it burns two hunting drones a year."),
        Module::Cloak => ("cloak", "Swarms stop prowling after you, and notice you only from very near."),
        Module::Choir => ("choir", "Any swarm will talk. Coast near it for a few years, and hold your fire."),
        Module::Scoop => ("scoop", "A pass within 1.2 of any lit star gives 14 energy, once for each star."),
        Module::SeedShip => {
            ("seed ship", "Each find at a yellow sun founds a colony, for 10 life, while you have 50.")
        }
        Module::Vault => ("cold vault", "Life decays at a third of the rate, so that you can fly slowly."),
        Module::Foundry => ("foundry", "It builds a sentry every 20 years, wherever you are."),
        Module::Shell => ("shell", "Hits, beams and the Shroud do a third of the harm."),
    }
}

pub fn described(fitting: Module) -> String {
    let (name, about) = module(fitting);
    format!("{}: {about}", capitalized(name))
}

pub fn amount(count: i32, store: Store) -> String {
    match (count, store) {
        (1, Store::Sentries) => "1 sentry".into(),
        (1, Store::Colonies) => "1 colony".into(),
        _ => format!("{count} {}", store.id()),
    }
}

fn lure_name(odyssey: &Odyssey, lure: Lure) -> &'static str {
    if lure == Lure::Strait && odyssey.is_in_the_last_region() { "Loom" } else { lure.id() }
}

pub fn star_label(
    odyssey: &Odyssey,
    index: usize,
    star: &Star,
    name: Option<String>,
    is_brief: bool,
) -> String {
    let site = odyssey.sites[index];
    let what = match (site.lure, name) {
        _ if odyssey.is_dark(star.at) => return String::new(),
        (Some(lure), _) => capitalized(lure_name(odyssey, lure)),
        (None, name) => name.unwrap_or_default(),
    };
    match site.stock.round() as u32 {
        stock if stock == 0 || is_brief => what,
        stock => format!("{what} · {}", amount(stock as i32, Store::filled_by(star.kind))),
    }
}

pub fn heading(view: &View, odyssey: &Odyssey, habitat_name: &str) -> String {
    format!("{habitat_name} in {}, year {}", REGION_NAMES[usize::from(odyssey.region)], view.year)
}

pub fn aim(view: &View, odyssey: &Odyssey) -> String {
    let years = counted(odyssey.years_left(&view.sky).max(0.0) as u32, "year");
    match odyssey.bearings_owed() {
        0 => format!("Settle at the {} within {years}", lure_name(odyssey, Lure::Strait)),
        stars => format!("Settle at {} · {years} left", counted(stars, "more star")),
    }
}

const PUT_OUT: &str = "The Shroud has put that star out.";

pub fn chart_prompt(view: &View, odyssey: &Odyssey, marked: Option<usize>, touch: bool) -> String {
    let Some(index) = marked else {
        let setting = [
            "The Shroud has taken your sun, and is coming on. Orbit six other stars to learn the way to the strait.",
            "This is the Veil, a country of dust and pulsars. Swarms prowl here.",
            "These are the Black Stars, where the swarms are fiercest. The Loom is at the far end.",
        ];
        let picking = if touch {
            "Tap a star to mark it."
        } else {
            "Mark a star by a click, or with {up} {left} {down} {right}."
        };
        return format!("{} {picking}", setting[usize::from(odyssey.region)]);
    };
    let (star, site) = (view.sky.stars[index], odyssey.sites[index]);
    let years = odyssey.years_until_dark(star.at);
    let holds = match site.lure {
        _ if years <= 0.0 => return PUT_OUT.into(),
        None => "Nothing more is to be found here.",
        Some(Lure::Wreck) => "A wreck: most hold a module.",
        Some(Lure::Ruin) => "A ruin: most hold lore.",
        Some(Lure::World) => "A world: most offer life, or room for a colony.",
        Some(Lure::Signal) => "A signal from the machines: most offer kinship.",
        Some(Lure::Strait) => "The way on. It opens once you have your bearings.",
    };
    let stock = if site.stock >= 0.5 {
        format!(" It has {}.", amount(site.stock.round() as i32, Store::filled_by(star.kind)))
    } else {
        String::new()
    };
    format!("{holds}{stock} It goes dark in {}.", counted(years as u32, "year"))
}

pub fn prompt(view: &View, odyssey: &Odyssey, forecast: &Forecast) -> &'static str {
    let lure = view.well.and_then(|well| odyssey.sites[well.star].lure);
    let is_dark = view.well.is_some_and(|well| odyssey.is_dark(view.sky.stars[well.star].at));
    match lure {
        _ if view.has_a_tale() => "Time stands still until you decide. Press {alert} to see the choices.",
        _ if is_dark => PUT_OUT,
        _ if view.habitat.assist => ASSIST_AT_WORK,
        Some(Lure::Strait) if odyssey.bearings_owed() > 0 => {
            "The way on is shut until you have settled at more stars."
        }
        Some(Lure::Strait) if odyssey.is_in_the_last_region() => {
            "To settle here ends the voyage. {chronicle} shows which endings are open to you."
        }
        Some(Lure::Strait) => {
            "To settle here is to leave this region for good. Press {assist} when you are ready."
        }
        _ if forecast.harvests && view.filling().is_some() => {
            "You are refilling. Press {fast} to speed up time."
        }
        None if forecast.harvests => {
            "To leave, wait until you are moving toward your next star, and thrust that way."
        }
        Some(_) => "Press {assist} to settle into orbit, and see what is here.",
        None => "Aim your path at the ring of a star with a sign, and coast. Press {chart} for the chart.",
    }
}

fn about_swarm(odyssey: &Odyssey, blip: &Blip) -> Option<Note> {
    let is_near = blip.range < odyssey.notice_range() + IN_SIGHT;
    Some(match (blip.breed?, blip.stance) {
        (_, Stance::Hunting) if odyssey.has(Module::Choir) => {
            Note::warning("Coast with your fire held, and your choir will talk the hunters round.")
        }
        (Breed::Hounds, Stance::Hunting) => Note::warning(
            "Hounds! Fly past a star, so that they follow you through its ring. Hold {alert} to stop their attackers.",
        ),
        (Breed::Watchers, Stance::Hunting) => Note::warning(
            "Watchers! Get into a star’s green shadow, or into dust. Hold {alert} to stop their attackers.",
        ),
        (Breed::Singers, Stance::Hunting) => {
            Note::warning("You have angered the singers. Hold your fire and coast, and they will calm down.")
        }
        (Breed::Singers, Stance::Neutral) if is_near => Note::hint(
            "Singers will talk. Inside their ring, thrust along the purple arrow until it goes, and then coast.",
        ),
        (_, Stance::Hostile) if is_near => {
            Note::hint("That swarm will hunt you if you cross its yellow ring.")
        }
        _ => return None,
    })
}

/// The most pressing of whatever threatens, or is new.
pub fn danger(view: &View, odyssey: &Odyssey, forecast: &Forecast) -> Option<Note> {
    let here = view.habitat.body.at;
    let hunters = view.swarms.iter().filter(|blip| blip.stance == Stance::Hunting && blip.drones > 0);
    let warning = match odyssey.years_until_dark(here) {
        _ if forecast.impact_is_near() => {
            "You are about to crash. Thrust sideways, or at a star press {assist}."
        }
        _ if forecast.beam_is_near() => "A beam is about to burn you. Change your pace, or turn away.",
        _ if let Some(blip) = hunters.clone().next() => return about_swarm(odyssey, blip),
        _ if view.swarms.iter().any(|blip| !blip.attackers.is_empty()) => {
            "Attackers are coming. Hold {alert} to stop them."
        }
        ..=0.0 => "The Shroud is killing your fields. Fly up and to the right.",
        ..SHROUD_WARNING => "The Shroud is nearly here. Fly up and to the right.",
        _ if odyssey.bearings_owed() > 0 && odyssey.deadline(&view.sky) < WANING => {
            "Soon too few stars will be lit for your bearings. Settle at those nearest the Shroud first."
        }
        _ if view.energy < LOW_LEVEL && view.filling() != Some(Kind::Blue) => {
            "Energy is low. Make for a blue star, in short taps."
        }
        _ if view.biosphere < LOW_LEVEL && view.filling() != Some(Kind::Yellow) => {
            "Life is low. Make for a yellow star, or a world."
        }
        _ if view.well.is_some_and(|well| odyssey.sites[well.star].lure.is_some()) => return None,
        _ => {
            return view
                .swarms
                .iter()
                .find_map(|blip| about_swarm(odyssey, blip))
                .or_else(|| about_feature(view));
        }
    };
    Some(Note::warning(warning))
}

fn about_feature(view: &View) -> Option<Note> {
    let here = view.habitat.body.at;
    let near = view
        .sky
        .features
        .iter()
        .find(|it| view.well.is_none() && it.rail.passes_within(it.reach + 1.0, here))?;
    Some(Note::hint(match near.kind {
        FeatureKind::Planet => "A planet pulls as it moves. Its outline shows where it will be as you pass.",
        FeatureKind::Twin => "These two suns circle each other. There is no orbit to be had here.",
        FeatureKind::Pulsar => "A pulsar’s beams burn life. Your path turns red where one would catch you.",
        FeatureKind::Dust => "Dust slows you, and hides you from watchers.",
        FeatureKind::Hole => "A black hole will throw you round a corner for free, or swallow you.",
    }))
}

pub fn news(event: &Event) -> Option<Note> {
    Some(match *event {
        Event::Chose { tale, choice, .. } => {
            let choice = &TALES[usize::from(tale)].choices[usize::from(choice)];
            let fitted = choice
                .effects
                .iter()
                .find_map(|effect| if let Effect::Fit(it) = effect { Some(*it) } else { None });
            match fitted {
                Some(fitting) => Note::lesson(described(fitting)),
                None if choice.effects.iter().any(|effect| matches!(effect, Effect::Ambush(_))) => {
                    return None;
                }
                None => Note::account(choice.outcome),
            }
        }
        Event::Grazed => Note::warning(
            "You struck the star, and lost 35 life. Leave an orbit by thrusting the way you are moving.",
        ),
        Event::BurntOut(breed) => Note::account(format!("The {} are burnt up.", breed.id())),
        Event::Hidden => Note::account("The watchers have lost you, and are blind for 40 years."),
        Event::GaveUp => Note::account("The swarm gives up the hunt."),
        Event::Befriended(breed) => Note::account(format!("The {} answer. You gain 1 kinship.", breed.id())),
        Event::Scooped => Note::account("The scoop takes 14 energy."),
        _ => return None,
    })
}
