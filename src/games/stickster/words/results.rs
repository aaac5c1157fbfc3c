//! The labels of the records page and of a replay's timeline.

use std::fmt;

use crate::engine::results::Moment;
use crate::games::stickster::results::Verdict;
use crate::games::stickster::rules::{Event, View};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TopOfThePage => "Top of the page",
            Self::Outscored => "Outscored",
            Self::HeWon => "He won",
        })
    }
}

pub fn moment(view: &View, event: &Event) -> Option<Moment> {
    let me = view.seat();
    Some(match *event {
        Event::Slain { by, .. } if by == me => Moment::Good("You slay the Stickster"),
        Event::Slain { .. } => Moment::Plain("Someone else kills him"),
        Event::Killed { seat, by: None } if seat == me => Moment::Bad("He catches you"),
        Event::Killed { seat, .. } if seat == me => Moment::Bad("You are shot"),
        _ => return None,
    })
}
