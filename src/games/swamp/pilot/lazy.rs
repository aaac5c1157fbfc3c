//! Players who do not plan. A night must beat them, or it asks nothing. There is no waiting, so none stands still.

use serde::{Deserialize, Serialize};

use super::night::headway;
use super::reason::Reason;
use super::weighing::Weighing;
use crate::engine::random::Random;
use crate::engine::{Advice, Pilot};
use crate::games::swamp::modes::night::Night;
use crate::games::swamp::modes::{Swamp, View};
use crate::games::swamp::rules::{Deed, Input, Outcome};

/// Does anything at all that is legal.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Drunkard;

/// Our model of a newcomer. He makes straight for the aim, and heeds the marks on the board: he makes no move
/// that loses at once, and goes round a beam if that is one step longer. He looks no further.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Greedy;

/// Uses a power whenever one does not lose at once, and is otherwise greedy.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bully;

/// A sighting is worth this much headway, and a point of mana this much.
const SIGHTING: f32 = 9.0;
const MANA: f32 = 1.0;

/// `power_bonus` is what any power is worth for its own sake.
pub fn greedy_deed(night: &Night, power_bonus: f32) -> Option<Deed> {
    let worth = |&deed: &Deed| {
        let mut after = night.clone();
        after.play(deed, &mut Vec::new());
        let sightings = after.tonight.sightings - night.tonight.sightings;
        let bonus = if deed.power.is_some() { power_bonus } else { 0.0 };
        match after.outcome {
            None | Some(Outcome::Dawn) => {
                headway(&after) + MANA * after.mana as f32 - SIGHTING * sightings as f32 + bonus
            }
            Some(Outcome::Won) => f32::MAX,
            Some(_) => f32::MIN,
        }
    };
    let deeds = night.deeds();
    Weighing { worths: deeds.iter().map(worth).collect(), deeds }.best()
}

fn random_deed(view: &View) -> Option<Deed> {
    Random::new((view.turn as u64) << 16 | view.you.index() as u64).pick(&view.legal).copied()
}

/// Takes the first relic on offer. Classic has no aim to be greedy for, so there all of them play at random.
fn advice(view: &View, power_bonus: Option<f32>) -> Option<Advice<Input, Reason>> {
    let input = match view.night.as_ref().zip(power_bonus) {
        _ if view.next_lesson().is_some() => Input::Next,
        _ if !view.offer.is_empty() => Input::Pick(0),
        Some((night, bonus)) => greedy_deed(night, bonus)?.input(),
        None => random_deed(view)?.input(),
    };
    Some(Advice { input, reason: Reason::BestChance })
}

impl Pilot<Swamp> for Drunkard {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        advice(view, None)
    }
}

impl Pilot<Swamp> for Greedy {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        advice(view, Some(0.0))
    }
}

impl Pilot<Swamp> for Bully {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        advice(view, Some(50.0))
    }
}
