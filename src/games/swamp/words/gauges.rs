//! The words on the three gauges. A narrow gauge says less.

use crate::engine::words::counted;
use crate::games::swamp::rules::{Item, Tuning, World};

pub fn mana_title(world: &World) -> String {
    format!("Mana {}", world.mana)
}

pub fn mana_caption(world: &World, steps_to_drag: Option<i32>, has_goal: bool, is_wide: bool) -> String {
    let gain = world.gain();
    // Only Classic has a goal, which is always lit.
    let lit = world.lit_harbors() - i32::from(!has_goal);
    let is_charging = world.charger().is_some();
    match (is_wide, is_charging, steps_to_drag) {
        _ if gain == 0 => "It does not charge".into(),
        (true, true, Some(steps)) => format!("+{gain}% a turn · slows in {}", counted(steps, "turn")),
        (true, false, Some(steps)) => format!("Not charging · slows in {}", counted(steps, "turn")),
        (false, true, Some(steps)) => format!("+{gain}% · slows in {steps}"),
        (false, false, Some(steps)) => format!("Slows in {}", counted(steps, "turn")),
        (true, true, None) => format!("+{gain}% a turn, {} lit", counted(lit, "harbor")),
        (true, false, None) => "Not charging: line up with a human".into(),
        (false, true, None) => format!("+{gain}% a turn"),
        (false, false, None) => "Not charging".into(),
    }
}

pub fn ghost_title(world: &World) -> &'static str {
    if world.possessed { "Ghost with you" } else { "Next ghost" }
}

pub fn ghost_caption(world: &World, is_wide: bool) -> String {
    match (world.possessed, world.ghost_supply, is_wide) {
        (true, _, false) => "Light a harbor".into(),
        (true, supply, true) => format!("Light a harbor · {supply} more to come"),
        (false, 0, _) => "None left".into(),
        (false, supply, false) => format!("{supply} to come"),
        (false, supply, true) => format!("Sooner if you are seen · {supply} to come"),
    }
}

pub fn treasure(world: &World, item: Item) -> String {
    match world.scores[item as usize] {
        score @ 1..Tuning::ITEM_SCORE => format!("{} {score}/{}", item.name(), Tuning::ITEM_SCORE),
        _ => item.name().into(),
    }
}
