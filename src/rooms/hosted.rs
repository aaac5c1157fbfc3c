//! What a room needs of a game. The game's inputs and views pass through the room as bytes.

use std::any::Any;

use serde::Serialize;
use ts_rs::TS;

use super::protocol::Malformed;
use crate::engine::Seat;

/// A game that rooms can host.
#[derive(Clone, Copy)]
pub struct HostedGame {
    /// Bots included. A server may allow fewer.
    pub max_players: u8,
    /// A room has at most one bot for each.
    pub bot_names: &'static [&'static str],
    /// At least one. The first is the default.
    pub modes: &'static [HostedMode],
    pub start: fn(&MatchPlan) -> Box<dyn Match>,
}

/// A way to play that the host can choose in the lobby.
#[derive(Clone, Copy, Serialize, TS)]
pub struct HostedMode {
    pub label: &'static str,
    /// One line, for the lobby.
    pub detail: &'static str,
    /// The most who play it at once, beside whoever has the role. Bots keep within it.
    pub players: u8,
    /// If one person may play against the rest, the heading under which the host picks them.
    pub role: Option<&'static str>,
}

/// What a match is started with.
#[derive(Clone, Copy, Debug, Default)]
pub struct MatchPlan {
    pub seed: u64,
    /// An index in the game's modes.
    pub mode: u8,
    /// Whoever has that mode's role.
    pub role: Option<Seat>,
    /// The round on which the room's last match ended, or 0.
    pub last_round: u32,
}

/// A game in progress, from the host's Start until it is over or the host stops it.
pub trait Match: Any + Send {
    /// What a client must know before its first view.
    fn setup(&self) -> Vec<u8> {
        Vec::new()
    }

    /// The player in this seat has a new connection, or had one as the match began.
    fn connect(&mut self, _seat: Seat) {}

    /// Takes a message from a player. One that is malformed closes their connection.
    fn receive(&mut self, seat: Seat, input: &[u8]) -> Result<(), Malformed>;

    /// Called 60 times a second while anyone is connected, with everyone who now holds a seat.
    fn tick(&mut self, participants: &[Participant]) -> Vec<BotLine>;

    /// What that player and their spectators are sent after this tick, if anything. A view must be complete
    /// in itself, since a newer one replaces one that is still waiting.
    fn view(&self, seat: Seat) -> Option<Vec<u8>>;

    /// Everyone who has a score, best first. Someone who holds a seat and is left out watches the others.
    fn standings(&self) -> Vec<PlayerScore>;

    /// Forgets a player and their score. The seat may pass to someone else.
    fn dismiss(&mut self, seat: Seat);

    /// Once it is over, a sentence that says how it went. The room then goes back to its lobby.
    fn outcome(&self) -> Option<String> {
        None
    }

    /// The next match is told it, so that a client which missed the lobby can tell their views apart.
    fn round(&self) -> u32 {
        0
    }

    /// For the list of public rooms.
    fn seconds_left(&self) -> Option<u32> {
        None
    }
}

/// A bot, or a person who holds a seat. A person who has dropped holds it for a while.
#[derive(Clone, Copy)]
pub struct Participant<'a> {
    pub seat: Seat,
    pub name: &'a str,
    pub is_bot: bool,
}

/// Something that a bot says in the chat.
pub struct BotLine {
    pub seat: Seat,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerScore {
    pub seat: Seat,
    pub score: i32,
    /// They are not playing just now, so there is nothing to watch.
    pub away: bool,
    /// Whatever else the game's client shows of them.
    pub detail: Vec<u8>,
}
