//! Everything that the game says in words.

use super::opening::Opening;
use crate::engine::control::NamedAction;
use crate::engine::panel::{Ending, Note, NoteKind, PanelButton, Question};
use crate::engine::words::{counted, thousands};
use crate::games::garden::action::Action;
use crate::games::garden::rules::{Event, Line, Notebook, Outcome, Phase, Shade, Side, View, dark};

const GARDEN_FIRST: &str = "The Garden moves first.";

/// The soonest that the Rogue can come, which is if the Foe steps only on black. This turn is 1.
fn turns_to_rogue(view: &View) -> u32 {
    let best_step = Side::Foe.points(Shade::BLACK).unwrap_or(1);
    let foe_has_stepped = view.mover == Side::Foe && view.phase == Phase::Shift;
    view.points_to_rogue().div_ceil(best_step) + u32::from(foe_has_stepped)
}

/// Whether the Rogue could come this turn.
pub fn rogue_is_near(view: &View) -> bool {
    view.rogue_called || turns_to_rogue(view) == 1
}

pub fn rogue_due(view: &View) -> String {
    match turns_to_rogue(view) {
        _ if view.rogue_called => "The Rogue is coming".into(),
        1 => "Rogue may come now".into(),
        turns => format!("Rogue: {turns}+ turns off"),
    }
}

pub fn rogue_countdown(view: &View) -> String {
    match view.rogue_called {
        true => "The Rogue comes this turn".into(),
        false => format!("The Rogue comes in {} Foe points", view.points_to_rogue()),
    }
}

/// The Garden slides before the Rogue comes, so a clear board promises nothing.
pub fn rogue_ways(view: &View, odds: dark::Odds) -> String {
    let whom = if view.two_players { "Keeper" } else { "you" };
    match odds.reaching {
        0 if rogue_is_near(view) => "A slide may open a way".into(),
        0 => format!("No way reaches {whom} now"),
        reaching => format!("{reaching} of {} ways reach {whom}", odds.entries),
    }
}

pub fn rogue_visits(view: &View) -> String {
    match view.rogues {
        0 => "never came".into(),
        1 => "came once".into(),
        visits => format!("came {visits} times"),
    }
}

pub fn name(view: &View, side: Side) -> &'static str {
    if view.two_players || side == Side::Foe { side.name() } else { "You" }
}

pub fn heading(view: &View) -> String {
    match view.two_players {
        true => format!("Turn {} · {}", view.turn, view.mover.name()),
        false => format!("Turn {}", view.turn),
    }
}

pub fn prompt(view: &View, marked_row: i32, touch: bool) -> String {
    let text = match (view.phase, touch) {
        (Phase::Step, false) => "Step with {up} {left} {down} {right}, or click a square beside you.",
        (Phase::Step, true) => "Swipe, or use the pad, to step.",
        (Phase::Shift, _) if view.is_held(marked_row) => {
            return format!("The {} holds this row. Pick another, or skip.", view.mover.other().name());
        }
        (Phase::Shift, false) => "Pick a row with {up} {down} or the mouse. It slides to the right.",
        (Phase::Shift, true) => "Tap a row to preview it. Tap again, or swipe it right, to shift.",
    };
    text.into()
}

pub fn buttons(view: &View, marked_row: i32, offers_shift: bool) -> Vec<PanelButton> {
    let here = view.figure(view.mover).at;
    let shift = match marked_row == here.y {
        true if here.x == view.tuning.size - 1 => "Ride to column 1".into(),
        true => "Shift and ride".into(),
        false => format!("Shift row {}", marked_row + 1),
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
    let [mover, other] = [view.mover, view.mover.other()].map(Side::name);
    Vec::from_iter(view.two_players.then(|| Question {
        action: Action::Resign.name(),
        label: format!("Resign as the {mover}"),
        text: format!("It is the {mover}’s turn. If the {mover} gives up, the {other} wins."),
    }))
}

pub fn aim(view: &View) -> String {
    let side = view.mover;
    let edge = if side == Side::Keeper { "right" } else { "left" };
    let rings = view.notebook.as_ref().map_or(0, |notebook| notebook.candidates.len());
    match view.figure(side).portals {
        0 => format!("Reach portal I, in the top {edge} corner."),
        1 => format!("Reach portal II, in the bottom {edge} corner."),
        _ if view.lead(side) <= 0 => {
            format!("Gain {} to take the lead, then find portal III.", thousands(1 - view.lead(side)))
        }
        _ if rings == 1 => "Reach the ring while you lead: it hides portal III.".into(),
        _ => format!("Find portal III under one of {rings} rings, and keep your lead."),
    }
}

pub fn clue_lines(notebook: &Notebook) -> [String; 3] {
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
        1 => "1 square fits".into(),
        squares => format!("{squares} squares fit"),
    };
    [distance, shade, fits]
}

pub fn status(view: &View) -> String {
    let standing = |side: Side| {
        let figure = view.figure(side);
        let (row, column, score) = (figure.at.y + 1, figure.at.x + 1, thousands(figure.score));
        format!(
            "{}: row {row}, column {column}, {score} points, {} of 3 portals.",
            side.name(),
            figure.portals
        )
    };
    let clue = view.notebook.as_ref().map(|notebook| format!(" Clue: {}.", clue_lines(notebook).join(", ")));
    let rogue = rogue_countdown(view);
    format!("{} {} {rogue}.{}", standing(Side::Keeper), standing(Side::Foe), clue.unwrap_or_default())
}

pub fn warning(view: &View) -> Option<Note> {
    rogue_warning(view, "As the board stands", GARDEN_FIRST)
}

/// `shifted` is the game as a shift that has not been made would leave it.
pub fn shift_warning(shifted: &View) -> Option<Note> {
    rogue_warning(shifted, "After this shift", GARDEN_FIRST)
}

/// For a shift that is on offer but has not been picked. Warning of it must not make skipping look safe.
pub fn ride_warning(view: &View, shifted: &View) -> Option<Note> {
    let caution = match slide_warning(view) {
        Some(_) => "The Garden moves first, so a skip is not safe either.",
        None => GARDEN_FIRST,
    };
    rogue_warning(shifted, "After this shift", caution)
}

/// For a board that is clear, but that one of the Garden's slides could open.
pub fn slide_warning(view: &View) -> Option<Note> {
    let opens_a_way = |line: &Line| {
        let mut board = view.board.clone();
        line.darken(&mut board);
        dark::Dark { board: &board, foe: view.foe.at }.odds(view.keeper.at).reaching > 0
    };
    let lines = dark::free_lines(view.tuning.size, [view.keeper.at, view.foe.at]);
    (rogue_is_near(view) && lines.iter().any(opens_a_way)).then(|| {
        let text = format!(
            "The Rogue {} this turn. No way reaches {} now, but the Garden slides first, and could open one.",
            coming(view),
            keeper(view)
        );
        Note::new(NoteKind::Warning, text)
    })
}

fn coming(view: &View) -> &'static str {
    if view.rogue_called { "comes" } else { "may come" }
}

fn keeper(view: &View) -> &'static str {
    if view.two_players { "the Keeper" } else { "you" }
}

fn rogue_warning(view: &View, board: &str, caution: &str) -> Option<Note> {
    let odds = view.dark().odds(view.keeper.at);
    let whom = keeper(view);
    let when = coming(view);
    let text = format!(
        "The Rogue {when} this turn. {board}, {} of its {} ways in would reach {whom}. {caution}",
        odds.reaching, odds.entries
    );
    (rogue_is_near(view) && odds.reaching > 0).then(|| Note::new(NoteKind::Warning, text))
}

/// What a step did, for anyone who cut its animation short or cannot see it. The Garden's lines are
/// counted, unless they are `named`.
pub fn account(view: &View, events: &[Event], named: Option<&str>) -> String {
    let who = |side: Side| match side {
        Side::Keeper if !view.two_players => "You",
        Side::Keeper => "The Keeper",
        Side::Foe => "The Foe",
    };
    let lines = events.iter().filter(|event| matches!(event, Event::GardenShifted { .. })).count();
    let mut garden = Some(format!("The Garden slid {}.", named.unwrap_or(&counted(lines as u32, "line"))));
    let sentence = |event: &Event| match *event {
        Event::Stepped { side, points, .. } => Some(format!("{} gained {points}.", who(side))),
        Event::Stayed { side } => Some(format!("{} stayed.", who(side))),
        Event::Shifted { side: Side::Foe, row } => Some(format!("The Foe shifted row {}.", row + 1)),
        Event::PortalOpened { side, number, .. } => {
            Some(format!("{} opened portal {}.", who(side), "I".repeat(number.into())))
        }
        Event::GardenShifted { .. } => garden.take(),
        Event::Burst { .. } => Some("The Rogue came, missed and burst.".into()),
        Event::Turmoil { ref gems } => Some(format!("{} shattered.", counted(gems.len() as u32, "gem"))),
        _ => None,
    };
    events.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

pub fn ending(view: &View, opening: Option<Opening>) -> Option<Ending> {
    let (title, story) = match (view.outcome?, view.two_players) {
        (Outcome::Portal(Side::Keeper), two_players) => (
            if two_players { "The Keeper wins" } else { "The garden shines" },
            "The third portal opens, and dawn pours through every pane. The Foe thins to a reflection again.",
        ),
        (Outcome::Portal(Side::Foe), two_players) => (
            if two_players { "The Foe wins" } else { "The Foe got there first" },
            "Brighter than the Keeper, the Foe steps through the third portal, and the light goes with it.",
        ),
        (Outcome::Rogue(_), two_players) => (
            if two_players { "The Rogue wins it for the Foe" } else { "The Rogue found you" },
            "The Rogue poured in along the marked trail, through black that touched the Keeper.",
        ),
        (Outcome::Resigned(Side::Keeper), _) => (
            "The Keeper resigns",
            "The gate swings shut, and the garden is left to the dark. It will grow again.",
        ),
        (Outcome::Resigned(Side::Foe), _) => (
            "The Foe resigns",
            "The reflection climbs back over the wall, and the Keeper sweeps up the glass.",
        ),
    };
    let figures = vec![
        (if view.two_players { "Keeper" } else { "Your score" }, thousands(view.keeper.score)),
        ("Foe", thousands(view.foe.score)),
        ("Turns", view.turn.to_string()),
        (
            "Portals",
            format!(
                "{} of 3",
                view.figure(if view.two_players { view.outcome?.winner() } else { Side::Keeper }).portals
            ),
        ),
    ];
    let story = opening.map_or(story.into(), |opening| format!("{} {story}", opening.in_words()));
    Some(Ending { title: title.into(), story, figures, buttons: Vec::new() })
}
