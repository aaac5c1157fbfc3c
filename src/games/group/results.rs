//! What the records page and a replay's timeline show of a level.

use super::rules::{Event, Verdict, View};
use crate::engine::results::{Moment, Score};

/// A failed run is only a step on the way, and only the campaign has bests.
pub fn score(view: &View) -> Option<Score> {
    let program = view.program.as_ref().filter(|_| view.number.is_some() && view.goals[0] == Verdict::Met)?;
    Some(Score::new(program.pieces().count() as i32, "Solved", &[]))
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::Started => Moment::Start("A run begins"),
        Event::FinishesOpened => Moment::Plain("The finishes open"),
        Event::Goal { index: 0, verdict: Verdict::Met } => Moment::Good("Victory"),
        Event::Goal { index: 0, .. } => Moment::Bad("Defeat"),
        Event::Goal { verdict: Verdict::Met, .. } => Moment::Good("A blue star"),
        _ => return None,
    })
}
