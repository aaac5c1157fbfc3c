//! A room as its hosting page keeps it, so that it outlasts a reload. It holds tokens, and never leaves that browser.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bots::Bot;
use super::member::{Member, Presence};
use super::transcripts::Transcript;
use super::{Capacity, Room};
use crate::engine::Seat;
use crate::rooms::access_lists::{Fingerprint, KnownGuest, Token};
use crate::rooms::hosted::{HostedGame, MatchPlan, Seeds};
use crate::rooms::protocol::{Malformed, Person, PersonId, RoomSettings, VERSION, decode, encode};

/// How long a resumed match waits for its players.
const HOLD: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    version: u32,
    game: String,
    settings: RoomSettings,
    members: Vec<SavedMember>,
    bots: Vec<Person>,
    host: Option<Seat>,
    last_id: PersonId,
    kicked: Vec<Fingerprint>,
    expected: Vec<KnownGuest>,
    recent_chat: Vec<(Seat, String)>,
    plan: MatchPlan,
    running: Option<Vec<u8>>,
    transcript: Option<Transcript>,
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    person: Person,
    token: Token,
    given_name: String,
    is_creator: bool,
    is_watching: bool,
    holds_a_seat: bool,
}

impl SavedMember {
    fn of(member: &Member, now: Duration) -> Self {
        let Member { token, is_creator, is_watching, .. } = *member;
        let given_name = member.given_name.clone();
        let holds_a_seat = member.holds_a_seat(now);
        Self { person: member.person(), token, given_name, is_creator, is_watching, holds_a_seat }
    }

    fn member(self, now: Duration) -> Member {
        let Self { person: Person { id, seat, name }, token, given_name, is_creator, is_watching, .. } = self;
        Member {
            id,
            seat,
            token,
            given_name,
            name,
            address: None,
            is_creator,
            is_watching,
            presence: if self.holds_a_seat { Presence::Dropped(now) } else { Presence::Left(now) },
            follows: seat,
            spoke_at: Vec::new(),
            sent_view: Vec::new(),
        }
    }
}

impl Room {
    pub fn save(&self, now: Duration) -> Vec<u8> {
        encode(&SavedRoom {
            version: VERSION,
            game: self.game.id.into(),
            settings: self.settings,
            members: self.members.iter().map(|member| SavedMember::of(member, now)).collect(),
            bots: self.bots.iter().map(Bot::person).collect(),
            host: self.host,
            last_id: self.last_id,
            kicked: self.bans.kicked.clone(),
            expected: self.expected.clone(),
            recent_chat: self.recent_chat.clone().into(),
            plan: self.plan,
            running: self.running.as_ref().map(|running| running.save()),
            transcript: self.transcript.clone(),
        })
    }

    /// Everyone who held a seat has just dropped. A match that cannot be resumed leaves the room in its lobby.
    /// The next match has the new `seeds`, since players may have been sent some of the old.
    pub fn resume(
        game: HostedGame,
        capacity: Capacity,
        seeds: Seeds,
        bytes: &[u8],
        now: Duration,
    ) -> Result<Self, Malformed> {
        let saved: SavedRoom = decode(bytes, |it: &SavedRoom| it.version == VERSION && it.game == game.id)?;
        let bot = |Person { id, seat, name }| {
            Some(Bot { id, seat, name: game.bot_names.iter().find(|&&known| known == name)? })
        };
        let plan = MatchPlan { seeds, ..saved.plan };
        let running = saved.running.and_then(|bytes| (game.resume)(&plan, &bytes).ok());
        let mut room = Self {
            settings: saved.settings,
            members: saved.members.into_iter().map(|member| member.member(now)).collect(),
            bots: saved.bots.into_iter().filter_map(bot).collect(),
            host: saved.host,
            last_id: saved.last_id,
            expected: saved.expected,
            recent_chat: saved.recent_chat.into(),
            plan,
            running,
            held_until: now + HOLD,
            transcript: saved.transcript,
            ..Self::new(game, capacity, seeds, now)
        };
        room.bans.kicked = saved.kicked;
        Ok(room)
    }
}
