//! Players who plan little or not at all. A mode must beat them, or it asks nothing.

use serde::{Deserialize, Serialize};

use super::reason::{Purpose, Reason};
use super::{classic, duel, is_to_move, puzzle};
use crate::engine::random::Random;
use crate::engine::{Advice, Pilot};
use crate::games::garden::modes::duel::foes::{MASTER, Style};
use crate::games::garden::modes::forecast::legal_inputs;
use crate::games::garden::modes::puzzle::solver::{SMALL_SEARCH, Solver};
use crate::games::garden::rules::{Garden, Input, Move, View};

/// Stays, and skips.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Still;

/// Does anything at all that is legal.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Drunkard;

/// Takes the best step for points, and never shifts. It soon paces its own trail, for 92 a turn.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hoarder;

/// Walks to the portals, rides when that helps, and gets clear of the Rogue if it can. It shifts no other row.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Walker;

/// In a duel, it tries every move against every reply, and judges as the master does. Elsewhere it is the walker.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TwoPly;

const WALKER: Style = Style { breadths: &[], spite: 0, greed: 25, envy: 0, menace: 0, caution: 0, ..MASTER };
const TWO_PLY: Style = Style { breadths: &[usize::MAX], ..MASTER };

fn idle(view: &View) -> Option<Advice<Input, Reason>> {
    is_to_move(view).then(|| Reason::advice(view, Move::default(), Purpose::Balance))
}

fn walk(view: &View) -> Option<Advice<Input, Reason>> {
    let only_rides = |it: Move| it.row.is_none_or(|row| row == it.destination(view.here()).y);
    match (view.duel, Solver::new(view, SMALL_SEARCH)) {
        _ if !is_to_move(view) => None,
        (Some(_), _) => Some(duel::choose(view, &WALKER, &only_rides)),
        (_, Some(mut solver)) => Some(puzzle::advice(view, &solver.shortest(0))),
        _ => classic::choose(view, &[], &only_rides),
    }
}

impl Pilot<Garden> for Still {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        idle(view)
    }
}

impl Pilot<Garden> for Drunkard {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        let shades = view.board.values().iter().map(|shade| u64::from(shade.0));
        let luck = shades
            .fold(u64::from(view.turn) * 2 + view.phase as u64, |sum, shade| sum.wrapping_mul(31) ^ shade);
        Some(Advice { input: *Random::new(luck).pick(&legal_inputs(view))?, ..idle(view)? })
    }
}

impl Pilot<Garden> for Hoarder {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        let worth = |input: &Input| match *input {
            Input::Step(direction) => view.points(view.mover, view.here().toward(direction)),
            Input::Skip => Some(0),
            _ => None,
        };
        Some(Advice { input: legal_inputs(view).into_iter().max_by_key(worth)?, ..idle(view)? })
    }
}

impl Pilot<Garden> for Walker {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        walk(view)
    }
}

impl Pilot<Garden> for TwoPly {
    type Reason = Reason;

    fn choose(&self, view: &View) -> Option<Advice<Input, Reason>> {
        let is_duelling = view.duel.is_some() && is_to_move(view);
        if is_duelling { Some(duel::choose(view, &TWO_PLY, &|_| true)) } else { walk(view) }
    }
}
