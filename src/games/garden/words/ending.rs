//! How a game ended.

use super::{duel, online, puzzle, side_name};
use crate::engine::panel::Ending;
use crate::engine::rating::{Rating, Targets};
use crate::engine::words::{paragraph, thousands};
use crate::games::garden::modes::forecast;
use crate::games::garden::results;
use crate::games::garden::rules::{Breach, Difficulty, Outcome, Side, Tuning, View};

pub fn of(view: &View, breach: Option<Breach>) -> Option<Ending> {
    let outcome = view.outcome?;
    let winner = outcome.winner();
    if view.company.is_some() {
        return Some(online::ending(view, outcome, story(outcome)));
    }
    let score = |side| thousands(view.figure(side).score);
    let turns = ("Turns", view.turn.to_string());
    let (rating, figures) = if view.two_players {
        let verdict = format!("The {} wins", side_name(winner));
        let rating = Rating::plain(view.figure(winner).score as i32, "point", verdict);
        let rating = Rating { unit: format!("points to the {}", side_name(winner)), ..rating };
        (rating, vec![("Keeper", score(Side::Keeper)), ("Foe", score(Side::Foe)), turns])
    } else if let Some(targets) = results::targets(view) {
        let mut figures = vec![("Par", targets.three_stars.to_string())];
        if forecast::do_points_matter(view) {
            figures.extend([("Your points", score(Side::Keeper)), ("Foe’s points", score(Side::Foe))]);
        }
        (rate_by_turns(view, outcome, targets), figures)
    } else if winner == Side::Keeper {
        let rating = targets(view.tuning).rate_win(view.keeper.score as i32);
        (rating, vec![("Foe’s points", score(Side::Foe)), turns])
    } else {
        let rating = Rating::progress(view.keeper.portals.into(), 3, "portals opened");
        let figures = vec![("Your points", score(Side::Keeper)), ("Foe’s points", score(Side::Foe)), turns];
        (rating.with_next(advice(view, outcome)), figures)
    };
    let told = puzzle::ending(view, outcome).or_else(|| duel::ending(view, outcome));
    let (title, story) =
        told.unwrap_or_else(|| (title(outcome, view.two_players).into(), story(outcome).into()));
    Some(Ending {
        title,
        is_triumph: if view.two_players {
            !matches!(outcome, Outcome::Resigned(_))
        } else {
            winner == Side::Keeper
        },
        story: paragraph(breach.map(cause).into_iter().chain([story])),
        rating,
        figures,
        buttons: Vec::new(),
    })
}

fn rate_by_turns(view: &View, outcome: Outcome, targets: Targets) -> Rating {
    let turns = view.turn as i32;
    match duel::rival(view) {
        _ if outcome.winner() == Side::Keeper => targets.rate_win(turns),
        Some(rival) => {
            Rating::progress(view.keeper.portals.into(), 3, "portals opened").with_next(rival.weakness)
        }
        None => Rating::plain(turns, "turn", "Not this time").with_next(puzzle::AFTER_A_LOSS),
    }
}

/// The median of the pilot's wins, and its best tenth: see docs/arcade.md.
fn targets(tuning: Tuning) -> Targets {
    let (two_stars, three_stars) = if tuning == Tuning::of(Difficulty::Gentle) {
        (1400, 1800)
    } else if tuning == Tuning::of(Difficulty::Fierce) {
        (1750, 2450)
    } else {
        (1750, 2600)
    };
    Targets { unit: "point", fewest: false, two_stars, three_stars }
}

fn advice(view: &View, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Rogue(_) => "Keep away from cross-hatched squares when the red meter is nearly full.",
        Outcome::Portal(_) if view.keeper.has_both_corners() => {
            "Stay ahead on points, and the Foe cannot open the third portal."
        }
        Outcome::Portal(_) => "Shift your own row to ride it, and you move twice in a turn.",
        Outcome::Resigned(_) | Outcome::FoeCaught(_) | Outcome::Dusk(_) => "",
    }
}

fn title(outcome: Outcome, two_players: bool) -> &'static str {
    match outcome {
        Outcome::Portal(Side::Keeper) if two_players => "The Keeper wins",
        Outcome::Portal(Side::Keeper) => "The garden shines",
        Outcome::Portal(Side::Foe) if two_players => "The Foe wins",
        Outcome::Portal(Side::Foe) => "The Foe got there first",
        Outcome::Rogue(_) if two_players => "The Rogue wins it for the Foe",
        Outcome::Rogue(_) => "The Rogue found you",
        Outcome::FoeCaught(_) => "The Rogue wins it for the Keeper",
        Outcome::Dusk(Side::Keeper) => "The Keeper leads at dusk",
        Outcome::Dusk(Side::Foe) => "The Foe leads at dusk",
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
        Outcome::Rogue(_) => "The Rogue poured in through the black, along the marked trail.",
        Outcome::FoeCaught(_) => "The Rogue poured in through the white, along the marked trail.",
        Outcome::Dusk(_) => "The light fails after 25 turns. Portals count first, and then points.",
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
