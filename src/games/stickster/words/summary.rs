//! What is said of a round that is over.

use super::name;
use crate::engine::Seat;
use crate::engine::panel::{Ending, PanelButton};
use crate::games::stickster::action::Action;
use crate::games::stickster::rules::{Tally, View};

pub const TITLE: &str = "Scream of the Stickster";
/// The headings of the table of tallies, on two lines.
pub const COLUMNS: [[&str; 6]; 2] =
    [["", "", "", "", "pals", ""], ["score", "kills", "deaths", "aim", "shot", "saves"]];

/// One for each of the columns.
pub fn cells(score: i32, tally: &Tally) -> [String; 6] {
    [
        score.to_string(),
        tally.kills.to_string(),
        tally.deaths.to_string(),
        accuracy(tally),
        tally.companions_shot.to_string(),
        tally.rescues.to_string(),
    ]
}

fn accuracy(tally: &Tally) -> String {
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
            "Level at the top, so the round goes to whoever got there first. He is on the next page already."
        }
        Some(row) if row.bot => {
            "Another pen drew more of his ink. But he is scratching on the next page already."
        }
        Some(_) => "The pens are capped, and the page is safe. But something is scratching on the next one.",
        None => "Nobody got the better of him. He licks the last of the ink, and turns the page.",
    };
    let figures = match view.row(Seat(1)).filter(|_| view.screens == 2) {
        Some(second) => {
            vec![("Blue’s score", tally.score.to_string()), ("Green’s score", second.score.to_string())]
        }
        None => vec![
            ("Your score", tally.score.to_string()),
            ("Kills", tally.kills.to_string()),
            ("Deaths", tally.deaths.to_string()),
            ("Accuracy", accuracy(&tally)),
        ],
    };
    Some(Ending { title: result(view), story: story.into(), figures, buttons: vec![next_round_button()] })
}
