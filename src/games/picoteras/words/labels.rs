//! The words in the sky and on the instruments.

use crate::engine::words::counted;
use crate::games::picoteras::rules::{Blip, Forecast, Kind, STEPS_A_YEAR, Stance};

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

pub fn impact(forecast: &Forecast) -> Option<String> {
    Some(format!("Impact in {}", counted((forecast.impact()? as u32).div_ceil(STEPS_A_YEAR), "year")))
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
    };
    format!("{} {stance}", blip.drones)
}

pub fn closest(distance: f64) -> String {
    format!("closest {}", tenths(distance))
}

pub fn farthest(distance: f64) -> String {
    format!("farthest {}", tenths(distance))
}
