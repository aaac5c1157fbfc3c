//! The result that is stored of a game.

use serde::{Deserialize, Serialize};

use super::modes::View;
use super::modes::haunt::Run;
use super::rules::{Item, Kind, Outcome};
use crate::engine::mode::{STARS, StageMedal};
use crate::engine::rating::Targets;
use crate::engine::results::Score;

/// Trophies, whose names are stored.
const PAR: &str = StageMedal::PAR.trophy;
pub const UNSEEN: &str = "unseen";
/// A Haunt has three stars at its par, and two within this many turns more.
const HAUNT_SLACK: i32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    SafeHarbor,
    Sunk,
    Caught,
    Trapped,
    Dawn,
    FiveNights,
    Solved,
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let outcome = view.outcome.filter(|_| !view.is_lesson())?;
    let verdict = match outcome {
        Outcome::Cleared => return None,
        Outcome::Won if view.run.is_some() => Verdict::FiveNights,
        Outcome::Won if view.card.is_some() => Verdict::Solved,
        Outcome::Won | Outcome::Learned => Verdict::SafeHarbor,
        Outcome::Sunk => Verdict::Sunk,
        Outcome::Caught => Verdict::Caught,
        Outcome::Trapped => Verdict::Trapped,
        Outcome::Dawn => Verdict::Dawn,
    };
    let trophies = match (&view.run, view.card) {
        (Some(run), _) => haunt_trophies(view, run),
        (_, Some(_)) => vec![(PAR, stars(view) == STARS)],
        _ => classic_trophies(view),
    };
    let mut score = Score::new(view.turns(), verdict, &trophies);
    // Three of these are also the names of Classic's treasures, so a medal must look at the mode too.
    score
        .trophies
        .extend(view.relics.iter().filter(|_| verdict == Verdict::FiveNights).map(|relic| relic.id()));
    Some(score)
}

pub fn haunt_targets(run: &Run) -> Targets {
    Targets { unit: "turn", fewest: true, two_stars: run.par() + HAUNT_SLACK, three_stars: run.par() }
}

/// Those that a stage keeps. A puzzle loses one for each turn over par.
pub fn stars(view: &View) -> u8 {
    match view.par {
        _ if view.outcome != Some(Outcome::Won) => 0,
        Some(par) => (i32::from(STARS) + par - view.turn).clamp(1, STARS.into()) as u8,
        None => view.run.as_ref().map_or(1, |run| haunt_targets(run).stars(view.turns())),
    }
}

pub fn sightings(view: &View) -> i32 {
    view.run.as_ref().map_or(0, |run| run.sightings)
        + view.night.as_ref().map_or(0, |it| it.tonight.sightings)
}

fn haunt_trophies(view: &View, run: &Run) -> Vec<(&'static str, bool)> {
    let is_won = view.outcome == Some(Outcome::Won);
    let beaten = run.script().adversary.filter(|_| is_won);
    vec![
        ("unseen_night", run.unseen_nights > 0 || is_won && sightings(view) == run.sightings),
        (UNSEEN, is_won && sightings(view) == 0),
        (PAR, is_won && view.turns() <= run.par()),
        ("colonel", beaten == Some(Kind::Hunter)),
        ("bishop", beaten == Some(Kind::Priest)),
        ("lady", beaten == Some(Kind::Photographer)),
    ]
}

fn classic_trophies(view: &View) -> Vec<(&'static str, bool)> {
    vec![
        ("rum", view.holds(Item::Rum)),
        ("parrot", view.holds(Item::Parrot)),
        ("accordion", view.holds(Item::Accordion)),
        ("harbor", view.outcome == Some(Outcome::Won)),
    ]
}
