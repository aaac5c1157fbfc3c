//! What the records page and a replay's timeline show of a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Deed, Event, Item, Outcome, Power, View};
use crate::engine::results::{Moment, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    SafeHarbor,
    Sunk,
    Caught,
    Trapped,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::SafeHarbor => "Safe harbor",
            Self::Sunk => "Sunk",
            Self::Caught => "Caught",
            Self::Trapped => "Trapped",
        })
    }
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let outcome = view.outcome.filter(|_| view.lesson == 0)?;
    let verdict = match outcome {
        Outcome::Won | Outcome::Learned => Verdict::SafeHarbor,
        Outcome::Sunk => Verdict::Sunk,
        Outcome::Caught => Verdict::Caught,
        Outcome::Trapped => Verdict::Trapped,
    };
    let trophies = [
        ("rum", view.holds(Item::Rum)),
        ("parrot", view.holds(Item::Parrot)),
        ("accordion", view.holds(Item::Accordion)),
        ("harbor", outcome == Outcome::Won),
    ];
    Some(Score::new(view.turn, verdict, &trophies))
}

pub fn moment(event: &Event) -> Option<Moment> {
    Some(match event {
        Event::Recovered(Item::Rum) => Moment::Good("The rum is won back"),
        Event::Recovered(Item::Parrot) => Moment::Good("The parrot is won back"),
        Event::Recovered(Item::Accordion) => Moment::Good("The accordion is won back"),
        Event::Acted { deed: Deed { power: Some(Power::Light), .. }, .. } => Moment::Plain("A harbor is lit"),
        Event::PutOut(_) => Moment::Bad("A lantern is put out"),
        _ => return None,
    })
}
