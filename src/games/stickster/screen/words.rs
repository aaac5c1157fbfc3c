//! Everything that the game says in words.

use super::page::{self, INK, RED};
use crate::engine::Seat;
use crate::engine::paint::Color;
use crate::engine::panel::{Ending, PanelButton, literally};
use crate::engine::words::isolated;
use crate::games::stickster::action::Action;
use crate::games::stickster::rules::{Event, Life, Reading, Row, Sound, Tally, View, Way};

pub fn name(view: &View, seat: Seat) -> String {
    view.row(seat).map_or("Someone".into(), |row| {
        format!("{}{}", isolated(&row.name), if row.bot { " (bot)" } else { "" })
    })
}

pub fn listed(view: &View, row: &Row) -> String {
    let you = if row.seat == view.me.figure.seat && !view.borrowed { " (you)" } else { "" };
    format!("{}{}", name(view, row.seat), if row.away { " (away)" } else { you })
}

pub fn reading(reading: Reading) -> String {
    match reading {
        Reading::NoSignal => "no signal".into(),
        Reading::Level(level) => format!("Level {level}"),
        Reading::Near(way, distance) => format!("{} {distance}", way.name()),
    }
}

pub fn caption(sound: Sound, near: bool, bearing: Option<Way>) -> String {
    let sound = ["shot", "wall hit", "wall breaking", "hit", "SCREAM", "splat", "climbing"][sound as usize];
    format!("{} {sound}, {}", if near { "near" } else { "far" }, bearing.map_or("here", Way::name))
}

pub fn news(view: &View, event: &Event) -> Option<(String, Color)> {
    Some(match *event {
        Event::Said { seat, ref text } => {
            (format!("{}: {}", name(view, seat), isolated(text)), page::pen(seat))
        }
        Event::Killed { seat, by: None } => (format!("He ate {}.", name(view, seat)), RED),
        Event::Killed { seat, by: Some(by) } => {
            (format!("{} shot {}.", name(view, by), name(view, seat)), INK)
        }
        Event::Slain { by, opened } => {
            let opened = opened.map(|level| format!(" Level {level} opens.")).unwrap_or_default();
            (format!("{} killed him!{opened}", name(view, by)), INK)
        }
        _ => return None,
    })
}

/// News that is about this player.
pub fn headline(view: &View, event: &Event) -> Option<(String, Color)> {
    let me = Some(view.me.figure.seat).filter(|_| !view.borrowed)?;
    Some(match *event {
        Event::Slain { by, .. } if by == me => ("You got him! +1".into(), page::pen(me)),
        Event::Killed { seat, by: None } if seat == me => ("He ate you.".into(), RED),
        Event::Killed { seat, by: Some(by) } if seat == me => (format!("{} shot you.", name(view, by)), RED),
        Event::Killed { seat, by } if by == Some(me) => (format!("You shot {}!", name(view, seat)), RED),
        _ => return None,
    })
}

pub fn who(view: &View) -> String {
    let names: Vec<String> = view.figures.iter().map(|figure| name(view, figure.seat)).collect();
    if names.is_empty() { "Nobody is in view.".into() } else { format!("In view: {}.", names.join(", ")) }
}

/// Breaks text at spaces where it can, into lines of at most `letters`.
pub fn wrapped(text: &str, letters: usize) -> Vec<&str> {
    let (mut rest, mut lines) = (text, Vec::new());
    while let Some((limit, _)) = rest.char_indices().nth(letters) {
        let end = rest[..limit].bytes().rposition(|byte| byte == b' ').map_or(limit, |space| space + 1);
        lines.push(&rest[..end]);
        rest = &rest[end..];
    }
    lines.push(rest);
    lines
}

pub fn prompt(view: &View, touch: bool) -> String {
    match (view.screens, touch) {
        _ if view.ticks_left() == 0 => format!("{}.", literally(&result(view))),
        (2, true) => "A half each. To climb, stand on a ladder and tap the left stick.".into(),
        (2, false) => {
            "Blue: {n} {w} {s} {e}, {fire} fires. Green: {n2} {w2} {s2} {e2}, {fire2} fires, {up2} {down2} climb."
                .into()
        }
        _ if view.me.life != Life::Alive => "Dying is free. You will be back in a moment.".into(),
        (_, false) => format!("{} {{fire}} fires.", aim(view)),
        (_, true) => aim(view).into(),
    }
}

/// Which ladders lead to another level.
pub fn way_to(view: &View, level: u8) -> Way {
    if level < view.me.at.level { Way::Up } else { Way::Down }
}

fn aim(view: &View) -> &'static str {
    match view.tracker {
        _ if view.me.dots == 0 => "Out of dots. Run until the gun refills.",
        _ if view.stickster.is_some_and(|him| !him.asleep) => {
            "There he is! Line up, and hit him three times."
        }
        Reading::NoSignal if view.levels > 1 => "He will be back in a moment. Find a room or a long lane.",
        Reading::NoSignal => "He is not here yet. Find a room or a long lane.",
        Reading::Level(level) if view.ladder_here() == Some(way_to(view, level)) => {
            "This ladder leads his way. Climb it."
        }
        Reading::Level(level) if way_to(view, level) == Way::Up => {
            "He is above you. Find a free-standing ladder, or wait for him."
        }
        Reading::Level(_) => "He is below you. Find a ladder in a hole, or wait for him.",
        Reading::Near(_, ..=10) => "He is close. Face the way that he will come.",
        Reading::Near(..) => "Follow the red arrow. Three straight hits kill him.",
    }
}

pub fn status(view: &View) -> String {
    format!(
        "At {}, with {} dots. Tracker: {}. {} left.",
        view.me.at,
        view.me.dots,
        reading(view.tracker),
        view.timer()
    )
}

pub fn accuracy(tally: &Tally) -> String {
    (tally.hits * 100).checked_div(tally.shots).map_or("-".into(), |percent| format!("{percent}%"))
}

/// With two at one screen, "you" would not say which.
fn is_winner(view: &View) -> bool {
    view.screens < 2 && !view.borrowed && view.leader().is_some_and(|row| row.seat == view.me.figure.seat)
}

pub fn result(view: &View) -> String {
    match view.leader() {
        None => "Nobody wins".into(),
        Some(_) if is_winner(view) => "You win".into(),
        Some(row) => format!("{} wins", name(view, row.seat)),
    }
}

pub fn ending(view: &View) -> Option<Ending> {
    let tally = view.row(view.me.figure.seat)?.tally?;
    let story = match view.leader() {
        Some(row) if row.seat != view.me.figure.seat && row.score == tally.score => {
            "Level at the top, so the round goes to whoever got there first. He is on the next page already."
        }
        Some(row) if row.bot => {
            "Another pen drew more of his ink. But he is scratching on the next page already."
        }
        Some(_) => "The pens are capped, and the page is safe. But something is scratching on the next one.",
        None => "Nobody got the better of him. He licks the last of the ink, and turns the page.",
    };
    let figures = match view.row(Seat(1)).filter(|_| view.screens == 2) {
        Some(second) => {
            vec![("Blue’s score", tally.score.to_string()), ("Green’s score", second.score.to_string())]
        }
        None => vec![
            ("Your score", tally.score.to_string()),
            ("Kills", tally.kills.to_string()),
            ("Deaths", tally.deaths.to_string()),
            ("Accuracy", accuracy(&tally)),
        ],
    };
    Some(Ending {
        title: result(view),
        story: story.into(),
        figures,
        buttons: vec![PanelButton::new(Action::Next, "Next round").primary()],
    })
}
