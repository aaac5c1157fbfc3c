//! A duel as one side can imagine it from its view: the turns to come, and how far each side has to go.

use crate::engine::grid::{Cell, Direction};
use crate::games::garden::modes::packed::{Position, Squares};
use crate::games::garden::rules::terms::mirrored;
use crate::games::garden::rules::{DuelTerms, Figure, Side, Slide, View};

const SIZE: i32 = DuelTerms::SIZE;
/// Ways are measured in these parts of a turn.
pub const PARTS: i32 = 8;
/// What it is worth to have a portal open, beyond the way to it.
const OPENING: i32 = 12;
/// A way that takes more turns than this is as good as shut.
const LONGEST_WAY: i32 = 10;
/// Where a third portal is taken to be, before any clue.
const MIDDLE: Cell = Cell::new(SIZE / 2, SIZE / 2 - 1);

/// Arrays of two are the Keeper's, then the Foe's.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub portals: [u8; 2],
    pub is_hunted: [bool; 2],
    pub winner: Option<Side>,
}

impl Node {
    #[inline(always)]
    fn bonus(&self, side: Side) -> i32 {
        DuelTerms::PORTAL_BONUS as i32 * i32::from(self.portals[side as usize])
    }
}

pub struct ImaginedDuel<'a> {
    pub root: Node,
    /// Each side's three portals. The third is a guess.
    routes: [[Squares; 3]; 2],
    /// The way that is left after each of them.
    onward: [i32; 3],
    /// With no clue, to reach the guess is no win.
    has_clue: bool,
    /// Only those that are announced.
    slides: &'a [Slide],
    rogue_every: i32,
    border: Squares,
}

/// The way from one square to another over open glass. A ride goes with a step at no cost.
#[inline(always)]
fn open_way(from: Cell, to: Cell) -> i32 {
    let rows = (to.y - from.y).abs();
    let rightward = (to.x - from.x + SIZE) % SIZE;
    let riding = rows + ((rightward - rows).max(0) + 1) / 2;
    let turns = if to.x < from.x { riding.min(rows + from.x - to.x) } else { riding };
    // Of two ways that are as long, the straighter leaves more shifts free.
    PARTS * turns + rightward.min((to.x - from.x).abs())
}

impl<'a> ImaginedDuel<'a> {
    /// As the mover sees it.
    pub fn new(view: &'a View) -> Self {
        let side = view.mover;
        let here = view.figure(side).at;
        let nearest_ring = view.rings().iter().copied().min_by_key(|&ring| open_way(here, ring));
        let keepers_third = match nearest_ring {
            Some(ring) if side == Side::Foe => mirrored(ring, &view.board),
            ring => ring.unwrap_or(MIDDLE),
        };
        let [first, second] = view.corners(Side::Keeper);
        let route = [first, second, keepers_third];
        let last_leg = open_way(second, keepers_third);
        let position = Position::of(view);
        Self {
            routes: [route.map(Squares::of), route.map(|portal| Squares::of(mirrored(portal, &view.board)))],
            onward: [open_way(first, second) + last_leg + 2 * OPENING, last_leg + OPENING, 0],
            has_clue: nearest_ring.is_some(),
            slides: &view.slides,
            rogue_every: view.tuning.rogue_every as i32,
            border: position.board.border(),
            root: Node {
                position,
                portals: [view.keeper.portals, view.foe.portals],
                is_hunted: Side::BOTH.map(|side| view.is_hunted(side)),
                winner: None,
            },
        }
    }

    #[inline(always)]
    fn check_portals(&self, node: &mut Node, side: Side) {
        let opened = node.portals[side as usize];
        if node.position.at(side) != self.routes[side as usize][usize::from(opened)] {
            return;
        }
        if opened < Figure::CORNERS {
            node.portals[side as usize] += 1;
        } else if self.has_clue && node.position.lead(side) > 0 {
            node.winner = Some(side);
        }
    }

    pub fn after_step(&self, node: &Node, side: Side, step: Option<Direction>) -> Node {
        let mut after = *node;
        after.position.step(side, step);
        after.position.scores[side as usize] += step.map_or(0, |_| node.bonus(side));
        let calls = |node: &Node| node.position.scores[side as usize] / self.rogue_every;
        after.is_hunted[side.other() as usize] |= calls(&after) > calls(node);
        self.check_portals(&mut after, side);
        after
    }

    /// Plays the shift, and all that follows before the other side's step.
    pub fn after_shift(&self, node: &Node, side: Side, row: Option<i32>) -> Node {
        let mut after = *node;
        if after.winner.is_none() {
            after.position.shift(side, row);
            self.check_portals(&mut after, side);
        }
        if after.winner.is_some() {
            return after;
        }
        if std::mem::take(&mut after.is_hunted[side as usize]) && self.is_caught(&after, side) {
            after.winner = Some(side.other());
        } else if side == Side::Foe {
            after.position.play_slides(self.slides);
            if after.position.turn >= DuelTerms::LAST_TURN {
                let standings = [0, 1].map(|side| (after.portals[side], after.position.scores[side] as u32));
                after.winner = Some(DuelTerms::winner_at_dusk(standings));
            }
            after.position.turn += 1;
        }
        after
    }

    /// The way through all of a side's portals that are still shut, if the board stood still.
    pub fn way_left(&self, node: &Node, side: Side) -> i32 {
        let opened = usize::from(node.portals[side as usize]);
        let goal = self.routes[side as usize][opened];
        let Position { board, .. } = &node.position;
        let open = board.open_to(side);
        let mut reached = node.position.at(side);
        let mut turns = 0;
        while !reached.meets(goal) && turns < LONGEST_WAY {
            reached = reached | reached.beside() & open;
            reached = reached | board.ridden(reached);
            turns += 1;
        }
        let way = (PARTS * turns + open_way(node.position.cell(side), goal.first())) / 2;
        way + self.onward[opened]
    }

    /// How many of the squares around a side the Rogue could cover, if it is near.
    pub fn exposure(&self, node: &Node, prey: Side) -> i32 {
        let position = &node.position;
        let points_to_call = self.rogue_every - position.scores[prey.other() as usize] % self.rogue_every;
        let is_hunted = node.is_hunted[prey as usize];
        if !is_hunted && points_to_call > Side::BEST_STEP as i32 + node.bonus(prey.other()) {
            return 0;
        }
        let near = position.at(prey).beside();
        let covered = position.flood(prey, self.border);
        ((covered & near).count() * 2 + (covered & near.beside()).count()) * (1 + i32::from(is_hunted))
    }

    /// Whether the Rogue would find `prey`, if it came.
    pub fn is_caught(&self, node: &Node, prey: Side) -> bool {
        node.position.is_caught(prey, self.border)
    }
}
