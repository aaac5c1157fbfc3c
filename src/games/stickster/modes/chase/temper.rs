//! What his anger does. Each page starts him at some anger, each death adds one, and a meal calms him again.

use crate::games::stickster::rules::{Chase, HEALTH, Stance, State};

pub const MAX_ANGER: u8 = 8;
pub const MAX_HEALTH: u8 = 30;
/// One more straight hit.
const HIT: u8 = 2;
const FIGHT_HEALTH: u8 = 14;

/// Ticks for a stride. He tracks more slowly than a player runs, and in disguise keeps a player's very pace.
pub fn stride(state: &State, chase: &Chase, stance: Stance) -> u16 {
    const CALM: u16 = 18;
    match stance {
        Stance::Charging => state.tuning.his_stride,
        Stance::Masked(_) => state.tuning.stride,
        _ => (CALM - u16::from(chase.anger)).max(state.tuning.stride.saturating_add(1)),
    }
}

/// Ticks from his seeing someone to his charge.
pub fn rearing(chase: &Chase) -> u32 {
    const CALM: u32 = 40;
    const LESS_FOR_EACH_ANGER: u32 = 3;
    CALM - LESS_FOR_EACH_ANGER * u32::from(chase.anger)
}

/// Ticks from his death until the page begins to tear again.
pub fn absence(chase: &Chase) -> u32 {
    const CALM: u32 = 180;
    const LESS_FOR_EACH_ANGER: u32 = 15;
    CALM - LESS_FOR_EACH_ANGER * u32::from(chase.anger)
}

/// He takes a hit more for every two of anger, and for each gun after the first. Outside the fight, a full gun
/// is always enough for one player, with a dot to spare on the first pages.
pub fn health(chase: &Chase, guns: usize) -> u8 {
    const LAST_GENTLE_PAGE: u8 = 4;
    let most_for_anger = if chase.floor <= LAST_GENTLE_PAGE { 2 } else { 3 };
    let base = if chase.is_fight() { FIGHT_HEALTH } else { HEALTH };
    let extra_guns = guns.saturating_sub(1).min(MAX_HEALTH.into()) as u8;
    (base + HIT * ((chase.anger / 2).min(most_for_anger) + extra_guns)).min(MAX_HEALTH)
}
