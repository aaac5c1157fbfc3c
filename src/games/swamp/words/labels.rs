//! The words on the board: each power's tag, and the signs on things.

use crate::games::swamp::rules::{Approach, Deed, Human, Outcome, Power, SpookCost, World};

pub const GOAL: &str = "Goal";
pub const HARBOR: &str = "Harbor";
pub const YOU: &str = "You";
pub const SPOOKED: &str = "Eek!";
pub const DUNKED: &str = "Splash!";
pub const SEEN: &str = "Seen!";
pub const WADED: &str = "Wading!";
pub const YOUR_MOVE: &str = "You played";
pub const BETTER_MOVE: &str = "Try this";
pub const COLLIDED: &str = "Bump! Mana slows";

pub fn closed_harbor(turns: i32) -> String {
    format!("opens in {turns}")
}

pub fn loss(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Caught => Some("Seen with no mana"),
        Outcome::Sunk => Some("Sunk"),
        Outcome::Trapped => Some("No way out"),
        Outcome::Dawn => Some("Dawn"),
        Outcome::Won | Outcome::Learned | Outcome::Cleared => None,
    }
}

pub fn tag(world: &World, deed: Deed, power: Power) -> String {
    let name = power.name();
    let mana = world.mana;
    let after = world.mana_after(deed);
    match deed.cost {
        0 => format!("{name}: free"),
        ..0 if after == mana => format!("{name} the lantern"),
        ..0 => format!("{name}: mana {mana} → {after}"),
        cost => format!("{name} {cost}: mana {mana} → {after}"),
    }
}

/// For a board whose cells are small, where the whole sum would hide the action. Its number is always a cost.
pub fn brief_tag(deed: Deed, power: Power) -> String {
    match deed.cost {
        0 => format!("{}: free", power.name()),
        ..0 => power.name().into(),
        cost => format!("{}: {cost} mana", power.name()),
    }
}

/// How a Spook's cost is made up, as in "Scout 2, ghost +1, side −1".
pub fn spook_cost(world: &World, deed: Deed) -> Option<String> {
    let human = world.human_at(deed.target).filter(|_| deed.power == Some(Power::Spook))?;
    Some(spook_terms(human, world.spook_cost(human, deed.direction)))
}

pub fn spook_terms(human: &Human, cost: SpookCost) -> String {
    let ghost = if cost.ghost > 0 { format!(", ghost +{}", cost.ghost) } else { String::new() };
    let approach = match cost.approach {
        Approach::Front => "face to face",
        Approach::Side => "side −1",
        Approach::Behind => "behind −2",
    };
    format!("{} {}{ghost}, {approach}", human.kind.name(), cost.base)
}
