//! The panel's heading, prompt, buttons and account of a step.

use super::{cards, side_name};
use crate::engine::control::NamedAction;
use crate::engine::panel::{self, PanelButton, Question};
use crate::engine::words::{counted, listed, paragraph, place, thousands};
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Event, Line, Phase, Side, View};

/// A screen reader is told more, and would spell Roman numerals out.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Written,
    Spoken,
}

pub fn phases(view: &View) -> Vec<panel::Phase> {
    let phase = |label, phase| panel::Phase { label, current: view.phase == phase };
    vec![phase("Step", Phase::Step), phase("Shift", Phase::Shift)]
}

pub fn heading(view: &View) -> String {
    let turn = format!("Turn {}", view.turn);
    if view.two_players { format!("{turn} · {}", side_name(view.mover)) } else { turn }
}

pub fn prompt(view: &View, marked_row: i32, touch: bool) -> String {
    let text = match (view.phase, touch) {
        (Phase::Step, false) => "Step with {up} {left} {down} {right}, or click a square beside you.",
        (Phase::Step, true) => "Swipe or tap an arrow to step.",
        (Phase::Shift, _) if view.is_held(marked_row) => {
            return format!("The {} is in this row. Pick another, or skip.", side_name(view.mover.other()));
        }
        (Phase::Shift, false) => "Pick a row with {up} {down} or the mouse. It slides to the right.",
        (Phase::Shift, true) => "Tap a row to preview it. Tap again, or swipe it right, to shift.",
    };
    text.into()
}

pub fn buttons(view: &View, marked_row: i32, offers_shift: bool) -> Vec<PanelButton> {
    let here = view.here();
    let shift = if marked_row != here.y {
        format!("Shift row {}", marked_row + 1)
    } else if here.x == view.tuning.size - 1 {
        "Ride to column 1".into()
    } else {
        "Shift and ride".into()
    };
    let skip = PanelButton::new(Action::Pass, "Skip");
    match view.phase {
        Phase::Step => vec![PanelButton::new(Action::Pass, "Stay")],
        Phase::Shift if view.is_held(marked_row) => vec![skip.primary()],
        Phase::Shift if offers_shift => vec![PanelButton::new(Action::Shift, shift).primary(), skip],
        Phase::Shift => vec![PanelButton::new(Action::Shift, shift), skip.primary()],
    }
}

/// Between two players, it is the one to move who resigns.
pub fn questions(view: &View) -> Vec<Question> {
    let [mover, other] = [view.mover, view.mover.other()].map(side_name);
    Vec::from_iter(view.two_players.then(|| Question {
        action: Action::Resign.name(),
        label: format!("Resign as the {mover}"),
        text: format!("It is the {mover}’s turn. If the {mover} gives up, the {other} wins."),
    }))
}

pub fn aim(view: &View, medium: Medium) -> String {
    let side = view.mover;
    let edge = if side == Side::Keeper { "right" } else { "left" };
    let [first, second, third] = match medium {
        Medium::Written => ["I", "II", "III"],
        Medium::Spoken => ["1", "2", "3"],
    };
    match (view.figure(side).portals, view.rings().len()) {
        (0, _) => format!("Reach portal {first}, in the top {edge} corner."),
        (1, _) => format!("Reach portal {second}, in the bottom {edge} corner."),
        _ if view.lead(side) <= 0 => {
            format!("Score {} more to lead, then find portal {third}.", thousands(1 - view.lead(side)))
        }
        (_, 1) => format!("Reach the ring while you lead: it hides portal {third}."),
        (_, rings) => format!("Find portal {third} under one of {rings} rings, and keep your lead."),
    }
}

pub fn rogue_countdown(view: &View) -> String {
    if view.rogue_called {
        "The Rogue comes this turn.".into()
    } else {
        format!("The Rogue comes when the Foe scores {} more.", view.points_to_rogue())
    }
}

pub fn status(view: &View) -> String {
    let standing = |side: Side| {
        let figure = view.figure(side);
        let score = thousands(figure.score);
        format!("{}: {}, {score} points, {} of 3 portals.", side_name(side), place(figure.at), figure.portals)
    };
    let mut sentences = vec![standing(Side::Keeper), standing(Side::Foe), rogue_countdown(view)];
    sentences.extend(view.notebook.as_ref().map(cards::clue));
    paragraph(sentences)
}

/// What a step did, for anyone who cut its animation short or cannot see it.
pub fn account(view: &View, events: &[Event], medium: Medium) -> String {
    let who = |side: Side| match side {
        Side::Keeper if !view.two_players => "You",
        Side::Keeper => "The Keeper",
        Side::Foe => "The Foe",
    };
    // One sentence tells of all the Garden's slides, in the place of the first.
    let mut slides = Some(garden_slides(events, medium));
    let sentence = |event: &Event| match *event {
        Event::Stepped { side, points, .. } => Some(format!("{} scored {points}.", who(side))),
        Event::Stayed { side } => Some(format!("{} stayed.", who(side))),
        Event::Shifted { side: Side::Foe, row } => Some(format!("The Foe shifted row {}.", row + 1)),
        Event::PortalOpened { side, number, .. } => {
            Some(format!("{} opened portal {}.", who(side), "I".repeat(number.into())))
        }
        Event::GardenShifted { .. } => slides.take(),
        Event::Burst { .. } => Some("The Rogue came, missed and burst.".into()),
        Event::Turmoil { ref gems } => Some(format!("{} shattered.", counted(gems.len() as u32, "gem"))),
        _ => None,
    };
    paragraph(events.iter().filter_map(sentence))
}

/// Someone who can see the lines slide needs only their number.
fn garden_slides(events: &[Event], medium: Medium) -> String {
    let lines = events.iter().filter_map(|event| match *event {
        Event::GardenShifted { line: Line::Row(row) } => Some(format!("row {}", row + 1)),
        Event::GardenShifted { line: Line::Column(column) } => Some(format!("column {}", column + 1)),
        _ => None,
    });
    match medium {
        Medium::Written => format!("The Garden slid {}.", counted(lines.count() as u32, "line")),
        Medium::Spoken => format!("The Garden slid {}.", listed(lines)),
    }
}
