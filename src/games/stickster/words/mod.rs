//! Everything that the game says in words.

pub mod chase;
pub mod commands;
pub mod endings;
pub mod help;
pub mod news;
pub mod newsprint;
pub mod pens;
pub mod prompts;
mod reasons;
pub mod results;
pub mod summary;
pub(super) mod tips;
pub mod tricks;

use super::rules::{Row, STRAY, TICKS_PER_SECOND, TrackerReading, View, Way};
use crate::engine::Seat;
use crate::rooms::words::{bot, person};

pub const STICKSTER: &str = "the Stickster";

/// A player's name, for use in a sentence.
pub fn name(view: &View, seat: Seat) -> String {
    match view.row(seat) {
        Some(row) if row.bot => bot(&row.name),
        Some(row) => person(&row.name),
        None if seat == STRAY => "A stray".into(),
        None => "Someone".into(),
    }
}

/// A line of the scores, without its figures.
pub fn ranked_name(view: &View, rank: usize, row: &Row) -> String {
    let name = name(view, row.seat);
    if row.away {
        format!("{rank}. {name} (away)")
    } else if row.seat == view.seat() && !view.is_spectator {
        format!("{rank}. {name} (you)")
    } else {
        format!("{rank}. {name}")
    }
}

pub fn way(way: Way) -> &'static str {
    match way {
        Way::N => "N",
        Way::Ne => "NE",
        Way::E => "E",
        Way::Se => "SE",
        Way::S => "S",
        Way::Sw => "SW",
        Way::W => "W",
        Way::Nw => "NW",
        Way::Up => "up",
        Way::Down => "down",
    }
}

pub fn tracker(reading: TrackerReading) -> String {
    match reading {
        TrackerReading::NoSignal => "no signal".into(),
        TrackerReading::Level(level) => format!("Level {level}"),
        TrackerReading::Near(bearing, distance) => format!("{} {distance}", way(bearing)),
    }
}

/// The time left as M:SS, with seconds rounded up.
pub fn timer(view: &View) -> String {
    let seconds = view.ticks_left().div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn heading(view: &View) -> String {
    format!("Round {}, {} left", view.round, timer(view))
}

pub fn status(view: &View) -> String {
    let me = view.me;
    format!("At {}, with {} dots. Tracker: {}. {} left.", me.at, me.dots, tracker(view.tracker), timer(view))
}
