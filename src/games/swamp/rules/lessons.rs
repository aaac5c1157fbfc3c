//! The five tiny boards of the guided first game.

use super::{Human, Kind, Outcome, State, Tuning, World};
use crate::engine::grid::Direction;
use crate::engine::random::Random;
use crate::games::swamp::map::{Board, Ground, Spot, Terrain};

// Each lesson's number, by what it teaches.
pub const LIGHT: i32 = 1;
pub const SPOOK: i32 = 2;
const CHARGE: i32 = 3;
pub const DINGHY: i32 = 4;
pub const SAIL: i32 = 5;
pub const COUNT: i32 = 5;
const COLUMNS: i32 = 9;
const ROWS: i32 = 5;

/// `@` is you, `S` a Scout, `T` a Tourist, and `*` where the Scout is bound.
#[rustfmt::skip]
const BOARDS: [[&[u8; COLUMNS as usize]; ROWS as usize]; COUNT as usize] = [
    [b"......#..", b".@---....", b"....-....", b"#...---H.", b"..#......"],
    [b"....#....", b".-S-----*", b".-.......", b".@...#...", b".......#."],
    [b"#..T.T.T.", b".........", b".........", b".@-------", b"..#......"],
    [b"..#.....#", b"--@..-...", b"..#..-...", b".....--H.", b".#......."],
    [b".....#rR.", b".@-.#....", b"..-......", b"..H...#..", b"#........"],
];

pub fn begin(lesson: i32) -> State {
    let rows = BOARDS[lesson as usize - 1];
    let mut ground = Ground::blank(COLUMNS, ROWS);
    let mut you = Spot::new(0, 0);
    let mut humans = Vec::new();
    let mut rumors = Vec::new();
    for spot in ground.spots() {
        let symbol = rows[spot.y() as usize][spot.x() as usize];
        ground[spot] = Terrain::of(symbol).unwrap_or(Terrain::Mainland);
        match symbol {
            b'@' => you = spot,
            b'S' => humans.push(Human { facing: Some(Direction::Right), ..Human::new(Kind::Scout, spot) }),
            b'T' => humans.push(Human::new(Kind::Tourist, spot)),
            b'*' => rumors.push(spot),
            _ => {}
        }
    }
    let mut world =
        World { lesson, humans, possessed: lesson == LIGHT, ..World::new(Board::new(ground), you) };
    match lesson {
        LIGHT => world.mana = 2,
        CHARGE => {
            world.mana = 2;
            world.mana_bar = 85;
        }
        DINGHY => {
            world.mana = 0;
            world.ghost_bar = 90;
        }
        SAIL => world.scores = [Tuning::ITEM_SCORE; 3],
        _ => {}
    }
    let mut state = State { rumors, ..State::new(world, Random::new(0)) };
    state.upkeep(&mut Vec::new());
    state
}

pub fn is_learned(world: &World) -> bool {
    match world.lesson {
        LIGHT | DINGHY => world.lit_harbors() > 1,
        SPOOK => world.spooked > 0,
        CHARGE => world.mana == world.most_mana(),
        _ => false,
    }
}

impl World {
    /// The lesson that [`Input::Next`](super::Input::Next) would begin.
    pub fn next_lesson(&self) -> Option<i32> {
        match self.outcome {
            _ if !self.is_lesson() => None,
            None => self.is_dead_end().then_some(self.lesson),
            Some(Outcome::Won) => None,
            Some(Outcome::Learned) => Some((self.lesson + 1).min(COUNT)),
            Some(_) => Some(self.lesson),
        }
    }

    /// The dinghy's lesson, when it is not lost but no ghost can reach the harbor. The others can always be
    /// finished. Afloat, you are left to land or sink.
    pub fn is_dead_end(&self) -> bool {
        let ashore = self.lesson == DINGHY && self.outcome.is_none() && self.boat.is_none();
        let is_stuck =
            || if self.possessed { self.way_to_a_lantern().is_none() } else { self.ghost_supply == 0 };
        ashore && self.dinghy.is_none() && is_stuck()
    }
}
