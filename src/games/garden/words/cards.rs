//! The words on the cards beside the board, and on the strip that stands in for them.

use super::{duel, side_name};
use crate::engine::words::{counted, listed, thousands};
use crate::games::garden::rules::{Notebook, Odds, Shade, Side, View};

pub const LEGEND: &str = "Points for a step";

pub fn name(view: &View, side: Side) -> &str {
    match side {
        _ if view.is_you(side) => "You",
        _ if let Some(name) = view.player_name(side) => name,
        Side::Keeper => side_name(side),
        Side::Foe => duel::rival(view).map_or(side_name(side), |rival| rival.name),
    }
}

/// For the legend, which has no room for a person's name.
pub fn short_name(view: &View, side: Side) -> &str {
    if view.company.is_some() && !view.is_you(side) { side_name(side) } else { name(view, side) }
}

pub fn lead(points: i64) -> String {
    format!("{} ahead", thousands(points))
}

pub fn points_to_go(points: u32) -> String {
    format!("{points} to go")
}

pub fn rogue_due(view: &View) -> String {
    match view.turns_to_rogue() {
        _ if view.rogue_called => "The Rogue is coming".into(),
        1 => "Rogue may come now".into(),
        turns => format!("Rogue in {turns}+ turns"),
    }
}

/// The Garden slides before the Rogue comes, so a clear board promises nothing.
pub fn rogue_ways(view: &View) -> String {
    let Odds { reaching, entries } = view.rogue_odds();
    let whom = if view.two_players { "Keeper" } else { "you" };
    match reaching {
        0 if view.rogue_is_near() => "A slide may let it in".into(),
        0 => format!("No way to {whom} yet"),
        _ => format!("Risk to {whom}: {reaching} in {entries}"),
    }
}

/// One sentence, in two lines.
pub fn rogue_visits(view: &View) -> [String; 2] {
    let visits = match view.rogues {
        0 => "never came".into(),
        1 => "came once".into(),
        visits => format!("came {visits} times"),
    };
    ["The Rogue".into(), visits]
}

pub fn clue_card(view: &View) -> [String; 3] {
    match (view.open_notebook(), view.last_portal(view.side)) {
        (Some(notebook), _) => clue_facts(notebook),
        (_, Some(at)) => {
            ["Portal III".into(), format!("was in row {},", at.y + 1), format!("column {}", at.x + 1)]
        }
        _ if view.company.as_ref().is_some_and(|company| company.own.is_none()) => {
            ["Portal III is hidden".into(), "Only the players".into(), "see their clues".into()]
        }
        _ => ["Portal III is hidden".into(), "Open I and II".into(), "to get a clue".into()],
    }
}

/// The clue's card, in one line.
pub fn clue_strip(view: &View) -> String {
    let [first, second, third] = clue_card(view);
    match (view.open_notebook(), view.third_portal) {
        (Some(_), _) => format!("Clue: {first}, {second}"),
        (_, Some(_)) => format!("{first} {second} {third}"),
        _ => format!("{first}. {second} {third}"),
    }
}

/// The whole clue, as a sentence.
pub fn clue(notebook: &Notebook) -> String {
    let facts = clue_facts(notebook).into_iter().filter(|fact| !fact.is_empty());
    format!("Clue: {}.", listed(facts))
}

fn clue_facts(notebook: &Notebook) -> [String; 3] {
    let distance = match notebook.clue.columns {
        0 => "In your column".into(),
        columns => counted(columns, "column") + " away",
    };
    let shade = match notebook.clue.shade {
        Shade::BLACK => "under black".into(),
        Shade::WHITE => "under white".into(),
        Shade(gem) => format!("under a shade {gem} gem"),
    };
    let fits = match notebook.candidates.len() {
        // The player has hidden them.
        0 => String::new(),
        1 => "1 square fits".into(),
        squares => format!("{squares} squares fit"),
    };
    [distance, shade, fits]
}
