//! What is said of a duel between two people in a room.

use super::{cards, side_name, threats};
use crate::engine::control::NamedAction;
use crate::engine::description::Topic;
use crate::engine::panel::{Ending, Question};
use crate::engine::rating::Rating;
use crate::engine::words::thousands;
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Outcome, Phase, Side, View};

pub const HELP: Topic = Topic {
    title: "In a room",
    text: "One of you is the blue Keeper, who moves first and cannot step onto black. The other is the green Foe, who \
           begins 90 points ahead and cannot step onto white. Each sees only their own clue, and a spectator sees \
           neither. There is no clock, no undo and no hint. The menu has the link, the people and the chat, and \
           on your turn it lets you resign. A rematch swaps sides.",
};
pub const STORY: [&str; 3] = [
    "One of you keeps a garden of light, and the other has come to drink it.",
    "Step, then shift a row: to ride it, or to bar the other’s way.",
    "Open your three portals first, and stay ahead on points.",
];
pub const MODE: &str = "Two people, a small mirrored garden, and 25 turns. Others can watch.";
pub const REMATCH: &str = "Rematch";
pub const ACCEPT_REMATCH: &str = "Accept the rematch";
pub const WATCHING: &str = "You are watching. Neither side’s clue is shown.";

pub fn waiting(view: &View) -> String {
    let deed = if view.phase == Phase::Step { "step" } else { "shift" };
    format!("Waiting for {} to {deed}…", cards::name(view, view.mover))
}

pub fn own_turn(aim: &str) -> String {
    format!("Your turn. {aim}")
}

pub fn out_of_turn(view: &View) -> String {
    format!("It is {}’s turn.", cards::name(view, view.mover))
}

pub fn away(name: &str) -> String {
    format!("{name} is away. The duel waits for them, or for someone to take their seat.")
}

/// Who the player is, until their first step. After that, one rule for each of the first duel's early turns.
pub fn lesson(view: &View) -> Option<&'static str> {
    let company = view.company.as_ref()?;
    let own = company.own?;
    let has_stepped = if view.mover == own { view.phase == Phase::Shift } else { own == Side::Keeper };
    Some(match (view.turn, has_stepped, own) {
        (1, false, Side::Keeper) => {
            "You are the blue Keeper, and move first. Pale gems pay you most, and black bars your way."
        }
        (1, false, Side::Foe) => {
            "You are the green Foe: second, but 90 points up. Dark gems pay most, and white bars your way."
        }
        _ if !company.is_first_duel || view.is_waiting() || view.is_hunted(own) => return None,
        (1, true, _) => {
            "Now shift a row to the right, or skip. Ride your own, or slide a bar into their way."
        }
        (2, false, _) => {
            "A row tagged T2 slides after turn 2, and lets in that colour, unless someone stands in it."
        }
        (3, false, Side::Keeper) => {
            "A full meter calls the Rogue against the other side. It comes for you through black, from the edge."
        }
        (3, false, Side::Foe) => {
            "A full meter calls the Rogue against the other side. It comes for you through white, from the edge."
        }
        (4, false, _) => "Each portal adds 50 to your every step. You must lead on points to open the third.",
        _ => return None,
    })
}

pub fn resigning(view: &View) -> Question {
    let text =
        format!("{} wins this duel, and you can ask for a rematch.", cards::name(view, view.side.other()));
    Question { action: Action::Resign.name(), label: "Resign".into(), text }
}

/// `wishes` are the Keeper's and the Foe's.
pub fn rematch(view: &View, wishes: [bool; 2]) -> String {
    match Side::BOTH.into_iter().find(|&side| wishes[side as usize]) {
        Some(side) if view.is_you(side) => {
            format!("Waiting for {} to agree to a rematch…", cards::name(view, side.other()))
        }
        Some(side) => format!("{} wants a rematch.", cards::name(view, side)),
        None => "In a rematch, the sides are swapped.".into(),
    }
}

pub fn tally(view: &View, wins: [i32; 2]) -> String {
    let [first, second] = [view.ally(), view.ally().other()]
        .map(|side| format!("{} {}", cards::name(view, side), wins[side as usize]));
    format!("Duels won: {first}, {second}.")
}

pub fn ending(view: &View, outcome: Outcome, story: &str) -> Ending {
    let winner = outcome.winner();
    let [won, lost] = [winner, winner.other()].map(|side| cards::name(view, side));
    let verdict = match outcome {
        Outcome::Portal(_) => format!("{won} opened portal III"),
        Outcome::Rogue(_) | Outcome::FoeCaught(_) => format!("{lost} fell to the Rogue"),
        Outcome::Dusk(_) => format!("{won} led at dusk"),
        Outcome::Resigned(_) => format!("{lost} resigned"),
    };
    let story = match outcome {
        Outcome::Resigned(_) => {
            format!("{lost} gave up the garden, and left it to {}.", threats::whom(view, winner))
        }
        _ => story.into(),
    };
    let points =
        |side| (if view.is_you(side) { "You" } else { side_name(side) }, thousands(view.figure(side).score));
    Ending {
        title: if view.is_you(winner) { format!("You beat {lost}") } else { format!("{won} wins") },
        is_triumph: !view.is_you(winner.other()),
        story,
        rating: Rating::plain(view.turn as i32, "turn", verdict),
        figures: Side::BOTH.map(points).into(),
        buttons: Vec::new(),
    }
}
