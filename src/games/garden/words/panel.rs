//! The panel's heading, prompt, buttons and account of a step.

use super::{cards, duel, online, puzzle, side_name, threats};
use crate::engine::control::NamedAction;
use crate::engine::panel::{self, PanelButton, Question};
use crate::engine::words::{counted, listed, paragraph, place, thousands};
use crate::games::garden::action::Action;
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Event, Input, Phase, Side, View};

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

/// A puzzle's card counts its turns, so its heading can be its name.
pub fn heading(view: &View) -> String {
    view.puzzle.map_or_else(|| turn(view), puzzle::name)
}

pub fn turn(view: &View) -> String {
    match view.last_turn() {
        _ if view.two_players && view.company.is_none() => {
            format!("Turn {} · {}", view.turn, side_name(view.mover))
        }
        Some(last) => format!("Turn {} of {last}", view.turn),
        None => format!("Turn {}", view.turn),
    }
}

pub fn prompt(view: &View, marked_row: i32, touch: bool) -> String {
    let text = match (view.phase, touch) {
        (Phase::Step, false) => "Step with {up} {left} {down} {right}, or click a square beside you.",
        (Phase::Step, true) => "Swipe or tap an arrow to step.",
        (Phase::Shift, _) if view.is_held(marked_row) => {
            return format!("The {} is in this row. Pick another, or skip.", side_name(view.mover.other()));
        }
        (Phase::Shift, false) => "Pick a row with {up} {down} or the mouse. It slides to the right.",
        (Phase::Shift, true) => "Tap a row to preview it. Tap again, or drag it right, to shift.",
    };
    text.into()
}

/// The prompts for the step, when turns are quick.
pub const QUICK_SKIP: &str = "A step ends your turn. To shift too, first click or tap a row.";
pub const QUICK_CHOICE: &str = "Step, and then choose your shift.";

pub fn quick_shift(row: i32) -> String {
    format!("Row {} will shift after your step.", row + 1)
}

pub fn quick_button(will_shift: bool) -> PanelButton {
    PanelButton::new(Action::Shift, "Then shift").switched(will_shift)
}

/// No button that loses at once is put forward.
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
    let offered_skip = PanelButton { primary: !forecast::ends_in_defeat(view, Input::Skip), ..skip.clone() };
    match view.phase {
        Phase::Step => vec![PanelButton::new(Action::Pass, "Stay")],
        Phase::Shift if view.is_held(marked_row) => vec![offered_skip],
        Phase::Shift if offers_shift => vec![PanelButton::new(Action::Shift, shift).primary(), skip],
        Phase::Shift => vec![PanelButton::new(Action::Shift, shift), offered_skip],
    }
}

/// Between two players, it is the one to move who resigns.
pub fn questions(view: &View) -> Vec<Question> {
    let [mover, other] = [view.mover, view.mover.other()].map(side_name);
    if view.company.is_some() {
        return vec![online::resigning(view)];
    }
    Vec::from_iter(view.two_players.then(|| Question {
        action: Action::Resign.name(),
        label: format!("Resign as the {mover}"),
        text: format!("It is the {mover}’s turn. If the {mover} gives up, the {other} wins."),
    }))
}

pub fn aim(view: &View, medium: Medium) -> String {
    let side = if view.company.is_some() { view.side } else { view.mover };
    if view.puzzle.is_some() {
        return puzzle::aim(view);
    }
    let edge = if side == Side::Keeper { "right" } else { "left" };
    let [first, second, third] = match medium {
        Medium::Written => ["I", "II", "III"],
        Medium::Spoken => ["1", "2", "3"],
    };
    let color = if side == Side::Keeper { "blue" } else { "green" };
    match (view.figure(side).portals, view.rings().len()) {
        (0, _) if view.duel.is_some() => format!("Reach {color} portal {first}."),
        (1, _) if view.duel.is_some() => format!("Reach {color} portal {second}."),
        (0, _) => format!("Reach portal {first}, in the top {edge} corner."),
        (1, _) => format!("Reach portal {second}, in the bottom {edge} corner."),
        _ if view.lead(side) <= 0 => {
            format!("Score {} more to lead, then find portal {third}.", thousands(1 - view.lead(side)))
        }
        (_, 0) => format!("Work out portal {third} from the clue, and keep your lead."),
        (_, 1) => format!("Reach the ring while you lead: it hides portal {third}."),
        (_, rings) => format!("Find portal {third} under one of {rings} rings, and keep your lead."),
    }
}

pub fn rogue_countdown(view: &View) -> String {
    if !view.is_classic() {
        threats::outlook(view)
    } else if view.rogue_called {
        "The Rogue comes this turn.".into()
    } else {
        format!("The Rogue comes when the Foe scores {} more.", view.points_to_call(Side::Foe))
    }
}

pub fn status(view: &View) -> String {
    let standing = |side: Side| {
        let figure = view.figure(side);
        let score = thousands(figure.score);
        let portals =
            if view.puzzle.is_some() { String::new() } else { format!(", {} of 3 portals", figure.portals) };
        format!("{}: {}, {score} points{portals}.", side_name(side), place(figure.at))
    };
    let mut sentences = vec![standing(Side::Keeper), standing(Side::Foe), rogue_countdown(view)];
    sentences.extend(view.notebook.as_ref().map(cards::clue));
    paragraph(sentences)
}

/// What a step did, for anyone who cut its animation short or cannot see it.
pub fn account(view: &View, events: &[Event], medium: Medium) -> String {
    let who = |side: Side| match side {
        _ if view.is_you(side) => "You",
        _ if let Some(name) = view.player_name(side) => name,
        Side::Keeper => "The Keeper",
        Side::Foe => duel::rival(view).map_or("The Foe", |rival| rival.name),
    };
    // One sentence tells of all the Garden's slides, in the place of the first.
    let mut slides = Some(garden_slides(events, if view.is_classic() { medium } else { Medium::Spoken }));
    let sentence = |event: &Event| match *event {
        Event::Stepped { side, points, .. } => Some(format!("{} scored {points}.", who(side))),
        Event::Stayed { side } => Some(format!("{} stayed.", who(side))),
        Event::Shifted { side, row } if side != view.ally() || view.is_waiting() && !view.is_you(side) => {
            Some(format!("{} shifted row {}.", who(side), row + 1))
        }
        Event::PortalOpened { side, .. } if view.puzzle.is_some() => {
            Some(format!("{} opened the portal.", who(side)))
        }
        Event::PortalOpened { side, number, .. } => {
            Some(format!("{} opened portal {}.", who(side), "I".repeat(number.into())))
        }
        Event::GardenShifted { .. } | Event::GardenBrightened { .. } => slides.take(),
        Event::Rogue(ref rampage) if !view.is_classic() && !rampage.found_prey() => {
            Some(threats::miss(view, rampage))
        }
        Event::RogueShutOut => Some("The Rogue found no way in.".into()),
        Event::Burst { .. } => Some("The Rogue came, missed and burst.".into()),
        Event::Turmoil { ref gems } => Some(format!("{} shattered.", counted(gems.len() as u32, "gem"))),
        _ => None,
    };
    paragraph(events.iter().filter_map(sentence))
}

/// Someone who can see Classic's lines slide needs only their number.
fn garden_slides(events: &[Event], medium: Medium) -> String {
    let lines = events.iter().filter_map(Event::slide).map(|(line, _)| threats::line_name(line));
    match medium {
        Medium::Written => format!("The Garden slid {}.", counted(lines.count() as u32, "line")),
        Medium::Spoken => format!("The Garden slid {}.", listed(lines)),
    }
}
