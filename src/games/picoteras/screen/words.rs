//! What the panel says. Names that people typed never go where `{action}` is replaced by a key.

use super::chronicle::Chronicle;
use super::controls::{IMMINENT, LOW};
use crate::engine::panel::{Note, NoteKind};
use crate::engine::words::counted;
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Event, Forecast, Kind, STEPS_A_YEAR, Stage, Stance, View};

/// Each task of First flight, and how to do it.
const LESSON: [(&str, &str); 8] = [
    (
        "Watch one orbit",
        "You are the small wheel in the middle, and the green line is your future. Coasting is free.",
    ),
    (
        "Stretch the orbit",
        "Thrust along the gold arrow with {up} {left} {down} {right}. Push the “farthest” mark past 3.",
    ),
    (
        "Leave the sun’s pull",
        "Thrust whenever the gold arrow shows, and coast when it does not. Hold {slow} to slow time.",
    ),
    (
        "Aim beside the blue giant",
        "Tap along the gold arrow until the closest mark is 1 to 2 from the blue star.",
    ),
    (
        "Brake into orbit",
        "Coast to the closest mark, then brake until the path is green. Or, near the star, press {assist}.",
    ),
    ("Fill your energy", "Inside its dashed ring a blue giant refills ENR. Press {fast} to hurry the years."),
    (
        "Build 12 sentries",
        "Follow the gold arrow to the red dwarf. When you are near it, press {assist} to orbit.",
    ),
    (
        "Repel the swarm",
        "Each drone that reaches you halves BIO. Hold {alert}, and your sentries will meet them.",
    ),
];

const STRETCH_BY_TOUCH: &str =
    "Hold the pad or the picture to thrust along the gold arrow, until “farthest 3” appears.";
const WELL_AIMED: &str = "Well aimed: the closest mark is 1 to 2 from the blue star. Now coast.";
const BUILDING: &str = "In orbit, and building: twelve are 37% of SWR. Press {fast} to hurry the years.";
const TOO_FAST: &str =
    "Too fast to stop at a star, and thrust costs energy. Follow the gold arrow to slow down.";
/// The speed above which the lesson says so.
const HEADLONG: f64 = 3.0;
const ASSIST_AT_WORK: &str = "The assist is easing you into orbit. Any thrust takes over.";

/// With a finger, a key is named by its button.
pub fn for_device(text: &str, touch: bool) -> String {
    let mut said = String::new();
    for (index, part) in text.split('{').enumerate() {
        match (index, touch) {
            (0, _) => said += part,
            (_, false) => said.extend(["{", part]),
            (_, true) => said.extend(
                part.chars()
                    .filter(|&it| it != '}')
                    .enumerate()
                    .map(|(at, it)| if at == 0 { it.to_ascii_uppercase() } else { it }),
            ),
        }
    }
    said
}

/// In percent.
pub fn explored(view: &View) -> usize {
    100 * view.sky.visited() / view.sky.stars.len()
}

pub fn heading(view: &View, chronicle: &Chronicle) -> String {
    let name = if view.lesson.is_some() { "First flight" } else { chronicle.habitat_name(&view.sky) };
    format!("{name}, year {}", view.year)
}

pub fn status(view: &View) -> String {
    let [sentries, biosphere, energy] =
        [view.habitat.sentries, view.biosphere, view.energy].map(|it| it as u32);
    let (explored, score) = (explored(view), view.tally.score);
    format!(
        "Sentries {sentries} of 32, biosphere {biosphere}%, energy {energy}%, explored {explored}%, score {score}."
    )
}

pub const fn refill(kind: Kind) -> &'static str {
    match kind {
        Kind::Red => "sentries",
        Kind::Yellow => "life",
        Kind::Blue => "energy",
    }
}

/// The gauge that a star is filling now.
pub fn filling(view: &View) -> Option<Kind> {
    let kind = view.sky.stars[view.well.filter(|well| well.in_ring() && view.outcome.is_none())?.star].kind;
    let is_poisoned = kind == Kind::Yellow && view.habitat.poison > 0;
    (view.habitat.level(kind) < 100.0 && !is_poisoned).then_some(kind)
}

pub fn is_outnumbered(view: &View) -> bool {
    view.hunters_within(10.0) > view.habitat.sentries as u32
}

pub fn aim(view: &View) -> String {
    let (habitat, unvisited) = (&view.habitat, view.sky.stars.len() - view.sky.visited());
    let aim = match view.lesson {
        Some(stage) => return format!("{} of 8 · {}", stage as u32 + 1, LESSON[stage as usize].0),
        None if is_outnumbered(view) => "Outnumbered: run for a red dwarf",
        None if view.hunters_within(10.0) > 0 => "Fight off the swarm",
        None if habitat.energy < LOW + 10.0 => "Refuel at a blue giant",
        None if habitat.biosphere < LOW + 10.0 => "Heal at a yellow sun",
        None if habitat.sentries < 16.0 => "Build sentries at a red dwarf",
        None if unvisited > 0 => return format!("Explore: {} to go", counted(unvisited as u32, "star")),
        None => "Clear out the hostile swarms, and last 2,000 years",
    };
    aim.into()
}

pub fn prompt(view: &View, forecast: &Forecast, touch: bool) -> &'static str {
    match view.well.map(|well| view.sky.stars[well.star].kind) {
        _ if view.habitat.assist => ASSIST_AT_WORK,
        Some(kind) if forecast.harvests && view.habitat.level(kind) >= 100.0 => {
            "To leave this orbit, thrust the way you are moving."
        }
        Some(_) if forecast.harvests => "In orbit, and harvesting. Press {fast} to hurry the years.",
        Some(_) => "Press {assist} to orbit this star, or fly on. Hold {slow} to slow time.",
        None if touch => "Tap the pad to bend your path through a star’s ring, then coast.",
        None => "Tap {up} {left} {down} {right} to bend your path through a star’s ring, then coast.",
    }
}

pub fn impact_is_near(forecast: &Forecast) -> bool {
    forecast.impact().is_some_and(|steps| steps <= IMMINENT)
}

pub fn impact(forecast: &Forecast) -> Option<String> {
    Some(format!("Impact in {}", counted((forecast.impact()? as u32).div_ceil(STEPS_A_YEAR), "year")))
}

/// A warning or the lesson, for as long as it applies.
pub fn standing_note(view: &View, forecast: &Forecast, touch: bool) -> Option<Note> {
    let warning = match view.target().map(|blip| blip.stance) {
        _ if impact_is_near(forecast) => {
            "You are falling into the star. Thrust sideways to it, or press {assist}."
        }
        _ if let Some(stage) = view.lesson => {
            let how = match stage {
                _ if view.habitat.assist && stage != Stage::Repel => ASSIST_AT_WORK,
                Stage::Escape | Stage::Aim | Stage::Brake
                    if view.habitat.body.velocity.hypot() > HEADLONG =>
                {
                    TOO_FAST
                }
                Stage::Build if forecast.harvests && filling(view) == Some(Kind::Red) => BUILDING,
                Stage::Aim if forecast.is_aimed_at(stage.star(&view.sky)) => WELL_AIMED,
                Stage::Stretch if touch => STRETCH_BY_TOUCH,
                _ => LESSON[stage as usize].1,
            };
            return Some(Note::new(NoteKind::Lesson, how));
        }
        Some(Stance::Hunting) if view.habitat.sentries < 1.0 => {
            "No sentries are left. Outrun them, at a speed above 2."
        }
        Some(Stance::Hunting) if is_outnumbered(view) => {
            "They are too many. Flee at a speed above 2, and hold {alert} to cover your escape."
        }
        Some(Stance::Hunting) => "A swarm is hunting you. Hold {alert} to send your sentries.",
        Some(Stance::Hostile) => {
            "That swarm is hostile. Keep 5 squares away, or hold {alert} to strike first."
        }
        _ => return None,
    };
    Some(Note::new(NoteKind::Warning, warning))
}

pub fn news(view: &View, event: &Event) -> Option<Note> {
    let text = match event {
        Event::Rewound(Defeat::Crash) => "You hit the star. Here is your last safe orbit: try again.",
        Event::Rewound(Defeat::Energy) => {
            "Your energy ran out. Here is your last safe orbit: try shorter burns."
        }
        Event::Rewound(Defeat::Biosphere) if view.lesson == Some(Stage::Repel) => {
            "The biosphere died. Try again, and hold {alert} to send your sentries."
        }
        Event::Rewound(Defeat::Biosphere) => "The biosphere died. Here is your last safe orbit: try again.",
        Event::Critical(Kind::Blue) => "Energy is under 10%. At 0 the voyage ends.",
        Event::Critical(_) if view.hunters_within(10.0) > 0 && !is_outnumbered(view) => {
            "The biosphere is under 10%. Hold {alert} to send your sentries."
        }
        Event::Critical(_) => "The biosphere is under 10%. Under 1 the voyage ends.",
        Event::Contact { hostile: false } if view.hunters_within(10.0) == 0 => {
            return Some(Note::new(
                NoteKind::Hint,
                "That swarm is neutral. It will leave you alone, if you let it be.",
            ));
        }
        _ => return None,
    };
    Some(Note::new(NoteKind::Warning, text))
}

/// Why a key will do nothing just now.
pub fn objection(view: &View, action: Action, thrusting: bool) -> Option<&'static str> {
    match action {
        Action::Assist if view.well.is_none() => {
            Some("The assist works only in a star’s well, within 5 squares of it.")
        }
        Action::Assist if thrusting => {
            Some("Thrust overrides the assist. Let go first, then press {assist}.")
        }
        Action::Alert if view.habitat.sentries < 1.0 => Some("You have no sentries. Red dwarfs build them."),
        Action::Alert if view.target().is_none() => {
            Some("No swarm is within the sentries’ reach of 8 squares.")
        }
        _ => None,
    }
}
