//! The chronicle's lines, and the names that a seed gives.

use super::ending::defeat_story;
use crate::engine::words::counted;
use crate::games::picoteras::rules::{Event, Kind, Outcome, Sky};

/// Like a visit's line, it is stored without the star's name, which the player can change.
pub const DEPARTURE: &str = "We cast off from our own sun,";

const HABITATS: [&str; 7] = [
    "Long Patience",
    "Far Orchard",
    "Small Hours",
    "Second Spring",
    "Quiet Errand",
    "Last Meadow",
    "Slow Lantern",
];
/// A star's name is one of each.
const HEADS: [&str; 24] = [
    "Ald", "Bel", "Cor", "Dun", "Elv", "Far", "Gal", "Hes", "Ilm", "Jor", "Kes", "Lum", "Mir", "Nov", "Ors",
    "Pel", "Qua", "Rho", "Sar", "Tal", "Ulm", "Ves", "Yar", "Zen",
];
const TAILS: [&str; 16] = [
    "ara", "ion", "eth", "una", "isa", "ora", "ium", "ant", "ela", "oss", "ika", "end", "yne", "ach", "oma",
    "iri",
];
/// It shares no factor with the number of names, so no two stars get the same.
const NAME_STRIDE: usize = 77;

/// A view holds no seed, so the names are drawn from where home lies.
fn name_seed(sky: &Sky) -> usize {
    sky.stars.first().map_or(0, |home| (home.at.x * 1e4) as usize)
}

pub fn habitat_name(sky: &Sky) -> &'static str {
    HABITATS[name_seed(sky) % HABITATS.len()]
}

pub fn star_name(sky: &Sky, star: usize) -> String {
    let number = (name_seed(sky) + star * NAME_STRIDE) % (HEADS.len() * TAILS.len());
    [HEADS[number % HEADS.len()], TAILS[number / HEADS.len()]].concat()
}

/// `None` for an event that gets no line of its own.
pub fn line(sky: &Sky, event: &Event) -> Option<String> {
    let text = match *event {
        Event::Visited(star) => match sky.stars[star].kind {
            Kind::Red => "We reach the red dwarf",
            Kind::Yellow => "We reach the yellow sun",
            Kind::Blue => "We reach the blue giant",
        },
        Event::Victory(victory) => return Some(format!("{} victory.", victory.name())),
        Event::Contact { hostile: true } => "We meet a swarm, and it is hostile.",
        Event::Contact { hostile: false } => "We meet a swarm, and it means no harm.",
        Event::Hunted { provoked: true } => "We have provoked a neutral swarm. It turns on us.",
        Event::Hunted { provoked: false } => "A swarm begins to hunt us.",
        Event::Critical(Kind::Blue) => "Energy falls under a tenth.",
        Event::Critical(_) => "The biosphere falls under a tenth.",
        Event::Ended(Outcome::Lost(defeat)) => defeat_story(defeat),
        Event::Ended(_) => "Here our voyage ends.",
        _ => return None,
    };
    Some(text.into())
}

/// Ends a departure's or a visit's line.
pub fn with_star(line: &str, star_name: &str) -> String {
    format!("{line} {star_name}.")
}

/// In place of a line that is the same as the one before it.
pub fn again(line: &str) -> String {
    format!("{}, not for the first time.", line.trim_end_matches('.'))
}

pub fn battle(kills: u32, hits: u32) -> String {
    let taken = if hits == 0 { "no hits".into() } else { counted(hits, "hit") };
    match kills {
        0 => format!("Battle: we take {taken}, and destroy no drones."),
        1 => format!("Battle: we lose a sentry to destroy a drone, and take {taken}."),
        _ => format!("Battle: we lose {kills} sentries to destroy as many drones, and take {taken}."),
    }
}

/// The first lines of the chronicle as a text file.
pub fn file_title(habitat_name: &str) -> String {
    format!("The chronicle of {habitat_name}\n\n")
}

pub fn file_heading(era: &str) -> String {
    format!("\n{era}\n\n")
}

pub fn file_line(year: u32, text: &str, is_cancelled: bool) -> String {
    let remark = if is_cancelled { " (Cancelled.)" } else { "" };
    format!("Year {year}: {text}{remark}\n")
}
