//! What a room needs of a game. The game's inputs and views pass through the room as bytes.

use std::any::Any;

use super::protocol::Malformed;
use crate::engine::Seat;

/// A game that rooms can host.
#[derive(Clone, Copy)]
pub struct HostedGame {
    /// Bots included. A server may allow fewer.
    pub max_players: u8,
    /// A room has at most one bot for each.
    pub bot_names: &'static [&'static str],
    pub start: fn(seed: u64) -> Box<dyn Match>,
}

/// A game in progress, from the host's Start until the room ends.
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

    /// Everyone who has a score, best first.
    fn standings(&self) -> Vec<PlayerScore>;

    /// Forgets a player and their score. The seat may pass to someone else.
    fn dismiss(&mut self, seat: Seat);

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
