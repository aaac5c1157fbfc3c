//! What the records page and a replay's timeline show of a game.

use super::rules::{Deed, Event, Item, Outcome, Power, View};
use crate::engine::results::{Moment, Score};

pub fn score(view: &View) -> Option<Score> {
    let outcome = view.outcome.filter(|_| view.lesson == 0)?;
    let verdict = match outcome {
        Outcome::Won | Outcome::Learned => "Safe harbor",
        Outcome::Sunk => "Sunk",
        Outcome::Caught => "Caught",
        Outcome::Trapped => "Trapped",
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
