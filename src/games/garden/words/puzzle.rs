//! A puzzle's name, aim, cards and ending.

use crate::engine::words::{counted, thousands};
use crate::games::garden::modes::forecast;
use crate::games::garden::modes::puzzle::Puzzle;
use crate::games::garden::rules::{Outcome, PuzzleTerms, Side, View};

pub const CHAPTERS: [&str; 5] = ["Riding", "Uncovering", "Starving", "Penning", "Damming"];
pub const AFTER_A_LOSS: &str = "The review shows the move after which nothing could win.";

pub fn name(terms: PuzzleTerms) -> &'static str {
    Puzzle::field_of(terms.number, "garden").unwrap_or("Puzzle")
}

pub fn lesson(view: &View) -> Option<&'static str> {
    Puzzle::field_of(view.puzzle?.number, "lesson")
}

pub fn aim(view: &View) -> String {
    match view.lead(Side::Keeper) {
        1.. => "Reach the blue portal, and keep your lead.".into(),
        0 => "Take the lead, and reach the blue portal.".into(),
        lead => format!("You are {} behind. Take the lead, and reach the blue portal.", thousands(-lead)),
    }
}

/// The two lines of the card that counts the turns.
pub fn turns_card(view: &View, terms: PuzzleTerms) -> [String; 2] {
    let left = match terms.last_turn() + 1 - view.turn {
        _ if view.outcome.is_some() => format!("{} played", counted(view.turn, "turn")),
        1 => "Last turn".into(),
        turns => format!("{turns} turns left"),
    };
    [left, format!("Par is {}", terms.par)]
}

/// The three lines of the card that tells of the Foe's portal.
pub fn foe_card(view: &View) -> [String; 3] {
    let lines = match forecast::foe_arrives(view) {
        _ if view.outcome == Some(Outcome::Portal(Side::Foe)) => ["It has opened", ""].map(String::from),
        _ if view.outcome.is_some() => ["It stayed shut", ""].map(String::from),
        Some(turn) => [format!("It arrives on turn {turn},"), "unless you stop it".into()],
        None => ["As things stand, it", "will not get there first"].map(String::from),
    };
    let [first, second] = lines;
    ["The Foe’s portal".into(), first, second]
}

/// The title and the story.
pub fn ending(view: &View, outcome: Outcome) -> Option<(String, String)> {
    view.puzzle?;
    let is_on_portal = view.third_portal == Some(view.keeper.at);
    let (title, story) = match outcome {
        Outcome::Portal(Side::Keeper) => {
            ("Solved", "The portal opens, and dawn pours through every pane.".into())
        }
        Outcome::Portal(Side::Foe) => {
            ("The Foe got there first", "It reached its own portal, and needed no lead.".into())
        }
        Outcome::Dusk(_) if is_on_portal => {
            let story = format!(
                "You reached the portal, but it opens only if you are ahead. The score is {} to {}.",
                view.keeper.score, view.foe.score
            );
            ("Out of turns", story)
        }
        Outcome::Dusk(_) => ("Out of turns", "The light failed before you reached the portal.".into()),
        _ => return None,
    };
    Some((title.into(), story))
}
