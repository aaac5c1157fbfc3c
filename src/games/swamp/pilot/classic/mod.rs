//! Plays Classic. It imagines several games that fit what it sees, plays each a few turns ahead, and takes the
//! deed that does best over them all.

mod evaluator;
mod imagine;
mod reason;
mod search;

use self::evaluator::Evaluator;
use super::reason::Reason;
use super::weighing::Weighing;
use crate::engine::{Advice, Regret};
use crate::games::swamp::modes::View;
use crate::games::swamp::rules::{Deed, Input};

pub fn choose(view: &View) -> Option<Advice<Input, Reason>> {
    if view.next_lesson().is_some() {
        return Some(Advice { input: Input::Next, reason: Reason::LessonOver });
    }
    let evaluator = Evaluator::new(view);
    let deed = evaluator.clear_run.or_else(|| match search::choices(view) {
        deeds if deeds.len() < 2 => deeds.first().copied(),
        deeds => Weighing { worths: search::weigh(view, &deeds, &evaluator), deeds }.best(),
    })?;
    Some(Advice { input: deed.input(), reason: Reason::of(view, &evaluator, deed) })
}

pub fn regret(view: &View, played: Deed) -> Option<Regret<Input, Reason>> {
    let evaluator = Evaluator::new(view);
    let mut deeds = evaluator.clear_run.map_or_else(|| search::choices(view), |deed| vec![deed]);
    deeds.extend((!deeds.contains(&played)).then_some(played));
    let weighing = Weighing { worths: search::weigh(view, &deeds, &evaluator), deeds };
    let (best, amount) = weighing.better_than(played)?;
    let better = Advice { input: best.input(), reason: Reason::of(view, &evaluator, best) };
    Some(Regret { amount, better, is_exact: false })
}
