//! Refuses a saved state that parses but makes no sense.

use super::{Human, Kind, Outcome, State, Tuning, World, lessons};
use crate::engine::{Refusal, ensure};
use crate::games::swamp::map::{Spot, Terrain};

/// Far beyond any game, and low enough that counting on cannot overflow.
const MAX_COUNT: i32 = 1_000_000_000;
const MAX_FIGURE: i32 = 1000;
pub const MAX_HUMANS: usize = 12;

impl State {
    pub fn validate(&self) -> Result<(), Refusal> {
        let world = &self.world;
        world.validate(Kind::IN_CLASSIC).and_then(|()| boats(world)).map_err(|it| it.within("world"))?;
        let is_of_a_night = matches!(world.outcome, Some(Outcome::Dawn | Outcome::Cleared))
            || world.humans.iter().any(|human| human.marked || human.dazed > 0);
        ensure(!is_of_a_night, "world", "holds what only a night has")?;
        let on_mainland = |spots: &[Spot]| spots.iter().all(|&spot| world.board[spot] == Terrain::Mainland);
        ensure(on_mainland(&self.rumors), "rumors", "must lie on the mainland")?;
        ensure(on_mainland(&self.deck), "deck", "must lie on the mainland")
    }
}

impl World {
    /// What every mode asks. It has the first `kinds` kinds of human.
    pub fn validate(&self, kinds: usize) -> Result<(), Refusal> {
        tuning(&self.tuning, kinds)?;
        counts(self)?;
        places(self)?;
        let is_known = |human: &Human| (human.kind as usize) < kinds;
        ensure(self.humans.iter().all(is_known), "humans", "must be of this mode's kinds")
    }
}

fn tuning(tuning: &Tuning, kinds: usize) -> Result<(), Refusal> {
    let has_all_kinds = tuning.spook_cost.len() == kinds && tuning.sight.len() == kinds;
    ensure(has_all_kinds, "tuning", "must have a cost and a sight for each kind of human")?;
    let modest = tuning.figures().iter().all(|figure| (0..=MAX_FIGURE).contains(figure));
    ensure(modest, "tuning", "every figure must be from 0 to 1,000")?;
    ensure(!tuning.gain.is_empty(), "tuning.gain", "must not be empty")?;
    ensure(tuning.crowd as usize <= MAX_HUMANS, "tuning.crowd", "must be at most 12")?;
    let rolls = [tuning.drag_roll, tuning.ghost_roll, tuning.item_roll];
    let are_ordered = rolls.iter().all(|[least, most]| least <= most);
    ensure(are_ordered, "tuning", "a roll runs from its least to its most")
}

fn counts(world: &World) -> Result<(), Refusal> {
    let within = |field: &str, values: &[i32], least: i32, most: i32| {
        let fits = values.iter().all(|value| (least..=most).contains(value));
        ensure(fits, field, &format!("must be from {least} to {most}"))
    };
    for (field, value, least, most) in [
        ("lesson", world.lesson, 0, lessons::COUNT),
        ("turn", world.turn, 1, MAX_COUNT),
        ("sail_count", world.sail_count, 0, if world.boat.is_some() { Tuning::FREE_SAILING } else { 0 }),
        ("mana", world.mana, Tuning::LEAST_MANA, world.most_mana()),
        ("mana_bar", world.mana_bar, 0, Tuning::FULL_BAR - 1),
        ("drag", world.drag, 0, Tuning::MOST_DRAG),
        ("step_count", world.step_count, 0, Tuning::STEPS_TO_DRAG - 1),
        ("ghost_bar", world.ghost_bar, 0, Tuning::FULL_BAR - 1),
        ("ghost_supply", world.ghost_supply, 0, MAX_FIGURE),
        ("spooked", world.spooked, 0, MAX_COUNT),
    ] {
        within(field, &[value], least, most)?;
    }
    within("scores", &world.scores, 0, Tuning::ITEM_SCORE)?;
    within("pool", &world.pool, 0, MAX_FIGURE)?;
    world.harbors.iter().try_for_each(|harbor| within("harbors.wear", &[harbor.wear], 0, MAX_FIGURE))
}

fn boats(world: &World) -> Result<(), Refusal> {
    let board = &world.board;
    let underfoot = world.underfoot();
    let ashore = underfoot.is_land() || underfoot.is_harbor();
    let supported = if world.boat.is_some() { underfoot == Terrain::Swamp } else { ashore };
    ensure(supported, "you", "must be on land, in a harbor, or aboard a boat in the swamp")?;
    for (field, boat, allowed) in
        [("dinghy", world.dinghy, underfoot.is_land()), ("ship", world.ship, underfoot.is_harbor())]
    {
        let moored = |at: Spot| allowed && board[at] == Terrain::Swamp && at.steps_to(world.you) == 1;
        ensure(boat.is_none_or(moored), field, "must wait in the swamp beside you")?;
    }
    Ok(())
}

fn places(world: &World) -> Result<(), Refusal> {
    let board = &world.board;
    let charted = board.spots().filter(|&spot| board[spot].is_harbor());
    let docked = world.harbors.iter().filter_map(|harbor| harbor.dock).eq(board.docks.iter().copied());
    let placed = world.harbors.iter().map(|harbor| harbor.at).eq(charted);
    ensure(docked && placed, "harbors", "must be those of the board")?;
    ensure(world.humans.len() <= MAX_HUMANS, "humans", "must be at most 12")?;
    for (index, human) in world.humans.iter().enumerate() {
        let alone = human.at != world.you && world.humans[..index].iter().all(|other| other.at != human.at);
        ensure(alone, "humans", "two figures share a cell")?;
        ensure(keeps_to_mainland(world, human), "humans", "must stand and walk on the mainland")?;
    }
    Ok(())
}

fn keeps_to_mainland(world: &World, human: &Human) -> bool {
    let mut at = human.at;
    world.board[at] == Terrain::Mainland
        && human.route.steps().all(|step| {
            at = at.toward(step);
            world.board[at] == Terrain::Mainland
        })
}
