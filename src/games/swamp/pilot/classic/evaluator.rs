//! How good a position is, in points of item score.

use crate::engine::grid::Direction;
use crate::games::swamp::map::{Spot, Steps, Terrain};
use crate::games::swamp::rules::{Deed, Item, Kind, Outcome, Tuning, World};

pub const LOST: f32 = -600.0;
const WON: f32 = 900.0;
const ITEM_HELD: f32 = 135.0;
const MANA: f32 = 16.0;
/// Each point below 1 costs this much more.
const MANA_DEBT: f32 = 12.0;
const NO_MANA: f32 = 25.0;
const VOYAGE_MANA: f32 = 20.0;
const DRAG: f32 = 2.0;
const EXPOSED: f32 = 90.0;
const FIRST_LIGHT: f32 = 40.0;
const EACH_FURTHER_LIGHT: f32 = 0.625;
/// A lit harbor loses up to half its worth as an Engineer comes within this many steps.
const ENGINEER_RANGE: i32 = 20;
const GHOST: f32 = 28.0;
const GHOST_BAR: f32 = 0.1;
/// Each Tourist takes the place of someone who would carry an item.
const TOURIST: f32 = 8.0;
const STEP_TO_PREY: f32 = 0.8;
const STEP_TO_JETTY: f32 = 2.0;
const STEP_AFLOAT: f32 = 4.0;
/// In steps. Anything farther counts as this far.
const FARTHEST_JETTY: i32 = 40;
const FARTHEST_PREY: i32 = 20;
/// A Tourist carries nothing, so he draws you as if he were this many steps farther.
const TOURIST_DETOUR: i32 = 4;

/// What is worked out once for a whole search.
pub struct Evaluator {
    /// For each harbor, the steps to a cell that it can be lit from.
    to_light: Vec<Steps>,
    /// The last mainland cell of the last voyage, and the mana to leave it with.
    pub jetty: Option<(Spot, i32)>,
    /// The next deed of a last voyage that nobody can now prevent.
    pub clear_run: Option<Deed>,
    /// The worth of the position searched from, so that endings weigh the same all game long.
    baseline: f32,
}

impl Evaluator {
    pub fn new(world: &World) -> Self {
        let board = &world.board;
        let lighting_steps = |harbor: Spot| {
            let mut stands = Direction::ALL.map(|way| board.across_swamp(harbor, way)).to_vec();
            stands
                .retain(|&it| board[it].is_land() && (world.holds(Item::Parrot) || it.steps_to(harbor) == 1));
            board.flood(&stands, &|spot| board[spot].is_land())
        };
        let to_light = world.harbors.iter().map(|harbor| lighting_steps(harbor.at)).collect();
        let mut evaluator = Self { to_light, jetty: None, clear_run: None, baseline: 0.0 };
        if let Some(voyage) = world.last_voyage() {
            let ashore = voyage.deeds.iter().rfind(|deed| board[deed.target] == Terrain::Mainland);
            evaluator.jetty = Some((ashore.map_or(world.you, |deed| deed.target), voyage.mana_needed));
            if ashore.is_none() && world.mana >= voyage.mana_needed {
                evaluator.clear_run = voyage.deeds.first().and_then(|deed| world.deed(deed.input()).ok());
            }
        }
        evaluator.baseline = evaluator.worth(world);
        evaluator
    }

    pub fn ending(&self, world: &World) -> Option<f32> {
        let casting_off = |(jetty, mana)| world.you == jetty && world.mana >= mana && world.boat.is_none();
        match world.outcome {
            Some(Outcome::Won | Outcome::Learned) => Some(WON),
            Some(_) => Some(LOST),
            None => self.jetty.is_some_and(casting_off).then_some(WON),
        }
    }

    /// The price of a turn spent where one wrong guess at a route would lose.
    pub fn risk(&self, world: &World) -> f32 {
        if world.is_exposed() { EXPOSED } else { 0.0 }
    }

    pub fn worth(&self, world: &World) -> f32 {
        let stand = nearest_land(world);
        let adrift =
            if world.underfoot().is_land() { 0.0 } else { STEP_AFLOAT * (1 + world.sail_count) as f32 };
        treasure(world) + mana(world) + self.lights(world, stand) + self.progress(world, stand)
            - adrift
            - self.baseline
    }

    fn lights(&self, world: &World, stand: Spot) -> f32 {
        let mut worth = 0.0;
        let mut next = FIRST_LIGHT;
        let mut nearest_dark = GHOST as u8;
        for (harbor, steps) in world.harbors.iter().zip(&self.to_light) {
            let Some(dock) = harbor.dock else { continue };
            if harbor.lit {
                let engineers = world.humans.iter().filter(|human| human.kind == Kind::Engineer);
                let distance =
                    engineers.fold(ENGINEER_RANGE, |least, it| least.min(world.board.walk(it.at, dock)));
                worth += next * (1.0 + distance as f32 / ENGINEER_RANGE as f32) / 2.0;
                next *= EACH_FURTHER_LIGHT;
            } else {
                nearest_dark = nearest_dark.min(steps[stand.index()]);
            }
        }
        let next_ghost = GHOST_BAR * world.ghost_bar as f32;
        worth + if world.possessed { GHOST - f32::from(nearest_dark) } else { next_ghost }
    }

    /// Draws you toward the next human worth spooking, or at last toward the ship.
    fn progress(&self, world: &World, stand: Spot) -> f32 {
        let walk = |to: Spot| world.board.walk(stand, to).min(FARTHEST_JETTY);
        if let Some((jetty, needed)) = self.jetty {
            return VOYAGE_MANA * world.mana.min(needed) as f32 - STEP_TO_JETTY * walk(jetty) as f32;
        }
        let mut nearest = FARTHEST_PREY;
        let mut tourists = 0.0;
        for human in &world.humans {
            match human.kind.item() {
                None => {
                    nearest = nearest.min(walk(human.at) + TOURIST_DETOUR);
                    tourists += 1.0;
                }
                Some(item) if !world.holds(item) => nearest = nearest.min(walk(human.at)),
                Some(_) => {}
            }
        }
        -STEP_TO_PREY * nearest as f32 - TOURIST * tourists
    }
}

/// Where you stand, or off land, the land beside you.
fn nearest_land(world: &World) -> Spot {
    let mut spots = [world.you].into_iter().chain(world.you.beside());
    spots.find(|&spot| world.board[spot].is_land()).unwrap_or(world.you)
}

fn treasure(world: &World) -> f32 {
    world.scores.iter().map(|&score| if score < Tuning::ITEM_SCORE { score as f32 } else { ITEM_HELD }).sum()
}

fn mana(world: &World) -> f32 {
    let level = world.mana as f32 + world.mana_bar as f32 / Tuning::FULL_BAR as f32;
    let level = level.min(world.most_mana() as f32 + 0.5);
    let empty = if world.mana < 1 { NO_MANA } else { 0.0 };
    MANA * level + MANA_DEBT * level.min(1.0) - empty - DRAG * world.drag as f32
}
