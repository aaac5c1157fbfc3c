//! What is said of a round that is over.

use super::name;
use crate::engine::Seat;
use crate::engine::panel::{Ending, PanelButton};
use crate::engine::rating::{Meter, Rating, Targets};
use crate::engine::words::counted;
use crate::games::stickster::action::Action;
use crate::games::stickster::rules::{Row, Tally, View};

pub const TITLE: &str = "Scream of the Stickster";
/// The headings of the table of tallies, on two lines.
pub const COLUMNS: [[&str; 6]; 2] =
    [["", "", "", "", "pals", ""], ["score", "kills", "deaths", "aim", "shot", "rescues"]];

/// With no companions. They stay as they were released, so that no stored round loses a star. See docs/arcade.md.
const ALONE: Targets = Targets { unit: "point", fewest: false, two_stars: 24, three_stars: 28 };
/// In company, so that a round won by a single point is not rated as the best there is.
const KILLS_OF_A_FULL_HUNT: u32 = 24;

/// One for each of the columns.
pub fn cells(view: &View, score: i32, tally: &Tally) -> [String; 6] {
    // In a chase nobody can shoot a companion.
    let shots = if view.chase.is_some() { tally.shots } else { tally.companions_shot };
    [
        score.to_string(),
        tally.kills.to_string(),
        tally.deaths.to_string(),
        accuracy(tally),
        shots.to_string(),
        tally.rescues.to_string(),
    ]
}

pub(super) fn accuracy(tally: &Tally) -> String {
    (tally.hits * 100).checked_div(tally.shots).map_or("-".into(), |percent| format!("{percent}%"))
}

pub fn next_round_in(seconds: u32) -> String {
    format!("A new maze in {seconds} s")
}

pub fn result(view: &View) -> String {
    // With two at one screen, "you" would not say which.
    let has_one_reader = view.screens < 2 && !view.is_spectator;
    match view.leader() {
        None => "Nobody wins".into(),
        Some(row) if has_one_reader && row.seat == view.seat() => "You win".into(),
        Some(row) => format!("{} wins", name(view, row.seat)),
    }
}

pub fn next_round_button() -> PanelButton {
    PanelButton::new(Action::Next, "Next round").primary()
}

pub fn ending(view: &View) -> Option<Ending> {
    let tally = view.row(view.seat())?.tally?;
    let story = match view.leader() {
        Some(row) if row.seat != view.seat() && row.score == tally.score => {
            "It was a tie, so the round goes to whoever got there first. He is on the next page already."
        }
        Some(row) if row.bot => {
            "A companion spilled more of his ink than you. But he is already scratching on the next page."
        }
        Some(_) => "The pens are capped, and the page is safe. But something is scratching on the next one.",
        None => "Nobody got the better of him. He licks the last of the ink, and turns the page.",
    };
    let second = view.row(Seat(1)).filter(|_| view.screens == 2);
    let figures = match second {
        Some(second) => {
            vec![("Blue’s points", tally.score.to_string()), ("Green’s points", second.score.to_string())]
        }
        None => vec![
            ("Kills", tally.kills.to_string()),
            ("Deaths", tally.deaths.to_string()),
            ("Accuracy", accuracy(&tally)),
        ],
    };
    // Of two at one screen, the ending is about whoever did better.
    let is_here = |row: &Row| row.seat == view.seat() || second.is_some_and(|second| second.seat == row.seat);
    let place = view.roster.iter().position(is_here)?;
    Some(Ending {
        title: result(view),
        is_triumph: view.leader().is_some_and(is_here),
        story: story.into(),
        rating: rating(view, place),
        figures,
        buttons: vec![next_round_button()],
    })
}

/// `place` is counted from 0.
fn rating(view: &View, place: usize) -> Rating {
    let row = &view.roster[place];
    let score = row.score;
    let players = view.roster.len();
    let Some(leader) = view.leader() else {
        let next = if row.tally.is_some_and(|tally| tally.companions_shot > 0) {
            "Shooting a companion costs a point."
        } else {
            "Hit him three times, straight on, to score a point."
        };
        let rating = Rating::plain(score, "point", "Nobody came out ahead").with_next(next);
        return Rating { meter: Some(Meter::out_of_three(0)), ..rating };
    };
    if players == 1 {
        return ALONE.rate_win(score);
    }
    let who = if view.screens == 2 { name(view, row.seat) } else { "You".into() };
    let kills: u32 = view.roster.iter().filter_map(|row| row.tally).map(|tally| tally.kills).sum();
    let shortfall = || format!("{who} needed {} more to win.", counted(leader.score - score + 1, "point"));
    let (stars, next) = match place {
        0 if kills >= KILLS_OF_A_FULL_HUNT => (3, String::new()),
        0 => (2, format!("For three stars, win a round in which he dies {KILLS_OF_A_FULL_HUNT} times.")),
        _ if score <= 0 => (0, shortfall()),
        _ if 2 * place < players => (2, shortfall()),
        _ => (1, shortfall()),
    };
    let verdict = format!("{who} came {} of {players}", ordinal(place + 1));
    Rating {
        meter: Some(Meter::out_of_three(stars)),
        ..Rating::plain(score, "point", verdict).with_next(next)
    }
}

/// No round has enough players for a 21st.
pub(super) fn ordinal(place: usize) -> String {
    match place {
        1 => "1st".into(),
        2 => "2nd".into(),
        3 => "3rd".into(),
        _ => format!("{place}th"),
    }
}
