//! The panel's heading, status, aim and prompt.

use super::lesson::{self, ASSIST_AT_WORK};
use crate::engine::words::counted;
use crate::games::picoteras::rules::{Forecast, LOW_LEVEL, View};

/// The aim turns to a gauge a little before it is low, since its star takes time to reach.
const RUNNING_LOW: f64 = LOW_LEVEL + 10.0;
const FEW_SENTRIES: f64 = 16.0;

pub fn heading(view: &View, habitat_name: &str) -> String {
    if let Some(trial) = &view.trial {
        return super::trial::heading(trial);
    }
    if let Some(odyssey) = &view.odyssey {
        return super::odyssey::heading(view, odyssey, habitat_name);
    }
    let name = if view.lesson.is_some() { "First flight" } else { habitat_name };
    format!("{name}, year {}", view.year)
}

pub fn status(view: &View) -> String {
    if let Some(trial) = &view.trial {
        return super::trial::status(trial);
    }
    let [sentries, biosphere, energy] =
        [view.habitat.sentries, view.biosphere, view.energy].map(|it| it as u32);
    let explored = view.explored();
    let score = view.tally.score;
    format!(
        "Sentries {sentries} of 32, biosphere {biosphere}%, energy {energy}%, explored {explored}%, score {score}."
    )
}

pub fn aim(view: &View) -> String {
    let habitat = &view.habitat;
    let unvisited = view.sky.stars.len() - view.sky.visited();
    let aim = match view.lesson {
        Some(task) => return lesson::aim(task),
        None if view.is_outnumbered() => "Outnumbered: run for a red dwarf",
        None if view.is_in_a_fight() => "Fight off the swarm",
        None if habitat.energy < RUNNING_LOW => "Refuel at a blue giant",
        None if habitat.biosphere < RUNNING_LOW => "Heal at a yellow sun",
        None if habitat.sentries < FEW_SENTRIES => "Build sentries at a red dwarf",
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
        Some(_) if forecast.harvests => "You are in orbit, and refilling. Press {fast} to speed up time.",
        Some(_) => "Press {assist} to orbit this star, or fly on. Hold {slow} to slow time.",
        None if touch => "Tap an arrow to aim your path at a star’s dashed ring, then coast.",
        None => "Tap {up} {left} {down} {right} to aim your path at a star’s dashed ring, then coast.",
    }
}
