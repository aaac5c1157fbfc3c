//! How a game ended.

use crate::engine::panel::Ending;
use crate::engine::words::{paragraph, thousands};
use crate::games::garden::rules::{Breach, Outcome, Side, View};

pub fn of(view: &View, breach: Option<Breach>) -> Option<Ending> {
    let outcome = view.outcome?;
    let featured = if view.two_players { outcome.winner() } else { Side::Keeper };
    let figures = vec![
        (if view.two_players { "Keeper" } else { "Your score" }, thousands(view.keeper.score)),
        ("Foe", thousands(view.foe.score)),
        ("Turns", view.turn.to_string()),
        ("Portals", format!("{} of 3", view.figure(featured).portals)),
    ];
    let story = paragraph(breach.map(cause).into_iter().chain([story(outcome).into()]));
    Some(Ending { title: title(outcome, view.two_players).into(), story, figures, buttons: Vec::new() })
}

fn title(outcome: Outcome, two_players: bool) -> &'static str {
    match outcome {
        Outcome::Portal(Side::Keeper) if two_players => "The Keeper wins",
        Outcome::Portal(Side::Keeper) => "The garden shines",
        Outcome::Portal(Side::Foe) if two_players => "The Foe wins",
        Outcome::Portal(Side::Foe) => "The Foe got there first",
        Outcome::Rogue(_) if two_players => "The Rogue wins it for the Foe",
        Outcome::Rogue(_) => "The Rogue found you",
        Outcome::Resigned(Side::Keeper) => "The Keeper resigns",
        Outcome::Resigned(Side::Foe) => "The Foe resigns",
    }
}

fn story(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Portal(Side::Keeper) => {
            "The third portal opens, and dawn pours through every pane. The Foe thins to a reflection again."
        }
        Outcome::Portal(Side::Foe) => {
            "Brighter than the Keeper, the Foe steps through the third portal, and the light goes with it."
        }
        Outcome::Rogue(_) => {
            "The Rogue poured in along the marked trail, through black that touched the Keeper."
        }
        Outcome::Resigned(Side::Keeper) => {
            "The gate swings shut, and the garden is left to the dark. It will grow again."
        }
        Outcome::Resigned(Side::Foe) => {
            "The reflection climbs back over the wall, and the Keeper sweeps up the glass."
        }
    }
}

fn cause(breach: Breach) -> String {
    let number = |line: u8| u32::from(line) + 1;
    match breach {
        Breach::AlreadyOpen => "The way was open before the Garden slid.".into(),
        Breach::Shift(row) => format!("The shift of row {} opened the way.", number(row)),
        Breach::FoeStep => "The black that the Foe left behind opened the way.".into(),
        Breach::GardenRow(row) => format!("The Garden slid row {}, and that opened the way.", number(row)),
        Breach::GardenColumn(column) => {
            format!("The Garden slid column {}, and that opened the way.", number(column))
        }
    }
}
