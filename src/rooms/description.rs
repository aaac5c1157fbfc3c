//! What the rooms' pages are told of a game, and of a server's public rooms.

use serde::Serialize;
use ts_rs::TS;

use super::{Code, HostedMode, RoomSummary};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomDescription {
    /// Of the page that lists the rooms.
    pub title: &'static str,
    /// Of an invitation that is passed to another app.
    pub invitation: &'static str,
    /// What a match is called, as in "Start the hunt".
    pub match_noun: &'static str,
    pub min_players: u8,
    pub max_bots: usize,
    /// If not, the page shows the latest line of chat during a match.
    pub draws_chat: bool,
    pub modes: &'static [HostedMode],
}

/// One entry of a server's `/rooms`.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PublicRoom {
    pub code: String,
    pub game: &'static str,
    pub host: String,
    pub players: usize,
    pub seats: u8,
    pub spectators: usize,
    pub locked: bool,
    pub started: bool,
    /// Unset in the lobby, and in a game that has no clock.
    pub seconds_left: Option<u32>,
}

impl PublicRoom {
    /// `None` unless its host has listed it and someone is connected.
    pub fn of(code: Code, summary: RoomSummary) -> Option<Self> {
        let RoomSummary {
            game,
            settings,
            host,
            players,
            seats,
            spectators,
            started,
            seconds_left,
            empty_since,
        } = summary;
        let locked = settings.locked;
        let room = Self {
            code: code.to_string(),
            game,
            host,
            players,
            seats,
            spectators,
            locked,
            started,
            seconds_left,
        };
        (settings.listed && empty_since.is_none()).then_some(room)
    }
}
