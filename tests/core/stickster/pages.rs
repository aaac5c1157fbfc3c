//! Small pages of a Descent or a Skirmish, for the tests of screens and rooms.

use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::{DynSession, Game};
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::stickster::rules::{Body, Chase, Hunt, Location, Stance, State, Way};
use kurbo::Point;
use serde_json::json;

use super::at;
use crate::support::{edited, parse, restore, start};

pub const DESCENT: &str = r#"{"mode": "descent"}"#;
pub const DESCENT_FOR_TWO: &str = r#"{"mode": "descent", "players": 2}"#;
pub const SKIRMISH: &str = r#"{"mode": "skirmish"}"#;
pub const AS_THE_MONSTER: &str = r#"{"mode": "skirmish", "monster": true, "players": 2}"#;

pub fn chase(state: &mut State) -> &mut Chase {
    state.chase.as_mut().unwrap()
}

/// Leaves two bare corridors that do not meet, along y = 10 and y = 2. The players stand in the first, three tiles
/// apart from 4-10 and facing east, and he stays beneath the page.
pub fn clear(state: &mut State) {
    let is_floor = |at: Location| (2..=18).contains(&at.x) && [2, 10].contains(&at.y);
    let tiles: String = Location::all(1).map(|at| if is_floor(at) { '.' } else { '0' }).collect();
    state.maze = vec![tiles].into();
    for (player, x) in state.players.iter_mut().zip((4..).step_by(3)) {
        player.body = Body::standing(at(x, 10), 0);
        player.facing = Way::E;
        player.shielded_until = 0;
    }
    let chase = chase(state);
    chase.start = at(4, 10);
    // Newsprint has words of its own, which run off the canvas.
    chase.paper = 1;
    chase.things.clear();
    chase.prints.clear();
    chase.next_inkwell = u32::MAX;
    chase.trick_due = u32::MAX;
    for runner in &mut chase.runners {
        runner.pens.clear();
    }
    put_him(state, at(2, 2), Stance::Under);
}

/// He stays as he is put.
pub fn put_him(state: &mut State, location: Location, stance: Stance) {
    let him = &mut chase(state).stalkers[0];
    him.body = Body::standing(location, 0);
    him.stance = stance;
    him.health = 6;
    him.full_health = 6;
    him.free_at = u32::MAX;
}

/// A cleared page with a change made to it.
pub fn page(options: &str, change: impl FnOnce(&mut State)) -> Hunt {
    let record = parse(&start::<ScreamOfTheStickster>(options).save());
    let mut state = serde_json::from_value(record["latest"]["state"].clone()).unwrap();
    clear(&mut state);
    change(&mut state);
    Hunt::load(state, Hunt::RULES).unwrap()
}

pub fn session(options: &str, hunt: &Hunt) -> Box<dyn DynSession> {
    let record = edited(&start::<ScreamOfTheStickster>(options).save(), "/latest/state", json!(hunt.save()));
    let record = edited(&record, "/latest/hash", json!(format!("{:x}", hunt.hash())));
    restore::<ScreamOfTheStickster>(&record).unwrap()
}

pub fn playing(options: &str, change: impl FnOnce(&mut State)) -> Box<dyn DynSession> {
    session(options, &page(options, change))
}

pub fn finger(game: &mut dyn DynSession, phase: PointerPhase, Point { x, y }: Point) {
    game.control(0, &Control::Pointer(Pointer { phase, x, y, touch: true, id: 1 }));
}
