//! What is said of a Descent or a Skirmish that is over.

use super::{name, summary, tricks};
use crate::engine::panel::Ending;
use crate::engine::rating::{Meter, Rating};
use crate::engine::words::counted;
use crate::games::stickster::modes::skirmish::winning_score;
use crate::games::stickster::rules::{ChaseMode, ChaseView, PAGES, Row, Tally, View};

/// The headings of the table of tallies, on two lines.
pub fn columns(view: &View) -> [[&'static str; 6]; 2] {
    match view.chase.as_ref().map(|chase| chase.mode) {
        None => summary::COLUMNS,
        Some(ChaseMode::Descent) => [[""; 6], ["blots", "kills", "deaths", "aim", "shots", "rescues"]],
        Some(ChaseMode::Skirmish) => [[""; 6], ["score", "kills", "deaths", "aim", "shots", "rescues"]],
    }
}

/// What happened, in any mode.
pub fn result(view: &View) -> String {
    let Some(chase) = &view.chase else { return summary::result(view) };
    let score = view.own_score();
    let who = if view.is_spectator { name(view, view.seat()) } else { "You".into() };
    match (chase.mode, view.par_to_match()) {
        (ChaseMode::Descent, _) if chase.is_won => "Out of the notebook".into(),
        (ChaseMode::Descent, _) if view.is_out_of_time() => format!("Out of time on page {}", view.floor),
        (ChaseMode::Descent, _) => format!("Eaten on page {}", view.floor),
        (_, None) => summary::result(view),
        (_, Some(par)) if score > par => format!("{who} beat the par"),
        (_, Some(par)) if score == par => format!("{who} matched the par"),
        (_, Some(par)) if score < winning_score(par) => "He wins".into(),
        _ if view.is_spectator => format!("{who} wins"),
        _ => "You win".into(),
    }
}

/// Under the result.
pub fn total(view: &View, chase: &ChaseView) -> String {
    match (chase.mode, view.par_to_match()) {
        (ChaseMode::Descent, _) => counted(chase.points, "point"),
        (_, Some(par)) => format!("{}, with a par of {par}", counted(view.own_score(), "point")),
        (_, None) => "The time is up".into(),
    }
}

pub fn lobby_in(total: &str, seconds: u32) -> String {
    format!("{total}. Back to the lobby in {seconds} s")
}

/// For a room's chat, which everyone reads.
pub fn report(view: &View, chase: &ChaseView) -> String {
    match (chase.mode, view.leader()) {
        (ChaseMode::Descent, _) => {
            format!("The Descent is over. {}, with {}.", result(view), total(view, chase))
        }
        _ if view.par_to_match().is_some() => {
            format!("The Skirmish is over. {}: {}.", result(view), total(view, chase))
        }
        (_, Some(row)) => format!(
            "The Skirmish is over. {} came top, with {}.",
            name(view, row.seat),
            counted(row.score, "point")
        ),
        (_, None) => "The Skirmish is over. Nobody scored.".into(),
    }
}

pub fn ending(view: &View, chase: &ChaseView) -> Option<Ending> {
    // Of two at one screen, the ending is about whoever did better.
    let first = if view.screens == 1 { view.seat().0 } else { 0 };
    let is_here = |row: &Row| row.seat.0.wrapping_sub(first) < view.screens;
    let place = view.roster.iter().position(is_here)?;
    let tally = view.roster[place].tally?;
    let (is_triumph, story, rating) = match (chase.mode, view.par_to_match()) {
        (ChaseMode::Descent, _) => (chase.is_won, descent_story(view, chase), descent_rating(view, chase)),
        (_, Some(par)) => {
            let is_won = tally.score >= winning_score(par);
            (is_won, skirmish_story(is_won), par_rating(tally.score, par))
        }
        (_, None) => {
            let is_won = view.leader().is_some_and(is_here);
            (is_won, company_story(view, chase), company_rating(view, place))
        }
    };
    let figures = figures(chase, &view.roster[place], &tally);
    Some(Ending {
        title: result(view),
        is_triumph,
        story: story.into(),
        rating,
        figures,
        buttons: Vec::new(),
    })
}

fn figures(chase: &ChaseView, row: &Row, tally: &Tally) -> Vec<(&'static str, String)> {
    let deaths = ("Deaths", tally.deaths.to_string());
    if chase.monster == Some(row.seat) {
        return vec![("Catches", tally.kills.to_string()), deaths];
    }
    vec![("Kills", tally.kills.to_string()), deaths, ("Accuracy", summary::accuracy(tally))]
}

fn descent_story(view: &View, chase: &ChaseView) -> &'static str {
    if chase.is_won {
        "His last scream dries on the paper. You climb out over the back cover, and shut the notebook."
    } else if view.is_out_of_time() {
        "You stayed so long that the ink dried, and you with it."
    } else {
        "He licks up the last of your ink. Somewhere above, a pen begins a new stick figure."
    }
}

fn descent_rating(view: &View, chase: &ChaseView) -> Rating {
    let rated = |verdict: String, meter, next: &str| Rating {
        meter: Some(meter),
        ..Rating::plain(chase.points, "point", verdict).with_next(next)
    };
    if !chase.is_won {
        let of_this_page = 100 * u32::from(chase.done) / (u32::from(chase.needed) + 1);
        let percent = (100 * u32::from(view.floor - 1) + of_this_page) / u32::from(PAGES);
        let verdict = format!("You reached page {} of {PAGES}", view.floor);
        return rated(verdict, Meter::Progress(percent), &tricks::explained(chase.trick));
    }
    let has_anyone_died = view.roster.iter().filter_map(|row| row.tally).any(|tally| tally.deaths > 0);
    let (stars, verdict, next) = match (has_anyone_died, chase.lives) {
        (false, _) => (3, "Not a smudge", ""),
        (true, 1..) => (2, "A strong win", "Win with nobody caught for three stars."),
        (true, 0) => (1, "By a hair", "Win with a life to spare for two stars."),
    };
    rated(verdict.into(), Meter::out_of_three(stars), next)
}

fn skirmish_story(is_won: bool) -> &'static str {
    if is_won {
        "The bell rings. You slip off the edge of the page with your pockets full of ink."
    } else {
        "The bell rings, and most of the ink is still his."
    }
}

/// A win earns one star, the par three, and halfway between them two.
fn par_rating(score: i32, par: i32) -> Rating {
    let to_win = winning_score(par);
    let for_two = (to_win + par + 1) / 2;
    let (stars, verdict, next) = match score {
        _ if score >= par => (3, "A superb win", String::new()),
        _ if score >= for_two => (2, "A strong win", format!("Match the par of {par} for three stars.")),
        _ if score >= to_win => {
            (1, "A fair win", format!("Score {for_two} for two stars. The par is {par}."))
        }
        _ => (0, "Not enough", format!("Score {to_win} to win. The par is {par}.")),
    };
    Rating {
        meter: Some(Meter::out_of_three(stars)),
        ..Rating::plain(score, "point", verdict).with_next(next)
    }
}

fn company_story(view: &View, chase: &ChaseView) -> &'static str {
    match view.leader() {
        Some(row) if chase.monster == Some(row.seat) => {
            "The bell rings on a quiet page. The Stickster is full."
        }
        Some(_) if chase.monster.is_some() => {
            "The bell rings. The ink is gone, and the Stickster is still hungry."
        }
        Some(_) => "The bell rings, and the blots are counted. Only one of you has enough to boast of.",
        None => skirmish_story(false),
    }
}

/// `place` is counted from 0.
fn company_rating(view: &View, place: usize) -> Rating {
    let row = &view.roster[place];
    let who = if view.screens > 1 { name(view, row.seat) } else { "You".into() };
    let verdict = format!("{who} came {} of {}", summary::ordinal(place + 1), view.roster.len());
    let shortfall = view.roster[0].score - row.score + 1;
    let is_unhurt = row.tally.is_some_and(|tally| tally.deaths == 0);
    let (stars, next) = match view.leader() {
        Some(_) if place == 0 && is_unhurt => (3, String::new()),
        Some(_) if place == 0 => (2, "Win without dying for three stars.".into()),
        _ => {
            (usize::from(row.score > 0), format!("{who} needed {} more to win.", counted(shortfall, "point")))
        }
    };
    Rating {
        meter: Some(Meter::out_of_three(stars)),
        ..Rating::plain(row.score, "point", verdict).with_next(next)
    }
}
