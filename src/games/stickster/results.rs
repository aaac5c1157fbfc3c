//! What the records page and a replay's timeline show of a round.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Event, View};
use crate::engine::results::{Moment, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    TopOfThePage,
    Outscored,
    HeWon,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TopOfThePage => "Top of the page",
            Self::Outscored => "Outscored",
            Self::HeWon => "He won",
        })
    }
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let me = view.me.figure.seat;
    let tally = view.row(me)?.tally.filter(|_| !view.lesson)?;
    let leader = view.leader().map(|row| row.seat);
    let won = leader == Some(me);
    let verdict = match leader {
        _ if won => Verdict::TopOfThePage,
        Some(_) => Verdict::Outscored,
        None => Verdict::HeWon,
    };
    let trophies = [
        ("slayer", tally.kills > 0),
        ("rescuer", tally.rescues > 0),
        ("champion", won && view.roster.len() > 1),
        ("untouched", won && tally.deaths == 0),
    ];
    Some(Score::new(tally.score, verdict, &trophies))
}

pub fn moment(view: &View, event: &Event) -> Option<Moment> {
    let me = view.me.figure.seat;
    Some(match *event {
        Event::Slain { by, .. } if by == me => Moment::Good("You slay the Stickster"),
        Event::Slain { .. } => Moment::Plain("Another’s kill"),
        Event::Killed { seat, by: None } if seat == me => Moment::Bad("He catches you"),
        Event::Killed { seat, .. } if seat == me => Moment::Bad("You are shot"),
        _ => return None,
    })
}
