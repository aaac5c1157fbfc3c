//! The modes that a room's host can choose from.

use crate::engine::Seat;
use crate::games::stickster::modes::RoomMode;
use crate::games::stickster::rules::MAX_RUNNERS;
use crate::rooms::HostedMode;

/// A room's settings name one by its place here, which is also its place in the game's description.
pub const MODES: [HostedMode; 3] = [
    HostedMode {
        label: "Classic",
        detail: "Ten minutes in the maze, for up to twelve. The most kills win.",
        players: u8::MAX,
        role: None,
    },
    HostedMode {
        label: "Descent",
        detail: "Eight pages together, sharing your lives. Four can play, and the rest watch.",
        players: MAX_RUNNERS,
        role: None,
    },
    HostedMode {
        label: "Skirmish",
        detail: "Two minutes on one page, for the top score. Four can run, and one can be him.",
        players: MAX_RUNNERS,
        role: Some("Who plays the Stickster"),
    },
];

pub fn mode_of(mode: u8, role: Option<Seat>) -> RoomMode {
    match mode {
        0 => RoomMode::Classic,
        1 => RoomMode::Descent,
        _ => RoomMode::Skirmish { monster: role },
    }
}
