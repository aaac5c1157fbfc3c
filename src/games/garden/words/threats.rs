//! What is announced in a duel or a puzzle: the slides, the Rogue, and the Foe's arrival.

use super::duel;
use crate::engine::panel::Note;
use crate::engine::words::{capitalized, counted, paragraph, place};
use crate::games::garden::modes::forecast::{self, Threat};
use crate::games::garden::rules::{Line, Phase, Rampage, Shade, Side, Slide, View};

/// A duel's last turns are counted down.
const DUSK_WARNING: u32 = 5;
/// A step and a ride could end beside a square that is so many away.
const CLOSE: i32 = 3;

pub fn line_name(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(column) => format!("column {}", column + 1),
    }
}

fn color(shade: Shade) -> &'static str {
    if shade == Shade::BLACK { "black" } else { "white" }
}

/// As the object of a sentence.
pub fn whom(view: &View, side: Side) -> &str {
    match side {
        _ if view.is_you(side) => "you",
        _ if let Some(name) = view.player_name(side) => name,
        Side::Keeper => "the Keeper",
        Side::Foe => duel::rival(view).map_or("the Foe", |rival| rival.name),
    }
}

pub fn miss(view: &View, rampage: &Rampage) -> String {
    format!("The Rogue missed {}.", whom(view, rampage.prey))
}

/// On the board, for what comes at the end of this turn.
pub fn turn_mark(turn: u32) -> String {
    format!("T{turn}")
}

/// That the mover loses if the turn ends so. `when` begins the sentence.
pub fn warning(view: &View, when: &str) -> Option<Note> {
    let ground = color(view.mover.other().trail());
    let text = if forecast::is_caught(view) {
        let unless = if forecast::may_have_won(view) { ", unless the portal is there" } else { "" };
        format!("The Rogue comes after this move. {when}, it will find you through the {ground}{unless}.")
    } else if forecast::is_lost(view) {
        format!("{when}, the Foe reaches its portal this turn.")
    } else {
        return None;
    };
    let remedy = if view.phase == Phase::Shift { "Try a shift of another row." } else { "" };
    Some(Note::warning(paragraph([&text, remedy])))
}

/// Something to bear in mind, when there is no warning.
pub fn caution(view: &View) -> Option<Note> {
    let turns_left = view.last_turn()? + 1 - view.turn;
    let (own, other) = (view.mover, view.mover.other());
    let is_within_reach =
        |threat: Threat| threat.is_due && threat.flood.iter().any(|it| it.steps_to(view.here()) <= CLOSE);
    let text = if Threat::to(own, view).is_some_and(is_within_reach) {
        let ground = color(other.trail());
        format!("The Rogue comes after this move. End it beside hatched {ground}, and you lose.")
    } else if view.duel.is_none() {
        return None;
    } else if view.figure(other).has_both_corners() && view.lead(other) > 0 {
        format!(
            "{} leads, and needs only portal III. Take the lead, or bar the way.",
            capitalized(whom(view, other))
        )
    } else if turns_left <= DUSK_WARNING {
        format!("Dusk comes in {}. Then portals count first, and points next.", counted(turns_left, "turn"))
    } else {
        return None;
    };
    Some(Note::warning(text))
}

pub fn exposure(view: &View) -> String {
    match Threat::to(view.mover, view) {
        Some(Threat { reaches_prey: true, .. }) => "The Rogue has a way to you.".into(),
        Some(_) => "The Rogue has no way to you.".into(),
        None => String::new(),
    }
}

fn slide(&Slide { turn, line, shade }: &Slide) -> String {
    format!("After turn {turn}, {} slides and lets in {}.", line_name(line), color(shade))
}

/// All that the marks on the board announce.
pub fn outlook(view: &View) -> String {
    let mut sentences: Vec<String> = view.slides.iter().map(slide).collect();
    for prey in Side::BOTH.into_iter().filter(|_| view.duel.is_some()) {
        let (hunted, hunter) = (whom(view, prey), whom(view, prey.other()));
        sentences.push(match view.points_to_call(prey.other()) {
            _ if view.is_hunted(prey) => format!("The Rogue is coming for {hunted}."),
            points => format!("{points} more points to {hunter} will call the Rogue against {hunted}."),
        });
    }
    if let Some(terms) = view.puzzle {
        let to_come = terms.rogue.filter(|visit| visit.turn >= view.turn);
        sentences.extend(
            to_come.map(|it| format!("After turn {}, the Rogue enters at {}.", it.turn, place(it.entry))),
        );
        let arrival = forecast::foe_arrives(view);
        sentences.extend(
            arrival.map(|turn| format!("Unless it is stopped, the Foe reaches its portal on turn {turn}.")),
        );
    }
    paragraph(sentences)
}

/// A line of a duel's card, over the meter that calls the Rogue against `prey`.
pub fn meter(view: &View, prey: Side) -> String {
    let short = |side| whom(view, side).trim_start_matches("the ");
    let hunter = prey.other();
    match view.points_to_call(hunter) {
        _ if view.is_hunted(prey) => format!("Hunts {} now!", short(prey)),
        points if view.is_you(hunter) => format!("Your Rogue: {points} to go"),
        points => format!("{}’s Rogue: {points} to go", short(hunter)),
    }
}
