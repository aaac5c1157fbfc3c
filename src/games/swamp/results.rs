//! The result that is stored of a game.

use serde::{Deserialize, Serialize};

use super::rules::{Item, Outcome, View};
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    SafeHarbor,
    Sunk,
    Caught,
    Trapped,
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let outcome = view.outcome.filter(|_| !view.is_lesson())?;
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
