//! Everything that the game says in words.

use super::page::{self, INK, RED};
use crate::engine::Seat;
use crate::engine::paint::Color;
use crate::engine::panel::{Button, Ending};
use crate::games::stickster::rules::{Event, Reading, Row, Sound, Tally, View, Way};

pub fn name(view: &View, seat: Seat) -> String {
    view.row(seat)
        .map_or("Someone".into(), |row| format!("{}{}", row.name, if row.bot { " (bot)" } else { "" }))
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
        Event::Said { seat, ref text } => (format!("{}: {text}", name(view, seat)), page::pen(seat)),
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

pub fn aim(view: &View) -> &'static str {
    match view.tracker {
        _ if view.me.dots == 0 => "Out of dots. Run until the gun refills.",
        Reading::NoSignal => "He is not here yet. Find a room or a long lane.",
        Reading::Level(level) if level < view.me.at.level => {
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

pub fn result(view: &View) -> String {
    view.leader().map_or("Nobody wins".into(), |row| format!("{} wins", name(view, row.seat)))
}

pub fn ending(view: &View) -> Option<Ending> {
    let tally = view.row(view.me.figure.seat)?.tally?;
    let story = match view.leader() {
        Some(_) => "The pens are capped, and the page is safe. But something is scratching on the next one.",
        None => "Nobody got the better of him. He licks the last of the ink, and turns the page.",
    };
    let figures = vec![
        ("Your score", tally.score.to_string()),
        ("Kills", tally.kills.to_string()),
        ("Deaths", tally.deaths.to_string()),
        ("Accuracy", accuracy(&tally)),
    ];
    Some(Ending {
        title: result(view),
        story: story.into(),
        figures,
        buttons: vec![Button::new("next", "Next round").primary()],
    })
}
