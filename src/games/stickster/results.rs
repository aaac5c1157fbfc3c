//! How a round counts on the records page.

use serde::{Deserialize, Serialize};

use super::modes::skirmish::winning_score;
use super::rules::{ChaseMode, ChaseView, PAGES, PenKind, Tally, View};
use crate::engine::results::Score;

const HALFWAY_PAGE: u8 = PAGES / 2 + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    TopOfThePage,
    Outscored,
    HeWon,
    Escaped,
    Eaten,
    OutOfTime,
    OnPar,
    ShortOfPar,
}

pub fn score(view: &View) -> Option<Score<Verdict>> {
    let tally = view.row(view.seat())?.tally.filter(|_| !view.lesson)?;
    Some(match &view.chase {
        None => classic(view, &tally),
        Some(chase) if chase.mode == ChaseMode::Descent => descent(view, chase, &tally),
        Some(_) => skirmish(view, &tally),
    })
}

fn by_rank(view: &View) -> Verdict {
    match view.leader() {
        Some(row) if row.seat == view.seat() => Verdict::TopOfThePage,
        Some(_) => Verdict::Outscored,
        None => Verdict::HeWon,
    }
}

fn classic(view: &View, tally: &Tally) -> Score<Verdict> {
    let verdict = by_rank(view);
    let won = verdict == Verdict::TopOfThePage;
    let trophies = [
        ("slayer", tally.kills > 0),
        ("rescuer", tally.rescues > 0),
        ("champion", won && view.roster.len() > 1),
        ("untouched", won && tally.deaths == 0),
    ];
    Score::new(tally.score, verdict, &trophies)
}

fn descent(view: &View, chase: &ChaseView, tally: &Tally) -> Score<Verdict> {
    let verdict = match chase.is_won {
        true => Verdict::Escaped,
        false if view.is_out_of_time() => Verdict::OutOfTime,
        false => Verdict::Eaten,
    };
    let is_alone = view.roster.len() == 1;
    let is_halfway = view.floor >= HALFWAY_PAGE;
    let trophies = [
        ("slayer", tally.kills > 0),
        ("halfway", is_halfway),
        ("redrawer", tally.rescues > 0),
        ("escaped", chase.is_won),
        ("merciful", is_alone && is_halfway && tally.kills == 0),
        ("unsmudged", is_alone && chase.is_won && tally.deaths == 0),
    ];
    let mut score = Score::new(chase.points, verdict, &trophies);
    if view.floor == PAGES {
        score.trophies.extend(chase.pens.iter().map(|&pen| carried(pen)));
    }
    score
}

/// The trophy for taking a pen to the last page.
fn carried(pen: PenKind) -> &'static str {
    match pen {
        PenKind::Decoy => "pen_decoy",
        PenKind::Ruler => "pen_ruler",
        PenKind::Eraser => "pen_eraser",
        PenKind::Rollerball => "pen_rollerball",
        PenKind::InvisibleInk => "pen_invisible_ink",
        PenKind::Pin => "pen_pin",
        PenKind::Ricochet => "pen_ricochet",
        PenKind::Blotter => "pen_blotter",
        PenKind::Fountain => "pen_fountain",
        PenKind::FeltTip => "pen_felt_tip",
        PenKind::Marker => "pen_marker",
        PenKind::RedPen => "pen_red_pen",
        PenKind::Highlighter => "pen_highlighter",
        PenKind::Brush => "pen_brush",
        PenKind::Carbon => "pen_carbon",
        PenKind::DipPen => "pen_dip_pen",
    }
}

fn skirmish(view: &View, tally: &Tally) -> Score<Verdict> {
    let verdict = match view.par_to_match() {
        None => by_rank(view),
        Some(par) if tally.score >= par => Verdict::OnPar,
        Some(par) if tally.score >= winning_score(par) => Verdict::ShortOfPar,
        Some(_) => Verdict::HeWon,
    };
    let trophies = [
        ("slayer", tally.kills > 0 && !view.is_monster()),
        ("par", verdict == Verdict::OnPar),
        ("monster", verdict == Verdict::TopOfThePage && view.is_monster()),
    ];
    Score::new(tally.score, verdict, &trophies)
}
