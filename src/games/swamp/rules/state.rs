//! The whole of a Classic game.

use super::{Kind, World};
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;
use crate::games::swamp::map::{self, Board, Spot};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub world: World,
    /// The newest is last.
    pub rumors: Vec<Spot>,
    /// The docks that Engineers draw from. The top is last.
    pub deck: Vec<Spot>,
    pub random: Random,
}

impl State {
    pub fn new(world: World, random: Random) -> Self {
        Self { world, rumors: Vec::new(), deck: Vec::new(), random }
    }

    pub fn generate(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self::on(map::generate(&mut random), random)
    }

    /// The first turn, on ground that has passed its survey.
    pub fn on(ground: map::Ground, mut random: Random) -> Self {
        let board = Board::new(ground);
        let you = board.mainland[random.below(board.mainland.len() as u32) as usize];
        let mut state = Self::new(World { pool: [0, 2, 2, 2], ..World::new(board, you) }, random);
        for _ in 0..state.world.tuning.crowd {
            state.place(Kind::Tourist);
        }
        state.upkeep(&mut Vec::new());
        state
    }

    pub fn hash(&self) -> u64 {
        let world = &self.world;
        let mut sum = Checksum::default();
        let cell = |spot: Spot| spot.y() * map::WIDTH + spot.x();
        let maybe = |spot: Option<Spot>| spot.map_or(-1, cell);
        let mut list = |values: &[i32]| {
            sum.int(values.len() as u32);
            for &value in values {
                sum.int(value);
            }
        };
        list(&world.tuning.figures());
        list(&[
            world.lesson,
            world.turn,
            cell(world.you),
            world.boat.map_or(-1, |boat| boat as i32),
            world.sail_count,
            maybe(world.dinghy),
            maybe(world.ship),
            world.possessed.into(),
            world.mana,
            world.mana_bar,
            world.drag,
            world.step_count,
            world.ghost_bar,
            world.ghost_supply,
            world.spooked,
            world.outcome.map_or(-1, |outcome| outcome as i32),
        ]);
        list(&world.scores);
        list(&world.pool);
        for harbor in &world.harbors {
            list(&[harbor.lit.into(), harbor.wear, harbor.closed.into()]);
        }
        for human in &world.humans {
            let facing = human.facing.map_or(-1, |way| way as i32);
            list(&[human.kind as i32, cell(human.at), facing, maybe(human.alert)]);
            human.route.steps().for_each(|step| list(&[step as i32]));
        }
        for spots in [&self.rumors, &self.deck] {
            list(&[]);
            spots.iter().for_each(|&spot| list(&[cell(spot)]));
        }
        self.random.add_to(sum.int(world.board.checksum as i64));
        sum.finish()
    }
}
