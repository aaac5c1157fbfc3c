//! An odyssey's keys: flying to the chosen star, working the modules, and dealing with swarms.

use super::helm::{self, CRUISE};
use super::{Reason, route};
use crate::engine::Advice;
use crate::games::picoteras::rules::odyssey::{Breed, EARSHOT, IN_STEP, Module, Odyssey};
use crate::games::picoteras::rules::{Decision, Input, RING, Stance, View};

/// Singers this near are worth a word, while there is this much energy and this many years.
const SINGERS_NEAR: f64 = 6.0;
const ENERGY_TO_TALK: f64 = 40.0;
const YEARS_TO_TALK: f64 = 80.0;
/// A drogue brakes an arrival that is faster than this.
const ARRIVAL_SPEED: f64 = 1.25;

fn talk(view: &View, odyssey: &Odyssey) -> Option<Input> {
    let singers =
        view.swarms.iter().find(|it| it.breed == Some(Breed::Singers) && it.stance != Stance::Friend)?;
    let way = singers.centre.at - view.habitat.body.at;
    let can_spare = view.energy > ENERGY_TO_TALK && odyssey.years_left(&view.sky) > YEARS_TO_TALK;
    if view.well.is_some() || way.hypot() > SINGERS_NEAR || !can_spare || view.is_in_a_fight() {
        return None;
    }
    let is_in_step = (singers.centre.velocity - view.habitat.body.velocity).hypot() < IN_STEP - 0.05;
    let is_heard = way.hypot() < EARSHOT - 0.2;
    let closing = way.normalize() * if is_heard { 0.15 } else { 0.6 };
    Some(helm::keys_for(view, (!is_heard || !is_in_step).then_some(singers.centre.velocity + closing)))
}

/// Whether the drive would do for nothing what the thrusters are about to do.
fn drives(view: &View, odyssey: &Odyssey, goal: usize, keys: Input) -> bool {
    let Some(well) = view.well else { return false };
    let velocity = view.habitat.body.velocity;
    if well.star == goal {
        let is_arriving = well.distance > RING + 0.6 && !view.habitat.assist;
        return odyssey.has(Module::Drogue) && is_arriving && velocity.hypot() > ARRIVAL_SPEED;
    }
    odyssey.has(Module::Sail) && keys.thrust().dot(well.outward) > 0.3
}

pub fn advise(view: &View, odyssey: &Odyssey, goal: usize) -> Advice<Input, Reason> {
    if let Some(tale) = odyssey.tale() {
        let index = route::choose(view, odyssey, &tale.choices);
        let input = Input::deciding(Decision::Choose(index as u8));
        return Advice { input, reason: Reason::Choose(tale.choices[index].label) };
    }
    if let Some(input) = talk(view, odyssey) {
        return Advice { input, reason: Reason::KeepPace };
    }
    let is_hounded = route::hunters(view, Breed::Hounds).is_some();
    let is_arrived = view.well.is_some_and(|well| well.star == goal);
    let mut keys = helm::steer(view, goal, true, CRUISE);
    if drives(view, odyssey, goal, keys) {
        keys = Input { drive: true, ..Input::default() };
    }
    // Sentries are too few to spend on anything but attackers.
    let is_attacked =
        view.swarms.iter().map(|blip| blip.attackers.len()).sum::<usize>() > view.sentries.len();
    let has_decoy = odyssey.has_a_decoy_ready() && view.hunters_within(6.0) > 0;
    let input = Input { alert: is_attacked || has_decoy, ..keys };
    let reason = match is_arrived {
        _ if input.alert => Reason::Fight,
        true if input.assist => Reason::UseAssist,
        true if route::hunters(view, Breed::Watchers).is_some() => Reason::Hide,
        true if view.filling().is_some() => Reason::StayInRing,
        _ if is_hounded => Reason::Lure,
        _ if goal == odyssey.strait() => Reason::Cross,
        _ => Reason::Settle,
    };
    Advice { input, reason }
}
