//! Everything that stands on the board or shows on a gauge.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Human, Item, Tuning};
use crate::games::swamp::map::{Board, Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boat {
    Dinghy,
    Ship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Sunk,
    Caught,
    Trapped,
    /// A lesson before the last is done.
    Learned,
    /// A night's turns ran out.
    Dawn,
    /// A night of a Haunt is won, and more are to come.
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harbor {
    pub at: Spot,
    /// The goal has none.
    pub dock: Option<Spot>,
    pub lit: bool,
    pub wear: i32,
    pub closed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub tuning: Rc<Tuning>,
    pub board: Rc<Board>,
    /// From 1, or 0 in a full game.
    pub lesson: i32,
    pub turn: i32,
    pub you: Spot,
    /// What you are aboard.
    pub boat: Option<Boat>,
    pub sail_count: i32,
    /// Empty boats, waiting beside you.
    pub dinghy: Option<Spot>,
    pub ship: Option<Spot>,
    pub possessed: bool,
    pub mana: i32,
    pub mana_bar: i32,
    pub drag: i32,
    pub step_count: i32,
    pub ghost_bar: i32,
    pub ghost_supply: i32,
    /// For Rum, Parrot and Accordion. You hold one whose score is [`Tuning::ITEM_SCORE`].
    pub scores: [i32; 3],
    pub spooked: i32,
    pub harbors: Vec<Harbor>,
    /// Oldest first.
    pub humans: Vec<Human>,
    /// How many of each kind wait to spawn.
    pub pool: [i32; 4],
    pub outcome: Option<Outcome>,
}

impl World {
    /// As a game starts, but with nobody else on the board or waiting.
    pub fn new(board: Board, you: Spot) -> Self {
        Self::on(Rc::new(board), you)
    }

    pub fn on(board: Rc<Board>, you: Spot) -> Self {
        let harbor = |at: Spot| {
            let lit = board[at] == Terrain::Goal;
            let dock = board.dock_and_berth(at).filter(|_| !lit).map(|(dock, _)| dock);
            Harbor { at, dock, lit, wear: 0, closed: false }
        };
        Self {
            tuning: Rc::default(),
            harbors: board.spots().filter(|&spot| board[spot].is_harbor()).map(harbor).collect(),
            board,
            lesson: 0,
            turn: 1,
            you,
            boat: None,
            sail_count: 0,
            dinghy: None,
            ship: None,
            possessed: true,
            mana: Tuning::MOST_MANA,
            mana_bar: 0,
            drag: 0,
            step_count: 0,
            ghost_bar: 0,
            ghost_supply: Tuning::STARTING_GHOSTS,
            scores: [0; 3],
            spooked: 0,
            humans: Vec::new(),
            pool: [0; 4],
            outcome: None,
        }
    }

    #[inline(always)]
    pub fn underfoot(&self) -> Terrain {
        self.board[self.you]
    }

    #[inline(always)]
    pub fn holds(&self, item: Item) -> bool {
        self.scores[item as usize] >= Tuning::ITEM_SCORE
    }

    /// The treasure that a human carries, if you still lack it.
    pub fn wanted_from(&self, human: &Human) -> Option<Item> {
        human.kind.item().filter(|&item| !self.holds(item))
    }

    pub fn is_lesson(&self) -> bool {
        self.lesson != 0
    }

    /// A full game, before its first move.
    pub fn is_opening(&self) -> bool {
        !self.is_lesson() && self.turn == 1 && self.outcome.is_none()
    }

    pub fn items_held(&self) -> i32 {
        Item::ALL.iter().filter(|&&item| self.holds(item)).count() as i32
    }

    pub fn holds_all(&self) -> bool {
        Item::ALL.iter().all(|&item| self.holds(item))
    }

    pub fn most_mana(&self) -> i32 {
        if self.holds(Item::Rum) { Tuning::MOST_MANA_WITH_RUM } else { Tuning::MOST_MANA }
    }

    /// The goal counts even on a lesson's board, where it is out of sight.
    pub fn lit_harbors(&self) -> i32 {
        1 + self.harbors.iter().filter(|harbor| harbor.lit && harbor.dock.is_some()).count() as i32
    }

    /// What a charge adds to the mana bar, before drag.
    pub fn gain(&self) -> i32 {
        self.tuning.gain[self.tuning.gain.len().min(self.lit_harbors() as usize) - 1]
    }

    /// The ghost bar would charge here.
    pub(super) fn awaits_ghost(&self) -> bool {
        let by_water = || self.board.count_beside(self.you, |terrain| terrain == Terrain::Swamp) > 0;
        !self.possessed && self.ghost_supply > 0 && self.underfoot().is_land() && by_water()
    }

    pub fn harbor_at(&self, spot: Spot) -> Option<&Harbor> {
        self.harbors.iter().find(|harbor| harbor.at == spot)
    }

    pub fn human_at(&self, spot: Spot) -> Option<&Human> {
        self.humans.iter().find(|human| human.at == spot)
    }

    pub fn add_mana(&mut self, change: i32) {
        self.mana = (self.mana + change).min(self.most_mana()).max(Tuning::LEAST_MANA);
    }

    /// Adds to the mana bar, and says how much mana that gave.
    pub fn charge(&mut self, gain: i32) -> i32 {
        let bar = self.mana_bar + gain;
        let before = self.mana;
        self.mana_bar = bar % Tuning::FULL_BAR;
        self.add_mana(bar / Tuning::FULL_BAR);
        self.mana - before
    }

    pub(super) fn add_drag(&mut self) {
        self.drag = (self.drag + 1).min(Tuning::MOST_DRAG);
    }

    pub fn wear_harbors(&mut self) {
        for harbor in &mut self.harbors {
            let change = if harbor.at == self.you { Tuning::WEAR } else { -1 };
            harbor.wear = (harbor.wear + change).max(0);
            // Once closed, it stays so until all its wear is gone.
            let limit = if harbor.closed { 0 } else { Tuning::WEAR };
            harbor.closed = harbor.wear > limit;
        }
    }

    /// Sunk, caught or won: the endings that can come in the middle of a round.
    pub(super) fn sudden_ending(&self, seen: bool) -> Option<Outcome> {
        if self.sail_count >= Tuning::FREE_SAILING && (self.boat == Some(Boat::Dinghy) || self.mana < 1) {
            Some(Outcome::Sunk)
        } else if seen && self.mana < 1 {
            Some(Outcome::Caught)
        } else {
            (self.underfoot() == Terrain::Goal && self.holds_all()).then_some(Outcome::Won)
        }
    }
}
