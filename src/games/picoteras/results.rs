//! What the records page and a replay's timeline show of a voyage.

use super::rules::{Event, Outcome, View};
use super::screen::endings::{best_of, downfall, name};
use crate::engine::results::{Moment, Score};

pub fn score(view: &View) -> Option<Score> {
    let verdict = match view.outcome.filter(|_| view.lesson.is_none())? {
        Outcome::Lost(defeat) => downfall(defeat).0,
        _ => name(best_of(&view.victories)?),
    };
    let trophies = view.victories.iter().map(|&victory| name(victory)).collect();
    Some(Score { value: view.final_score(), verdict, trophies })
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match *event {
        Event::Visited(_) => Moment::Plain("A new star"),
        Event::Contact { hostile: false } => Moment::Plain("A gentle swarm"),
        Event::Hunted { .. } => Moment::Bad("A swarm gives chase"),
        Event::Critical(_) => Moment::Bad("Supplies run low"),
        Event::Victory(victory) => Moment::Good(name(victory)),
        Event::Ended(Outcome::Lost(defeat)) => Moment::Bad(downfall(defeat).0),
        _ => return None,
    })
}
