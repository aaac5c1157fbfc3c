//! Looks some turns ahead in a duel, by alpha-beta search over the likeliest moves.

use super::foes::Style;
use super::imagined::{ImaginedDuel, Node, PARTS};
use crate::games::garden::rules::{Move, Phase, Side, View};

/// More than any lead is worth.
const VICTORY: i32 = 100_000_000;
/// A sooner win is worth this much more for each turn, and a later loss likewise.
const SOONER: i32 = 1_000;
/// Five steps, each with nine shifts.
const MOST_MOVES: usize = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub chosen: Move,
    /// To the side that moves.
    pub worth: i32,
}

pub struct Search<'a> {
    pub duel: ImaginedDuel<'a>,
    style: &'a Style,
    /// Whose style it is.
    side: Side,
    has_stepped: bool,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, style: &'a Style) -> Self {
        Self {
            duel: ImaginedDuel::new(view),
            style,
            side: view.mover,
            has_stepped: view.phase == Phase::Shift,
        }
    }

    /// To `side`, by the lights of the search's own style.
    fn worth(&self, node: &Node, side: Side) -> i32 {
        if let Some(winner) = node.winner {
            let victory = VICTORY - SOONER * node.position.turn as i32;
            return if winner == side { victory } else { -victory };
        }
        let Style { haste, spite, greed, envy, menace, caution, .. } = *self.style;
        let (own, other) = (self.side, self.side.other());
        let scores = node.position.scores;
        let race = (spite * self.duel.way_left(node, other) - haste * self.duel.way_left(node, own)) / PARTS;
        let points = (greed * scores[own as usize] - envy * scores[other as usize]) / 100;
        let rogue = menace * self.duel.exposure(node, other) - caution * self.duel.exposure(node, own);
        if side == own { race + points + rogue } else { -(race + points + rogue) }
    }

    /// Each of a side's moves, with its worth at a glance. It stops at one that is worth `enough`.
    fn glance(&self, node: &Node, side: Side, has_stepped: bool, enough: i32) -> Vec<Rated> {
        let mut moves = Vec::with_capacity(MOST_MOVES);
        for step in node.position.steps(side, has_stepped) {
            let stepped = self.duel.after_step(node, side, step);
            for row in stepped.position.shifts(side) {
                let worth = self.worth(&self.duel.after_shift(&stepped, side, row), side);
                moves.push(Rated { chosen: Move { step, row }, worth });
                if worth >= enough {
                    return moves;
                }
            }
        }
        moves
    }

    /// The mover's best move of those that are allowed. In the shift phase, its step is a stay.
    pub fn best(&self, is_allowed: &dyn Fn(Move) -> bool) -> Rated {
        let mut moves = self.glance(&self.duel.root, self.side, self.has_stepped, i32::MAX);
        moves.retain(|rated| is_allowed(rated.chosen));
        self.deepen(&self.duel.root, self.side, moves, self.style.breadths, [-VICTORY, VICTORY])
    }

    /// The best of `moves`. A worth outside `window` is only a bound.
    fn deepen(
        &self,
        node: &Node,
        side: Side,
        mut moves: Vec<Rated>,
        breadths: &[usize],
        window: [i32; 2],
    ) -> Rated {
        let mut best = Rated { chosen: Move::default(), worth: -VICTORY };
        let Some((&breadth, deeper)) = breadths.split_first() else {
            return take_best(&mut moves).unwrap_or(best);
        };
        let [floor, ceiling] = window;
        for _ in 0..breadth {
            let Some(Rated { chosen, mut worth }) = take_best(&mut moves) else { break };
            let after =
                self.duel.after_shift(&self.duel.after_step(node, side, chosen.step), side, chosen.row);
            if after.winner.is_none() {
                let to_refute = -floor.max(best.worth);
                let replies = self.glance(
                    &after,
                    side.other(),
                    false,
                    if deeper.is_empty() { to_refute } else { i32::MAX },
                );
                worth = -self.deepen(&after, side.other(), replies, deeper, [-ceiling, to_refute]).worth;
            }
            if worth > best.worth {
                best = Rated { chosen, worth };
            }
            if worth >= ceiling {
                break;
            }
        }
        best
    }
}

/// The first of equals, so that a skip comes before a shift that gains nothing.
fn take_best(moves: &mut Vec<Rated>) -> Option<Rated> {
    let best = (0..moves.len()).rev().max_by_key(|&index| moves[index].worth)?;
    Some(moves.remove(best))
}
