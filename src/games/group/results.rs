//! What the records page and a replay's timeline show of a level.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Event, GoalState, View};
use crate::engine::results::{Moment, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Solved,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "Solved",
        })
    }
}

/// A failed run is only a step on the way, and only the campaign has bests.
pub fn score(view: &View) -> Option<Score<Verdict>> {
    let program =
        view.program.as_ref().filter(|_| view.number.is_some() && view.goals[0] == GoalState::Met)?;
    Some(Score::new(program.pieces().count() as i32, Verdict::Solved, &[]))
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::Started => Moment::Start("A run begins"),
        Event::FinishesOpened => Moment::Plain("The finishes open"),
        Event::Goal { index: 0, verdict: GoalState::Met } => Moment::Good("Victory"),
        Event::Goal { index: 0, .. } => Moment::Bad("Defeat"),
        Event::Goal { verdict: GoalState::Met, .. } => Moment::Good("A blue star"),
        _ => return None,
    })
}
