//! Invents what a view leaves out: routes, rumors, the Engineers' deck and every roll to come.

use std::rc::Rc;

use crate::engine::random::Random;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Human, Kind, State, Tuning, World};

/// An imagined rumor lies within this many steps of you.
const RUMOR_RANGE: i32 = 6;

/// The world with each roll of a bar or score at its mean, so that a search cannot fish for luck.
pub fn with_mean_rolls(world: &World) -> World {
    let mean = |[least, most]: [i32; 2]| [(least + most) / 2; 2];
    let tuning = Tuning {
        drag_roll: mean(world.tuning.drag_roll),
        ghost_roll: mean(world.tuning.ghost_roll),
        item_roll: mean(world.tuning.item_roll),
        ..Tuning::clone(&world.tuning)
    };
    World { tuning: Rc::new(tuning), ..world.clone() }
}

pub fn imagine(world: &World, seed: u64) -> State {
    let mut state = State::new(world.clone(), Random::new(seed));
    for (index, human) in world.humans.iter().enumerate() {
        if let Some(&to) = state.random.pick(&destinations(world, human)) {
            state.world.humans[index].route = state.route(human.at, to);
        }
    }
    if state.random.roll(1..=100) <= world.tuning.rumor_chance[world.items_held() as usize] {
        let mut nearby = world.board.waypoints.clone();
        nearby.retain(|&waypoint| world.board.walk(world.you, waypoint) <= RUMOR_RANGE);
        state.rumors.extend(state.random.pick(&nearby));
    }
    state
}

/// Where he could be bound, given that his last step was along a shortest walk there.
fn destinations(world: &World, human: &Human) -> Vec<Spot> {
    let board = &world.board;
    if let Some(dock) = human.bound_for.and_then(|harbor| world.harbor_at(harbor)?.dock) {
        return vec![dock];
    }
    let Some(facing) = human.facing else { return Vec::new() };
    let behind = human.at.toward(facing.opposite());
    let mut places = if human.kind == Kind::Engineer { &board.docks } else { &board.waypoints }.clone();
    places.retain(|&place| {
        let would_show =
            human.kind == Kind::Engineer && world.harbors.iter().any(|it| it.lit && it.dock == Some(place));
        board.walk(human.at, place) < board.walk(behind, place) && (!would_show || place == human.at)
    });
    places
}
