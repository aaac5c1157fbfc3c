//! The labels of the records page and of a replay's timeline.

use std::fmt;

use crate::engine::results::Moment;
use crate::games::stickster::results::Verdict;
use crate::games::stickster::rules::{ChaseNews, Event, View};

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TopOfThePage => "Top of the page",
            Self::Outscored => "Outscored",
            Self::HeWon => "He won",
            Self::Escaped => "Out of the notebook",
            Self::Eaten => "Eaten",
            Self::OutOfTime => "Out of time",
            Self::OnPar => "On par",
            Self::ShortOfPar => "Won, short of the par",
        })
    }
}

pub fn moment(view: &View, event: &Event) -> Option<Moment> {
    let me = view.seat();
    Some(match *event {
        Event::Chase { news } => return chase_moment(news),
        Event::Slain { .. } if view.is_monster() => Moment::Bad("They kill you"),
        Event::Killed { .. } if view.is_monster() => Moment::Good("You catch someone"),
        Event::Slain { by, .. } if by == me => Moment::Good("You slay the Stickster"),
        Event::Slain { .. } => Moment::Plain("Someone else kills him"),
        Event::Killed { seat, by: None } if seat == me => Moment::Bad("He catches you"),
        Event::Killed { seat, .. } if seat == me => Moment::Bad("You are shot"),
        _ => return None,
    })
}

fn chase_moment(news: ChaseNews) -> Option<Moment> {
    Some(match news {
        ChaseNews::PageLeft { .. } => Moment::Good("Down the ladder"),
        ChaseNews::StrayFound { .. } => Moment::Good("A stray is found"),
        ChaseNews::Redrawn { by: Some(_), .. } => Moment::Good("A friend is redrawn"),
        ChaseNews::TrickShown(_) => Moment::Plain("He shows a new trick"),
        _ => return None,
    })
}
