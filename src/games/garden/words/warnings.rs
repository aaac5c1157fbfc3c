//! Warnings that the Rogue may find the Keeper this turn.

use super::threats;
use crate::engine::panel::Note;
use crate::engine::words::{counted, paragraph};
use crate::games::garden::rules::{Odds, View};

const GARDEN_FIRST: &str = "The Garden slides first.";

pub fn as_it_stands(view: &View) -> Option<Note> {
    if !view.is_classic() {
        return threats::warning(view, "As things stand");
    }
    ways_in(view, "As things stand", GARDEN_FIRST)
}

/// `shifted` is the game as a shift that has not been made would leave it.
pub fn after_shift(shifted: &View) -> Option<Note> {
    if !shifted.is_classic() {
        return threats::warning(shifted, "After this shift");
    }
    ways_in(shifted, "After this shift", GARDEN_FIRST)
}

/// For a shift that is on offer but has not been picked. Warning of it must not make skipping look safe.
pub fn after_offered_shift(view: &View, shifted: &View) -> Option<Note> {
    if view.a_slide_could_endanger() {
        ways_in(shifted, "After this shift", "The Garden slides first, so a skip is not safe either.")
    } else {
        after_shift(shifted)
    }
}

/// For a board that is clear, but that one of the Garden's slides could open.
pub fn after_slide(view: &View) -> Option<Note> {
    let risk =
        format!("It cannot reach {} now, but the Garden slides first, and may let it in.", keeper(view));
    view.a_slide_could_endanger().then(|| Note::warning(paragraph([coming(view), &risk])))
}

fn ways_in(view: &View, when: &str, caution: &str) -> Option<Note> {
    let Odds { reaching, entries } = view.rogue_odds();
    let entrances = counted(entries, "entrance");
    let risk = format!("{when}, it can reach {} from {reaching} of {entrances}.", keeper(view));
    view.keeper_is_in_danger().then(|| Note::warning(paragraph([coming(view), &risk, caution])))
}

fn coming(view: &View) -> &'static str {
    if view.rogue_called { "The Rogue comes this turn." } else { "The Rogue may come this turn." }
}

fn keeper(view: &View) -> &'static str {
    if view.two_players { "the Keeper" } else { "you" }
}
