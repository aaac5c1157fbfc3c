//! The labels of the records page and of a replay's timeline.

use std::fmt;

use crate::engine::results::Moment;
use crate::games::group::results::Verdict;
use crate::games::group::rules::{Event, GoalState};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "Solved",
            Self::UnderPar => "Under par",
            Self::AtPar => "At par",
            Self::OverPar => "Over par",
        })
    }
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::Started => Moment::Start("A run begins"),
        Event::FinishesOpened => Moment::Plain("The doors open"),
        Event::SheetWon => Moment::Good("A sheet is won"),
        Event::Goal { index: 0, verdict: GoalState::Met } => Moment::Good("Victory"),
        Event::Goal { index: 0, .. } => Moment::Bad("Defeat"),
        Event::Goal { verdict: GoalState::Met, .. } => Moment::Good("A blue star"),
        _ => return None,
    })
}
