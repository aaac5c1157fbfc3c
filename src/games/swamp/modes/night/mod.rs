//! A night, which the Haunt and the puzzles both play. It has Classic's board, rays and costs, but no dice:
//! each human faces the way that he will step next, and you are seen only if you end your move in a beam.

mod aims;
mod chart;
mod deeds;
mod forecast;
mod relics;
mod sight;
pub mod solver;
mod turn;
mod validate;
mod walkers;

use std::ops::Deref;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::aims::Aim;
pub use self::chart::{CURRENT, Chart, EBB_TURNS, Feature, TIDE_CYCLE};
pub use self::forecast::Forecast;
pub use self::relics::Relic;
use crate::engine::checksum::Checksum;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Harbor, Item, Kind, Tuning, World};

const FEW_TURNS: i32 = 5;

/// What a Spook costs face to face, and the length of his beam. A Priest cannot be Spooked at any price.
fn cost_and_sight(kind: Kind) -> (i32, i32) {
    match kind {
        Kind::Tourist => (1, 2),
        Kind::Scout => (2, 4),
        Kind::Performer => (4, 3),
        Kind::Engineer => (4, 2),
        Kind::Hunter => (3, 2),
        Kind::Priest => (0, 3),
        Kind::Photographer => (2, 5),
    }
}

/// All that a night has beyond Classic's world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tonight {
    pub chart: Rc<Chart>,
    /// Where the tide or the rafts are in their cycle.
    pub clock: i32,
    pub aim: Aim,
    pub done: i32,
    pub needed: i32,
    /// The last turn.
    pub dawn: i32,
    /// What being seen costs.
    pub drain: i32,
    pub relics: Rc<[Relic]>,
    /// The lost ghost, while it waits for you.
    pub ghost: Option<Spot>,
    /// The harbor that it is bound for.
    pub flag: Option<Spot>,
    /// The Scarecrow, and how many turns it has left.
    pub decoy: Option<Spot>,
    pub decoy_turns: i32,
    /// Where your last move put a human by a Swap. To Swap straight back would be a way to wait for ever.
    pub swapped: Option<Spot>,
    pub is_shroud_spent: bool,
    pub sightings: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub world: World,
    pub tonight: Tonight,
}

/// `Night` has its own `deed`, `deeds` and `is_trapped`. Those of its `world` follow Classic's rules instead.
impl Deref for Night {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Night {
    /// With nobody else on the board, and every harbor dark. Its mana does not charge.
    pub fn new(chart: Chart, you: Spot, aim: Aim, dawn: i32, relics: &[Relic]) -> Self {
        let (spook_cost, sight) = Kind::ALL.into_iter().map(cost_and_sight).unzip();
        let tuning = Tuning { spook_cost, sight, gain: vec![0], ..Tuning::default() };
        let mut world = World::on(chart.board_at(0).clone(), you);
        world.tuning = Rc::new(tuning);
        world.possessed = false;
        if relics.contains(&Relic::Rum) {
            world.scores[Item::Rum as usize] = Tuning::ITEM_SCORE;
        }
        let tonight = Tonight {
            chart: Rc::new(chart),
            clock: 0,
            aim,
            done: 0,
            needed: 1,
            dawn,
            drain: 1,
            relics: relics.into(),
            ghost: None,
            flag: None,
            decoy: None,
            decoy_turns: 0,
            swapped: None,
            is_shroud_spent: false,
            sightings: 0,
        };
        Self { world, tonight }
    }

    pub fn has(&self, relic: Relic) -> bool {
        self.tonight.relics.contains(&relic)
    }

    pub fn feature(&self, spot: Spot) -> Option<Feature> {
        self.tonight.chart.feature(spot)
    }

    /// Counting the one about to be played.
    pub fn turns_left(&self) -> i32 {
        self.tonight.dawn + 1 - self.turn
    }

    /// In a hunt, dawn is no threat.
    pub fn is_dawn_near(&self) -> bool {
        self.turns_left() <= FEW_TURNS && self.tonight.aim != Aim::Hunt
    }

    pub fn lanterns(&self) -> impl Iterator<Item = &Harbor> {
        self.harbors.iter().filter(|harbor| harbor.lit)
    }

    /// Adds what Classic's hash leaves out.
    pub fn add_to(&self, sum: &mut Checksum) {
        let tonight = &self.tonight;
        let cell = |spot: Option<Spot>| spot.map_or(-1, |spot| spot.index() as i32);
        for value in [
            tonight.clock,
            tonight.aim as i32,
            tonight.done,
            tonight.needed,
            tonight.dawn,
            tonight.drain,
            cell(tonight.ghost),
            cell(tonight.flag),
            cell(tonight.decoy),
            cell(tonight.swapped),
            tonight.decoy_turns,
            tonight.is_shroud_spent.into(),
            tonight.sightings,
        ] {
            sum.int(value);
        }
        sum.int(tonight.chart.open.checksum as i64).bytes(tonight.relics.iter().map(|&relic| relic as u8));
        for human in &self.humans {
            sum.bytes([human.marked.into(), human.dazed]);
        }
    }
}
