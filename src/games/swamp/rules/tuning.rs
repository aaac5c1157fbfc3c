//! The figures that a record carries with it.

use serde::{Deserialize, Serialize};

/// Lists by kind are in the order of `Kind`. A roll is its least and its most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub spook_cost: Vec<i32>,
    pub sight: Vec<i32>,
    /// The mana bar's gain, from one lit harbor up.
    pub gain: Vec<i32>,
    /// In percent, by items held.
    pub rumor_chance: [i32; 4],
    pub drag_roll: [i32; 2],
    pub ghost_roll: [i32; 2],
    pub item_roll: [i32; 2],
    /// How many humans spawning keeps on the board.
    pub crowd: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            spook_cost: vec![1, 2, 4, 4],
            sight: vec![1, 4, 4, 1],
            gain: vec![5, 25, 50, 80, 115],
            rumor_chance: [10, 20, 40, 60],
            drag_roll: [5, 25],
            ghost_roll: [0, 2],
            item_roll: [20, 40],
            crowd: 6,
        }
    }
}

impl Tuning {
    pub const FULL_BAR: i32 = 100;
    pub const LEAST_MANA: i32 = -9;
    pub const MOST_MANA: i32 = 3;
    pub const MOST_MANA_WITH_RUM: i32 = 6;
    /// Going ashore costs 1 mana if you have at least this much.
    pub const PAID_LANDING: i32 = 3;
    pub const STARTING_GHOSTS: i32 = 10;
    /// A human spawns more than this many steps from you, and from any other human.
    pub const SPAWN_CLEARANCE: i32 = 5;
    pub const SPAWN_SPACING: i32 = 3;
    pub const MOST_DRAG: i32 = 10;
    pub const STEPS_TO_DRAG: i32 = 21;
    pub const FREE_SAILING: i32 = 5;
    /// A harbor gains this much each turn that you are in it, and closes above it.
    pub const WEAR: i32 = 10;
    pub const ITEM_SCORE: i32 = 80;
    /// What the other scores lose when an item is won.
    pub const ITEM_SETBACK: i32 = 20;
    pub const FIRST_ITEM_GHOSTS: i32 = 5;
    /// The ghost bar's extra gain while you are seen or out of mana.
    pub const DISTRESS: i32 = 20;

    pub(super) fn figures(&self) -> Vec<i32> {
        let Self { spook_cost, sight, gain, rumor_chance, drag_roll, ghost_roll, item_roll, crowd } = self;
        [&spook_cost[..], sight, gain, rumor_chance, drag_roll, ghost_roll, item_roll, &[*crowd]].concat()
    }
}
