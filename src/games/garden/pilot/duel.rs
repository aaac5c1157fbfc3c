//! Advises in a duel as one of its Foes would play, and finds the plainest reason for the move.

use super::reason::{Purpose, Reason};
use crate::engine::{Advice, Regret};
use crate::games::garden::modes::duel::foes::{MASTER, Style};
use crate::games::garden::modes::duel::search::Search;
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Input, Move, View};

/// A position worth this much is taken to be won three times in four.
const TELLING_WORTH: f32 = 400.0;

pub fn choose(view: &View, style: &Style, is_allowed: &dyn Fn(Move) -> bool) -> Advice<Input, Reason> {
    let search = Search::new(view, style);
    let chosen = search.best(is_allowed).chosen;
    Reason::advice(view, chosen, purpose(view, &search, chosen))
}

/// It is measured in chances of a win, so that a slip in a game that was already lost counts for little.
pub fn regret(view: &View, played: Input) -> Option<Regret<Input, Reason>> {
    let prospects = |worth: i32| worth as f32 / (worth.abs() as f32 + TELLING_WORTH);
    let search = Search::new(view, &MASTER);
    let best = search.best(&|_| true);
    if best.chosen.input(view.phase) == played {
        return None;
    }
    let as_played = search.best(&|it| it.input(view.phase) == played);
    let amount = prospects(best.worth) - prospects(as_played.worth);
    let better = Reason::advice(view, best.chosen, purpose(view, &search, best.chosen));
    (amount > 0.0).then_some(Regret { amount, better, is_exact: false })
}

fn purpose(view: &View, search: &Search, chosen: Move) -> Purpose {
    let (own, other) = (view.mover, view.mover.other());
    let duel = &search.duel;
    let before = &duel.root;
    let stepped = duel.after_step(before, own, chosen.step);
    let shifted = duel.after_shift(&stepped, own, chosen.row);
    let has_clue = view.figure(own).has_both_corners();
    let shifts_another_row = chosen.row.is_some_and(|row| row != stepped.position.cell(own).y);
    match () {
        _ if shifted.winner == Some(own) && view.rings().len() == 1 => Purpose::Win,
        _ if shifted.winner == Some(own) => Purpose::TryCandidate,
        _ if shifted.portals != before.portals => Purpose::OpenCorner,
        _ if forecast::is_caught(view) && !duel.is_caught(&shifted, own) => Purpose::EscapeRogue,
        _ if duel.way_left(&shifted, other) > duel.way_left(&stepped, other) => Purpose::BarTheWay,
        _ if duel.exposure(&shifted, other) > duel.exposure(&stepped, other) => Purpose::SetTrap,
        _ if shifts_another_row && duel.way_left(&shifted, own) < duel.way_left(&stepped, own) => {
            Purpose::ClearTheWay
        }
        _ if shifts_another_row => Purpose::Foresight,
        _ if has_clue && view.lead(own) <= 0 => Purpose::TakeLead,
        _ if duel.way_left(&shifted, own) >= duel.way_left(before, own) => Purpose::Foresight,
        _ if has_clue => Purpose::NearCandidate,
        _ => Purpose::NearCorner,
    }
}
