//! How good a position is at night, in tenths of a part of its aim.

use crate::games::swamp::map::Spot;
use crate::games::swamp::modes::night::{Aim, Night};
use crate::games::swamp::rules::{Kind, Outcome, Tuning};

pub const LOST: f32 = -1000.0;
const WON: f32 = 300.0;
const PART: f32 = 100.0;
const CARRYING: f32 = 60.0;
const STEP: f32 = 4.0;
const MANA: f32 = 9.0;
/// Any sighting would then lose.
const NO_MANA: f32 = 14.0;
const LANTERN: f32 = 8.0;
const HUMAN: f32 = 7.0;
/// An Engineer among lanterns, or a Hunter, counts as more than one human.
const MENACE: f32 = 10.0;
const HUNTER_RANGE: i32 = 6;
const HUNTER_STEP: f32 = 2.0;
const FARTHEST: i32 = 20;

/// The steps to whatever you should make for now. 0 if there is no such thing.
pub fn steps_to_aim(night: &Night) -> i32 {
    let tonight = &night.tonight;
    let walk = |to: Spot| {
        // Across the water there is no walk, and a harbor is not on one.
        let steps = tonight.chart.open.walk(night.you, to);
        if steps > FARTHEST { night.you.steps_to(to) + 2 } else { steps }
    };
    let docks = |is_wanted: &dyn Fn(Spot, bool) -> bool| {
        night.harbors.iter().filter(|it| is_wanted(it.at, it.lit)).filter_map(|it| it.dock).map(walk).min()
    };
    match tonight.aim {
        Aim::Treasure | Aim::Duel => night.quarry().map(|human| walk(human.at)),
        Aim::Clear => night.humans.iter().map(|human| walk(human.at)).min(),
        Aim::Lanterns => docks(&|_, is_lit| !is_lit),
        Aim::Ferry => tonight.ghost.map(walk).or_else(|| docks(&|at, _| tonight.flag == Some(at))),
        Aim::Hunt => None,
    }
    .unwrap_or(0)
}

/// The parts of the aim that are done, and the way to the next.
pub fn headway(night: &Night) -> f32 {
    let parts = if night.tonight.aim == Aim::Hunt { 0 } else { night.progress().0 };
    PART * parts as f32 + CARRYING * f32::from(night.possessed) - STEP * steps_to_aim(night) as f32
}

pub fn worth(night: &Night) -> f32 {
    match night.outcome {
        None => headway(night) + strength(night) - threat(night),
        Some(Outcome::Won) => headway(night) + WON,
        // The nearer to a win, the better a hint it makes.
        Some(Outcome::Dawn) => headway(night) + LOST / 2.0,
        Some(_) => LOST,
    }
}

fn strength(night: &Night) -> f32 {
    let mana = night.mana as f32 + night.mana_bar as f32 / Tuning::FULL_BAR as f32;
    let is_spent = night.tonight.is_shroud_spent;
    MANA * (mana - 2.0 * f32::from(is_spent)) - NO_MANA * f32::from(night.mana < 1)
        + LANTERN * night.lanterns().count() as f32
}

fn threat(night: &Night) -> f32 {
    let threat_of = |kind, at| match kind {
        Kind::Hunter => {
            let nearness = (HUNTER_RANGE - night.board.walk(at, night.you)).max(0);
            HUMAN + MENACE + HUNTER_STEP * nearness as f32
        }
        Kind::Engineer if night.tonight.aim == Aim::Lanterns => HUMAN + 2.0 * MENACE,
        _ => HUMAN,
    };
    night.humans.iter().map(|human| threat_of(human.kind, human.at)).sum()
}
