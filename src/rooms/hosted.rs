//! What a room needs of a game. The game's inputs and views pass through the room as bytes.

use std::any::Any;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher;
use ts_rs::TS;

use super::protocol::Malformed;
use crate::engine::session::Transcribed;
use crate::engine::{Pace, Refusal, Seat};

type Resumed = Result<Box<dyn Match>, Malformed>;

/// A game that rooms can host.
#[derive(Clone, Copy)]
pub struct HostedGame {
    pub id: &'static str,
    /// A turn-based room sleeps until someone does something, and none of its views is ever dropped.
    pub pace: Pace,
    /// A match cannot be started with fewer.
    pub min_players: u8,
    /// Bots included. A server may allow fewer.
    pub max_players: u8,
    /// A room has at most one bot for each.
    pub bot_names: &'static [&'static str],
    /// At least one. The first is the default.
    pub modes: &'static [HostedMode],
    pub start: fn(&MatchPlan) -> Box<dyn Match>,
    /// Takes what [`Match::save`] gave.
    pub resume: fn(&MatchPlan, &[u8]) -> Resumed,
    /// Makes one player's result and record from what [`Match::take_transcript`] gave, which is untrusted.
    pub transcribe: fn(&[u8], Seat) -> Result<Transcribed, Refusal>,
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

/// A finished game's seed is sent to its players, so no later seed may follow from it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Seeds {
    pub present: u64,
    /// The later ones are drawn from this, which is never sent.
    pub secret: u64,
}

impl Seeds {
    /// For a room whose games are meant to be foreseen.
    pub fn fixed(seed: u64) -> Self {
        Self { present: seed, secret: !seed }
    }
}

/// What a match is started with.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct MatchPlan {
    pub seeds: Seeds,
    /// An index in the game's modes.
    pub mode: u8,
    /// Whoever has that mode's role.
    pub role: Option<Seat>,
    /// The round on which the room's last match ended, or 0.
    pub last_round: u32,
}

impl MatchPlan {
    /// That of whatever is played after this round, with a seed of its own.
    pub fn after(self, round: u32) -> Self {
        let last_round = round.max(self.last_round + 1);
        let present = SipHasher::new_with_keys(self.seeds.secret, 0).hash(&last_round.to_le_bytes());
        Self { seeds: Seeds { present, ..self.seeds }, last_round, ..self }
    }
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

    /// Called with everyone who now holds a seat: 60 times a second while anyone is connected, or in a turn-based
    /// game after each message and each change of company.
    fn tick(&mut self, participants: &[Participant]) -> Vec<BotLine>;

    /// What that player is sent after this tick, if anything. A view must be complete
    /// in itself, since a newer one replaces one that is still waiting.
    fn view(&self, seat: Seat) -> Option<Vec<u8>>;

    /// What someone is sent who is watching that player.
    fn spectator_view(&self, seat: Seat) -> Option<Vec<u8>> {
        self.view(seat)
    }

    /// Given once for each game or round, when it is over and has no secret left. Those who have a score are sent it.
    fn take_transcript(&mut self) -> Option<Vec<u8>>;

    /// All that it needs to go on after the hosting page has been reloaded.
    fn save(&self) -> Vec<u8>;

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
    pub has_dropped: bool,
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
