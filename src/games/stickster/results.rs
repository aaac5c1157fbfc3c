//! How a round counts on the records page.

use serde::{Deserialize, Serialize};

use super::rules::View;
use crate::engine::results::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    TopOfThePage,
    Outscored,
    HeWon,
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let me = view.seat();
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
