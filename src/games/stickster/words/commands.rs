//! The answers to commands.

use super::{name, way};
use crate::engine::{Seat, json};
use crate::games::stickster::rules::{View, Way};

pub const BAD_MESSAGE: &str = "Say needs a message, of at most 200 characters.";
pub const NOBODY_TO_KICK: &str = "There is nobody to kick.";
pub const NOT_BEGUN: &str = "The hunt has not begun.";

pub fn who(view: &View) -> String {
    let names: Vec<String> = view.figures.iter().map(|figure| name(view, figure.seat)).collect();
    if names.is_empty() {
        "No other player is in view.".into()
    } else {
        format!("In view: {}.", names.join(", "))
    }
}

pub fn no_ladder(wanted: Way) -> String {
    format!("No ladder goes {} from here.", way(wanted))
}

pub fn no_such_guest(typed: &str) -> String {
    format!("There is no \"{}\" to kick.", json::shortened(typed))
}

pub fn sent_home(view: &View, seat: Seat) -> String {
    format!("{} was sent home.", name(view, seat))
}

pub fn no_such_command(typed: &str, commands: &[&str]) -> String {
    format!("\"{}\" is not a command. Try {}.", json::shortened(typed), commands.join(", "))
}
