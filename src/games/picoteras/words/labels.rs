//! The words in the sky and on the instruments.

use crate::engine::words::counted;
use crate::games::picoteras::rules::{Blip, FeatureKind, Forecast, Kind, STEPS_A_YEAR, Stance};

pub const YOU: &str = "you";
pub const CRASH_SITE: &str = "the ring fell here";
pub const TOO_FAST: &str = "Too fast";

/// The gauge that a kind of star fills.
pub const fn gauge(kind: Kind) -> &'static str {
    match kind {
        Kind::Red => "SWR",
        Kind::Yellow => "BIO",
        Kind::Blue => "ENR",
    }
}

/// For a value that is not negative. It rounds halves up, which float formatting does not.
pub fn tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub const fn refill(kind: Kind) -> &'static str {
    match kind {
        Kind::Red => "sentries",
        Kind::Yellow => "life",
        Kind::Blue => "energy",
    }
}

/// `unit` is what 60 steps are called.
pub fn impact(forecast: &Forecast, unit: &str) -> Option<String> {
    let (what, steps) =
        forecast.beam.map(|steps| ("Beam", steps)).or(Some("Impact").zip(forecast.impact()))?;
    Some(format!("{what} in {}", counted((steps as u32).div_ceil(STEPS_A_YEAR), unit)))
}

/// A star has no `name` until it has been visited.
pub fn star(name: Option<String>, kind: Kind) -> String {
    format!("{} · {}", name.as_deref().unwrap_or("Uncharted"), refill(kind))
}

pub fn swarm(blip: &Blip) -> String {
    let stance = match blip.stance {
        Stance::Unknown => "unknown",
        Stance::Hostile => "hostile",
        Stance::Neutral => "neutral",
        Stance::Hunting => "hunting",
        Stance::Friend => "friendly",
        Stance::Baffled => "blind",
    };
    match (blip.breed, blip.stance) {
        (None, _) => format!("{} {stance}", blip.drones),
        (Some(breed), Stance::Friend | Stance::Baffled) => format!("{stance} {}", breed.id()),
        (Some(breed), _) => format!("{} {}", blip.drones, breed.id()),
    }
}

/// What moves is not named, since it explains itself.
pub const fn feature(kind: FeatureKind) -> Option<&'static str> {
    match kind {
        FeatureKind::Planet | FeatureKind::Twin => None,
        FeatureKind::Pulsar => Some("pulsar"),
        FeatureKind::Dust => Some("dust"),
        FeatureKind::Hole => Some("black hole"),
    }
}

pub fn closest(distance: f64) -> String {
    format!("closest {}", tenths(distance))
}

pub fn farthest(distance: f64) -> String {
    format!("farthest {}", tenths(distance))
}
