//! A duel between two people in a room. The room runs the rules, and sends each side only what it may know.

mod client;
mod hosted;
mod transcript;
mod wire;

pub use self::client::DuelClient;
use self::client::RoomAction;
pub use self::hosted::{HOSTED, HostedDuel};
pub use self::wire::{DuelInput, DuelView};
use super::words::online as words;
use crate::engine::Seat;
use crate::engine::description::{Binding, Description};
use crate::engine::paint::{Color, rgb};
use crate::rooms::{HostedMode, RoomDescription};

pub const ROOM_DESCRIPTION: RoomDescription = RoomDescription {
    title: "Duel a friend",
    invitation: "Duel me in the Crystal Garden",
    match_noun: "duel",
    min_players: 2,
    max_bots: 0,
    draws_chat: false,
    modes: &[HostedMode { label: "Duel", detail: words::MODE, players: 2, role: None }],
};

/// Neither blue nor green, since a person changes sides.
const SEAT_COLORS: [Color; 4] = [rgb(0xf3cf7a), rgb(0xf2a2d4), rgb(0xc3b0ff), rgb(0xffb08a)];

pub fn seat_color(Seat(seat): Seat) -> Color {
    SEAT_COLORS[usize::from(seat) % SEAT_COLORS.len()]
}

/// The offline game's, with the duel as its only mode.
pub fn describe() -> Description {
    let mut description = super::description::describe();
    description.story = words::STORY;
    description.modes.retain(|mode| mode.name == "duel");
    description.actions.push(Binding::new(RoomAction::Rematch, "Ask for a rematch", &[]));
    for mode in &mut description.mode_help {
        mode.help.insert(0, words::HELP);
    }
    description
}
